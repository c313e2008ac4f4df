package ui

import (
	"strconv"
	"strings"
)

// Base is the path that the site is served under, with both slashes.
var Base = "/"

// Href turns a path within the site, such as "/2145/", into an address.
func Href(path string) string {
	if rest, rooted := strings.CutPrefix(path, "/"); rooted {
		return Base + rest
	}
	return path
}

// Link makes a link to a path within the site, or to a fragment of this page.
func Link(class, path string, children ...*Node) *Node {
	return El("a", class, children...).Attr("href", Href(path))
}

// RuleLink makes a link that opens its target as a preview.
func RuleLink(path, text string) *Node { return Link("rule", path, Text(text)) }

// Stamp marks something as ours, and links to the ruling behind it.
func Stamp(book, ruling string) *Node { return stamp(book, ruling, "House rule") }

// ReadingStamp marks a printed rule that we had to interpret or correct.
func ReadingStamp(book, ruling string) *Node { return stamp(book, ruling, "Ruling") }

func stamp(book, ruling, text string) *Node {
	return Link("stamp", "/"+book+"/rulings/#"+ruling, Text(text))
}

// Icon draws web/icons/<name>.svg in the colour of the text.
func Icon(name string) *Node { return El("span", "icon icon-"+name) }

// Button makes a button. Its classes are primary, quiet, small and wide.
func Button(class, text string, tapped func()) *Node {
	return BareButton("button", tapped, Text(text)).Class(class)
}

// IconTextButton makes a Button with an icon before its text.
func IconTextButton(class, icon, text string, tapped func()) *Node {
	return BareButton("button", tapped, Icon(icon), Text(text)).Class(class)
}

// IconButton makes a button that shows only an icon.
func IconButton(icon, label string, tapped func()) *Node {
	return BareButton("icon-button", tapped, Icon(icon)).Label(label).Attr("title", label)
}

// BareButton makes a button with no look of its own.
func BareButton(class string, tapped func(), children ...*Node) *Node {
	return El("button", class, children...).Attr("type", "button").OnClick(tapped)
}

// Figure shows a number that links and tests can read by its field name.
func Figure(field string, value int) *Node {
	text := strconv.Itoa(value)
	return FigureText(field, text, text)
}

// FigureText is a Figure whose wording differs from its value.
func FigureText(field, value, text string) *Node {
	return Tag("data", "", text).Attr("data-field", field).Attr("value", value)
}

// Stat is a small caption over a large value. Several go in a "stats" div.
func Stat(caption string, value ...*Node) *Node {
	return Div("stat", Span("caption", caption), El("span", "value", value...))
}

// Meter is a bar that shows value out of limit.
func Meter(label string, value, limit int) *Node {
	return El("meter", "").Attr("max", "100").Attr("value", strconv.Itoa(100*max(value, 0)/max(limit, value, 1))).Label(label)
}

// Details folds its children behind a summary.
func Details(summary string, children ...*Node) *Node {
	return El("details", "", Tag("summary", "", summary)).Add(children...)
}

// Problem tells the user what went wrong. It is nil if nothing did.
func Problem(err error) *Node {
	if err == nil {
		return nil
	}
	return P("note bad", err.Error()).Attr("role", "alert")
}

// Percent words a chance, and never rounds an uncertain one to 0% or 100%.
func Percent(chance float64) string {
	const noise = 1e-12
	switch {
	case chance > noise && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-noise:
		return ">99%"
	}
	return strconv.Itoa(int(chance*100+0.5)) + "%"
}

// Number words a whole number with a true minus sign.
func Number(value int) string { return strings.Replace(strconv.Itoa(value), "-", "−", 1) }

// Signed words a modifier: "+2", "−1", "+0".
func Signed(value int) string {
	if value >= 0 {
		return "+" + Number(value)
	}
	return Number(value)
}
