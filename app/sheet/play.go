package sheet

import (
	"wasteland/app/rolling"
	"wasteland/app/ui"
)

// Vitals is the bar that stays in view while a sheet scrolls.
func Vitals(vitals ...*ui.Node) *ui.Node {
	return ui.Div("vitals", vitals...).Attr("role", "group").Label("Vitals")
}

// Vital is a figure that opens its own controls when tapped.
func Vital(caption string, tapped func(), value ...*ui.Node) *ui.Node {
	return ui.BareButton("vital", tapped, ui.Span("caption", caption), ui.El("span", "value", value...))
}

// StatButton is a score that rolls when tapped, with its odds beneath it.
// Several go in a "stat-buttons" div.
func StatButton(caption string, score *ui.Node, goal, chance string, tapped func()) *ui.Node {
	return ui.BareButton("stat-button", tapped,
		ui.Span("caption", caption), ui.El("span", "value", score), ui.Span("goal", goal), ui.Span("chance", chance),
	)
}

// Line is a two-line row of a list: a name over its detail, then whatever
// belongs at its end.
func Line(name *ui.Node, detail string, end ...*ui.Node) *ui.Node {
	return ui.Div("line", lineText(name, detail)).Add(end...)
}

// DiceLine is a Line whose detail has a chip for each of its dice, rolled under that label.
func DiceLine(name *ui.Node, label, detail string, end ...*ui.Node) *ui.Node {
	return ui.Div("line", lineText(name, "").Add(ui.El("span", "line-detail", rolling.Prose(detail, label))).Static()).Add(end...)
}

// LineButton is a Line that is one button, with its odds or state at the end.
func LineButton(name *ui.Node, detail, end string, tapped func()) *ui.Node {
	return ui.BareButton("line", tapped, lineText(name, detail), ui.Span("line-end", end))
}

func lineText(name *ui.Node, detail string) *ui.Node {
	return ui.El("span", "line-text", ui.El("span", "line-name", name), ui.If(detail != "", ui.Span("line-detail", detail)))
}

// Section is a headed part of a sheet. Aside, which may be nil, sits beside
// the heading.
func Section(title string, aside *ui.Node, body ...*ui.Node) *ui.Node {
	return ui.El("section", "sheet-section", ui.El("header", "", ui.Tag("h2", "", title), aside)).Add(body...)
}

// Banner is a state that needs attention, with the way to deal with it. Its
// tone is "good", "bad" or empty.
func Banner(tone, text string, action ...*ui.Node) *ui.Node {
	return ui.Div("sheet-banner note "+tone, ui.P("grow", text)).Add(action...)
}

// Dock holds the latest result at the foot of the screen, with what can be
// done about it.
func Dock(dismiss func(), content ...*ui.Node) *ui.Node {
	return ui.Div("sheet-dock", ui.Div("grow stack", content...), ui.IconButton("close", "Dismiss the result", dismiss))
}

// Panel is the body of a bottom sheet in two halves: what is known and chosen,
// then what is done. On a phone on its side they stand side by side.
func Panel(choices, deeds []*ui.Node) *ui.Node {
	return ui.Div("halves", ui.Div("stack", choices...), ui.Div("stack", deeds...))
}

// Reading is the figure that a Panel is about, with a remark or a stamp after it.
func Reading(figure string, after ...*ui.Node) *ui.Node {
	return ui.El("p", "sheet-reading", ui.Tag("strong", "", figure+" ")).Add(after...)
}
