package book

import (
	"wasteland/app/ui"
	"wasteland/rules/data"
)

// Marks is the function Marks for a table whose rows may also carry readings
// and corrections, which are not house rules.
func (e *Env) Marks(book string, row data.Row) *ui.Node {
	if row.Pack == "" && row.Ruling != "" {
		if ruling := data.Find(e.Rulings(book), row.Ruling); ruling != nil && ruling.Kind != data.HouseRule {
			return ui.ReadingStamp(book, row.Ruling)
		}
	}
	return Marks(book, row)
}

// Marks shows that a row is not as printed: homebrew, or a house rule.
func Marks(book string, row data.Row) *ui.Node {
	switch {
	case row.Pack != "":
		return ui.Span("homebrew-mark", "Homebrew").Attr("title", "From the pack "+row.Pack)
	case row.Ruling != "":
		return ui.Stamp(book, row.Ruling)
	}
	return nil
}
