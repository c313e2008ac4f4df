package w2145_test

import (
	"fmt"
	"math"
	"testing"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

func TestCheckFollowsTheSwitches(t *testing.T) {
	strict := w2145.Switches{StrictAttributes: true}
	plain := w2145.Switches{NaturalsOnAttributesOnly: true}
	for _, c := range []struct {
		kind     w2145.CheckKind
		target   int
		switches w2145.Switches
		ways     int
	}{
		{w2145.SkillCheck, 5, w2145.Switches{}, 10},
		{w2145.AttributeCheck, 7, w2145.Switches{}, 21},
		{w2145.AttackRoll, 8, w2145.Switches{}, 26},
		{w2145.AttackRoll, -3, w2145.Switches{}, 1},
		{w2145.Save, 15, w2145.Switches{}, 35},
		{w2145.AttributeCheck, 7, strict, 15},
		{w2145.AttributeCheck, 2, strict, 1},
		{w2145.AttackRoll, 7, strict, 21},
		{w2145.AttackRoll, 1, plain, 0},
		{w2145.Save, 12, plain, 36},
		{w2145.AttributeCheck, 1, plain, 1},
		{w2145.AttributeCheck, 14, plain, 35},
	} {
		check := w2145.Check{Kind: c.kind, Target: c.target}
		same(t, fmt.Sprintf("%+v: ways", c), check.Ways(c.switches), c.ways)
		var passed bool
		var chance float64
		random.Enumerate(func(source random.Source) { passed = check.Roll(source, c.switches).Passed }, func(p float64) {
			if passed {
				chance += p
			}
		})
		if math.Abs(chance-check.Chance(c.switches)) > 1e-12 {
			t.Errorf("%+v: rolls pass %v of the time, but Chance is %v", c, chance, check.Chance(c.switches))
		}
	}
}

func TestEachSwitchableRulingHasItsOwnSwitch(t *testing.T) {
	seen := map[w2145.Switches]bool{}
	for _, ruling := range book(t).Rulings {
		switches := w2145.SwitchesFrom(func(id string) bool { return id == ruling.ID })
		same(t, ruling.ID+" switches something", switches != w2145.Switches{}, ruling.Switch != nil)
		seen[switches] = true
	}
	same(t, "distinct switches", len(seen)-1, 8)
}

func TestRangeBandsAreStepsOfTheWeaponsRange(t *testing.T) {
	d := book(t)
	for yards, modifier := range map[int]int{0: 3, 2: 3, 3: 1, 20: 1, 21: 0, 40: 0, 41: -1, 60: -1, 61: -5, 80: -5} {
		same(t, fmt.Sprint("the modifier at ", yards), d.BandAt(yards, 20).Modifier, modifier)
	}
	same(t, "the band past four ranges", d.BandAt(81, 20), nil)
}
