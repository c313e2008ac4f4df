package barter

import (
	"cmp"
	"strconv"

	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// scales weighs the deal, and says what would close it.
func (v *view) scales(d *w2201.Data, c *w2201.Character, deal w2201.Deal) *ui.Node {
	markup := c.Traits(d).Markup
	short, bare := deal.Shortfall(markup), len(deal.Give)+len(deal.Get) == 0
	advise := func(text, answer string, tapped func()) *ui.Node {
		return ui.Div("barter-advice", ui.P("grow", text), ui.If(answer != "", ui.Button("small", answer, tapped)))
	}
	var advice *ui.Node
	switch sweetener, change := deal.Sweetener(d, c), deal.Change(markup, v.keeper.Now().Stock); {
	case bare && v.struck != nil:
		advice = advise("Done. You got: "+cmp.Or(game.Stacks(v.struck.Get), "nothing")+".", "Undo", v.undo)
	case bare:
		advice = advise("Tap + to put goods on the blanket.", "", nil)
	case sweetener != nil:
		advice = advise(strconv.Itoa(short)+" short. This would close it: "+game.Stacks(sweetener)+".", "Add it", func() { v.offer(deal, sweetener, nil) })
	case short > 0:
		advice = advise(strconv.Itoa(short)+" short, and all your other goods would not cover it.", "", nil)
	case len(change) > 0:
		advice = advise(strconv.Itoa(-short)+" over. You could also have: "+game.Stacks(change)+".", "Take it", func() { v.offer(deal, nil, change) })
	default:
		advice = advise("The trader will shake on that.", "", nil)
	}
	return ui.Div("barter-scales sticky-bottom", advice.Attr("aria-live", "polite"), v.overLimit(deal),
		ui.If(!bare, ui.P("barter-terms", ui.Dotted(ui.When(len(deal.Get) > 0, "Get: "+game.Stacks(deal.Get)), ui.When(len(deal.Give) > 0, "Give: "+game.Stacks(deal.Give))))), ui.Div("row",
			ui.Stat("Asked", ui.Figure("asked", w2201.Price(deal.Get.Value(), markup))),
			ui.Stat("Offered", ui.Figure("offered", deal.Give.Value())),
			ui.Button("primary grow", "Accept", func() { v.accept(deal) }).Flag("disabled", bare || short > 0),
		))
}

// overLimit warns of goods too dear for the settlement to take.
func (v *view) overLimit(deal w2201.Deal) *ui.Node {
	for _, gear := range deal.Give {
		if v.town != nil && gear.Goods().Value > v.town.Limit {
			return ui.P("note warn", gear.Goods().Name+" is over this settlement's sale limit of "+strconv.Itoa(v.town.Limit)+".")
		}
	}
	return nil
}
