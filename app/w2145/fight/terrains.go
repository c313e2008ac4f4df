package fight

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/table"
	"wasteland/rules/w2145"
)

// terrainTable is a terrain as a plain rollable table.
func terrainTable(d *w2145.Data, terrain *w2145.Terrain) table.Table {
	t := table.Table{Row: terrain.Row, Dice: terrain.Dice}
	t.ID, t.Name = "encounters-"+t.ID, "Encounters: "+t.Name
	for i, meeting := range terrain.Meetings {
		who, number := meeting.Monster+meeting.Class, meeting.Number
		if monster := data.Find(d.Monsters, meeting.Monster); monster != nil {
			if who = book.MarkedName(monster.Row); number.IsZero() {
				number = monster.Group
			}
		} else if class := data.Find(d.Classes, meeting.Class); class != nil {
			who = book.MarkedName(class.Row)
		}
		text := ui.Dotted(who+ui.When(!number.IsZero(), " ("+number.String()+")"), meeting.Text)
		t.Rows = append(t.Rows, table.Row{ID: strconv.Itoa(i), Range: meeting.Range, Text: text})
	}
	return t
}

func terrainTables(env *book.Env) []table.Table {
	d := tables(env)
	all := make([]table.Table, len(d.Terrains))
	for i := range all {
		all[i] = terrainTable(d, &d.Terrains[i])
	}
	return all
}

// newEncounterChapter is the generator on the screen, and on paper every table that it rolls on.
func newEncounterChapter(env *book.Env) ui.View {
	generator := newGenerator(env)
	printed := ui.Func(func() *ui.Node {
		d, all := tables(env), ui.Div("print-only")
		for i := range d.Terrains {
			terrain, rows := &d.Terrains[i], ui.El("tbody", "")
			for _, row := range terrainTable(d, terrain).Rows {
				rows.Add(ui.El("tr", "", ui.Tag("th", "", row.Range.Label(terrain.Dice)), ui.Tag("td", "", row.Text)))
			}
			heading := book.MarkedName(terrain.Row) + ": roll " + terrain.Dice.String() + ", met at " + terrain.Distance.String() + " yards"
			all.Add(ui.Div("terrain-sheet", ui.Tag("h3", "", heading), ui.El("table", "", rows)))
		}
		return all.Static()
	})
	return ui.Func(func() *ui.Node { return ui.Div("", ui.Div("no-print", ui.Embed(generator)), ui.Embed(printed)) })
}
