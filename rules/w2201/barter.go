package w2201

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/random"
)

// Deal is goods on both sides of a trader's table.
type Deal struct {
	Give Pile `json:"give,omitempty"`
	Get  Pile `json:"get,omitempty"`
}

// Price is what a trader asks for goods of that face value, rounded up.
func Price(value, markup int) int { return (value*(100+markup) + 99) / 100 }

// Shortfall is the value that the customer must add. Below 0, they overpay.
func (deal Deal) Shortfall(markup int) int {
	return Price(deal.Get.Value(), markup) - deal.Give.Value()
}

// Sweetener suggests spare goods that would close the deal, overpaying little,
// and essentials only if nothing else will do. It never offers what is being
// bought, and is empty if the deal is closed already, or cannot be.
func (deal Deal) Sweetener(d *Data, c *Character) Pile {
	short, spare := deal.Shortfall(c.Traits(d).Markup), c.Tradables().Without(deal.Give...)
	spare = slices.DeleteFunc(spare, func(gear Gear) bool { return deal.Get.Find(gear.ID).Count > 0 })
	if offer := cover(short, spare.Without(c.essentials(d)...)); offer != nil {
		return offer
	}
	return cover(short, spare)
}

func cover(short int, spare Pile) Pile {
	spare = dearestFirst(spare)
	if short <= 0 || spare.Value() < short {
		return nil
	}
	// Each line in turn is tried as the one that tips the balance, on top of as
	// much of the dearer lines as fits under it.
	var best, under Pile
	for _, gear := range spare {
		value, left := gear.Goods().Value, short-under.Value()
		if tipping := (left + value - 1) / value; tipping <= gear.Count {
			if offer := under.With(gear.Times(tipping)); best == nil || offer.Value() < best.Value() {
				best = offer
			}
		}
		under = under.With(gear.Times(min((left-1)/value, gear.Count)))
	}
	return best
}

// Change suggests stock that the trader would add to an overpaid deal.
func (deal Deal) Change(markup int, stock Pile) Pile {
	var change Pile
	room := deal.Give.Value()*100/(100+markup) - deal.Get.Value()
	for _, gear := range dearestFirst(stock.Without(deal.Get...)) {
		if count := min(room/gear.Goods().Value, gear.Count); count > 0 && deal.Give.Find(gear.ID).Count == 0 {
			change = change.With(gear.Times(count))
			room -= count * gear.Goods().Value
		}
	}
	return change
}

func dearestFirst(pile Pile) Pile {
	pile = slices.DeleteFunc(slices.Clone(pile), func(gear Gear) bool { return gear.Goods().Value == 0 })
	slices.SortStableFunc(pile, func(a, b Gear) int { return cmp.Compare(b.Goods().Value, a.Goods().Value) })
	return pile
}

// Accept moves the goods, and returns the trader's stock afterwards.
func (deal Deal) Accept(d *Data, c *Character, stock Pile) (Pile, error) {
	if len(deal.Get)+len(deal.Give) == 0 {
		return stock, errors.New("There is nothing on the table.")
	}
	if short := deal.Shortfall(c.Traits(d).Markup); short > 0 {
		return stock, fmt.Errorf("The trader wants %d more.", short)
	}
	return deal.swap(c, stock)
}

// Reverse takes an accepted deal back, if both sides still have the goods.
func (deal Deal) Reverse(c *Character, stock Pile) (Pile, error) {
	return Deal{Give: deal.Get, Get: deal.Give}.swap(c, stock)
}

// Within cuts the deal down to what each side now has.
func (deal Deal) Within(gear, stock Pile) Deal {
	return Deal{Give: gear.Without(gear.Without(deal.Give...)...), Get: stock.Without(stock.Without(deal.Get...)...)}
}

func (deal Deal) swap(c *Character, stock Pile) (Pile, error) {
	if lacking := deal.Give.Without(c.Gear...); len(lacking) > 0 {
		return stock, fmt.Errorf("%s does not have enough of this: %s.", c.Name, lacking[0].Goods().Name)
	}
	if lacking := deal.Get.Without(stock...); len(lacking) > 0 {
		return stock, fmt.Errorf("The trader does not have enough of this: %s.", lacking[0].Goods().Name)
	}
	c.Gear = c.Gear.Without(deal.Give...)
	c.Take(deal.Get...)
	return stock.Without(deal.Get...).With(deal.Give...), nil
}

// shelfValue is roughly the worth of one line of cheap stock.
const shelfValue = 30

// Stock rolls what the trader has today. Weapons come with their ammunition.
func (t *Trader) Stock(d *Data, src random.Source) Pile {
	choices := slices.DeleteFunc(d.Catalogue(), func(gear Gear) bool {
		return !slices.Contains(t.Groups, gear.Group()) || gear.Goods().Value > t.Dearest
	})
	shelf := func(gear Gear) Gear { return gear.Times(src.Roll(max(shelfValue/max(gear.Goods().Value, 1), 1))) }
	var stock Pile
	for range min(t.Lines, len(choices)) {
		at := src.Roll(len(choices)) - 1
		gear := choices[at]
		choices = slices.Delete(choices, at, at+1)
		if stock = stock.With(shelf(gear)); gear.Weapon != nil {
			if ammo, found := d.Gear(gear.Weapon.Ammo); found {
				stock = stock.With(shelf(ammo))
			}
		}
	}
	return stock
}
