package w2201

import (
	"slices"

	"wasteland/rules/data"
)

// Weapons lists what the character can attack with. Anyone without claws or
// teeth of their own has fists.
func (c *Character) Weapons(d *Data) []*Weapon {
	var weapons []*Weapon
	natural := false
	for _, gear := range c.Gear {
		if gear.Weapon != nil {
			weapons, natural = append(weapons, gear.Weapon), natural || gear.Weapon.Natural
		}
	}
	if fists := data.Find(d.Weapons, d.Core().Fists); fists != nil && !natural {
		weapons = append(weapons, fists)
	}
	return weapons
}

// Attacks counts the attacks that the character's ammunition allows.
func (c *Character) Attacks(weapon *Weapon) (count int, limited bool) {
	id, each := weapon.Spends()
	if id == "" {
		return 0, false
	}
	return c.Gear.Find(id).Count / each, true
}

// Loaded reports whether the character has what one attack spends.
func (c *Character) Loaded(weapon *Weapon) bool {
	left, limited := c.Attacks(weapon)
	return !limited || left > 0
}

// Worn returns the armour being worn, or nil.
func (c *Character) Worn() *Armour { return c.Gear.Find(c.Wearing).Armour }

// Take adds gear, and puts on armour if none is worn.
func (c *Character) Take(more ...Gear) {
	c.Gear = c.Gear.With(more...)
	for _, gear := range more {
		if gear.Armour != nil && c.Worn() == nil {
			c.Wearing = gear.ID
		}
	}
}

// Protection is what armour and hide take off a kind of damage.
func (c *Character) Protection(harm Harm) int {
	total := 0
	if harm == Melee {
		total = max(c.effect("hide", ""), 0)
	}
	if worn := c.Worn(); worn != nil {
		total += worn.Stops(harm)
	}
	return total
}

// Overloaded reports whether the gear outweighs the carrying capacity.
func (c *Character) Overloaded(d *Data) bool { return c.Gear.Grams() > c.Traits(d).Capacity*1000 }

// Tradables is the character's gear, less what is part of their body.
func (c *Character) Tradables() Pile {
	return slices.DeleteFunc(slices.Clone(c.Gear), func(gear Gear) bool { return !gear.Tradable() })
}

// essentials is what a character would part with last: their best weapon, its
// ammunition, the armour on their back and their starting kit.
func (c *Character) essentials(d *Data) Pile {
	kept := d.supplies(d.Core().Kit).With(Gear{ID: c.Wearing, Count: 1})
	if weapon := c.Ready(d); weapon != nil {
		kept = kept.With(Gear{ID: weapon.ID, Count: 1}, c.Gear.Find(weapon.Ammo))
	}
	return kept
}
