// Package combat holds the rules of a Wastelands 2145 fight. The character
// sheet, the tracker and the simulator all call it.
//
// Fighters are named by their index in the Fight. Without a Journal, nothing
// here allocates once a Fight has been played and Reset.
package combat

import (
	"slices"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

const d6 = 6

// Nobody stands for a fighter's index when a whole side or the GM acts.
const Nobody = -1

// Fight is the whole state of a fight, and the dice that it is played with.
type Fight struct {
	Data     *w2145.Data
	Switches w2145.Switches
	Fighters []Fighter
	Field

	dice    random.Source
	journal *Journal
	ranks   []rank
	// generator is the dice, when they are seeded and keep no record.
	generator *random.Generator
	// While Play runs nobody can join, so it notes each side's places, and
	// whether the side has no supplies to look through.
	sides     [2]span
	unstocked [2]bool
	// intent and terms are reused at each turn, since WebAssembly is slow to
	// clear anything this large.
	intent Attack
	terms  Terms
}

// span is the fighters that remain when so many are cut from each end of the list.
type span struct{ before, after int }

// places is a stretch of the fighters that holds all of a side, and where it begins.
func (f *Fight) places(side Side) ([]Fighter, int) {
	s := &f.sides[side&1]
	return f.Fighters[s.before : len(f.Fighters)-s.after], s.before
}

// bit turns a condition into 0 or 1. A jump that dice decide costs as much as a
// dozen sums, so the simulator's hottest tests are joined with | and not ||.
func bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Phase is the part of a fight that is being played.
type Phase int

// The phases. Turns and RoundEnd alternate.
const (
	SetUp Phase = iota
	Turns
	RoundEnd
	Ended
)

// Field is the state that belongs to no one fighter.
type Field struct {
	Phase Phase `json:"phase,omitempty"`
	// Round is 0 in the free round.
	Round int `json:"round,omitempty"`
	// Turn is a place in Order.
	Turn  int   `json:"turn,omitempty"`
	Order []int `json:"order,omitempty"`
	// Ambushed says which sides walk into foes lying in wait, and Surprised
	// which have been caught off guard.
	Ambushed  [2]bool `json:"ambushed,omitzero"`
	Surprised [2]bool `json:"surprised,omitzero"`
	// SurpriseSettled means that Surprised was decided before the start.
	SurpriseSettled bool `json:"surpriseSettled,omitempty"`

	// Nest means that the foes are at home, where those that nest never check morale.
	Nest          bool         `json:"nest,omitempty"`
	MoraleChecked bool         `json:"moraleChecked,omitempty"`
	Afflictions   []Affliction `json:"afflictions,omitempty"`
	Mines         []Mine       `json:"mines,omitempty"`
}

// New makes a fight that has not started. An attack or a dose needs no start,
// so a character sheet can use one with its owner and a Dummy.
func New(d *w2145.Data, switches w2145.Switches, fighters ...Fighter) *Fight {
	return &Fight{Data: d, Switches: switches, Fighters: fighters}
}

// Use plays the fight with these dice, keeping no record.
func (f *Fight) Use(source random.Source) {
	f.dice, f.journal = source, nil
	f.generator, _ = source.(*random.Generator)
}

// Record plays the fight with the journal's dice, and writes down what happens.
func (f *Fight) Record(journal *Journal) { f.dice, f.journal, f.generator = journal, journal, nil }

// Clone copies the fight, without its dice.
func (f *Fight) Clone() *Fight {
	clone := New(f.Data, f.Switches, make([]Fighter, len(f.Fighters))...)
	for i := range f.Fighters {
		clone.Fighters[i] = f.Fighters[i].Clone()
	}
	clone.Field = f.Field.Clone()
	return clone
}

// Clone copies the field.
func (f *Field) Clone() Field {
	clone := *f
	clone.Order, clone.Afflictions, clone.Mines = slices.Clone(f.Order), slices.Clone(f.Afflictions), slices.Clone(f.Mines)
	return clone
}

// Reset returns a clone to the state of its original, without allocating.
func (f *Fight) Reset(original *Fight) {
	for i := range f.Fighters {
		f.Fighters[i].Reset(&original.Fighters[i])
	}
	order, afflictions, mines := f.Order[:0], f.Afflictions[:0], f.Mines[:0]
	f.Field = original.Field
	f.Order = append(order, original.Order...)
	f.Afflictions = append(afflictions, original.Afflictions...)
	f.Mines = append(mines, original.Mines...)
}

// Reset makes the fighter a copy of another, reusing its own memory.
func (f *Fighter) Reset(original *Fighter) {
	f.Profile, f.State = original.Profile, original.State
	f.Arms = append(f.Arms[:0], original.Arms...)
	if f.Stock = f.Stock[:0]; len(original.Stock) > 0 {
		f.Stock = append(f.Stock, original.Stock...)
	}
}

// Distance is the number of yards between two fighters.
func (f *Fight) Distance(a, b int) int { return gap(f.Fighters[a].Position, f.Fighters[b].Position) }

func gap(a, b int) int { return max(a-b, b-a) }

// Standing counts the fighters of a side who are up, and all who took part.
func (f *Fight) Standing(side Side) (up, all int) {
	for i := range f.Fighters {
		if fighter := &f.Fighters[i]; fighter.Side == side && !fighter.Removed {
			all++
			if fighter.Up() {
				up++
			}
		}
	}
	return up, all
}

// Decided reports whether either side has nobody left fighting.
func (f *Fight) Decided() bool {
	sides := 0
	for i := range f.Fighters {
		fighter := &f.Fighters[i]
		sides |= (1 - fighter.out()) << (fighter.Side & 1)
	}
	return sides != 1<<Party|1<<Foes
}

func (f *Fight) radPenalty(fighter *Fighter) int {
	return RadPenalty(f.Data.Figures(), fighter.RadEffect, fighter.Rads)
}
