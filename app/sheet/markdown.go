package sheet

import (
	"strings"

	"wasteland/rules/markdown"
)

// Markdown builds a Markdown document in which all text stays text.
type Markdown struct{ out strings.Builder }

func (m *Markdown) String() string { return strings.TrimRight(m.out.String(), "\n") + "\n" }

// Heading adds a heading of that level.
func (m *Markdown) Heading(level int, text string) {
	m.out.WriteString(strings.Repeat("#", level) + " " + markdown.Escape(text) + "\n\n")
}

// Paragraphs adds each line of text as a paragraph.
func (m *Markdown) Paragraphs(text string) {
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = markdown.Escape(line); line != "" {
			m.out.WriteString(line + "\n\n")
		}
	}
}

// List adds a headed list, unless it has no items.
func (m *Markdown) List(heading string, items []string) {
	if len(items) == 0 {
		return
	}
	m.Heading(2, heading)
	for _, item := range items {
		m.out.WriteString("- " + markdown.Escape(item) + "\n")
	}
	m.out.WriteString("\n")
}

// Table adds a table whose first row is its header.
func (m *Markdown) Table(rows ...[]string) {
	for i, row := range rows {
		for _, cell := range row {
			m.out.WriteString("| " + markdown.Escape(cell) + " ")
		}
		m.out.WriteString("|\n")
		if i == 0 {
			m.out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	m.out.WriteString("\n")
}
