package ui

import (
	"cmp"
	"math"
	"strconv"
)

// Option is one choice in a Select or in Choices.
type Option struct{ Value, Text string }

// Field puts a visible label over a control.
func Field(label string, control *Node) *Node {
	return El("label", "field", Span("caption", label), control)
}

// TextInput is a line of text that reports each keystroke.
func TextInput(value string, typed func(string)) *Node {
	return El("input", "").Attr("type", "text").Attr("autocomplete", "off").Value(value).OnInput(typed)
}

// TextArea is several lines of text that report each keystroke.
func TextArea(value string, typed func(string)) *Node {
	return El("textarea", "").Attr("rows", "4").Value(value).OnInput(typed)
}

// NumberInput reports a whole number once it is settled, held within its
// bounds. Anything else puts the old value back.
func NumberInput(value, low, high int, settled func(int)) *Node {
	input := El("input", "number").Attr("type", "number").Attr("min", strconv.Itoa(low)).Attr("max", strconv.Itoa(high))
	if low >= 0 {
		// The iPhone's digit pad has no minus, so only unsigned fields ask for it.
		input.Attr("inputmode", "numeric")
	}
	return input.Value(strconv.Itoa(value)).OnChange(func(text string) {
		if typed, err := strconv.ParseFloat(text, 64); err == nil {
			settled(int(math.Round(min(max(typed, float64(low)), float64(high)))))
		}
	})
}

// Stepper is a labelled NumberInput between a minus and a plus.
func Stepper(label string, value, low, high int, settled func(int)) *Node {
	return Div("field",
		Span("caption", label),
		Div("stepper",
			IconButton("minus", "Lower "+label, func() { settled(value - 1) }).Flag("disabled", value <= low),
			NumberInput(value, low, high, settled).Label(label),
			IconButton("plus", "Raise "+label, func() { settled(value + 1) }).Flag("disabled", value >= high),
		),
	)
}

// Select is a drop-down list.
func Select(value string, options []Option, chosen func(string)) *Node {
	// go-app drops an empty value, and the browser would then report the option's text.
	const none = "(none)"
	list := El("select", "").Value(cmp.Or(value, none)).OnChange(func(picked string) {
		if picked == none {
			picked = ""
		}
		chosen(picked)
	})
	for _, option := range options {
		list.Add(Tag("option", "", option.Text).Attr("value", cmp.Or(option.Value, none)).Flag("selected", !Live && option.Value == value))
	}
	return list
}

// Choices shows a few options side by side, with one of them pressed.
func Choices(label, value string, options []Option, chosen func(string)) *Node {
	group := Div("choices").Attr("role", "group").Label(label)
	for _, option := range options {
		group.Add(Toggle(option.Text, option.Value == value, func(bool) { chosen(option.Value) }))
	}
	return group
}

// Toggle is a button that stays pressed.
func Toggle(text string, on bool, toggled func(bool)) *Node {
	return BareButton("toggle", func() { toggled(!on) }, Text(text)).Pressed(on)
}

// Checkbox is a box with its label beside it.
func Checkbox(label string, on bool, toggled func(bool)) *Node {
	box := El("input", "").Attr("type", "checkbox").Checked(on).OnChange(func(string) { toggled(!on) })
	return El("label", "checkbox", box, Span("", label))
}
