package listing

import "wasteland/app/ui"

// Row is the usual layout: a name over a line of figures, and controls beside them.
type Row struct {
	// Path, if not empty, makes the two lines a link.
	Path, Name string
	// Mark follows the name, and must not be a link.
	Mark *ui.Node
	// Figures are joined with dots; empty ones are left out.
	Figures []string
	// Note is a third line, for screens with room for it.
	Note     string
	Controls *ui.Node
}

// Node draws the row.
func (r Row) Node() *ui.Node {
	lines := ui.Div("listing-lines")
	if r.Path != "" {
		lines = ui.Link("listing-lines", r.Path)
	}
	lines.Add(ui.Tag("b", "", r.Name).Add(r.Mark), ui.Span("listing-figures", ui.Dotted(r.Figures...)))
	if r.Note != "" {
		lines.Add(ui.Span("listing-note", r.Note))
	}
	return ui.Group(lines, r.Controls)
}
