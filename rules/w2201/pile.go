package w2201

import (
	"fmt"
	"slices"
)

// Pile is gear with one entry for each id. Its methods return a new pile.
type Pile []Gear

// Find returns the entry with that id; its count is 0 if there is none.
func (p Pile) Find(id string) Gear {
	if at := p.index(id); at >= 0 {
		return p[at]
	}
	return Gear{ID: id}
}

func (p Pile) index(id string) int {
	return slices.IndexFunc(p, func(gear Gear) bool { return gear.ID == id })
}

// With adds gear; a negative count takes it away, down to none.
func (p Pile) With(more ...Gear) Pile {
	p = slices.Clone(p)
	for _, gear := range more {
		at := p.index(gear.ID)
		if at < 0 {
			at, p = len(p), append(p, gear.Times(0))
		}
		if p[at].Count = min(p[at].Count+gear.Count, MaxCount); p[at].Count <= 0 {
			p = slices.Delete(p, at, at+1)
		}
	}
	return p
}

// Without takes gear away, down to none.
func (p Pile) Without(less ...Gear) Pile {
	for _, gear := range less {
		p = p.With(gear.Times(-gear.Count))
	}
	return p
}

// Value is the pile's face value.
func (p Pile) Value() int {
	total := 0
	for _, gear := range p {
		total += gear.Count * gear.Goods().Value
	}
	return total
}

// Grams is the pile's weight.
func (p Pile) Grams() int {
	total := 0
	for _, gear := range p {
		total += gear.Count * gear.Goods().Grams
	}
	return total
}

// For finds something with that use; its count is 0 if there is none.
func (p Pile) For(use Use) Gear {
	for _, gear := range p {
		if gear.Item != nil && gear.Item.Use == use {
			return gear
		}
	}
	return Gear{}
}

// Check reports why a pile from outside cannot be used.
func (p Pile) Check() error {
	for at, gear := range p {
		goods := gear.Goods()
		switch {
		case gear.Count < 1 || gear.Count > MaxCount:
			return fmt.Errorf("the count of %s is %d, and must be from 1 to %d", goods.Name, gear.Count, MaxCount)
		case min(goods.Value, goods.Grams) < 0 || max(goods.Value, goods.Grams) > MaxFigure:
			return fmt.Errorf("the value or weight of %s is out of range", goods.Name)
		case gear.Weapon != nil && gear.Weapon.Damage.IsZero():
			return fmt.Errorf("%s has no damage dice", goods.Name)
		case p.index(gear.ID) != at:
			return fmt.Errorf("%s is listed twice", goods.Name)
		}
	}
	return nil
}
