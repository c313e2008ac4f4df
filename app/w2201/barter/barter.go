// Package barter is the screen on which a Wasteland 2201 character trades.
package barter

import (
	"cmp"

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
	} else if s.Customer == "" && s.Allure == 0 && len(s.Goods) == 0 {
		if richest := v.richest(); richest != "" {
			v.serve(richest)
		}
	}
	ui.Update(v)
}

// richest is the id of whoever has most to trade, among those last played.
func (v *view) richest() (id string) {
	most := -1
	for _, living := range characters.Living(v.env) {
		if worth := living.Gear.Value(); worth > most {
			id, most = living.ID, worth
		}
	}
	return id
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
