package character

import (
	"fmt"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Mutation records the attribute that radiation shifted.
type Mutation struct {
	Attribute Attribute `json:"attribute"`
	Shift     int       `json:"shift"`
}

func (m Mutation) String() string { return fmt.Sprintf("%s %+d", m.Attribute, m.Shift) }

// Dose is how many of those rads the character absorbs.
func (c *Character) Dose(r Rules, rads int) int {
	if c.ClassRow(r).Rads == w2145.HalfRads {
		return rads / 2
	}
	return rads
}

// feltRads is zero for those who record rads but ignore them.
func (c *Character) feltRads(r Rules) int {
	if c.ClassRow(r).Rads == w2145.ImmuneRads {
		return 0
	}
	return c.Rads
}

// RadModifier is what radiation sickness does to every target: 0 or less.
func (c *Character) RadModifier(r Rules) int { return -(c.feltRads(r) / r.Figures().RadStep) }

// Irradiate gives the character a dose, mutates it if that is now due, and
// returns the rads absorbed.
func (c *Character) Irradiate(r Rules, rads int, source random.Source) int {
	dose := c.Dose(r, max(0, rads))
	c.Rads = min(c.Rads+dose, MaxFigure)
	c.Mutate(r, source)
	return dose
}

// MutationDue reports whether a living character has yet to roll the mutation
// that its rads call for.
func (c *Character) MutationDue(r Rules) bool {
	return c.Mutation == nil && c.feltRads(r) >= r.Figures().MutationRads && c.Condition(r) != Dead
}

// Mutate shifts a random attribute by one, if a mutation is due.
func (c *Character) Mutate(r Rules, source random.Source) {
	if !c.MutationDue(r) {
		return
	}
	// A d6 with sixes rolled again, so that real dice can make this roll.
	face := source.Roll(6)
	for face > len(AllAttributes) {
		face = source.Roll(6)
	}
	mutation := Mutation{Attribute: AllAttributes[face-1], Shift: 1}
	if source.Roll(6) <= 3 {
		mutation.Shift = -1
	}
	score, figures := c.Score(mutation.Attribute), r.Figures()
	*score = min(max(*score+mutation.Shift, min(*score, figures.MinAttribute)), max(*score, figures.MaxAttribute))
	c.Mutation = &mutation
}

// CurableRads is how many of the wanted rads a doctor would remove for the
// caps that the character has, and the fee.
func (c *Character) CurableRads(r Rules, wanted int) (rads, fee int) {
	treatment := Ware{Cost: r.Figures().RadCureCost}
	rads = treatment.LotsWithin(min(max(0, wanted), c.Rads), c.Caps)
	return rads, treatment.Price(rads)
}

// CureRads pays a doctor to remove as many of those rads as can be afforded.
func (c *Character) CureRads(r Rules, wanted int) (rads, fee int, err error) {
	if c.Condition(r) == Dead {
		return 0, 0, ErrDead
	}
	rads, fee = c.CurableRads(r, wanted)
	c.Rads, c.Caps = c.Rads-rads, c.Caps-fee
	return rads, fee, nil
}
