// Package barter is the screen on which a Wasteland 2201 character trades.
package barter

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/encounter"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

const passerBy = "A passer-by"

// stall is a trader, a customer and the deal between them.
type stall struct {
	Trader string     `json:"trader,omitempty"`
	Stock  w2201.Pile `json:"stock,omitempty"`
	Deal   w2201.Deal `json:"deal,omitzero"`
	// Customer is a saved character's id. Without one, a passer-by with this
	// Allure and these Goods does the trading.
	Customer string     `json:"customer,omitempty"`
	Allure   int        `json:"allure,omitzero"`
	Goods    w2201.Pile `json:"goods,omitempty"`
}

var saved = store.Define(
	store.Kind{ID: "2201/barter", Label: "2201 trader", Plural: "2201 traders", Address: func(string) string { return game.BarterPath }, Singleton: true},
	store.Codec[stall]{
		Title: func(s *stall) (string, string) {
			return cmp.Or(s.Trader, "Trader"), ui.Count(len(s.Stock), "line", "lines") + " of stock"
		},
		Check: func(s *stall) error {
			return cmp.Or(s.Stock.Check(), s.Goods.Check(), s.Deal.Give.Check(), s.Deal.Get.Check())
		},
	},
)

// Part is what barter adds to the book.
func Part() book.Part {
	return book.Part{
		Kinds: []*store.Kind{saved.Kind}, Widgets: map[string]book.Widget{"barter": book.Simple(newView)},
		Game: book.Game{Currency: "trade value", Goods: goods, Trade: trade},
	}
}

// keeper holds the stall: in its own record, or for a visit to a settlement.
type keeper interface {
	Now() *stall
	Replace(next *stall) (done bool)
	Watch()
	Unwatch()
}

type view struct {
	env    *book.Env
	keeper keeper
	// town is set when the trader is a settlement's.
	town *book.Stall
	// struck is the latest deal, while it can be undone.
	struck   *w2201.Deal
	unwatch  func()
	reminder ui.View
}

func newView(env *book.Env) ui.View {
	return &view{env: env, keeper: sheet.Open(env, saved, "stall"), reminder: encounter.Reminder(env)}
}

func (v *view) Mounted() {
	v.keeper.Watch()
	v.unwatch = v.env.Store.Watch(func(string, string) { ui.Update(v) })
	s := v.keeper.Now()
	if id := v.env.Query("id"); id != "" && v.town == nil {
		v.env.Replace(game.BarterPath)
		v.serve(id)
	} else if party := characters.List(v.env); len(party) > 0 && s.Customer == "" && s.Allure == 0 && len(s.Goods) == 0 {
		v.serve(party[0].ID)
		ui.Update(v)
	}
}

func (v *view) Unmounted() {
	v.keeper.Unwatch()
	v.unwatch()
}

func (v *view) set(edit func(*stall)) {
	next := *v.keeper.Now()
	edit(&next)
	v.keeper.Replace(&next)
}

func (v *view) serve(id string) {
	v.struck = nil
	v.set(func(s *stall) { s.Customer, s.Deal.Give = id, nil })
}

// customer returns the saved character, or else the passer-by and a zero Ref.
func (v *view) customer() (*w2201.Character, store.Ref) {
	s := v.keeper.Now()
	if s.Customer != "" {
		if c, ref, err := characters.Load(v.env, s.Customer); err == nil {
			return c, ref
		}
	}
	average := game.Data(v.env).Average()
	return &w2201.Character{Name: passerBy, Bought: average.With(w2201.Allure, cmp.Or(s.Allure, average.Allure)), Gear: s.Goods}, store.Ref{}
}

// exchange moves goods between the customer and the stock, and clears the table.
func (v *view) exchange(move func(*w2201.Character, w2201.Pile) (w2201.Pile, error)) bool {
	c, ref := v.customer()
	stock, err := move(c, v.keeper.Now().Stock)
	if err == nil && ref.ID != "" {
		err = characters.Saved.Save(v.env.Store, &ref, c)
	}
	if err != nil {
		v.env.Notify(err.Error(), nil)
		return false
	}
	v.set(func(s *stall) {
		if s.Stock, s.Deal = stock, (w2201.Deal{}); ref.ID == "" {
			s.Goods = c.Gear
		}
	})
	return true
}

func (v *view) accept(deal w2201.Deal) {
	if v.exchange(func(c *w2201.Character, stock w2201.Pile) (w2201.Pile, error) {
		return deal.Accept(game.Data(v.env), c, stock)
	}) {
		v.struck = &deal
	}
}

func (v *view) undo() {
	if v.exchange(v.struck.Reverse) {
		v.struck = nil
	}
}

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
		ui.Embed(v.reminder), v.customers(ref.ID), allure,
		ui.P("", "Allure "+strconv.Itoa(c.Attributes().Allure)+", so the trader adds ").Add(ui.Figure("markup", markup), ui.Text("%. "), game.Stamp("barter")),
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
		lines.Add(sheet.Line(ui.Text(game.Stack(gear)), detail,
			game.Counter(gear, count, count < gear.Count, add)).ClassIf(count > 0, "held").Static())
	}
	return lines
}
