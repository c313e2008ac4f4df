package settlements

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/settlements"
	"wasteland/rules/table"
)

func chapterOf(table string) string {
	switch table {
	case "backgrounds", "sites", "assets":
		return "/settlements/" + table + "/"
	case "demographics":
		return "/settlements/people/"
	case "governments", "tolerances":
		return "/settlements/society/"
	case "regions":
		return "/settlements/procedure/"
	}
	return ""
}

// entry places the printed rows. The lines of a town's life are printed nowhere.
func entry(_ *book.Env, table, id string) (book.Entry, bool) {
	return book.Entry{Path: chapterOf(table) + "#" + table + "-" + id}, chapterOf(table) != ""
}

func homebrew(pack string) *ui.Node { return book.Marks(bookID, data.Row{Pack: pack}) }

func hasModifiers(table string) bool { return table == "backgrounds" || table == "sites" }

func rowTitle(table string, row settlements.Result) string {
	if hasModifiers(table) {
		return row.Name + " (" + ui.Signed(row.Modifier) + ")"
	}
	return row.Name
}

func rollTables(env *book.Env) []table.Table {
	d := tablesOf(env)
	var tables []table.Table
	for _, name := range settlements.RolledTables() {
		step := d.Step(name)
		rollable := table.Table{Row: step.Row, Dice: step.Dice}
		for _, row := range d.Table(name) {
			rollable.Rows = append(rollable.Rows, table.Row{ID: row.ID, Range: row.Range, Text: rowTitle(name, row)})
		}
		tables = append(tables, rollable)
	}
	return tables
}

// rolledTable prints one of the six tables with its descriptions.
type rolledTable struct {
	env      *book.Env
	name     string
	modifier int
}

func (t *rolledTable) Render() *ui.Node {
	d := tablesOf(t.env)
	step, rows := d.Step(t.name), ui.El("tbody", "")
	for i, row := range d.Table(t.name) {
		cell := ui.El("td", "", ui.Tag("strong", "", rowTitle(t.name, row)), ui.Text(" "))
		if row.Ruling != step.Ruling || row.Pack != "" {
			cell.Add(book.Marks(bookID, row.Row))
		}
		cell.Add(ui.El("span", "town-row-text", rolling.Prose(row.Text, row.Name)))
		if row.Mutants.HasDice() {
			cell.Add(ui.El("span", "town-row-text", ui.Text("Percent mutants: "), rolling.Chip(row.Mutants, "Percent mutants")))
		}
		rows.Add(ui.El("tr", "", ui.Tag("th", "", row.Range.Label(step.Dice)).Attr("scope", "row"), cell).
			ID(t.name+"-"+row.ID).Attr("data-row", t.name+" "+strconv.Itoa(i)))
	}
	notation := step.Dice.String()
	if t.modifier > 0 {
		notation += "+"
	}
	if t.modifier != 0 {
		notation += strconv.Itoa(t.modifier)
	}
	request := rolling.Request{Dice: notation, Label: step.Name, Book: bookID, Table: t.name}
	var modifier *ui.Node
	if most := d.Step("largest-modifier").Value; t.name == "backgrounds" {
		modifier = ui.Stepper("Region modifier", t.modifier, -most, most, func(value int) { t.modifier = value })
	}
	return ui.Div("", modifier, ui.El("figure", "roll-table",
		ui.El("figcaption", "", ui.Span("", step.Name), request.Button("button small primary", ui.Icon("dice"), ui.Text("Roll "+notation))),
		ui.El("table", "", rows).Static(),
	).ID("tables-"+t.name), ui.El("p", "no-print", ui.Link("", "/homebrew/?table="+bookID+"/"+t.name, ui.Text("Homebrew and CSV"))))
}

func regionTable(env *book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		rows := ui.El("tbody", "")
		for _, region := range tablesOf(env).Regions {
			link := ui.Link("", generatorPath+"?region="+region.ID, ui.Text("Roll a town")).Label("Roll a town in " + region.Name)
			rows.Add(ui.El("tr", "",
				ui.El("th", "", ui.Text(region.Name), book.Marks(bookID, region.Row)).Attr("scope", "row"),
				ui.Tag("td", "", ui.Signed(region.Modifier)), ui.El("td", "", link),
			).ID("regions-" + region.ID))
		}
		head := ui.El("tr", "")
		for _, title := range []string{"Region", "Modifier", "Generator"} {
			head.Add(ui.Tag("th", "", title).Attr("scope", "col"))
		}
		return ui.El("table", "", ui.El("thead", "", head), rows).Static()
	})
}
