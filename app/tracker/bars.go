package tracker

import (
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// Frame lays out a tracker: the body fills the screen between the bars, and on a
// phone on its side the dock stands beside it.
func Frame(head Head, body, dock *ui.Node) *ui.Node {
	return ui.Div("tracker", head.Node(), body.Class("tracker-body"), dock)
}

// Head is the bar that stays above the fighters.
type Head struct {
	// Stage is such as "Round 2", and Title such as "Mara's turn".
	Stage, Title string
	// UndoLabel and RedoLabel name the steps. An empty one disables its button.
	UndoLabel, RedoLabel string
	Undo, Redo, Menu     func()
}

// Node draws the bar. Its handlers are always three, so it can precede a Roster.
func (h Head) Node() *ui.Node {
	history := func(icon, verb, step string, tapped func()) *ui.Node {
		return ui.IconButton(icon, verb, tapped).Attr("aria-description", step).Flag("disabled", step == "")
	}
	return ui.Div("tracker-head sticky-top",
		ui.El("p", "tracker-title", ui.Span("eyebrow", h.Stage+" "), ui.Tag("strong", "", h.Title)),
		history("undo", "Undo", h.UndoLabel, h.Undo),
		history("redo", "Redo", h.RedoLabel, h.Redo),
		ui.IconButton("more", "Log and options", h.Menu),
	)
}

// Dock stays below the fighters, within reach of a thumb. The latest result
// goes in news, where a screen reader hears it.
func Dock(news *ui.Node, controls ...*ui.Node) *ui.Node {
	return ui.Div("tracker-dock sticky-bottom",
		ui.Div("tracker-news", news).Attr("aria-live", "polite"),
		ui.Div("tracker-controls", controls...),
	)
}

// Chips is one line of choices in the Dock. It scrolls if they do not fit.
func Chips(label string, chips ...*ui.Node) *ui.Node {
	return ui.Div("tracker-chips", chips...).Attr("role", "group").Label(label).Static()
}

// Bar is the Dock's last line, which holds its main buttons.
func Bar(buttons ...*ui.Node) *ui.Node { return ui.Div("tracker-bar", buttons...) }

// Act is a big button: what it does, over a line of odds or detail.
func Act(class, title, detail string, tapped func()) *ui.Node {
	return ui.BareButton("button tracker-act", tapped, ui.Span("act-title", title+" "), ui.If(detail != "", ui.Span("act-detail", detail))).Class(class)
}

// Next passes the turn on.
func Next(tapped func()) *ui.Node { return ui.Button("tracker-next", "Next", tapped) }

// Prompt asks for one thing that the rules now call for.
func Prompt(question *ui.Node, answer string, tapped func()) *ui.Node {
	return ui.Div("tracker-prompt", ui.El("p", "", question), ui.Button("small", answer, tapped))
}

// Follow scrolls the target's row clear of the bars, and the acting fighter's too if both fit.
func Follow() {
	ui.AfterFrame(func() {
		head, dock := browser.First(".tracker-head"), browser.First(".tracker-dock")
		if !head.Truthy() || !dock.Truthy() {
			return
		}
		top, bottom := head.Call("getBoundingClientRect").Get("bottom").Float(), dock.Call("getBoundingClientRect").Get("top").Float()
		if bottom <= top {
			// On a phone on its side, the dock stands beside the fighters.
			bottom = browser.First(".tabs").Call("getBoundingClientRect").Get("top").Float()
		}
		shift := 0.0
		for _, selector := range []string{".fighter[aria-current]", ".fighter.target"} {
			if row := browser.First(selector); row.Truthy() {
				box := row.Call("getBoundingClientRect")
				shift = min(max(shift, box.Get("bottom").Float()-bottom), box.Get("top").Float()-top)
			}
		}
		if shift != 0 {
			browser.Window().Call("scrollBy", 0, shift)
		}
	})
}
