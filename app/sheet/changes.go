package sheet

import (
	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// ChangeTable previews what a link would do to a sheet, or says none instead.
func ChangeTable(changes []store.Change, none string) *ui.Node {
	if len(changes) == 0 {
		return ui.P("note", none)
	}
	return records.Changes(changes, "none", [...]string{"What", "Now", "After"})
}
