package barter

import (
	"slices"

	"wasteland/app/book"
	"wasteland/app/w2201/encounter"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// goods is what a settlement's traders can stock.
func goods(env *book.Env) []book.Good {
	d := game.Data(env)
	return asGoods(d, slices.DeleteFunc(d.Catalogue(), func(gear w2201.Gear) bool { return gear.Goods().Value == 0 }))
}

func asGoods(d *w2201.Data, pile w2201.Pile) []book.Good {
	var stock []book.Good
	for _, gear := range pile {
		kind := "gear"
		switch group := gear.Group(); group {
		case "weapons":
			kind = "weapon"
		case "supplies":
			kind = "food"
		case "armour", "ammunition", "medicine":
			kind = group
		}
		stock = append(stock, book.Good{
			ID: gear.ID, Name: gear.Goods().Name, Kind: kind, Price: gear.Goods().Value, Detail: game.Does(d, gear), Path: game.GearPath(gear), Count: gear.Count, Pack: gear.Goods().Pack,
		})
	}
	return stock
}

// visit is a stall whose stock belongs to a settlement, which saves it.
type visit struct {
	now     *stall
	restock func(w2201.Pile)
}

func (v *visit) Now() *stall { return v.now }
func (v *visit) Watch()      {}
func (v *visit) Unwatch()    {}

func (v *visit) Replace(next *stall) bool {
	if !slices.Equal(next.Stock, v.now.Stock) {
		v.restock(next.Stock)
	}
	v.now = next
	return true
}

func trade(env *book.Env, town book.Stall) {
	d, shop := game.Data(env), &stall{Trader: "For sale"}
	// Goods from a pack that is now off stay on the settlement's shelves.
	var unknown []book.Good
	for _, good := range town.Stock {
		if gear, found := d.Gear(good.ID); found {
			shop.Stock = shop.Stock.With(gear.Times(good.Count))
		} else {
			unknown = append(unknown, good)
		}
	}
	restock := func(stock w2201.Pile) { town.Restock(append(asGoods(d, stock), unknown...)) }
	env.OpenSheet("Barter in "+town.Name, &view{env: env, keeper: &visit{shop, restock}, town: &town, reminder: encounter.Reminder(env)})
}
