package w2201

import (
	"strconv"
	"testing"

	"wasteland/rules/random"
)

func TestADeal(t *testing.T) {
	d := load(t)
	c, stock := person(d, "wristwatch", "pearl-necklace", "gold-ring"), Pile{goods(d, "handgun", 1), goods(d, "food", 9)}
	c.Take(goods(d, "silver-spoon", 4))
	deal := Deal{Get: stock[:1], Give: Pile{goods(d, "pearl-necklace", 1)}}
	same(t, "50 at 25% rounds up to 63", deal.Shortfall(c.Traits(d).Markup), 18)
	_, err := deal.Accept(d, &c, stock)
	same(t, "refusal", err.Error(), "The trader wants 18 more.")
	same(t, "sweetener", deal.Sweetener(d, &c).Value(), 20)

	deal.Give = deal.Give.With(goods(d, "gold-ring", 1))
	same(t, "change from 65", deal.Change(25, stock).Find("food").Count, 2)
	stock, err = deal.Accept(d, &c, stock)
	same(t, "error", err, nil)
	same(t, "the gun moved", [2]int{c.Gear.Find("handgun").Count, stock.Find("handgun").Count}, [2]int{1, 0})
	same(t, "the ring moved", [2]int{c.Gear.Find("gold-ring").Count, stock.Find("gold-ring").Count}, [2]int{0, 1})
	_, err = deal.Accept(d, &c, stock)
	same(t, "the same deal again", err != nil, true)
	same(t, "what is left of it", len(deal.Within(c.Gear, stock).Give), 0)
	_, err = deal.Reverse(&c, stock)
	same(t, "reversed", err, nil)
	same(t, "worth as before", c.Gear.Value(), 115)
}

func TestTheSweetenerSparesTheWeaponInHand(t *testing.T) {
	d := load(t)
	c := person(d, "machete", "pearl-necklace")
	deal := Deal{Get: Pile{goods(d, "food", 2)}}
	same(t, "offered", deal.Sweetener(d, &c)[0].ID, "pearl-necklace")
	c = person(d, "machete")
	same(t, "offered when there is nothing else", deal.Sweetener(d, &c)[0].ID, "machete")
}

func TestTheSweetenerNeverPaysForAThingWithItself(t *testing.T) {
	d := load(t)
	c := person(d, "gold-ring", "silver-spoon", "wristwatch")
	offer := Deal{Get: Pile{goods(d, "gold-ring", 1)}}.Sweetener(d, &c)
	same(t, "offered", [2]int{len(offer), offer.Find("wristwatch").Count}, [2]int{1, 1})
}

func TestSuggestionsAlwaysLeaveAnAcceptableDeal(t *testing.T) {
	d := load(t)
	for seed := range 500 {
		c := generated(d, seed)
		markup := c.Traits(d).Markup
		stock := d.Traders[seed%len(d.Traders)].Stock(d, random.Seeded(strconv.Itoa(seed), "stock"))
		deal := Deal{Get: Pile{stock[0].Times(1)}}
		deal.Give = deal.Sweetener(d, &c)
		affordable := c.Gear.Without(c.Gear.Find(stock[0].ID)).Value() >= Price(deal.Get.Value(), markup)
		deal.Get = deal.Get.With(deal.Change(markup, stock)...)
		_, err := deal.Accept(d, &c, stock)
		same(t, "accepted, seed "+strconv.Itoa(seed), err == nil, affordable)
	}
}

func TestNoMutationTurnsTheMarkupIntoADiscount(t *testing.T) {
	d := load(t)
	c := person(d)
	c.Mutations = []Mutation{{Effects: []Effect{{On: "markup", By: -90}}}}
	same(t, "mark-up", c.Traits(d).Markup, 0)
}
