// Package character makes Wastelands 2145 characters and plays them between
// fights: creation, gear, checks, healing, radiation and levels.
//
// Methods change a character in place. To keep the old state for undo, or to
// try an action while real dice are still being asked for, act on a Clone.
package character

import (
	"slices"
	"strings"
)

// Character is one person's sheet, in the form that is saved.
type Character struct {
	Name    string `json:"name"`
	History string `json:"history,omitempty"`
	Class   string `json:"class"`
	// Creature is the bestiary entry that the character was built as, if any.
	Creature string `json:"creature,omitempty"`
	Attributes
	MaxHP int `json:"maxHP"`
	HP    int `json:"hp"`
	Rads  int `json:"rads"`
	Luck  int `json:"luck"`
	XP    int `json:"xp"`
	Level int `json:"level"`
	Caps  int `json:"caps"`
	// Mutation is nil until radiation has changed the character.
	Mutation *Mutation `json:"mutation,omitempty"`
	// Treated is set by a medical kit, and cleared by the next wound.
	Treated bool    `json:"treated,omitempty"`
	Skills  []Skill `json:"skills,omitempty"`
	Gear    []Item  `json:"gear,omitempty"`
	Notes   string  `json:"notes,omitempty"`
	// Fights holds the ids of the latest fights written back, oldest first.
	Fights   []string `json:"fights,omitempty"`
	Homebrew Homebrew `json:"homebrew,omitzero"`
}

// Clone returns a copy that can be changed without touching the original.
func (c *Character) Clone() *Character {
	clone := *c
	clone.Skills = slices.Clone(c.Skills)
	clone.Gear = slices.Clone(c.Gear)
	clone.Fights = slices.Clone(c.Fights)
	return &clone
}

// Attribute names one of the five rolled attributes.
type Attribute int

// The attributes, in the order in which they are rolled.
const (
	STR Attribute = iota
	DEX
	END
	INT
	CHA
)

// AllAttributes lists the attributes in order.
var AllAttributes = [...]Attribute{STR, DEX, END, INT, CHA}

func (a Attribute) String() string { return [...]string{"STR", "DEX", "END", "INT", "CHA"}[a] }

// ID is the attribute's name in saves and on pages.
func (a Attribute) ID() string { return strings.ToLower(a.String()) }

// Name is the attribute's name in full.
func (a Attribute) Name() string {
	return [...]string{"Strength", "Dexterity", "Endurance", "Intelligence", "Charisma"}[a]
}

// Attributes holds a score for each Attribute.
type Attributes struct {
	STR int `json:"str"`
	DEX int `json:"dex"`
	END int `json:"end"`
	INT int `json:"int"`
	CHA int `json:"cha"`
}

// Score points to one attribute's score.
func (s *Attributes) Score(a Attribute) *int {
	return [...]*int{&s.STR, &s.DEX, &s.END, &s.INT, &s.CHA}[a]
}

// Condition is how alive a character is.
type Condition int

// The conditions, from best to worst.
const (
	Standing Condition = iota
	KnockedOut
	Dead
)

func (c Condition) String() string { return [...]string{"Standing", "Unconscious", "Dead"}[c] }

// Condition follows from HP and rads.
func (c *Character) Condition(r Rules) Condition {
	switch {
	case c.HP < 0 || c.feltRads(r) >= r.Figures().LethalRads:
		return Dead
	case c.HP == 0:
		return KnockedOut
	}
	return Standing
}

// Calling is what the character is called by trade: its class, or the creature
// that it was built as.
func (c *Character) Calling(r Rules) string {
	if creature := c.CreatureRow(r); creature != nil {
		return creature.Name
	}
	return c.ClassRow(r).Name
}
