package characters

import (
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

// deal is one ware on the counter: any number, at any price that the GM names.
type deal struct {
	shop  *shop
	thing character.Thing
	lots  int
	// bid is what the GM pays in place of the usual offer, or -1.
	bid int
}

// mostLots keeps a deal's price within what a sheet can hold.
const mostLots = 9999

func (v *shop) openDeal(ware character.Ware) {
	v.env.OpenSheet(ware.Name, &deal{shop: v, thing: ware.Thing(), lots: 1, bid: -1})
}

func (v *deal) Render() *ui.Node {
	r, c := Rules(v.shop.env), v.shop.shopper()
	listed := c.Ware(r, v.thing)
	ware, has := v.shop.priced(listed), c.Count(v.thing)
	setPrice := func(price int) { v.shop.reprice(v.shop.prices.with(v.thing, price)) }
	pricing := ui.Either(listed.Unpriced, "The book gives it no price.", "The book asks "+caps(listed.Cost)+".")
	return ui.Div("stack",
		ui.El("p", "", rolling.Prose(ui.Dotted(describe(r, c, v.thing), lotSize(ware))+" ", ware.Name), v.shop.env.Marks(bookID, ware.Row)).Static(),
		hint("You carry "+ui.Either(has == 0, "none", strconv.Itoa(has))+", and have "+caps(c.Caps)+". "+pricing),
		ui.Div("field-pair",
			ui.Stepper("How many", v.lots, 1, mostLots, func(lots int) { v.lots, v.bid = lots, -1 }),
			ui.Field("GM's price, each", ui.NumberInput(ware.Cost, 0, character.MaxFigure, setPrice)),
		),
		ui.Div("row",
			ui.Button("primary grow", "Buy for "+caps(ware.Price(v.lots)), v.closing(func() { v.shop.buy(v.shop.priced(listed), v.lots) })).
				Flag("disabled", ware.Unpriced || ware.Price(v.lots) > c.Caps),
			ui.If(!v.shop.refunds, ui.Button("grow", "Take as loot", v.closing(func() { v.shop.take(ware, v.lots*ware.Lot) }))),
		),
		ui.If(has > 0, v.parting(r, listed)),
	)
}

func (v *deal) closing(do func()) func() {
	return func() {
		v.shop.env.CloseSheet()
		do()
	}
}

// terms is how many the character would part with, and for how much.
func (v *deal) terms(r character.Rules, ware character.Ware) (count, price int) {
	count = min(v.lots*ware.Lot, v.shop.shopper().Count(v.thing))
	if v.bid >= 0 {
		return count, v.bid
	}
	return count, v.shop.offer(r, ware, count)
}

func (v *deal) parting(r character.Rules, ware character.Ware) *ui.Node {
	count, price := v.terms(r, ware)
	sell := func() {
		count, price := v.terms(r, ware)
		v.shop.sell(ware, count, price)
	}
	selling := ui.Div("row field-row",
		ui.If(!v.shop.refunds, ui.Field("Offer", ui.NumberInput(price, 0, character.MaxFigure, func(bid int) { v.bid = bid }))),
		ui.Button("grow", v.shop.sellVerb()+" "+strconv.Itoa(count)+" for "+caps(price), v.closing(sell)),
	)
	others := ui.Div("row")
	if weapon := ware.Weapon; weapon != nil && weapon.Capacity > 0 {
		others.Add(
			v.handle("Load", func(c *character.Character) { c.Load(r, weapon) }),
			v.handle("Unload", func(c *character.Character) { c.Unload(r, weapon) }),
		)
	}
	if !v.shop.refunds {
		others.Add(v.handle("Drop "+strconv.Itoa(count), func(c *character.Character) { c.Add(r, v.thing, -count) }))
	}
	return sheet.Section("Yours", ui.If(!v.shop.refunds, stamp("selling")), ui.Div("stack", selling, others))
}

func (v *deal) handle(label string, do func(*character.Character)) *ui.Node {
	return ui.Button("", label, v.closing(func() {
		v.shop.change(label, func(c *character.Character) error { do(c); return nil })
	}))
}
