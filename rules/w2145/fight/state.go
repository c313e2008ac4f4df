package fight

import (
	"slices"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// State is a fight at one moment. It is never changed in place: each step
// makes a new one.
type State struct {
	Switches w2145.Switches   `json:"switches,omitzero"`
	Field    combat.Field     `json:"field"`
	Spoils   *Spoils          `json:"spoils,omitempty"`
	Fighters []combat.Fighter `json:"fighters,omitempty"`
	// Origins runs parallel to Fighters.
	Origins []*Origin `json:"origins,omitempty"`
}

// Fight returns a copy of the state that the combat rules can play or judge.
func (s *State) Fight(d *w2145.Data) *combat.Fight { return s.View(d).Clone() }

// View is like Fight, but shares the state's memory: ask it for odds and
// prompts, and never play it.
func (s *State) View(d *w2145.Data) *combat.Fight {
	view := combat.New(d, s.Switches, s.Fighters...)
	view.Field = s.Field
	return view
}

// Patch turns one state into another. It holds results rather than rules, so
// undo and redo still work when a later release plays the step differently.
type Patch struct {
	// Count is the number of fighters afterwards.
	Count    int             `json:"count"`
	Fighters []FighterPatch  `json:"fighters,omitempty"`
	Switches *w2145.Switches `json:"switches,omitempty"`
	// Field leaves out an Order that stays the same, and then Reordered is false.
	Field     combat.Field `json:"field,omitzero"`
	Reordered bool         `json:"reordered,omitempty"`
	Spoils    *Spoils      `json:"spoils,omitempty"`
}

// FighterPatch is a fighter that changes. Profile and Origin are nil if they do not.
type FighterPatch struct {
	At int `json:"at,omitempty"`
	combat.State
	Arms    []combat.Arm    `json:"arms,omitempty"`
	Stock   []int           `json:"stock,omitempty"`
	Profile *combat.Profile `json:"profile,omitempty"`
	Origin  *Origin         `json:"origin,omitempty"`
}

func diff(from, to *State) Patch {
	patch := Patch{Count: len(to.Fighters), Field: to.Field, Spoils: to.Spoils}
	if patch.Reordered = !slices.Equal(from.Field.Order, to.Field.Order); !patch.Reordered {
		patch.Field.Order = nil
	}
	if from.Switches != to.Switches {
		patch.Switches = new(to.Switches)
	}
	for i := range to.Fighters {
		fighter := &to.Fighters[i]
		change := FighterPatch{At: i, State: fighter.State, Arms: fighter.Arms, Stock: fighter.Stock}
		switch {
		case i >= len(from.Fighters):
			change.Profile, change.Origin = fighter.Profile, to.Origins[i]
		case fighter.Same(&from.Fighters[i]):
			continue
		case fighter.Profile != from.Fighters[i].Profile:
			change.Profile = fighter.Profile
		}
		patch.Fighters = append(patch.Fighters, change)
	}
	return patch
}

// apply checks its result, because a patch may come from a damaged save.
func (p *Patch) apply(from *State) (State, error) {
	if p.Count < 0 || p.Count > MaxFighters {
		return State{}, errDamagedStep
	}
	to := State{
		Switches: from.Switches, Field: p.Field, Spoils: p.Spoils,
		Fighters: make([]combat.Fighter, p.Count), Origins: make([]*Origin, p.Count),
	}
	copy(to.Fighters, from.Fighters)
	copy(to.Origins, from.Origins)
	if !p.Reordered {
		to.Field.Order = from.Field.Order
	}
	if p.Switches != nil {
		to.Switches = *p.Switches
	}
	for _, change := range p.Fighters {
		if change.At < 0 || change.At >= p.Count {
			return State{}, errDamagedStep
		}
		fighter := &to.Fighters[change.At]
		fighter.State, fighter.Arms, fighter.Stock = change.State, change.Arms, change.Stock
		if change.Profile != nil {
			fighter.Profile = change.Profile
		}
		if change.Origin != nil {
			to.Origins[change.At] = change.Origin
		}
	}
	if to.check() != nil {
		return State{}, errDamagedStep
	}
	return to, nil
}
