package characters

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

// stall is a settlement's trader, dealing with one saved character at a time.
type stall struct {
	env *book.Env
	book.Stall
	customers []ui.Option
	keeper    *sheet.Keeper[character.Character]
	selling   bool
	// earlier holds the stock before each of this customer's deals, for undo.
	earlier [][]book.Good
	// served holds the id of everyone who has made a deal.
	served []string
}

func openStall(env *book.Env, trader book.Stall) {
	v := &stall{env: env, Stall: trader}
	for _, header := range env.Store.List(Saved.ID) {
		if header.Fault == nil {
			v.customers = append(v.customers, ui.Option{Value: header.ID, Text: header.Title()})
		}
	}
	if v.customers == nil {
		env.OpenSheet(trader.Name, ui.Func(func() *ui.Node {
			return ui.Div("stack",
				ui.P("empty", "Nobody is saved here to trade with. Make a character, or have a player share theirs."),
				ui.Link("button primary", newPath, ui.Text("New character")),
			)
		}))
		return
	}
	v.keeper = sheet.Open(env, Saved, v.customers[0].Value)
	env.OpenSheet(trader.Name, v)
}

func (v *stall) Mounted()   { v.keeper.Watch() }
func (v *stall) Unmounted() { v.keeper.Unwatch() }

func (v *stall) serve(id string) {
	v.keeper.Unwatch()
	v.keeper, v.earlier = sheet.Open(v.env, Saved, id), nil
	v.keeper.Watch()
}

func (v *stall) Render() *ui.Node {
	r, c := Rules(v.env), v.keeper.Now()
	undo, _ := v.keeper.StepLabels()
	var body *ui.Node
	switch {
	case v.keeper.Err != nil:
		body = sheet.Unopened("That character", v.keeper.Err)
	case v.selling:
		body = v.offers(r, c)
	default:
		body = v.wares(r, c)
	}
	return ui.Div("shop stall stack",
		ui.Div("stall-head",
			ui.Div("row field-row",
				ui.Field("Customer", ui.StaticSelect(v.keeper.ID(), v.customers, v.serve)).Class("grow").Static(),
				ui.Stat("Caps", ui.Figure("caps", c.Caps)),
			),
			ui.Div("choices",
				ui.Toggle("Buy", !v.selling, func(bool) { v.selling = false }),
				ui.Toggle("Sell", v.selling, func(bool) { v.selling = true }),
				ui.IconButton("undo", "Undo"+ui.When(undo != "", ": "+undo), v.undo).Flag("disabled", undo == ""),
				ui.IconButton("share", "Hand the sheets back to their players", v.handBack),
			).Static(),
		),
		body,
	)
}

func (v *stall) wares(r character.Rules, c *character.Character) *ui.Node {
	list := ui.Div("lines")
	for _, good := range v.Stock {
		ware := c.Ware(r, asThing(good))
		ware.Cost, ware.Unpriced = good.Price, false
		buy := func(verb string, lots int) *ui.Node {
			return priceButton(verb, good.Name, ware.Price(lots), func() {
				v.deal("Buy "+good.Name, good, -lots, func(c *character.Character) error { return c.BuyLoaded(r, ware, lots) })
			}).Flag("disabled", ware.Price(lots) > c.Caps || lots > good.Count)
		}
		has := c.Count(ware.Thing())
		detail := ui.Dotted(ui.When(ware.Kind == character.Ammo, good.Kind), good.Detail, strconv.Itoa(good.Count)+" in stock", ui.When(has > 0, "have "+strconv.Itoa(has)))
		line := sheet.DiceLine(marked(good.Name, ware.Row), good.Name, detail)
		for _, weapon := range c.Weapons(r) {
			if lots := min(c.LoadLots(weapon, ware), good.Count); ammoFor(weapon) == ware.Thing() && lots > 1 {
				line.Add(buy("Buy "+strconv.Itoa(lots), lots))
				break
			}
		}
		list.Add(line.Add(buy("Buy", 1)))
	}
	if len(v.Stock) == 0 {
		return ui.P("empty", "The shelves are bare.")
	}
	return list.Static()
}

func (v *stall) offers(r character.Rules, c *character.Character) *ui.Node {
	if len(c.Gear) == 0 {
		return ui.P("empty", "Nothing to sell but the clothes you stand in.")
	}
	list := ui.Div("lines")
	for _, item := range c.Gear {
		ware := c.Ware(r, item.Thing)
		sell := func(verb string, count int) *ui.Node {
			price := r.Resale(ware, count)
			return ui.If(price > 0, priceButton(verb, ware.Name, price, func() {
				v.deal("Sell "+ware.Name, asGood(r, c, ware), count/ware.Lot, func(c *character.Character) error { return c.Sell(r, item.Thing, count, price) })
			}))
		}
		list.Add(sheet.DiceLine(markedStack(r, c, item), ware.Name, ui.Dotted(describeWare(r, c, ware)+itemState(item), ui.When(r.Resale(ware, ware.Lot) > v.Limit, "more than the town can pay for one thing")),
			ui.If(item.Count > ware.Lot, sell("Sell all", item.Count)), sell("Sell", min(ware.Lot, item.Count)),
		))
	}
	return ui.Div("", list, hint("Gear fetches part of its price, and loot its worth.", stamp("selling"))).Static()
}

// deal changes the character, and then the trader's count of a good.
func (v *stall) deal(label string, good book.Good, change int, trade func(*character.Character) error) {
	next := v.keeper.Now().Clone()
	if err := trade(next); err != nil {
		v.env.Notify(err.Error(), nil)
		return
	}
	if !v.keeper.Do(label, next) {
		return
	}
	stock := slices.Clone(v.Stock)
	if at := slices.IndexFunc(stock, func(other book.Good) bool { return asThing(other) == asThing(good) }); at >= 0 {
		stock[at].Count += change
	} else if good.Count = change; change > 0 {
		stock = append(stock, good)
	}
	v.earlier = append(v.earlier, v.Stock)
	if !slices.Contains(v.served, v.keeper.ID()) {
		v.served = append(v.served, v.keeper.ID())
	}
	v.restock(stock)
}

func (v *stall) undo() {
	changes, last := v.keeper.Changes, len(v.earlier)-1
	if v.keeper.Undo(); v.keeper.Changes != changes && last >= 0 {
		v.restock(v.earlier[last])
		v.earlier = v.earlier[:last]
	}
}

func (v *stall) restock(stock []book.Good) {
	v.Stock = stock
	v.Restock(stock)
}

// handBack offers the present customer's sheet, and then those of the others who have traded.
func (v *stall) handBack() {
	others := slices.DeleteFunc(slices.Clone(v.served), func(id string) bool { return id == v.keeper.ID() })
	sheet.HandBack(v.env, Saved.ID, append([]string{v.keeper.ID()}, others...))
}
