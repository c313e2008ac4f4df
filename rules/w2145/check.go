package w2145

import "wasteland/rules/random"

// CheckKind is what a check tests. The kinds differ only under rival readings.
type CheckKind uint8

// The kinds of check.
const (
	SkillCheck CheckKind = iota
	AttributeCheck
	AttackRoll
	Save
)

// The totals that pass and fail whatever the target.
const (
	NaturalPass = 2
	NaturalFail = 12
)

const sides = 6

// Outcomes is the number of ways in which two dice can fall.
const Outcomes = sides * sides

// Check is a roll of 2d6 that passes at or under its target.
type Check struct {
	Kind CheckKind
	// Target includes every modifier.
	Target int
}

// CheckResult is a rolled check.
type CheckResult struct {
	Faces  [2]int
	Total  int
	Passed bool
}

// Highest is the highest total that passes: 1 if none does, 12 if all do.
func (c Check) Highest(switches Switches) int {
	highest := c.Target
	if c.Kind == AttributeCheck && switches.StrictAttributes {
		highest--
	}
	if c.Kind != AttributeCheck && switches.NaturalsOnAttributesOnly {
		return min(max(highest, NaturalPass-1), NaturalFail)
	}
	return min(max(highest, NaturalPass), NaturalFail-1)
}

// Passes reports whether that total of the two dice passes.
func (c Check) Passes(total int, switches Switches) bool {
	return total <= c.Highest(switches)
}

// Roll makes the check.
func (c Check) Roll(source random.Source, switches Switches) CheckResult {
	first, second := source.Roll(sides), source.Roll(sides)
	return CheckResult{Faces: [2]int{first, second}, Total: first + second, Passed: c.Passes(first+second, switches)}
}

// Ways counts the passing rolls among the 36.
func (c Check) Ways(switches Switches) int {
	highest, ways := c.Highest(switches), 0
	for first := 1; first <= sides; first++ {
		ways += min(max(highest-first, 0), sides)
	}
	return ways
}

// Chance is the exact chance of passing, from 0 to 1.
func (c Check) Chance(switches Switches) float64 {
	return float64(c.Ways(switches)) / Outcomes
}
