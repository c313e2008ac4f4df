package book

import (
	"wasteland/app/ui"
	"wasteland/rules/data"
)

// Marks shows that a row is not as printed: homebrew, or ours by a ruling.
func Marks(book string, row data.Row) *ui.Node {
	switch {
	case row.Pack != "":
		return ui.Span("homebrew-mark", "Homebrew").Attr("title", "From the pack "+row.Pack)
	case row.Ruling != "":
		return ui.Stamp(book, row.Ruling)
	}
	return nil
}
