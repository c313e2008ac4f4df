package characters

import (
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

func (v *shop) carried(r character.Rules, c *character.Character) *ui.Node {
	if len(c.Gear) == 0 {
		return ui.P("empty", "Nothing but the clothes you stand in. Try the shop.")
	}
	list := ui.Div("lines carried")
	for _, shelf := range shelves {
		for _, item := range c.Carried(shelf.kind) {
			ware := c.Ware(r, item.Thing)
			name := marked(stackName(r, c, item), ware.Row)
			list.Add(ui.Div("split-line",
				sheet.LineButton(name, describe(r, c, item.Thing)+itemState(item), "", func() { v.openDeal(ware) }),
				v.itemAction(r, c, item), v.sellButton(r, ware),
			))
		}
	}
	return list.Static()
}

// offer is what the shop pays for count of a ware.
func (v *shop) offer(r character.Rules, ware character.Ware, count int) int {
	if v.refunds {
		return v.priced(ware).Refund(count)
	}
	return r.Resale(ware, count)
}

func (v *shop) sell(ware character.Ware, count, price int) {
	r := Rules(v.env)
	v.change("Sell "+ware.Name, func(c *character.Character) error { return c.Sell(r, ware.Thing(), count, price) })
}

func (v *shop) sellVerb() string { return ui.Either(v.refunds, "Return", "Sell") }

func (v *shop) sellButton(r character.Rules, ware character.Ware) *ui.Node {
	count := min(ware.Lot, v.shopper().Count(ware.Thing()))
	price := v.offer(r, ware, count)
	if price == 0 {
		return nil
	}
	return priceButton(v.sellVerb(), ware.Name, price, func() { v.sell(ware, count, price) }).Class("quiet")
}

func (v *shop) itemAction(r character.Rules, c *character.Character, item character.Item) *ui.Node {
	if item.Kind == character.Armour {
		return ui.Toggle("Wear", item.Worn, func(on bool) {
			v.change("Change armour", func(c *character.Character) error { c.Wear(ui.When(on, item.ID)); return nil })
		}).Label("Wear " + c.Ware(r, item.Thing).Name)
	}
	if weapon := c.WeaponRow(r, item.ID); item.Kind == character.Weapon && weapon != nil && weapon.Ammo != "" {
		if c.Room(weapon) > 0 {
			return ui.Button("small", "Load "+strconv.Itoa(c.Room(weapon)), func() {
				v.change("Load "+weapon.Name, func(c *character.Character) error { c.Load(r, weapon); return nil })
			}).Label("Load " + strconv.Itoa(c.Room(weapon)) + " into " + weapon.Name)
		}
		return v.ammoButton(r, c, weapon)
	}
	return nil
}

// ammoButton buys a load for a weapon and puts it in, in one tap.
func (v *shop) ammoButton(r character.Rules, c *character.Character, weapon *w2145.Weapon) *ui.Node {
	ammo := v.priced(c.Ware(r, ammoFor(weapon)))
	lots := max(1, c.LoadLots(weapon, ammo))
	price := ammo.Price(lots)
	buy := func() {
		v.change("Buy "+ammo.Name, func(c *character.Character) error {
			if err := c.Buy(r, ammo, lots); err != nil {
				return err
			}
			c.Load(r, weapon)
			return nil
		})
	}
	return priceButton("Add "+strconv.Itoa(lots*ammo.Lot)+" ammo", "("+ammo.Name+")", price, buy).Flag("disabled", ammo.Unpriced || price > c.Caps)
}
