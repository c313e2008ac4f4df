package character

import (
	"errors"

	"wasteland/rules/random"
)

// SpendLuck pays for one reroll.
func (c *Character) SpendLuck() error {
	if c.Luck < 1 {
		return errors.New("You are out of Luck. The GM gives it for good play.")
	}
	c.Luck--
	return nil
}

// Span is where one roll's dice lie among all the faces that an action rolled.
type Span struct{ From, To int }

// Reroll is the dice for repeating an action with Luck: they show the same
// faces as before, except that those in the span, and any that the first
// attempt never came to, are fresh.
func Reroll(faces []int, span Span, fresh random.Source) random.Source {
	return &reroll{faces: faces, span: span, fresh: fresh}
}

type reroll struct {
	faces []int
	span  Span
	next  int
	fresh random.Source
}

func (r *reroll) Roll(sides int) int {
	at := r.next
	r.next++
	if at >= r.span.From && at < r.span.To || at >= len(r.faces) || r.faces[at] > sides {
		return r.fresh.Roll(sides)
	}
	return r.faces[at]
}
