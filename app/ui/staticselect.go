package ui

import "cmp"

// StaticSelect is a Select that can stand inside a Static element, which suits
// one with many options.
func StaticSelect(value string, options []Option, chosen func(string)) *Node {
	// An option with no value would report its text.
	const none = "(none)"
	list := El("select", "").OnChange(func(picked string) { chosen(When(picked != none, picked)) })
	for _, option := range options {
		list.Add(Tag("option", "", option.Text).Attr("value", cmp.Or(option.Value, none)).Flag("selected", option.Value == value))
	}
	return list
}
