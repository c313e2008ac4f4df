package rolling

import (
	"strconv"
	"strings"

	"wasteland/app/rolllog"
	"wasteland/app/ui"
)

// Result draws a roll with its total large. The boot script builds the same markup.
func Result(entry rolllog.Entry) *ui.Node {
	working := entry.Working
	if entry.Real {
		working = strings.TrimPrefix(working+", real dice", ", ")
	}
	return ui.Div("result "+string(entry.Tone),
		ui.El("data", "result-total", ui.Text(ui.Number(entry.Total))).Attr("value", strconv.Itoa(entry.Total)),
		ui.Text(" "),
		ui.Div("result-detail",
			ui.P("result-label", strings.Trim(entry.Label+" · "+typeset.Replace(entry.Dice), " ·")+" "),
			ui.El("p", "result-faces", Faces(entry.Faces), ui.If(entry.Verdict != "", ui.Tag("strong", "verdict", entry.Verdict+" "))),
			ui.If(entry.Text != "", ui.El("p", "result-text", Prose(entry.Text+" ", entry.Label))),
			ui.If(working != "", ui.P("result-working", working)),
		),
	)
}

// Faces draws dice as they fell.
func Faces(faces []rolllog.Face) *ui.Node {
	drawn := ui.Group()
	for _, face := range faces {
		drawn.Add(Die(face.Sides, face.Value).ClassIf(face.Dropped, "dropped"), ui.Text(" "))
	}
	return drawn
}

// Die draws one face: pips on a d6, a sign on a Fate die, and a number on anything else.
func Die(sides, face int) *ui.Node {
	mark := ui.Number(face)
	if sides == 0 && face != 0 {
		mark = strings.TrimSuffix(ui.Signed(face), "1")
	}
	return ui.Span("die", mark).Attr("data-die", strconv.Itoa(sides)+":"+strconv.Itoa(face))
}
