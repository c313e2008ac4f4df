package ui

import "strings"

// When is the text if it is to be shown, and otherwise nothing.
func When(shown bool, text string) string {
	if shown {
		return text
	}
	return ""
}

// Either picks one of two texts.
func Either(first bool, this, that string) string {
	if first {
		return this
	}
	return that
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string {
	var line strings.Builder
	for _, part := range parts {
		if part != "" && line.Len() > 0 {
			line.WriteString(" · ")
		}
		line.WriteString(part)
	}
	return line.String()
}
