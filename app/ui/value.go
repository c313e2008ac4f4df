package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// Value sets what an input, select or textarea holds.
//
//go:noinline
func (n *Node) Value(value string) *Node {
	if Live {
		fieldsDrawn = true
		// Bracketed because go-app trims attributes and drops empty ones.
		return n.Attr("data-value", "["+value+"]")
	}
	switch n.tag {
	case "textarea":
		return n.Text(value)
	case "select":
		return n
	}
	return n.Attr("value", value)
}

// Checked sets whether a checkbox or radio button is on.
//
//go:noinline
func (n *Node) Checked(on bool) *Node {
	if !Live {
		return n.Flag("checked", on)
	}
	fieldsDrawn = true
	if on {
		return n.Attr("data-checked", "on")
	}
	return n.Attr("data-checked", "off")
}

var (
	fieldsDrawn bool
	// unsettled is the field, if any, whose typed text no handler has seen yet.
	unsettled app.Value
)

func noteTyping(name string, event app.Value) {
	switch name {
	case "input":
		if unsettled = event.Get("target"); unsettled.Call("hasAttribute", "data-input").Bool() {
			unsettled = nil
		}
	case "change":
		unsettled = nil
	}
}

// syncFields makes each field show its view's value, even where a handler
// refused what was typed and so the drawing did not change.
func syncFields() {
	if !fieldsDrawn {
		return
	}
	fieldsDrawn = false
	for field := range browser.All("[data-value]") {
		bracketed := field.Call("getAttribute", "data-value").String()
		value := bracketed[1 : len(bracketed)-1]
		beingTyped := unsettled != nil && field.Equal(unsettled) && field.Call("matches", ":focus").Bool()
		if !beingTyped && field.Get("value").String() != value {
			field.Set("value", value)
		}
	}
	for box := range browser.All(`[data-checked=on]:not(:checked), [data-checked=off]:checked`) {
		box.Set("checked", !box.Get("checked").Bool())
	}
}
