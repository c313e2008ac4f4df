package records

import (
	"cmp"

	"wasteland/app/store"
	"wasteland/app/ui"
)

// Changes sets two copies of a record side by side. Absent stands for a line that one of them lacks.
func Changes(changes []store.Change, absent string, headings [3]string) *ui.Node {
	head, rows := ui.El("tr", ""), ui.El("tbody", "")
	for _, heading := range headings {
		head.Add(ui.Tag("th", "", heading).Attr("scope", "col"))
	}
	for _, c := range changes {
		rows.Add(ui.El("tr", "",
			ui.Tag("th", "", c.Label).Attr("scope", "row"),
			ui.Tag("td", "", cmp.Or(c.Before, absent)),
			ui.Tag("td", "", cmp.Or(c.After, absent)),
		))
	}
	return ui.El("table", "changes", ui.El("thead", "", head), rows).Static()
}
