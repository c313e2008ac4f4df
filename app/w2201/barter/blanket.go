package barter

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *view) Render() *ui.Node {
	d, s := game.Data(v.env), v.keeper.Now()
	c, ref := v.customer()
	deal, markup := s.Deal.Within(c.Gear, s.Stock), c.Traits(d).Markup
	var allure, addOwn *ui.Node
	if ref.ID == "" {
		allure = ui.Stepper("Allure", c.Bought.Allure, w2201.LowestScore, w2201.HighestScore, func(score int) { v.set(func(s *stall) { s.Allure = score }) })
		addOwn = v.addButton("Add your goods", func(s *stall) *w2201.Pile { return &s.Goods })
	}
	var addStock, traders *ui.Node
	none := "The shelves are bare."
	if v.town == nil {
		addStock, traders = v.addButton("Add stock", func(s *stall) *w2201.Pile { return &s.Stock }), v.traders(d)
		none = "Roll a trader below, or add stock by hand."
	}
	return ui.Div("barter stack",
		ui.Embed(v.reminder),
		ui.Div("barter-customer", v.customers(ref.ID), allure,
			ui.If(ref.ID != "", ui.IconButton("share", "Hand back "+c.Name, func() { characters.HandBack(v.env, []string{ref.ID}) })),
			ui.P("", "Allure "+strconv.Itoa(c.Attributes().Allure)+": the trader adds ").Add(ui.Figure("markup", markup), ui.Text("%. "), game.Stamp("barter")),
		),
		ui.Div("barter-sides",
			sheet.Section(cmp.Or(s.Trader, "The trader"), addStock,
				v.goods(d, s.Stock, deal.Get, none, func(gear w2201.Gear) { v.offer(deal, nil, w2201.Pile{gear}) }), traders,
			),
			sheet.Section("Your goods", addOwn,
				v.goods(d, c.Tradables(), deal.Give, "Nothing to trade yet.", func(gear w2201.Gear) { v.offer(deal, w2201.Pile{gear}, nil) }),
			),
		),
		v.scales(d, c, deal).Static(),
	)
}

func (v *view) customers(chosen string) *ui.Node {
	var options []ui.Option
	for _, header := range characters.List(v.env) {
		options = append(options, ui.Option{Value: header.ID, Text: header.Title()})
	}
	slices.SortStableFunc(options, func(a, b ui.Option) int { return cmp.Compare(a.Text, b.Text) })
	return ui.Field("Who is trading", ui.Select(chosen, append(options, ui.Option{Text: passerBy}), v.serve))
}

func (v *view) addButton(title string, pile func(*stall) *w2201.Pile) *ui.Node {
	return ui.Button("small", title, func() {
		game.PickGear(v.env, title, func() w2201.Pile { return *pile(v.keeper.Now()) }, func(gear w2201.Gear) {
			v.set(func(s *stall) { *pile(s) = pile(s).With(gear) })
		})
	})
}

func (v *view) traders(d *w2201.Data) *ui.Node {
	buttons := ui.Div("row barter-traders").Attr("role", "group").Label("Roll a trader")
	for i := range d.Traders {
		trader := &d.Traders[i]
		buttons.Add(ui.IconTextButton("small", "dice", game.Marked(trader.Name, trader.Pack), func() {
			before := *v.keeper.Now()
			v.struck = nil
			v.set(func(s *stall) { s.Trader, s.Stock, s.Deal = trader.Name, trader.Stock(d, v.env.Dice), w2201.Deal{} })
			if len(before.Stock) > 0 {
				v.env.Notify("A new trader, with new stock.", func() { v.set(func(s *stall) { s.Trader, s.Stock = before.Trader, before.Stock }) })
			}
		}))
	}
	return buttons.Static()
}

func (v *view) offer(deal w2201.Deal, give, get w2201.Pile) {
	v.set(func(s *stall) { s.Deal = w2201.Deal{Give: deal.Give.With(give...), Get: deal.Get.With(get...)} })
}

func (v *view) goods(d *w2201.Data, held, offered w2201.Pile, none string, add func(w2201.Gear)) *ui.Node {
	if len(held) == 0 {
		return ui.P("empty", none)
	}
	lines := ui.Div("lines")
	held = slices.Clone(held)
	slices.SortStableFunc(held, func(a, b w2201.Gear) int { return cmp.Compare(b.Goods().Value, a.Goods().Value) })
	for _, gear := range held {
		count := offered.Find(gear.ID).Count
		detail := ui.Dotted("worth "+strconv.Itoa(gear.Goods().Value)+ui.When(gear.Count > 1, " each"), game.Does(d, gear))
		lines.Add(sheet.DiceLine(ui.Text(game.Stack(gear)), gear.Goods().Name, detail,
			game.Counter(gear, count, gear.Count-count, add)).ClassIf(count > 0, "held").Static())
	}
	return lines
}
