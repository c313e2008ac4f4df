package game

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// Shelf heads a piece of gear in a list.
func Shelf(gear w2201.Gear) string {
	if gear.Weapon != nil {
		return Capital(gear.Weapon.Category)
	}
	return Capital(gear.Group())
}

// GearList lists the catalogue, or the part of it that fits, with a control
// beside each row. More filters may follow the one for shelves.
func GearList(env *book.Env, plural string, fits func(w2201.Gear) bool, draw func(w2201.Gear, listing.Row) *ui.Node, filters ...GearFilter) *listing.List {
	load := func() listing.Contents {
		d := Data(env)
		all := slices.DeleteFunc(d.AllGear(), func(gear w2201.Gear) bool { return !fits(gear) })
		shelves := listing.Filter{ID: "kind", Label: "Kind", Match: func(i int, shelf string) bool { return Shelf(all[i]) == shelf }}
		for _, gear := range all {
			if option := (ui.Option{Value: Shelf(gear), Text: Shelf(gear)}); !slices.Contains(shelves.Options, option) {
				shelves.Options = append(shelves.Options, option)
			}
		}
		contents := listing.Contents{
			Count:   len(all),
			Name:    func(i int) string { return all[i].Goods().Name },
			Words:   func(i int) string { return Shelf(all[i]) + " " + Does(d, all[i]) },
			Section: func(i int) string { return Shelf(all[i]) },
			Draw: func(i int) *ui.Node {
				goods := all[i].Goods()
				figures := []string{"part of the body"}
				if all[i].Tradable() {
					figures = []string{"worth " + strconv.Itoa(goods.Value), Weight(goods.Grams), ui.When(goods.Rare, "rare")}
				}
				return draw(all[i], listing.Row{Name: goods.Name, Mark: Homebrew(goods.Pack), Figures: append(figures, Does(d, all[i])), Note: goods.Text})
			},
			Filters: []listing.Filter{shelves},
			Sorts: []listing.Sort{
				{ID: "value", Label: "Cheapest", Key: func(i int) float64 { return float64(all[i].Goods().Value) }},
				{ID: "weight", Label: "Lightest", Key: func(i int) float64 { return float64(all[i].Goods().Grams) }},
			},
		}
		for _, filter := range filters {
			contents.Filters = append(contents.Filters, listing.Filter{
				ID: filter.Label, Label: filter.Label, Options: []ui.Option{{Value: "yes", Text: filter.Option}},
				Match: func(i int, _ string) bool { return filter.Match(all[i]) },
			})
		}
		return contents
	}
	return &listing.List{Plural: plural, Revision: env.RulesRevision, Load: load}
}

// GearFilter narrows a GearList to what matches.
type GearFilter struct {
	Label, Option string
	Match         func(w2201.Gear) bool
}

// PickGear opens the catalogue over the page, to add to or take from a pile.
func PickGear(env *book.Env, title string, held func() w2201.Pile, add func(w2201.Gear)) {
	env.OpenSheet(title, GearList(env, "goods", w2201.Gear.Tradable, func(gear w2201.Gear, row listing.Row) *ui.Node {
		row.Controls = Counter(gear, held().Find(gear.ID).Count, true, add)
		return row.Node()
	}))
}

// Counter is a count between a minus and a plus, which pass on one piece: a
// negative one to take it away.
func Counter(gear w2201.Gear, count int, more bool, add func(w2201.Gear)) *ui.Node {
	name := gear.Goods().Name
	return ui.El("span", "counter",
		// Hidden, not left out: a handler that came and went would have every later line redrawn.
		ui.IconButton("minus", "Fewer: "+name, func() { add(gear.Times(-1)) }).Flag("hidden", count <= 0),
		ui.If(count > 0, ui.Tag("b", "", strconv.Itoa(count))),
		ui.IconButton("plus", "Add "+name, func() { add(gear.Times(1)) }).Flag("disabled", !more),
	)
}

// D10 is one face, for the log.
func D10(face int) []rolllog.Face { return []rolllog.Face{{Sides: w2201.Die, Value: face}} }

// CheckEntry describes a check for the log.
func CheckEntry(label string, outcome w2201.Outcome) rolllog.Entry {
	entry := rolllog.Entry{
		Label: label, Dice: "1d10" + ui.When(outcome.Bonus != 0, ui.Signed(outcome.Bonus)), Total: outcome.Total(),
		Faces: D10(outcome.Face), Working: "needs " + ui.Number(outcome.Target) + " or more",
	}
	entry.Verdict, entry.Tone = rolling.Verdict(outcome.Passed())
	return entry
}

// AttackEntry describes an attack for the log, by its roll to hit.
func AttackEntry(label string, attack w2201.Attack) rolllog.Entry {
	entry := CheckEntry(label, w2201.Outcome{Check: w2201.Check{Bonus: attack.Aim.Bonus(), Target: attack.Strikes[0].Defence}, Face: attack.Face})
	entry.Verdict, entry.Tone = "Miss", rolllog.Bad
	entry.Working = ui.Dotted(Aim(attack.Aim), entry.Working, ui.When(attack.Face == 1, "a 1 always misses"), ui.When(attack.Face == w2201.Die, "a 10 always hits"))
	if at := slices.IndexFunc(attack.Strikes, func(s w2201.Strike) bool { return s.Hit }); at >= 0 {
		entry.Verdict, entry.Tone = "Hit for "+strconv.Itoa(attack.Strikes[at].Damage), rolllog.Good
		entry.Working = ui.Dotted(entry.Working, "damage "+attack.Rolled.Working()+ui.When(attack.Strength != 0, " "+ui.Signed(attack.Strength)+" Strength"))
	}
	return entry
}

// HurtForm takes an amount of damage, and then its kind.
func HurtForm(amount *int, hurt func(damage int, harm w2201.Harm)) *ui.Node {
	kinds := ui.Div("row")
	for _, harm := range []w2201.Harm{w2201.Melee, w2201.Shot, w2201.Blast} {
		kinds.Add(ui.Button("grow", Capital(string(harm)), func() { hurt(*amount, harm) }).Label("Take " + string(harm) + " damage"))
	}
	return ui.Div("stack", ui.Stepper("Damage, before armour", *amount, 1, 999, func(damage int) { *amount = damage }), kinds)
}
