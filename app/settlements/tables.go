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

// markedTitle is rowTitle for places that hold only text.
func markedTitle(table string, row settlements.Result) string {
	return book.MarkedName(data.Row{Name: rowTitle(table, row), Pack: row.Pack})
}

func rollTable(d *settlements.Data, name string) table.Table {
	step := d.Step(name)
	rollable := table.Table{Row: step.Row, Dice: step.Dice}
	for _, row := range d.Table(name) {
		rollable.Rows = append(rollable.Rows, table.Row{ID: row.ID, Range: row.Range, Text: markedTitle(name, row)})
	}
	return rollable
}

func rollTables(env *book.Env) []table.Table {
	var tables []table.Table
	for _, name := range settlements.RolledTables() {
		tables = append(tables, rollTable(tablesOf(env), name))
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
	rollable := rollTable(d, t.name)
	draw := func(i int) (title, body *ui.Node) {
		row := d.Table(t.name)[i]
		title = ui.Group(ui.Tag("strong", "", rowTitle(t.name, row)), ui.Text(" "), ui.If(row.Ruling != rollable.Ruling || row.Pack != "", t.env.Marks(bookID, row.Row)))
		if body = rolling.Prose(row.Text, row.Name); row.Mutants.HasDice() {
			body = ui.Group(body, ui.El("span", "row-body", ui.Text("Percent mutants: "), rolling.Chip(row.Mutants, "Percent mutants")))
		}
		return title, body
	}
	notation := rollable.Dice.String() + ui.When(t.modifier > 0, "+") + ui.When(t.modifier != 0, strconv.Itoa(t.modifier))
	var modifier *ui.Node
	if most := d.Step("largest-modifier").Value; t.name == "backgrounds" {
		modifier = ui.Stepper("Region modifier", t.modifier, -most, most, func(value int) { t.modifier = value }).Class("no-print")
	}
	return ui.Div("town-table", modifier, rolling.TitledTable(bookID, rollable, notation, nil, draw),
		ui.El("p", "no-print", ui.Link("", "/homebrew/?table="+bookID+"/"+t.name, ui.Text("Add your own rows")), ui.Text(", or export them.")))
}

func regionTable(env *book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		rows := ui.El("tbody", "")
		for _, region := range tablesOf(env).Regions {
			link := ui.Link("", generatorPath+"?region="+region.ID, ui.Text("Roll a town")).Label("Roll a town in " + region.Name)
			rows.Add(ui.El("tr", "",
				ui.El("th", "", ui.Text(region.Name), env.Marks(bookID, region.Row)).Attr("scope", "row"),
				ui.Tag("td", "", ui.Signed(region.Modifier)), ui.El("td", "no-print", link),
			).ID("regions-" + region.ID))
		}
		head := ui.El("tr", "")
		for _, title := range []string{"Region", "Modifier", "Generator"} {
			head.Add(ui.Tag("th", ui.When(title == "Generator", "no-print"), title).Attr("scope", "col"))
		}
		return ui.El("table", "", ui.El("thead", "", head), rows).Static()
	})
}
