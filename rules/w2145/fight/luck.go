package fight

import (
	"slices"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Offers lists the rolls of the latest step, by their place among its events,
// that a point of Luck could make better.
func (r *Record) Offers() []int {
	step := r.Latest()
	if step == nil || r.Simulated {
		return nil
	}
	rolls := combat.Rerollable(step.Events, func(fighter int) bool { return r.Now.has(fighter) && r.Now.Fighters[fighter].Luck > 0 })
	return slices.DeleteFunc(rolls, func(roll int) bool { return !combat.CouldGoBetter(step.Events, roll) })
}

// Retry works out the latest step again from the state before it, and changes
// nothing. For Luck, give the journal that step's events through combat.Reroll.
func (r *Record) Retry(d *w2145.Data, journal *combat.Journal) (*Step, error) {
	step := r.Latest()
	if step == nil {
		return nil, errNotNow
	}
	before, err := step.Patch.apply(&r.Now)
	if err != nil {
		return nil, err
	}
	return (&Record{Now: before}).Try(d, step.Action, journal)
}

// Amend puts a step that Retry gave in place of the latest, so that undo cannot
// choose between the two.
func (r *Record) Amend(step *Step) error {
	if err := r.Undo(); err != nil {
		return err
	}
	return r.Commit(step)
}
