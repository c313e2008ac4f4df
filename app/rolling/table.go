package rolling

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/table"
)

func tableWidget(env *book.Env, args *book.Args) (ui.View, error) {
	id := args.Text("id")
	if env.Book(args.Book) == nil || !ui.Live && data.Find(env.RollTables(args.Book), id) == nil {
		return nil, fmt.Errorf("there is no rollable table with the id %q", id)
	}
	return ui.Func(func() *ui.Node {
		tables := env.RollTables(args.Book)
		found := data.Find(tables, id)
		if found == nil {
			return ui.P("empty", "A homebrew pack hides this table.")
		}
		return Table(args.Book, *found, tables)
	}), nil
}

// Table draws a rollable table, which lights up the row that it rolls. Its
// rows may call the others.
func Table(bookID string, t table.Table, others []table.Table) *ui.Node {
	rows := ui.El("tbody", "")
	for i, row := range t.Rows {
		rows.Add(ui.El("tr", "",
			ui.Tag("th", "", row.Range.Label(t.Dice)).Attr("scope", "row"),
			ui.El("td", "", Prose(table.Unrolled(row.Text, others), t.Name)),
		).ID(RowAnchor(t, i)).Attr("data-row", rowID(t.ID, i)))
	}
	request := Request{Dice: t.Dice.String(), Label: t.Name, Book: bookID, Table: t.ID}
	return ui.El("figure", "roll-table",
		ui.El("figcaption", "",
			ui.El("span", "", ui.Text(t.Name+" "), book.Marks(bookID, t.Row)),
			request.Button("button small primary", ui.Icon("dice"), ui.Text("Roll "+typeset.Replace(t.Dice.String()))),
		),
		ui.El("table", "", rows),
	).ID("tables-" + t.ID).Static()
}

// RowAnchor is the id of a row in a drawn Table.
func RowAnchor(t table.Table, index int) string {
	if id := t.Rows[index].ID; id != "" {
		return t.ID + "-" + id
	}
	return "tables-" + t.ID + "-row-" + strconv.Itoa(index+1)
}

func rowID(table string, index int) string { return table + " " + strconv.Itoa(index) }

// MarkRow lights up a rolled row, in place of the last one of its table.
func MarkRow(row string) {
	table, index, _ := strings.Cut(row, " ")
	if _, err := strconv.Atoi(index); err != nil || !data.IsID(table) {
		return
	}
	for line := range browser.All(`[data-row^="` + table + ` "]`) {
		line.Get("classList").Call("toggle", "rolled", browser.Attribute(line, "data-row") == row)
	}
}
