package tray

import (
	"cmp"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/ui"
)

// check is what the tray remembers of one book's check.
type check struct {
	target, modifier int
	label            string
}

const (
	widestNumber = 99
	longestLabel = "80"
)

func (t *tray) drawCheck(bookID string) *ui.Node {
	c := t.checks[bookID]
	if c == nil {
		c = &check{target: t.env.Book(bookID).Check.Usual}
		t.checks[bookID] = c
	}
	roll := func() {
		label := cmp.Or(strings.TrimSpace(c.label), bookID+" check")
		t.roll(rolling.CheckRequest(t.env, bookID, c.target, c.modifier, label))
	}
	return ui.Div("tray-body",
		ui.El("form", "", ui.Field("What for", ui.TextInput(c.label, func(text string) { c.label = text }).
			Attr("placeholder", "Pick the lock").Attr("maxlength", longestLabel).Attr("enterkeyhint", "go"))).OnSubmit(roll),
		ui.Div("tray-numbers",
			ui.Stepper("Target", c.target, -widestNumber, widestNumber, func(n int) { c.target = n }),
			ui.Stepper("Modifier", c.modifier, -widestNumber, widestNumber, func(n int) { c.modifier = n }),
		),
		ui.BareButton("button primary wide tray-check", roll,
			ui.Span("", "Roll "+t.env.Book(bookID).Check.Dice.String()+" "),
			ui.Span("goal", rolling.CheckWording(t.env, bookID, c.target, c.modifier)),
		),
		ui.Div("tray-foot", t.drawRealDice()),
	)
}
