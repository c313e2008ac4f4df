package w2201

import (
	"slices"
	"strings"

	"wasteland/rules/data"
)

// Militia finds who defends a settlement, or returns nil. The last row wins, so that homebrew does.
func (d *Data) Militia(wellArmed bool) *Opponent {
	var found *Opponent
	for i := range d.Opponents {
		if kind := d.Opponents[i].Militia; kind != "" && (found == nil || wellArmed == (kind == "well-armed")) {
			found = &d.Opponents[i]
		}
	}
	return found
}

// natureID marks the mutation that holds what sets an opponent's body apart.
const natureID = "nature"

// Character builds the opponent, unhurt and fully equipped.
func (o *Opponent) Character(d *Data) Character {
	c := Character{Name: o.Name, Bought: o.Attributes, Pack: o.Pack}
	if len(o.Effects) > 0 {
		c.Mutations = []Mutation{{Row: data.Row{ID: natureID, Name: o.Name}, Effects: o.Effects}}
	}
	for _, rank := range o.Skills {
		if skill := data.Find(d.Skills, rank.Skill); skill != nil {
			c.SetSkill(skill.At(rank.Level, ""))
		}
	}
	for _, id := range append(slices.Clone(o.Weapons), o.Armour) {
		if gear, found := d.Gear(id); found {
			c.Take(gear)
		}
	}
	c.Take(d.supplies(o.Carries)...)
	c.Restore(d)
	return c
}

// OpponentNamed finds the row that a fighter was made from, or returns nil.
// Namesakes are numbered.
func (d *Data) OpponentNamed(name string) *Opponent {
	for i := range d.Opponents {
		if row := &d.Opponents[i]; row.Name == name || row.Name == strings.TrimRight(name, " 0123456789") {
			return row
		}
	}
	return nil
}
