package reference

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/ui"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

func weaponList(env *book.Env) ui.View {
	list := &listing.List{Plural: "weapons", Revision: env.RulesRevision, Load: func() listing.Contents { return inPlay(env).weaponContents() }}
	return list.KeepIn(env, weaponsPath)
}

func (t tables) weaponContents() listing.Contents {
	weapons, mean := t.Weapons, means{}
	skillNames := map[string]string{}
	var skills, calibres []ui.Option
	for _, skill := range t.Skills {
		if skillNames[skill.ID] = skill.Name; skill.Weapon {
			skills = append(skills, ui.Option{Value: skill.ID, Text: book.MarkedName(skill.Row)})
		}
	}
	for _, ammo := range t.Ammo {
		calibres = append(calibres, ui.Option{Value: ammo.ID, Text: book.MarkedName(ammo.Row)})
	}
	return listing.Contents{
		Count:   len(weapons),
		Name:    func(i int) string { return weapons[i].Name },
		Section: func(i int) string { return skillNames[weapons[i].Skill] },
		Words: func(i int) string {
			w := &weapons[i]
			return skillNames[w.Skill] + " " + w.Ammo + " " + burstName(w.Burst()) + ui.When(w.Melee(), " melee") + ui.When(w.Blast > 0, " blast") + " " + strings.Join(w.Aliases, " ")
		},
		Draw: func(i int) *ui.Node { return t.weaponRow(&weapons[i]) },
		Filters: []listing.Filter{
			{ID: "skill", Label: "Skill", Options: skills, Match: func(i int, id string) bool { return weapons[i].Skill == id }},
			{ID: "ammo", Label: "Ammo", Options: calibres, Match: func(i int, id string) bool { return weapons[i].Ammo == id }},
			{ID: "caps", Label: "Caps", Options: budgets(), Match: func(i int, budget string) bool {
				limit, _ := strconv.Atoi(budget) // The list passes only the options above.
				return weapons[i].Cost <= limit
			}},
		},
		Sorts: []listing.Sort{
			{ID: "cost", Label: "Cheapest", Key: func(i int) float64 { return float64(weapons[i].Cost) }},
			{ID: "damage", Label: "Most damage", HighFirst: true, Key: func(i int) float64 { return mean.of(weapons[i].Damage) }},
			{ID: "burst", Label: "Longest burst", HighFirst: true, Key: func(i int) float64 { return float64(weapons[i].Burst()) }},
			{ID: "range", Label: "Longest range", HighFirst: true, Key: func(i int) float64 { return float64(weapons[i].Range) }},
			{ID: "holds", Label: "Holds most", HighFirst: true, Key: func(i int) float64 { return float64(weapons[i].Capacity) }},
		},
	}
}

func budgets() []ui.Option {
	var options []ui.Option
	for _, limit := range []string{"20", "50", "100", "150", "250", "500", "1000"} {
		options = append(options, ui.Option{Value: limit, Text: "Up to " + limit})
	}
	return options
}

// means ranks dice. A big pack repeats the same few, so each is worked out once.
type means map[string]float64

// of is the mean, or the least total of dice that are too heavy for odds.
func (known means) of(expr dice.Expr) float64 {
	mean, found := known[expr.String()]
	if !found {
		mean = float64(expr.Min())
		if odds, err := expr.Odds(); err == nil {
			mean = odds.Mean()
		}
		known[expr.String()] = mean
	}
	return mean
}

func (t tables) weaponRow(w *w2145.Weapon) *ui.Node {
	return listing.Row{
		Path: WeaponPath(w.Row), Name: w.Name, Mark: homebrewMark(w.Row),
		Figures: []string{caps(w.Cost), t.weaponLine(w)}, Note: w.Text,
		Controls: damageChip(w),
	}.Node()
}

func damageChip(w *w2145.Weapon) *ui.Node {
	if w.Damage.IsZero() {
		return ui.Span("fixed-figure", "none")
	}
	return chip(w.Damage, w.Name+" damage")
}

// weaponLine is whatever sets a weapon apart, short enough for a phone.
func (t tables) weaponLine(w *w2145.Weapon) string {
	return ui.Dotted(
		ui.When(w.Burst() > 1 || w.HalfRate, "Att "+rate(w)),
		reach(w),
		t.load(w),
		ui.When(w.RobotsOnly, "robots only"),
		ui.When(w.Blast > 0 && !w.RobotsOnly, "blast"),
		ui.When(w.Burns > 0, "burns"),
		ui.When(w.Poison != nil, "poison"),
		ui.When(w.BreaksOn > 0, "breaks"),
		ui.When(w.Pierces(t.switches), "ignores DR"),
	)
}

// rate is the book's Att column.
func rate(w *w2145.Weapon) string {
	if w.HalfRate {
		return ui.When(w.Burst() > 1, burstName(w.Burst())+" at ") + "½"
	}
	return burstName(w.Burst())
}

func burstName(bullets int) string {
	switch bullets {
	case 3:
		return "select"
	case 6:
		return "auto"
	case 12:
		return "chain"
	}
	return strconv.Itoa(bullets)
}

func reach(w *w2145.Weapon) string {
	switch {
	case w.Mine || w.Detonator:
		return "placed"
	case w.Melee():
		return "melee"
	}
	return strconv.Itoa(w.Range) + " yd"
}

// load is the ammunition and how much of it the weapon holds, such as "7mm (20)".
func (t tables) load(w *w2145.Weapon) string {
	if w.Ammo == "" {
		return ""
	}
	return nameIn(t.Ammo, w.Ammo) + ui.When(w.Capacity > 0, " ("+strconv.Itoa(w.Capacity)+")")
}
