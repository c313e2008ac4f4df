package character

import (
	"slices"

	"wasteland/rules/w2145"
)

// Kind is the table that an item's row is in.
type Kind string

// The kinds of item.
const (
	Weapon   Kind = "weapons"
	Armour   Kind = "armour"
	Medicine Kind = "medicine"
	Ammo     Kind = "ammo"
	Goods    Kind = "goods"
)

// Kinds lists the kinds of item. The compact form stores positions in it.
var Kinds = [...]Kind{Weapon, Armour, Medicine, Ammo, Goods}

// Thing names a row of gear.
type Thing struct {
	Kind Kind   `json:"kind"`
	ID   string `json:"id"`
}

// Item is a stack of one thing.
type Item struct {
	Thing
	Count int `json:"count"`
	// Loaded is the ammunition in a weapon. Spares of it are carried empty.
	Loaded int `json:"loaded,omitempty"`
	// Unready marks a half-rate weapon that has fired.
	Unready bool `json:"unready,omitempty"`
	// Progress counts the actions spent on loading the next shot.
	Progress int `json:"progress,omitempty"`
	// Thrown is how many of the Count lie where they were thrown.
	Thrown int  `json:"thrown,omitempty"`
	Worn   bool `json:"worn,omitempty"`
}

// Item returns the character's stack of a thing, or nil.
func (c *Character) Item(thing Thing) *Item {
	for i := range c.Gear {
		if c.Gear[i].Thing == thing {
			return &c.Gear[i]
		}
	}
	return nil
}

// Count is how many of a thing the character carries, outside any weapon.
func (c *Character) Count(thing Thing) int {
	if item := c.Item(thing); item != nil {
		return item.Count
	}
	return 0
}

// Carried lists the character's items of one kind.
func (c *Character) Carried(kind Kind) []Item {
	var items []Item
	for _, item := range c.Gear {
		if item.Kind == kind {
			items = append(items, item)
		}
	}
	return items
}

// Weapons lists the rows of the weapons carried.
func (c *Character) Weapons(r Rules) []*w2145.Weapon {
	var weapons []*w2145.Weapon
	for _, item := range c.Carried(Weapon) {
		if row := c.WeaponRow(r, item.ID); row != nil {
			weapons = append(weapons, row)
		}
	}
	return weapons
}

// Add changes how many of a thing the character has; a negative count takes
// some away. Armour better than the suit being worn is put on, and a weapon is
// unloaded before it goes.
func (c *Character) Add(r Rules, thing Thing, count int) {
	if c.Item(thing) == nil {
		if count <= 0 {
			return
		}
		c.Gear = append(c.Gear, Item{Thing: thing})
	}
	item := c.Item(thing)
	item.Count = min(item.Count+count, MaxFigure)
	item.Thrown = min(item.Thrown, item.Count)
	if item.Count <= 0 {
		loaded := item.Loaded
		c.Gear = slices.DeleteFunc(c.Gear, func(other Item) bool { return other.Thing == thing })
		if weapon := c.WeaponRow(r, thing.ID); loaded > 0 && weapon != nil && weapon.Ammo != "" {
			c.Add(r, Thing{Ammo, weapon.Ammo}, loaded)
		}
	} else if thing.Kind == Armour && count > 0 {
		if armour, worn := c.ArmourRow(r, thing.ID), c.Worn(r); armour != nil && (worn == nil || armour.DR > worn.DR) {
			c.Wear(thing.ID)
		}
	}
	c.CopyHomebrew(r)
}

// Wear puts on one suit and takes off any other. An empty id takes all off.
func (c *Character) Wear(id string) {
	for i := range c.Gear {
		c.Gear[i].Worn = c.Gear[i].Thing == Thing{Armour, id}
	}
}

// Worn is the armour being worn, or nil.
func (c *Character) Worn(r Rules) *w2145.Armour {
	for _, item := range c.Gear {
		if item.Worn {
			return c.ArmourRow(r, item.ID)
		}
	}
	return nil
}

// DR is the better of the character's armour and its own hide.
func (c *Character) DR(r Rules) int {
	dr := 0
	if creature := c.CreatureRow(r); creature != nil {
		dr = creature.DR
	}
	if armour := c.Worn(r); armour != nil {
		dr = max(dr, armour.DR)
	}
	return dr
}

// Rounds is the ammunition in a weapon, and what is carried for it.
func (c *Character) Rounds(weapon *w2145.Weapon) (loaded, spare int) {
	item := c.Item(Thing{Weapon, weapon.ID})
	switch {
	case item == nil:
		return 0, 0
	case weapon.SingleUse:
		return 0, item.Count - item.Thrown
	}
	return item.Loaded, c.Count(Thing{Ammo, weapon.Ammo})
}

// Room is how many of the spare rounds would go into a weapon.
func (c *Character) Room(weapon *w2145.Weapon) int {
	loaded, spare := c.Rounds(weapon)
	return max(0, min(weapon.Capacity-loaded, spare))
}

// Load fills or picks up a weapon at leisure, and returns the rounds that went in.
func (c *Character) Load(r Rules, weapon *w2145.Weapon) int {
	item := c.Item(Thing{Weapon, weapon.ID})
	if item == nil {
		return 0
	}
	loaded, _ := c.Rounds(weapon)
	rounds := c.Room(weapon)
	item.Loaded, item.Unready, item.Progress, item.Thrown = loaded+rounds, false, 0, 0
	c.Add(r, Thing{Ammo, weapon.Ammo}, -rounds)
	return rounds
}

// Unload returns what is in a weapon to the character's pockets.
func (c *Character) Unload(r Rules, weapon *w2145.Weapon) {
	if item := c.Item(Thing{Weapon, weapon.ID}); item != nil && weapon.Ammo != "" {
		rounds := item.Loaded
		item.Loaded = 0
		c.Add(r, Thing{Ammo, weapon.Ammo}, rounds)
	}
}

// LoadGuns fills each magazine from the spare ammunition, as anyone does who
// has a quiet minute.
func (c *Character) LoadGuns(r Rules) {
	for _, weapon := range c.Weapons(r) {
		if !weapon.SingleUse {
			c.Load(r, weapon)
		}
	}
}
