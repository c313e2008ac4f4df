package sheet

import "strings"

// Markdown builds a Markdown document in which all text stays text.
type Markdown struct{ out strings.Builder }

func (m *Markdown) String() string { return strings.TrimRight(m.out.String(), "\n") + "\n" }

// Heading adds a heading of that level.
func (m *Markdown) Heading(level int, text string) {
	m.out.WriteString(strings.Repeat("#", level) + " " + Escape(text) + "\n\n")
}

// Paragraphs adds each line of text as a paragraph.
func (m *Markdown) Paragraphs(text string) {
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = Escape(line); line != "" {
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
		m.out.WriteString("- " + Escape(item) + "\n")
	}
	m.out.WriteString("\n")
}

// Table adds a table whose first row is its header.
func (m *Markdown) Table(rows ...[]string) {
	for i, row := range rows {
		for _, cell := range row {
			m.out.WriteString("| " + Escape(cell) + " ")
		}
		m.out.WriteString("|\n")
		if i == 0 {
			m.out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	m.out.WriteString("\n")
}

// Escape puts text on one line, in a form that Markdown shows as it is.
func Escape(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	// These marks open a block only at the start, or after a list's number.
	opening := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, r := range text {
		opensBlock := i == 0 && strings.ContainsRune("-+=", r) || i == opening && i > 0 && (r == '.' || r == ')')
		if opensBlock || strings.ContainsRune("\\`*_[]<>|~&#$@", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
