package w2201

import (
	"slices"

	"wasteland/rules/random"
)

// Check is a d10 and a bonus against a target.
type Check struct{ Bonus, Target int }

// Needs is the lowest face that passes; it may lie off the die.
func (c Check) Needs() int { return c.Target - c.Bonus }

// Percent is the chance of passing.
func (c Check) Percent() int { return min(max(Die+1-c.Needs(), 0), Die) * 100 / Die }

// Roll makes the check.
func (c Check) Roll(src random.Source) Outcome { return Outcome{c, src.Roll(Die)} }

// announce tells a source that asks for real dice what the next ones decide.
func announce(src random.Source, purpose string) random.Source {
	if asker, asks := src.(interface{ For(string) }); asks {
		asker.For(purpose)
	}
	return src
}

// Outcome is a check that has been rolled.
type Outcome struct {
	Check
	Face int
}

// Total is the face with its bonus.
func (o Outcome) Total() int { return o.Face + o.Bonus }

// Passed reports whether the total reached the target.
func (o Outcome) Passed() bool { return o.Face >= o.Needs() }

// Fatigue is the modifier that exhaustion puts on checks and attacks.
func (c *Character) Fatigue(d *Data) int {
	if c.Stamina <= 0 {
		return d.Core().Exhausted
	}
	return 0
}

// SkillCheck sets up a check of a learned skill, with tools and mutations.
func (c *Character) SkillCheck(d *Data, skill Learned, target int) Check {
	bonus := skill.Level + c.effect("skill", skill.ID) + c.Fatigue(d)
	if slices.ContainsFunc(c.Gear, func(gear Gear) bool { return gear.Item != nil && gear.Item.Aids == skill.ID }) {
		bonus += d.Core().Tool
	}
	return Check{bonus, target}
}

// Unskilled lists the traits that anyone may roll.
var Unskilled = [...]string{"coerce", "acrobat", "speed", "detect", "feat"}

// TraitCheck sets up one of the Unskilled rolls.
func (c *Character) TraitCheck(d *Data, trait string, target int) Check {
	return Check{c.Traits(d).Value(trait) + c.Fatigue(d), target}
}

// Tiring reports whether an Unskilled roll costs stamina.
func Tiring(trait string) bool { return trait == "speed" || trait == "feat" }

// Exert pays the stamina, if any, for an Unskilled roll just made.
func (c *Character) Exert(trait string) {
	if Tiring(trait) {
		c.Stamina = max(c.Stamina-1, 0)
	}
}
