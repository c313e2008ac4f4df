package character

import (
	"fmt"

	"wasteland/rules/w2145/combat"
)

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
func (c *Character) Advance(r Rules, skill Skill, journal *combat.Journal) (int, error) {
	if c.Condition(r) == Dead {
		return 0, ErrDead
	}
	if !c.CanAdvance(r) {
		return 0, fmt.Errorf("The next level comes at %d XP.", c.NextLevelXP(r))
	}
	if err := c.Train(r, skill); err != nil {
		return 0, err
	}
	gain := c.LevelHPModifier(r)
	c.alone(r, journal, func(fight *combat.Fight) { gain += fight.Roll(LevelRoll, Self, Self, &r.Figures().LevelHP) })
	gain = max(1, gain)
	c.Level++
	c.MaxHP += gain
	c.HP += gain
	return gain, nil
}
