package w2201

import (
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/data"
)

// Limits on a character that comes from a file or a link.
const (
	MaxLines  = 1000 // of gear, of skills, of mutations and of wounds
	MaxFigure = 1_000_000
)

// Character is anyone with attributes: a player's character or an opponent.
// Mutations, skills and gear are copies of their rows, not references.
type Character struct {
	Name       string     `json:"name"`
	Appearance string     `json:"appearance,omitempty"`
	Alignment  string     `json:"alignment,omitempty"`
	History    string     `json:"history,omitempty"`
	Notes      string     `json:"notes,omitempty"`
	Bought     Attributes `json:"attributes"`
	Mutations  []Mutation `json:"mutations,omitempty"`
	Skills     []Learned  `json:"skills,omitempty"`
	Training   Training   `json:"training,omitzero"`
	Gear       Pile       `json:"gear,omitempty"`
	Wearing    string     `json:"wearing,omitempty"`
	// Pack is the homebrew pack that an opponent came from.
	Pack string `json:"pack,omitempty"`
	Body
}

// Clone returns a character that can be changed without touching this one.
func (c Character) Clone() Character {
	c.Mutations, c.Skills = slices.Clone(c.Mutations), slices.Clone(c.Skills)
	c.Gear, c.Wounds = slices.Clone(c.Gear), slices.Clone(c.Wounds)
	return c
}

// Check reports why a character from outside cannot be played. It allows
// whatever play or a generous GM could have led to.
func (c *Character) Check() error {
	for _, name := range AllAttributes {
		if score := c.Bought.Score(name); score != onScale(score) {
			return fmt.Errorf("%s is %d, and must be from %d to %d", name, score, LowestScore, HighestScore)
		}
	}
	if max(len(c.Gear), len(c.Skills), len(c.Mutations), len(c.Wounds)) > MaxLines {
		return fmt.Errorf("a character has at most %d lines each of gear, skills, mutations and wounds", MaxLines)
	}
	for _, skill := range c.Skills {
		if skill.Level < 1 || skill.Level > HighestLevel {
			return fmt.Errorf("%s is at level %d, and must be from 1 to %d", skill.Title(), skill.Level, HighestLevel)
		}
	}
	if c.Training.Hours > 0 && (c.Training.Goal.Level < 1 || c.Training.Goal.Level > HighestLevel) {
		return fmt.Errorf("training aims at level %d, which does not exist", c.Training.Goal.Level)
	}
	if max(c.Life, -c.Life, c.Stamina, c.Lent) > MaxFigure || min(c.Stamina, c.Dose, c.SuitHours, c.Lent) < 0 || c.Dose > maxDose {
		return errors.New("life, stamina or the radiation dose is out of range")
	}
	return c.Gear.Check()
}

// Compact drops the copies of printed rows, which Refresh restores by id.
// Copies of homebrew rows stay.
func (c Character) Compact() Character {
	c = c.Clone()
	for i, mutation := range c.Mutations {
		if mutation.Pack == "" && mutation.ID != natureID {
			c.Mutations[i] = Mutation{Row: data.Row{ID: mutation.ID}}
		}
	}
	for i, skill := range c.Skills {
		if skill.Pack == "" {
			c.Skills[i].Name, c.Skills[i].Minimum = "", 0
		}
	}
	for i, gear := range c.Gear {
		if gear.Goods().Pack == "" {
			c.Gear[i] = Gear{ID: gear.ID, Count: gear.Count}
		}
	}
	return c
}

// Refresh brings the character's copies up to date with the tables. A copy
// stays when its row is gone, or when its pack no longer replaces that row.
func (c *Character) Refresh(d *Data) {
	supersedes := func(row data.Row, heldPack string) bool { return heldPack == "" || heldPack == row.Pack }
	for i, held := range c.Mutations {
		if row := data.Find(d.Mutations, held.ID); row != nil && supersedes(row.Row, held.Pack) {
			c.Mutations[i] = *row
		}
	}
	for i, held := range c.Skills {
		if row := data.Find(d.Skills, held.ID); row != nil && supersedes(row.Row, held.Pack) {
			c.Skills[i] = row.At(held.Level, held.Tongue)
		}
	}
	for i, held := range c.Gear {
		if row, found := d.Gear(held.ID); found && supersedes(row.Goods().Row, held.Goods().Pack) {
			c.Gear[i] = row.Times(held.Count)
		}
	}
}
