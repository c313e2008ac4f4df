package sheet

import (
	"cmp"

	"wasteland/app/store"
	"wasteland/app/ui"
)

// ChangeTable previews what a link would do to a sheet, or says none instead.
func ChangeTable(changes []store.Change, none string) *ui.Node {
	if len(changes) == 0 {
		return ui.P("note", none)
	}
	head, body := ui.El("tr", "", ui.Tag("th", "", "What"), ui.Tag("th", "", "Now"), ui.Tag("th", "", "After")), ui.El("tbody", "")
	for _, change := range changes {
		body.Add(ui.El("tr", "",
			ui.Tag("th", "", change.Label).Attr("scope", "row"), ui.Tag("td", "", cmp.Or(change.Before, "none")), ui.Tag("td", "", cmp.Or(change.After, "none")),
		))
	}
	return ui.El("table", "changes", ui.El("thead", "", head), body).Static()
}
