package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
	"wasteland/rules/w2201"
)

// figures makes a table, and a function that adds a row headed by its name.
func figures(headings ...string) (*ui.Node, func(id string, row data.Row, cells ...string)) {
	head, body := ui.El("tr", ""), ui.El("tbody", "")
	for _, heading := range headings {
		head.Add(ui.Tag("th", "", heading).Attr("scope", "col"))
	}
	return ui.El("table", "", ui.El("thead", "", head), body), func(id string, row data.Row, cells ...string) {
		line := ui.El("tr", "", ui.Tag("th", "", row.Name).Add(game.Homebrew(row.Pack)).Attr("scope", "row")).ID(id)
		for _, cell := range cells {
			line.Add(ui.Tag("td", "", cell))
		}
		body.Add(line)
	}
}

func subTables(env *book.Env, args *book.Args) (ui.View, error) {
	attribute := w2201.Attribute(args.Text("attribute"))
	if !slices.Contains(w2201.AllAttributes[:], attribute) {
		return nil, fmt.Errorf("there is no attribute named %q", attribute)
	}
	return ui.Func(func() *ui.Node {
		d := game.Data(env)
		traits := slices.DeleteFunc(slices.Clone(d.Traits), func(t w2201.Trait) bool { return t.Attribute != attribute })
		headings, key, about := []string{"Score"}, ui.El("ul", ""), ""
		for _, trait := range traits {
			headings = append(headings, trait.Name)
			key.Add(ui.El("li", "", ui.Tag("strong", "", trait.Name+". "), ui.Text(trait.Text)))
		}
		chart, add := figures(headings...)
		for _, score := range d.Scores {
			var cells []string
			for i := range traits {
				cells = append(cells, game.TraitValue(&traits[i], score.Value(traits[i].ID)))
			}
			add("", score.Row, cells...)
		}
		if row := data.Find(d.Attributes, string(attribute)); row != nil {
			about = row.Text
		}
		return ui.Div("stack", ui.P("", about), key, chart.Class("sub-table")).Static()
	}), nil
}

func alignments(d *w2201.Data) *ui.Node {
	cards := ui.Div("alignment-grid")
	for _, alignment := range d.Alignments {
		cards.Add(ui.Div("card", ui.Tag("strong", "", alignment.Name).Add(game.Homebrew(alignment.Pack)), ui.P("", alignment.Text)).ID("alignments-" + alignment.ID))
	}
	return cards
}

func skillTable(d *w2201.Data) *ui.Node {
	chart, add := figures("Skill", "Min. Int", "What it covers")
	skills := slices.Clone(d.Skills)
	slices.SortStableFunc(skills, func(a, b w2201.Skill) int { return cmp.Compare(a.Minimum, b.Minimum) })
	for _, skill := range skills {
		add("skills-"+skill.ID, skill.Row, strconv.Itoa(skill.Minimum), skill.Text)
	}
	return chart.Class("skill-table")
}

func armourTable(d *w2201.Data) *ui.Node {
	chart, add := figures("Armour", "Melee", "Shot", "Blast", "Value", "Kg")
	notes := ui.El("ul", "")
	for _, a := range d.Armour {
		add("armour-"+a.ID, a.Row, strconv.Itoa(a.Melee), strconv.Itoa(a.Shots), strconv.Itoa(a.Blasts), strconv.Itoa(a.Value), game.Kilos(a.Grams))
		notes.Add(ui.El("li", "", ui.Tag("strong", "", a.Name+". "), ui.Text(a.Text+ui.When(a.Rare, " Rare."))))
	}
	return ui.Div("stack", chart.Class("sub-table"), notes)
}

func healingTable(d *w2201.Data) *ui.Node {
	chart, add := figures("Wound", "Damage taken", "Days")
	for _, row := range d.Healing {
		add("healing-"+row.ID, row.Row, strconv.Itoa(row.From)+" or more", strconv.Itoa(row.Days))
	}
	return chart
}

func zoneTable(d *w2201.Data) *ui.Node {
	chart, add := figures("Zone", "Rads an hour", "Such as")
	for _, zone := range d.Zones {
		add("zones-"+zone.ID, zone.Row, strconv.Itoa(zone.Rads), zone.Text)
	}
	return chart
}

func weaponList(env *book.Env) ui.View {
	return game.GearList(env, "weapons", func(gear w2201.Gear) bool { return gear.Weapon != nil }, func(gear w2201.Gear, row listing.Row) *ui.Node {
		d, weapon := game.Data(env), gear.Weapon
		row.Figures[len(row.Figures)-1] = ui.Dotted(game.SkillName(d, weapon.Skill), game.Quirks(d, weapon))
		row.Controls = rolling.Chip(weapon.Damage, weapon.Name+" damage")
		return anchored(gear, row)
	})
}

func itemList(env *book.Env) ui.View {
	return game.GearList(env, "goods", func(gear w2201.Gear) bool { return gear.Item != nil }, anchored)
}

func anchored(gear w2201.Gear, row listing.Row) *ui.Node {
	return ui.Div("gear-entry", row.Node()).ID(gear.Table() + "-" + gear.ID)
}

func gearCard(d *w2201.Data, gear w2201.Gear) *ui.Node {
	goods := gear.Goods()
	worth := ui.When(gear.Tradable(), "worth "+strconv.Itoa(goods.Value)+" · "+game.Weight(goods.Grams))
	if gear.Weapon != nil {
		return ui.El("p", "", rolling.Chip(gear.Weapon.Damage, goods.Name+" damage"), ui.Text(" "+ui.Dotted(game.Quirks(d, gear.Weapon), worth)))
	}
	return ui.P("", ui.Dotted(game.Does(d, gear), worth))
}

func rollTables(env *book.Env) []table.Table {
	d := game.Data(env)
	tables := []table.Table{reactionTable(d)}
	if ranges, sides := d.MutationRanges(); sides > 0 {
		mutations := table.Table{Row: data.Row{ID: "mutations", Name: "Mutations", Ruling: "mutations"}}
		mutations.Dice, _ = dice.Parse("1d" + strconv.Itoa(sides)) // Chances are bounded, so the die is too.
		for i, m := range d.Mutations {
			text := game.Marked(m.Name, m.Pack) + ". " + m.Text + " " + game.Effects(d, m.Effects) + "."
			mutations.Rows = append(mutations.Rows, table.Row{ID: m.ID, Range: ranges[i], Text: text})
		}
		tables = append(tables, mutations)
	}
	return tables
}

// reactionTable gives the chart for an unmodified die. Totals past either end
// read as that end.
func reactionTable(d *w2201.Data) table.Table {
	chart := table.Table{Row: data.Row{ID: "reactions", Name: "Reactions", Ruling: "reactions"}, Dice: dice.MustParse("1d10")}
	for face := 1; face <= w2201.Die; face++ {
		if reaction, last := d.ReactionTo(face), len(chart.Rows)-1; last >= 0 && chart.Rows[last].ID == reaction.ID {
			chart.Rows[last].Range.High = face
		} else {
			chart.Rows = append(chart.Rows, table.Row{ID: reaction.ID, Range: table.Range{Low: face, High: face}, Text: game.Marked(reaction.Name, reaction.Pack) + ". " + reaction.Text})
		}
	}
	return chart
}
