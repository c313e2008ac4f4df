package tray

import (
	"cmp"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
)

// check is what the tray remembers of one book's check.
type check struct {
	kind, target, modifier int
	label                  string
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
	// A stepper's typed number can settle after this drawing and before the tap.
	request := func() rolling.Request {
		r := rolling.CheckRequest(t.env, bookID, c.target, c.modifier, cmp.Or(strings.TrimSpace(c.label), bookID+" check"))
		r.Kind = c.kind
		return r
	}
	roll := func() { t.roll(request()) }
	return ui.Div("tray-body",
		c.drawKinds(t.env.Book(bookID).Check),
		ui.El("form", "", ui.Field("What for", ui.TextInput(c.label, func(text string) { c.label = text }).
			Attr("placeholder", "Pick the lock").Attr("maxlength", longestLabel).Attr("enterkeyhint", "go"))).OnSubmit(roll),
		ui.Div("tray-numbers",
			ui.Stepper("Target", c.target, -widestNumber, widestNumber, func(n int) { c.target = n }),
			ui.Stepper("Modifier", c.modifier, -widestNumber, widestNumber, func(n int) { c.modifier = n }),
		),
		ui.BareButton("button primary wide tray-check", roll,
			ui.Span("", "Roll "+t.env.Book(bookID).Check.Dice.String()+" "),
			ui.Span("goal", request().Wording(t.env)),
		),
		ui.Div("tray-foot", t.drawRealDice()),
	)
}

func (c *check) drawKinds(usual *book.Check) *ui.Node {
	kinds := ui.Div("choices tray-kinds").Attr("role", "group").Label("Kind of check")
	for i, kind := range append([]*book.Check{usual}, usual.Others...) {
		kinds.Add(ui.Toggle(kind.Name, c.kind == i, func(bool) { c.kind = i }))
	}
	return ui.If(usual.Others != nil, kinds.Static())
}
