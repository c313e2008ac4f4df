package combat

import (
	"slices"

	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Journal writes down one action: its rolls, their faces and what they did.
// Given the events of an earlier run, it repeats their faces.
type Journal struct {
	Events []Event
	// Dice picks the dice for a roll that has no earlier faces. The roll's
	// Kind, By and On are set.
	Dice func(roll *Event) random.Source

	earlier []Event
	repeat  []int
}

// NewJournal takes its faces from the earlier events where it can, and from
// source otherwise. A roll repeats the first unused one of the same kind by
// the same fighter, so that changing one roll leaves the others alone.
func NewJournal(source random.Source, earlier ...Event) *Journal {
	return &Journal{Dice: func(*Event) random.Source { return source }, earlier: slices.Clone(earlier)}
}

// Roll gives the next face of the roll that is being made.
func (j *Journal) Roll(sides int) int {
	roll := &j.Events[len(j.Events)-1]
	var face int
	if len(j.repeat) > 0 && j.repeat[0] >= 1 && j.repeat[0] <= sides {
		face, j.repeat = j.repeat[0], j.repeat[1:]
	} else {
		face, j.repeat = j.Dice(roll).Roll(sides), nil
	}
	roll.Faces = append(roll.Faces, face)
	return face
}

func (f *Fight) note(event Event) { f.journal.Events = append(f.journal.Events, event) }

// last is the event most recently written down.
func (f *Fight) last() *Event { return &f.journal.Events[len(f.journal.Events)-1] }

// open writes down a roll that is about to be made.
func (f *Fight) open(roll Event) *Event {
	j := f.journal
	j.repeat = nil
	for i := range j.earlier {
		if earlier := &j.earlier[i]; earlier.Kind == roll.Kind && earlier.By == roll.By {
			j.repeat, roll.Lucky, earlier.Kind = earlier.Faces, earlier.Lucky, ""
			break
		}
	}
	if roll.Lucky && roll.By != Nobody {
		f.Fighters[roll.By].Luck = max(0, f.Fighters[roll.By].Luck-1)
	}
	f.note(roll)
	return f.last()
}

// Check rolls a check, through the journal if there is one.
func (f *Fight) Check(kind Kind, by, on int, check w2145.Check) (total int, passed bool) {
	if f.generator != nil {
		total = f.generator.Sum(2, d6)
		return total, check.Passes(total, f.Switches)
	}
	if f.journal == nil {
		result := check.Roll(f.dice, f.Switches)
		return result.Total, result.Passed
	}
	roll := f.open(Event{Kind: kind, By: by, On: on, Target: check.Target})
	result := check.Roll(f.dice, f.Switches)
	roll.Value, roll.Passed = result.Total, result.Passed
	return result.Total, result.Passed
}

// Roll rolls some dice, through the journal if there is one.
func (f *Fight) Roll(kind Kind, by, on int, expr *dice.Expr) int {
	if f.journal == nil {
		return expr.Total(f.dice)
	}
	roll := f.open(Event{Kind: kind, By: by, On: on, What: expr.String()})
	roll.Value = expr.Total(f.dice)
	return roll.Value
}

func (f *Fight) die(kind Kind, by, on int) int {
	if f.journal == nil {
		return f.dice.Roll(d6)
	}
	roll := f.open(Event{Kind: kind, By: by, On: on})
	roll.Value = f.dice.Roll(d6)
	return roll.Value
}
