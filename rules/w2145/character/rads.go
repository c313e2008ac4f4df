package character

import (
	"errors"
	"fmt"

	"wasteland/rules/dice"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Mutation records the attribute that radiation shifted.
type Mutation struct {
	Attribute Attribute `json:"attribute"`
	Shift     int       `json:"shift"`
}

func (m Mutation) String() string { return fmt.Sprintf("%s %+d", m.Attribute, m.Shift) }

// Dose is how many of those rads the character absorbs.
func (c *Character) Dose(r Rules, rads int) int { return combat.Absorbed(c.ClassRow(r).Rads, rads) }

// feltRads is zero for those who record rads but ignore them.
func (c *Character) feltRads(r Rules) int {
	if c.ClassRow(r).Rads == w2145.ImmuneRads {
		return 0
	}
	return c.Rads
}

// RadModifier is what radiation sickness does to every target: 0 or less.
func (c *Character) RadModifier(r Rules) int {
	return combat.RadPenalty(r.Figures(), c.ClassRow(r).Rads, c.Rads)
}

// Irradiate gives the character a dose, and returns the rads absorbed.
func (c *Character) Irradiate(r Rules, rads int) int {
	dose := c.Dose(r, max(0, rads))
	c.Rads = min(c.Rads+dose, MaxFigure)
	return dose
}

// MutationDue reports whether a living character has yet to roll the mutation
// that its rads call for.
func (c *Character) MutationDue(r Rules) bool {
	return c.Mutation == nil && c.feltRads(r) >= r.Figures().MutationRads && c.Condition(r) != Dead
}

// Mutate shifts a random attribute by one, if a mutation is due.
func (c *Character) Mutate(r Rules, journal *combat.Journal) error {
	if !c.MutationDue(r) {
		return errors.New("No mutation is due.")
	}
	// Sixes are rolled again rather than using a d5, which nobody owns.
	which, way := dice.MustParse("1d6r6"), dice.MustParse("1d6")
	mutation := Mutation{Shift: 1}
	c.alone(r, journal, func(fight *combat.Fight) {
		mutation.Attribute = AllAttributes[fight.Roll(MutatedRoll, Self, Self, &which)-1]
		if fight.Roll(MutationRoll, Self, Self, &way) <= 3 {
			mutation.Shift = -1
		}
	})
	score, figures := c.Score(mutation.Attribute), r.Figures()
	*score = min(max(*score+mutation.Shift, min(*score, figures.MinAttribute)), max(*score, figures.MaxAttribute))
	c.Mutation = &mutation
	return nil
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
	if c.MutationDue(r) {
		return 0, 0, errors.New("Too late: roll the mutation first.")
	}
	rads, fee = c.CurableRads(r, wanted)
	c.Rads, c.Caps = c.Rads-rads, c.Caps-fee
	return rads, fee, nil
}
