package rolling

import (
	"wasteland/app/ui"
	"wasteland/rules/table"
)

// TitledTable is Table for rows with more to them than a line of text. Each has
// a title over its body, and dice is the notation to roll, with any modifier.
func TitledTable(bookID string, t table.Table, dice string, mark *ui.Node, draw func(row int) (title, body *ui.Node)) *ui.Node {
	rows := ui.El("tbody", "")
	for i, row := range t.Rows {
		title, body := draw(i)
		rows.Add(ui.El("tr", "",
			ui.Tag("th", "", row.Range.Label(t.Dice)).Attr("scope", "row"),
			ui.El("td", "", title, ui.El("span", "row-body", body)),
		).ID(RowAnchor(t, i)).Attr("data-row", rowID(t.ID, i)))
	}
	request := Request{Dice: dice, Label: t.Name, Book: bookID, Table: t.ID}
	return ui.El("figure", "roll-table",
		ui.El("figcaption", "", ui.El("span", "", ui.Text(t.Name+" "), mark), request.Button("button small primary", ui.Icon("dice"), ui.Text("Roll "+typeset.Replace(dice)))),
		ui.El("table", "", rows).Static(),
	).ID("tables-" + t.ID)
}
