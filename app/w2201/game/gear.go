package game

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// shelfOf heads a piece of gear in a list.
func shelfOf(gear w2201.Gear) string {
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
		shelves := listing.Filter{ID: "kind", Label: "Kind", Match: func(i int, shelf string) bool { return shelfOf(all[i]) == shelf }}
		for _, gear := range all {
			if option := (ui.Option{Value: shelfOf(gear), Text: shelfOf(gear)}); !slices.Contains(shelves.Options, option) {
				shelves.Options = append(shelves.Options, option)
			}
		}
		contents := listing.Contents{
			Count:   len(all),
			Name:    func(i int) string { return all[i].Goods().Name },
			Words:   func(i int) string { return shelfOf(all[i]) + " " + Does(d, all[i]) },
			Section: func(i int) string { return shelfOf(all[i]) },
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
		row.Controls = Counter(gear, held().Find(gear.ID).Count, w2201.MaxCount, add)
		return DiceRow(row)
	}))
}

// DiceRow draws a row that is not a link, with the dice in its figures as chips.
func DiceRow(row listing.Row) *ui.Node {
	return ui.Group(ui.Div("listing-lines",
		ui.Tag("b", "", row.Name).Add(row.Mark),
		ui.El("span", "listing-figures", rolling.Prose(ui.Dotted(row.Figures...), row.Name)),
		ui.If(row.Note != "", ui.Span("listing-note", row.Note)),
	), row.Controls)
}

// Handful is how many rounds or arrows one tap adds.
const Handful = w2201.StartingAttacks

// Counter is a count between a minus and a plus, which pass on one piece: a
// negative one to take it away. Room is how many more may be added. Ammunition
// also comes by the handful.
func Counter(gear w2201.Gear, count, room int, add func(w2201.Gear)) *ui.Node {
	name := gear.Goods().Name
	var several *ui.Node
	if gear.Group() == "ammunition" {
		more := min(max(room, 1), Handful)
		several = ui.Button("quiet small", ui.Signed(more), func() { add(gear.Times(more)) }).Label(ui.Signed(more)+" "+name).Flag("hidden", more < 2)
	}
	return ui.El("span", "counter", several,
		// Hidden, not left out: a handler that came and went would have every later line redrawn.
		ui.IconButton("minus", "Fewer: "+name, func() { add(gear.Times(-1)) }).Flag("hidden", count <= 0),
		ui.If(count > 0, ui.Tag("b", "", strconv.Itoa(count))),
		ui.IconButton("plus", "Add "+name, func() { add(gear.Times(1)) }).Flag("disabled", room < 1),
	)
}
