// Package tray is the dice tray that opens over any page.
package tray

import (
	"strings"

	"wasteland/app/book"
	"wasteland/app/diceinput"
	"wasteland/app/dicepage"
	"wasteland/app/rolling"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// Part registers the tray, and its favourites as a kind of record.
func Part() book.Part {
	// There is one tray, so that it opens as it was left.
	t := &tray{saved: favouritesType(), checks: map[string]*check{}}
	return book.Part{
		Kinds: []*store.Kind{t.saved.Kind},
		Widgets: map[string]book.Widget{"tray": book.Simple(func(env *book.Env) ui.View {
			t.env, t.log = env, rolling.LogView(env)
			return t
		})},
	}
}

// The tabs besides these are named by the ids of books.
const (
	diceTab = ""
	logTab  = "log"
)

type tray struct {
	env    *book.Env
	tab    string
	draft  draft
	checks map[string]*check
	saved  store.Type[favourites]
	log    ui.View
	stop   func()
}

// Mounted implements ui.Mounter.
func (t *tray) Mounted() { t.stop = t.env.Log.Watch(func() { ui.Update(t) }) }

// Unmounted implements ui.Unmounter.
func (t *tray) Unmounted() { t.stop() }

func (t *tray) Render() *ui.Node {
	tabs := []ui.Option{{Value: diceTab, Text: "Dice"}}
	for _, b := range t.env.Books {
		if b.Check != nil {
			tabs = append(tabs, ui.Option{Value: b.ID, Text: b.ID + " check"})
		}
	}
	tabs = append(tabs, ui.Option{Value: logTab, Text: "Log"})
	drawn := ui.Div("tray", ui.Choices("Tray", t.tab, tabs, func(tab string) { t.tab = tab }).Static())
	switch t.tab {
	case logTab:
		return drawn.Add(ui.Embed(t.log))
	case diceTab:
		return drawn.Add(t.drawResult(), t.drawDice())
	}
	return drawn.Add(t.drawResult(), t.drawCheck(t.tab))
}

// drawResult has a fixed height, so that the keys stay under the thumb.
func (t *tray) drawResult() *ui.Node {
	shown := ui.P("muted", "Tap a die, then Roll. Tap it twice for two.")
	if latest := t.env.Log.Latest(1); len(latest) > 0 {
		shown = rolling.Result(latest[0])
	}
	return ui.Div("tray-result", shown).Attr("tabindex", "0").Attr("role", "group").Label("Latest roll").Static()
}

func (t *tray) drawDice() *ui.Node {
	expr, err := dice.Parse(t.draft.text)
	retype := func(text string) { t.draft = draft{text: text} }
	roll := func() {
		if expr, err := dice.Parse(t.draft.text); err == nil {
			t.draft.rolled = true
			t.roll(rolling.Request{Dice: expr.String()})
		}
	}
	odds := "/dice/"
	if err == nil {
		odds = dicepage.Address(expr.String())
	}
	starred := t.favourites()
	return ui.Div("tray-body",
		t.drawFavourites(starred),
		ui.El("form", "tray-entry",
			diceinput.Input("Dice to roll", t.draft.text, retype).Attr("enterkeyhint", "go"),
			t.drawStar(expr, starred),
		).OnSubmit(roll),
		diceinput.Explain(t.draft.text, retype),
		t.draft.keypad(ui.Button("primary roll-key", "Roll", roll).Flag("disabled", err != nil)),
		ui.Div("tray-foot", t.drawRealDice(), ui.Link("", odds, ui.Text("Chart the odds"))),
	)
}

func (t *tray) drawRealDice() *ui.Node {
	return ui.Checkbox("I roll real dice", rolling.UsesRealDice(t.env), func(on bool) { rolling.UseRealDice(t.env, on) })
}

func (t *tray) roll(request rolling.Request) {
	byHand := rolling.UsesRealDice(t.env)
	rolling.Run(t.env, byHand, strings.TrimSpace(request.Label+" "+request.Dice), func(source random.Source) func() {
		entry, err := request.Resolve(t.env, source)
		entry.Real = byHand
		return func() {
			if err != nil {
				t.env.Notify(err.Error(), nil)
				return
			}
			t.env.Log.Record(entry)
		}
	})
}
