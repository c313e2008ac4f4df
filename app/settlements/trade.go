package settlements

import (
	"cmp"
	"slices"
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
	shop.Game = cmp.Or(shop.Game, g.habits.Game)
	chosen := g.env.Book(shop.Game)
	if chosen == nil || chosen.Game.Goods == nil {
		return town
	}
	shop.Money = chosen.Game.Currency
	shop.Rate = min(max(cmp.Or(shop.Rate, g.habits.Rates[shop.Game], evenRate), 1), settlements.MaxRate)
	town.Restock(func() []settlements.Ware {
		var wares []settlements.Ware
		for _, good := range chosen.Game.Goods(g.env) {
			wares = append(wares, settlements.Ware{Name: good.Name, Kind: good.Kind, Detail: good.Detail, Price: good.Price})
		}
		return wares
	})
	return town
}

func (g *generator) alterShop(alter func(*settlements.Shop)) {
	town := g.town.Clone()
	alter(&town.Shop)
	g.change(town)
	if g.habits.Rates == nil {
		g.habits.Rates = map[string]int{}
	}
	g.habits.Game, g.habits.Rates[town.Shop.Game] = town.Shop.Game, town.Shop.Rate
	g.remember(habitsKey, g.habits)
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
		g.alterShop(func(shop *settlements.Shop) { *shop = settlements.Shop{Game: game} })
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
		ui.El("p", "").Textf("At %s to the cp, nothing here sells for more than ", shop.RateText()).
			Add(ui.Figure("trade-limit", shop.Convert(g.town.Limit.Value))).Text(" "+shop.Money+"."),
		stockTable(shop),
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
			ui.El("td", "", ui.Text(ware.Name+" "), ui.If(ware.Kind == "ammunition", ui.Tag("small", "", ware.Kind)), ui.El("span", "town-row-text town-detail", rolling.Prose(ware.Detail, ware.Name))),
			ui.Tag("td", "", strconv.Itoa(ware.Count)), ui.El("td", "", ui.Figure("price", ware.Price)),
		))
	}
	return ui.El("table", "town-stock", ui.El("thead", "", head), rows).Static()
}

// gameThat finds the chosen game if it can do something; with none chosen, any that can.
func (g *generator) gameThat(can func(book.Game) bool) *book.Book {
	for _, other := range g.env.Books {
		if g.forGM() && can(other.Game) && cmp.Or(g.town.Shop.Game, other.ID) == other.ID {
			return other
		}
	}
	return nil
}

func (g *generator) personButton(index int) *ui.Node {
	game := g.gameThat(func(game book.Game) bool { return game.MakePerson != nil })
	if game == nil {
		return nil
	}
	return ui.Button("small quiet", "Open as a "+game.ID+" character", func() {
		person := g.town.Report(settlements.GM).People[index]
		game.Game.MakePerson(g.env, book.Person{
			Seed: g.town.Seed + " " + person.Name, Name: person.Name, Role: person.Calling, Mutant: person.Mutant,
			History: person.Calling + ", of " + g.town.Name.Name + ". " + person.Look + " Wants: " + person.Want + " Secret: " + person.Secret,
		})
	})
}

func (g *generator) militiaButton() *ui.Node {
	t, game := g.town, g.gameThat(func(game book.Game) bool { return game.StartFight != nil })
	if game == nil || t.Combatants.Value == 0 {
		return nil
	}
	return ui.Button("small", "Put the militia in a "+game.ID+" fight", func() {
		game.Game.StartFight(g.env, book.Militia{
			Seed: t.Seed, Name: t.Name.Name, Fighters: t.Combatants.Value, Mutants: t.MutantCombatants(),
			WellArmed: slices.ContainsFunc(t.Assets, func(asset settlements.Asset) bool { return asset.Kind.Row == "weaponry" }),
		})
	})
}
