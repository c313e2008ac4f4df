package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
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
			line.Add(ui.El("td", "", rolling.Prose(cell, row.Name)))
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
			key.Add(ui.El("li", "", ui.Tag("strong", "", book.MarkedName(trait.Row)+". "), rolling.Prose(trait.Text, trait.Name)))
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
		return ui.Div("attribute-entry", ui.Div("stack", ui.El("p", "", rolling.Prose(about, "")), key), chart.Class("sub-table")).Static()
	}), nil
}

func alignments(d *w2201.Data) *ui.Node {
	cards := ui.Div("alignment-grid")
	for _, alignment := range d.Alignments {
		cards.Add(ui.Div("card", ui.Tag("strong", "", alignment.Name).Add(game.Homebrew(alignment.Pack)), ui.El("p", "", rolling.Prose(alignment.Text, alignment.Name))).ID("alignments-" + alignment.ID))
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
		notes.Add(ui.El("li", "", ui.Tag("strong", "", a.Name+". "), rolling.Prose(a.Text+ui.When(a.Rare, " Rare."), a.Name)))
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
