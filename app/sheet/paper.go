package sheet

import (
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/ui"
)

// Paper frames one printed page. The controls show on the screen only, after
// the Print button.
func Paper(page *ui.Node, controls ...*ui.Node) *ui.Node {
	return ui.Div("paper-frame",
		ui.Div("choices paper-controls", ui.IconTextButton("primary", "print", "Print", browser.Print)).Add(controls...),
		page.Class("paper"),
	)
}

// Box is a captioned space on paper. With no text it is left for pencil.
func Box(caption, text string) *ui.Node {
	return ui.Div("paper-box", ui.Span("caption", caption), ui.Span("value", text))
}

// Ruled is a table on paper, made up to that many rows with empty ones. On
// the screen its dice can be tapped.
func Ruled(least int, header []string, rows [][]string) *ui.Node {
	head, body := ui.El("tr", ""), ui.El("tbody", "")
	for _, title := range header {
		head.Add(ui.Tag("th", "", title))
	}
	for i := range max(least, len(rows)) {
		cells, line := make([]string, len(header)), ui.El("tr", "")
		if i < len(rows) {
			copy(cells, rows[i])
		}
		for _, cell := range cells {
			line.Add(ui.El("td", "", rolling.Prose(cell, cells[0])))
		}
		body.Add(line)
	}
	return ui.El("table", "ruled", ui.El("thead", "", head), body)
}
