package lab

import (
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145/combat"
)

// MaxGroup is the largest group of one monster that the lab fields.
const MaxGroup = 30

// Fair searches for the largest group that keeps the chance of a death at or
// under a chosen risk. It doubles the group, then halves the gap.
type Fair struct {
	// Count is the answer so far: 0 if even one is too many.
	Count int
	// Tried holds the results by group size.
	Tried [MaxGroup + 1]*Tally

	scenario               Scenario
	troop, percent, fights int
	tooMany                int
	run                    *Run
}

// NewFair resizes one troop of a scenario, playing so many fights at each size.
func NewFair(s *Scenario, troop, percent, fights int) *Fair {
	f := &Fair{scenario: *s, troop: troop, percent: percent, fights: fights, tooMany: MaxGroup + 1}
	f.scenario.Troops = slices.Clone(s.Troops)
	f.try(1)
	return f
}

func (f *Fair) try(count int) {
	f.scenario.Troops[f.troop].Count = count
	f.run = NewRun(&f.scenario, f.fights)
}

// Trying is the size of group that is being played.
func (f *Fair) Trying() int { return f.scenario.Troops[f.troop].Count }

// Step plays a few more fights, and reports whether the search goes on.
func (f *Fair) Step() bool {
	if f.run.Step() {
		return true
	}
	count := f.Trying()
	f.Tried[count] = &f.run.Tally
	if 100*f.run.Deaths.Fights <= f.percent*f.fights {
		f.Count = count
	} else {
		f.tooMany = count
	}
	switch {
	case f.Count+1 == f.tooMany:
		return false
	case f.tooMany > MaxGroup:
		f.try(min(2*count, MaxGroup))
	default:
		f.try((f.Count + f.tooMany) / 2)
	}
	return true
}

// Regroup gathers the most numerous monster of an unstarted fight into one
// troop, for Fair to resize. It reports false if no foe is from the bestiary.
func (s *Scenario) Regroup() (regrouped *Scenario, troop int, found bool) {
	kind := func(t Troop) string {
		if first := &t.Pool[0]; first.Side == combat.Foes && first.Up() {
			return first.Monster
		}
		return ""
	}
	var group Troop
	for _, t := range s.Troops {
		peers := Troop{Monster: data.Find(s.Rules.Monsters, kind(t))}
		for _, peer := range s.Troops {
			if kind(peer) == kind(t) {
				peers.Pool, peers.Count = append(peers.Pool, peer.Pool...), peers.Count+max(1, peer.Count)
			}
		}
		if peers.Monster != nil && peers.Count > group.Count {
			group = peers
		}
	}
	if group.Monster == nil || s.Field.Phase != combat.SetUp {
		return nil, 0, false
	}
	regrouped = new(*s)
	regrouped.Troops = slices.DeleteFunc(slices.Clone(s.Troops), func(t Troop) bool { return kind(t) == group.Monster.ID })
	regrouped.Troops = append(regrouped.Troops, group)
	return regrouped, len(regrouped.Troops) - 1, true
}
