package character

import (
	"cmp"
	"slices"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// How a character shops for itself. These are habits, not rules.
const (
	shortlist   = 3  // it takes one of this many hardest-hitting weapons
	enoughShots = 3  // it prefers a weapon that it can use this often
	plentyShots = 12 // it buys no more ammunition than this
	spareShare  = 3  // it spends one part in this many on extras
)

// Outfit spends a character's caps: on a weapon that it is skilled in where one
// is affordable, then ammunition, something to hit with when that runs out,
// armour and a stim.
func (c *Character) Outfit(r Rules, source random.Source) {
	if weapon := c.chooseWeapon(r, source); weapon != nil {
		c.arm(r, weapon)
		if weapon.Ammo != "" || weapon.SingleUse {
			c.buyBackup(r)
		}
	}
	var best *w2145.Armour
	for i := range r.Armour {
		if armour := &r.Armour[i]; !armour.Priceless && armour.Cost <= c.Caps && (best == nil || armour.DR > best.DR) {
			best = armour
		}
	}
	if best != nil && best.DR > c.DR(r) {
		c.buyWithin(r, armourWare(best), 1, c.Caps)
	}
	if at := slices.IndexFunc(r.Medicine, func(m w2145.Medicine) bool { return m.Skill == "" && !m.Heals.IsZero() }); at >= 0 {
		c.buyWithin(r, medicineWare(&r.Medicine[at]), 1, c.Caps)
	}
}

func (c *Character) buyWithin(r Rules, ware Ware, wanted, budget int) {
	if lots := ware.LotsWithin(wanted, min(budget, c.Caps)); lots > 0 {
		// LotsWithin has made sure that the character can pay.
		_ = c.Buy(r, ware, lots)
	}
}

func (c *Character) chooseWeapon(r Rules, source random.Source) *w2145.Weapon {
	for _, wish := range [...]struct {
		skilled bool
		shots   int
	}{{true, enoughShots}, {true, 1}, {false, enoughShots}} {
		if weapons := c.armoury(r, wish.skilled, wish.shots, c.Caps); len(weapons) > 0 {
			return pick(weapons[:min(len(weapons), shortlist)], source)
		}
	}
	return nil
}

// armoury lists the everyday weapons within a budget, hardest-hitting first.
func (c *Character) armoury(r Rules, skilled bool, shots, budget int) []*w2145.Weapon {
	var weapons []*w2145.Weapon
	for i := range r.Weapons {
		weapon := &r.Weapons[i]
		if _, trained := c.Trained(weapon.Skill); skilled && !trained {
			continue
		}
		special := weapon.Mine || weapon.Detonator || weapon.NeedsDetonator || weapon.RobotsOnly
		if !special && r.ReadyCost(weapon, shots) <= budget {
			weapons = append(weapons, weapon)
		}
	}
	slices.SortStableFunc(weapons, func(a, b *w2145.Weapon) int {
		return cmp.Compare(b.Damage.Min()+b.Damage.Max(), a.Damage.Min()+a.Damage.Max())
	})
	return weapons
}

func (c *Character) arm(r Rules, weapon *w2145.Weapon) {
	if weapon.SingleUse {
		c.buyWithin(r, weaponWare(weapon), enoughShots, c.Caps)
		return
	}
	c.buyWithin(r, weaponWare(weapon), 1, c.Caps)
	if weapon.Ammo == "" {
		return
	}
	ammo := c.Ware(r, Thing{Ammo, weapon.Ammo})
	c.buyWithin(r, ammo, ammo.lotsFor(enoughShots*weapon.ShotCost()), c.Caps)
	c.buyWithin(r, ammo, ammo.lotsFor(plentyShots*weapon.ShotCost()-c.Count(ammo.Thing())), c.Caps/spareShare)
	c.Load(r, weapon)
}

func (c *Character) buyBackup(r Rules) {
	for _, skilled := range [...]bool{true, false} {
		for _, weapon := range c.armoury(r, skilled, 1, c.Caps/spareShare) {
			if weapon.Melee() && weapon.Ammo == "" && !weapon.SingleUse {
				c.buyWithin(r, weaponWare(weapon), 1, c.Caps)
				return
			}
		}
	}
}

// pick returns one of the choices at random, or the zero value if there are none.
func pick[T any](choices []T, source random.Source) (choice T) {
	switch len(choices) {
	case 0:
		return choice
	case 1:
		return choices[0]
	}
	return choices[source.Roll(len(choices))-1]
}
