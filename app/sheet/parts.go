package sheet

import (
	"strconv"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

// Part is a piece of a random result that can be locked or rolled again.
type Part struct {
	Label  string
	Locked bool
	Lock   func(locked bool)
	Reroll func()
}

// Row draws the part across the page, with its controls beside its caption.
func (p Part) Row(content ...*ui.Node) *ui.Node {
	return ui.Div("part-row",
		ui.Div("part-content", ui.Span("caption", p.Label)).Add(content...),
		p.controls(),
	).ClassIf(p.Locked, "locked")
}

// Field draws a part that is one labelled control, with no caption.
func (p Part) Field(control ...*ui.Node) *ui.Node {
	return ui.Div("part-field", ui.Div("grow", control...), p.controls()).ClassIf(p.Locked, "locked")
}

func (p Part) controls() *ui.Node {
	return ui.Div("part-controls", p.lock(ui.IconButton(p.lockIcon(), "Lock "+p.Label, p.toggle)), p.reroll()).Static()
}

// Tile draws a part that is one figure. Tapping the figure locks it. Several go
// in a "part-tiles" div.
func (p Part) Tile(figure *ui.Node) *ui.Node {
	face := ui.BareButton("part-face", p.toggle, ui.Span("caption", p.Label), ui.El("span", "value", figure), ui.Icon(p.lockIcon()))
	return ui.Div("part-tile", p.lock(face.Attr("title", "Lock "+p.Label)), p.reroll()).ClassIf(p.Locked, "locked")
}

func (p Part) toggle()                       { p.Lock(!p.Locked) }
func (p Part) lock(button *ui.Node) *ui.Node { return button.Pressed(p.Locked) }

func (p Part) lockIcon() string {
	if p.Locked {
		return "lock"
	}
	return "unlock"
}

func (p Part) reroll() *ui.Node {
	return ui.IconButton("dice", "Roll "+p.Label+" again", p.Reroll).Flag("disabled", p.Locked)
}

// Step is one step of a guided path.
type Step struct {
	Title string
	Done  bool
}

// Steps frames the step at that position. Any step can be reached at any time.
// On the last step, finish stands in place of Next.
func Steps(steps []Step, at int, visit func(step int), finish *ui.Node, body ...*ui.Node) *ui.Node {
	track := ui.El("nav", "step-track").Label("Steps")
	for i, step := range steps {
		number := strconv.Itoa(i + 1)
		label := "Step " + number + " " + step.Title
		if step.Done {
			label += ", done"
		}
		button := ui.BareButton("", func() { visit(i) }, ui.Tag("b", "", number+" "), ui.Span("", step.Title)).Label(label).ClassIf(step.Done, "done")
		if i == at {
			button.Attr("aria-current", "step")
		}
		track.Add(button)
	}
	onward := finish
	if at+1 < len(steps) {
		onward = ui.Button("grow", "Next: "+steps[at+1].Title, func() { visit(at + 1) }).ClassIf(steps[at].Done, "primary")
	}
	return ui.Div("steps stack",
		track.Static(),
		ui.Tag("h2", "step-title unseen", strconv.Itoa(at+1)+". "+steps[at].Title).Attr("aria-live", "polite"),
		ui.Div("stack", body...),
		ui.Div("row sticky-bottom", ui.Button("", "Back", func() { visit(at - 1) }).Flag("disabled", at == 0), onward),
	)
}

// ScrollTo brings the top of an element back into view after its content has
// been swapped for another step's, if it has scrolled off the screen.
func ScrollTo(selector string) {
	ui.AfterFrame(func() {
		if element := browser.First(selector); element.Truthy() && element.Call("getBoundingClientRect").Get("top").Float() < 0 {
			element.Call("scrollIntoView")
		}
	})
}
