package character

import (
	"errors"
	"fmt"

	"wasteland/rules/random"
)

// ErrDead refuses what only the living can do.
var ErrDead = errors.New("That is no help to the dead. Undo, or edit HP and rads, if the GM relents.")

// NextLevelXP is the total XP at which the character next advances.
func (c *Character) NextLevelXP(r Rules) int {
	return r.Figures().XPPerLevel * c.Level * (c.Level + 1) / 2
}

// CanAdvance reports whether the character has earned a level.
func (c *Character) CanAdvance(r Rules) bool {
	return c.XP >= c.NextLevelXP(r) && c.Level < MaxLevel && c.Condition(r) != Dead
}

// LevelHPModifier is half the class's HP modifier, rounded toward zero.
func (c *Character) LevelHPModifier(r Rules) int { return c.ClassRow(r).Modifiers.HP / 2 }

// Advance takes one level, training that skill, and returns the HP gained.
func (c *Character) Advance(r Rules, skill Skill, source random.Source) (int, error) {
	if c.Condition(r) == Dead {
		return 0, ErrDead
	}
	if !c.CanAdvance(r) {
		return 0, fmt.Errorf("The next level comes at %d XP.", c.NextLevelXP(r))
	}
	if err := c.Train(r, skill); err != nil {
		return 0, err
	}
	gain := max(1, r.Figures().LevelHP.Total(source)+c.LevelHPModifier(r))
	c.Level++
	c.MaxHP += gain
	c.HP += gain
	return gain, nil
}
