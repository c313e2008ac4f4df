package book

import (
	"wasteland/app/ui"
	"wasteland/rules/data"
)

// MarkedName names a row where only text fits, as in a drop-down list.
func MarkedName(row data.Row) string { return row.Name + ui.When(row.Pack != "", " (homebrew)") }
