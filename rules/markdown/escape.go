// Package markdown keeps users' text as text in Markdown exports.
package markdown

import "strings"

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
