package character

import (
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// Ware is a thing as a shop lists it.
type Ware struct {
	Kind Kind
	data.Row
	// Cost buys Lot of it. Lot is 1 except for ammunition sold by the box.
	Cost, Lot int
	// Unpriced marks what shops do not stock: loot, and priceless armour.
	Unpriced bool
	// Fetches is what a trader pays for loot.
	Fetches int
	// Weapon is nil for any other kind.
	Weapon *w2145.Weapon
}

// Thing names the ware's row.
func (w Ware) Thing() Thing { return Thing{w.Kind, w.ID} }

func weaponWare(row *w2145.Weapon) Ware {
	return Ware{Kind: Weapon, Row: row.Row, Cost: row.Cost, Lot: 1, Weapon: row}
}

func armourWare(row *w2145.Armour) Ware {
	return Ware{Kind: Armour, Row: row.Row, Cost: row.Cost, Lot: 1, Unpriced: row.Priceless}
}

func medicineWare(row *w2145.Medicine) Ware {
	return Ware{Kind: Medicine, Row: row.Row, Cost: row.Cost, Lot: 1}
}

func goodsWare(row *w2145.Goods) Ware {
	return Ware{Kind: Goods, Row: row.Row, Lot: 1, Unpriced: true, Fetches: row.Value}
}

func (r Rules) ammoWare(row *w2145.Ammo) Ware {
	ware := Ware{Kind: Ammo, Row: row.Row, Cost: row.Cost, Lot: 1}
	if r.Switches.AmmoInBoxes {
		ware.Lot = r.Figures().AmmoBox
	}
	return ware
}

// Suits reports whether a weapon is one that the character is trained with, or
// ammunition fits a weapon that it carries. Anything else suits anyone.
func (c *Character) Suits(r Rules, ware *Ware) bool {
	switch {
	case ware.Weapon != nil:
		_, trained := c.Trained(ware.Weapon.Skill)
		return trained
	case ware.Kind == Ammo:
		return slices.ContainsFunc(c.Weapons(r), func(weapon *w2145.Weapon) bool { return weapon.Ammo == ware.ID })
	}
	return true
}

// Wares lists everything of one kind that the table plays with.
func (r Rules) Wares(kind Kind) []Ware {
	var wares []Ware
	switch kind {
	case Weapon:
		for i := range r.Weapons {
			wares = append(wares, weaponWare(&r.Weapons[i]))
		}
	case Armour:
		for i := range r.Armour {
			wares = append(wares, armourWare(&r.Armour[i]))
		}
	case Medicine:
		for i := range r.Medicine {
			wares = append(wares, medicineWare(&r.Medicine[i]))
		}
	case Ammo:
		for i := range r.Ammo {
			wares = append(wares, r.ammoWare(&r.Ammo[i]))
		}
	case Goods:
		for i := range r.Goods {
			wares = append(wares, goodsWare(&r.Goods[i]))
		}
	}
	return wares
}

// Ware describes any thing, even one whose row only the character still has.
// A thing with no row at all is unpriced and fetches nothing.
func (c *Character) Ware(r Rules, thing Thing) Ware {
	switch thing.Kind {
	case Weapon:
		if row := c.WeaponRow(r, thing.ID); row != nil {
			return weaponWare(row)
		}
	case Armour:
		if row := c.ArmourRow(r, thing.ID); row != nil {
			return armourWare(row)
		}
	case Medicine:
		if row := c.MedicineRow(r, thing.ID); row != nil {
			return medicineWare(row)
		}
	case Ammo:
		if row := c.AmmoRow(r, thing.ID); row != nil {
			return r.ammoWare(row)
		}
	case Goods:
		if row := c.GoodsRow(r, thing.ID); row != nil {
			return goodsWare(row)
		}
	}
	return Ware{Kind: thing.Kind, Row: lostRow(thing.ID), Lot: 1, Unpriced: true}
}

// Price is the cost of that many lots.
func (w Ware) Price(lots int) int { return w.Cost * lots }

// Resale is what a trader pays for count of the ware.
func (r Rules) Resale(ware Ware, count int) int {
	if ware.Unpriced {
		return ware.Fetches * count
	}
	return ware.Cost * count * r.Figures().SellPercent / (100 * ware.Lot)
}

// AskingPrice is what a trader asks. For loot, it is the price of which the
// usual resale would be what the loot fetches.
func (r Rules) AskingPrice(ware Ware) int {
	if ware.Unpriced {
		return ware.Fetches * 100 / max(1, r.Figures().SellPercent)
	}
	return ware.Cost
}

// Refund is the full price of count of the ware, for one who is still choosing
// a new character's gear.
func (w Ware) Refund(count int) int { return w.Cost * count / w.Lot }

// Pay hands over caps for something that is not gear.
func (c *Character) Pay(caps int) error {
	if caps > c.Caps {
		return fmt.Errorf("You are %d caps short.", caps-c.Caps)
	}
	c.Caps -= caps
	return nil
}

// Buy pays for lots of a ware. To haggle, change the ware's Cost first.
func (c *Character) Buy(r Rules, ware Ware, lots int) error {
	switch price := ware.Price(lots); {
	case ware.Unpriced:
		return errors.New(ware.Name + " has no price: the GM can set one, or hand it over.")
	case lots < 1 || ware.Cost < 0:
		return errors.New("Buy at least one, at a price of 0 or more.")
	case price > c.Caps:
		return fmt.Errorf("%s costs %d caps, which is %d too many.", ware.Name, price, price-c.Caps)
	}
	c.Caps -= ware.Price(lots)
	c.Add(r, ware.Thing(), lots*ware.Lot)
	return nil
}

// Sell parts with count of a thing for that many caps in all.
func (c *Character) Sell(r Rules, thing Thing, count, caps int) error {
	if has := c.Count(thing); count < 1 || count > has {
		return fmt.Errorf("You have %d of those to sell.", has)
	}
	c.Caps = min(c.Caps+max(0, caps), MaxFigure)
	c.Add(r, thing, -count)
	return nil
}

// looseShots is how many shots a shop offers for a weapon with no magazine.
const looseShots = 6

// LoadLots is the lots of ammunition that make one load for a weapon, or as
// many as the character can afford.
func (c *Character) LoadLots(weapon *w2145.Weapon, ammo Ware) int {
	rounds := weapon.Capacity
	if rounds <= weapon.ShotCost() {
		rounds = looseShots * weapon.ShotCost()
	}
	return ammo.LotsWithin(ammo.lotsFor(rounds), c.Caps)
}

// LotsWithin is as many of the wanted lots as the caps will buy.
func (w Ware) LotsWithin(wanted, caps int) int {
	if w.Cost == 0 {
		return wanted
	}
	return min(wanted, caps/w.Cost)
}

func (w Ware) lotsFor(count int) int { return (count + w.Lot - 1) / w.Lot }

// ReadyCost is the price of a weapon with what it needs for that many shots.
func (r Rules) ReadyCost(weapon *w2145.Weapon, shots int) int {
	if weapon.SingleUse && !weapon.Recoverable {
		return weapon.Cost * shots
	}
	ammo := data.Find(r.Ammo, weapon.Ammo)
	if ammo == nil {
		return weapon.Cost
	}
	ware := r.ammoWare(ammo)
	return weapon.Cost + ware.Price(ware.lotsFor(shots*weapon.ShotCost()))
}

// Cheapest is the least that it costs to attack once with a skill, and the
// weapon that does it. The weapon is nil if the skill has none.
func (r Rules) Cheapest(skillID string) (cheapest *w2145.Weapon, cost int) {
	for i := range r.Weapons {
		weapon := &r.Weapons[i]
		if weapon.Skill != skillID || weapon.Detonator || weapon.NeedsDetonator {
			continue
		}
		if ready := r.ReadyCost(weapon, 1); cheapest == nil || ready < cost {
			cheapest, cost = weapon, ready
		}
	}
	return cheapest, cost
}

// BuyLoaded is Buy for someone at a counter, who then loads what now fits.
func (c *Character) BuyLoaded(r Rules, ware Ware, lots int) error {
	err := c.Buy(r, ware, lots)
	if err == nil && (ware.Kind == Ammo || ware.Kind == Weapon) {
		c.LoadGuns(r)
	}
	return err
}
