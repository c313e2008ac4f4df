package settlements

import (
	"cmp"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

// evenRate is one of the game's coins to the cp, in hundredths.
const evenRate = 100

// stocked fills a town's shop from its game, or else from the game last chosen.
func (g *generator) stocked(town *settlements.Town) *settlements.Town {
	shop := &town.Shop
	if shop.Rate == 0 {
		usual := g.habits().shop(shop.Game)
		shop.Game, shop.Rate = usual.Game, usual.Rate
	}
	chosen := g.env.Book(shop.Game)
	if chosen == nil || chosen.Game.Goods == nil {
		return town
	}
	shop.Money = chosen.Game.Currency
	shop.Rate = min(max(cmp.Or(shop.Rate, evenRate), 1), settlements.MaxRate)
	town.Restock(func() []settlements.Ware { return wares(chosen.Game.Goods(g.env)) })
	return town
}

func wares(goods []book.Good) []settlements.Ware {
	wares := make([]settlements.Ware, len(goods))
	for i, good := range goods {
		wares[i] = settlements.Ware{ID: good.ID, Name: good.Name, Kind: good.Kind, Detail: good.Detail, Price: good.Price, Count: good.Count, Pack: good.Pack}
	}
	return wares
}

func (g *generator) tradeButton() *ui.Node {
	game := g.gameThat(func(game book.Game) bool { return game.Trade != nil })
	if game == nil {
		return nil
	}
	return ui.IconTextButton("primary wide", "cap", "Trade here", func() {
		stall := book.Stall{Name: g.town.Name.Name, Limit: g.town.Shop.Convert(g.town.Limit.Value), Restock: func(stock []book.Good) {
			town := g.town.Clone()
			town.Shop.Stock = wares(stock)
			g.changeForGood(town)
			// Undo could put the goods back on the shelf, but not take them from their buyer.
			g.past = nil
		}}
		for _, ware := range g.town.Shop.Stock {
			stall.Stock = append(stall.Stock, book.Good{ID: ware.ID, Name: ware.Name, Kind: ware.Kind, Detail: ware.Detail, Price: ware.Price, Count: ware.Count, Pack: ware.Pack})
		}
		game.Game.Trade(g.env, stall)
	})
}

func (g *generator) alterShop(alter func(*settlements.Shop)) {
	town := g.town.Clone()
	alter(&town.Shop)
	g.changeHabits(func(h *habits) { h.choose(g.stocked(town).Shop) })
	g.change(town)
}

func (g *generator) trade() *ui.Node {
	shop := g.town.Shop
	var games []ui.Option
	for _, other := range g.env.Books {
		if other.Game.Goods != nil {
			games = append(games, ui.Option{Value: other.ID, Text: other.ID + " gear"})
		}
	}
	post := ui.El("section", "town-trade", ui.El("h3", "", ui.Text("Trading post "), ui.Stamp(bookID, "exchange"))).ID("trade")
	post.Add(ui.If(g.forGM(), ui.Choices("Game", shop.Game, games, func(game string) {
		if game != shop.Game {
			g.alterShop(func(shop *settlements.Shop) { *shop = settlements.Shop{Game: game} })
		}
	})))
	if shop.Money == "" {
		return post.Class("town-unstocked").Add(ui.P("empty", "The shelves fill once the GM chooses a game."))
	}
	rate := ui.El("input", "").Attr("type", "text").Attr("inputmode", "decimal").Value(shop.RateText()).OnChange(func(text string) {
		if rate, err := settlements.ParseRate(text); err != nil {
			g.env.Notify("Not changed: "+err.Error()+".", nil)
		} else {
			g.alterShop(func(shop *settlements.Shop) { shop.Rate = rate })
		}
	})
	return post.Add(
		ui.If(g.forGM(), ui.Div("town-actions", ui.Field("One cp in "+shop.Money, rate),
			ui.IconTextButton("small", "dice", "Restock", func() { g.alterShop(func(shop *settlements.Shop) { shop.Again++ }) }))),
		ui.El("p", "").Textf("At %s to the cp, the sale limit is ", shop.RateText()).
			Add(ui.Figure("trade-limit", shop.Convert(g.town.Limit.Value))).Text(" in "+shop.Money+"."),
		g.tradeButton(), stockTable(shop),
	)
}

func stockTable(shop settlements.Shop) *ui.Node {
	if len(shop.Stock) == 0 {
		return ui.P("empty", "Nothing in this game is cheap enough. Raise the rate, or move on.")
	}
	head, rows := ui.El("tr", ""), ui.El("tbody", "")
	for _, title := range []string{"Goods", "Stock", "Price"} {
		head.Add(ui.Tag("th", "", title).Attr("scope", "col"))
	}
	for _, ware := range shop.Stock {
		rows.Add(ui.El("tr", "",
			ui.El("td", "", ui.Text(ware.Name+" "), homebrew(ware.Pack), ui.If(ware.Kind == "ammunition", ui.Tag("small", "", ware.Kind)), ui.El("span", "row-body town-detail", rolling.Prose(ware.Detail, ware.Name))),
			ui.Tag("td", "", strconv.Itoa(ware.Count)), ui.El("td", "", ui.Figure("price", ware.Price)),
		))
	}
	return ui.El("table", "town-stock", ui.El("thead", "", head), rows).Static()
}
