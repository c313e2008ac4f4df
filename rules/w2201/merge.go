package w2201

import (
	"slices"
	"strings"
)

// Merge returns the character with the changes that another copy has had since
// both were as base. Amounts add up. Where both copies have changed one choice,
// this one's stands, and no text is ever erased.
func (c *Character) Merge(d *Data, base, other *Character) Character {
	m := c.Clone()
	m.Name, m.Alignment = reworded(base.Name, c.Name, other.Name), reworded(base.Alignment, c.Alignment, other.Alignment)
	m.Appearance, m.History = reworded(base.Appearance, c.Appearance, other.Appearance), reworded(base.History, c.History, other.History)
	switch {
	case other.Notes == base.Notes || strings.Contains(c.Notes, other.Notes):
	case strings.Contains(other.Notes, c.Notes):
		m.Notes = other.Notes
	default:
		m.Notes += "\n\n" + strings.TrimSpace(strings.TrimPrefix(other.Notes, base.Notes))
	}
	for _, name := range AllAttributes {
		m.Bought = m.Bought.With(name, chosen(base.Bought.Score(name), c.Bought.Score(name), other.Bought.Score(name)))
	}
	m.mergeMutations(base, other)
	for _, skill := range slices.Concat(base.Skills, other.Skills) {
		was, mine, theirs := base.LevelIn(skill.ID, skill.Tongue), c.LevelIn(skill.ID, skill.Tongue), other.LevelIn(skill.ID, skill.Tongue)
		if theirs != was && (mine == was || theirs > mine) {
			skill.Level = theirs
			m.SetSkill(skill)
		}
	}
	if c.Training.sameAs(base.Training) {
		m.Training = other.Training
	}
	m.shiftGear(base.Gear, other.Gear)
	if m.Wearing = chosen(base.Wearing, c.Wearing, other.Wearing); m.Worn() == nil && c.Worn() != nil && other.Worn() != nil {
		m.Wearing = other.Wearing
	}
	m.mergeBody(d, base, other)
	return m
}

func chosen[T comparable](base, mine, theirs T) T {
	if mine == base {
		return theirs
	}
	return mine
}

// reworded ignores an empty text, which a QR code may have left out.
func reworded(base, mine, theirs string) string {
	if theirs == "" {
		return mine
	}
	return chosen(base, mine, theirs)
}

// sameAs ignores the goal's copy of its row.
func (t Training) sameAs(other Training) bool {
	return t.Hours == other.Hours && t.Goal.ID == other.Goal.ID && t.Goal.Tongue == other.Goal.Tongue && t.Goal.Level == other.Goal.Level
}

func (c *Character) hasMutation(id string) bool {
	return slices.ContainsFunc(c.Mutations, func(held Mutation) bool { return held.ID == id })
}

func (c *Character) mergeMutations(base, other *Character) {
	c.Mutations = slices.DeleteFunc(c.Mutations, func(held Mutation) bool { return base.hasMutation(held.ID) && !other.hasMutation(held.ID) })
	for _, gained := range other.Mutations {
		if !base.hasMutation(gained.ID) && !c.hasMutation(gained.ID) {
			c.Mutations = append(c.Mutations, gained)
		}
	}
}

// shiftGear takes away what went between two piles, and adds what came.
func (c *Character) shiftGear(was, now Pile) {
	c.Gear = c.Gear.Without(was.Without(now...)...)
	c.Take(now.Without(was...)...)
}

func (c *Character) mergeBody(d *Data, base, other *Character) {
	// Rest on both copies cannot add up to more than full health.
	most := c.Traits(d)
	c.Lent = max(c.Lent+other.Lent-base.Lent, 0)
	c.Life = min(c.Life+other.Life-base.Life, max(most.Life+c.Lent, c.Life, other.Life))
	if other.State(d) == Dead && base.State(d) != Dead {
		c.Life = min(c.Life, other.Life)
	}
	c.Stamina = min(max(c.Stamina+other.Stamina-base.Stamina, 0), max(most.Stamina, c.Stamina, other.Stamina))
	c.Dose = min(max(c.Dose+other.Dose-base.Dose, 0), maxDose)
	if other.Life < base.Life || other.Stable != base.Stable || other.Steadying != base.Steadying {
		c.Stable, c.Steadying = other.Stable, other.Steadying
	}
	c.Rested, c.Sickening = chosen(base.Rested, c.Rested, other.Rested), chosen(base.Sickening, c.Sickening, other.Sickening)
	c.SuitHours = chosen(base.SuitHours, c.SuitHours, other.SuitHours)
	c.mergeWounds(base.Wounds, other.Wounds)
}

// mergeWounds gives the other copy the last word on each wound that it changed.
// Wounds have no names, so one that both changed is taken to be this copy's first
// that the base lacks.
func (c *Character) mergeWounds(base, other []Wound) {
	own := woundsWithout(c.Wounds, base)
	for _, gone := range woundsWithout(base, other) {
		if !slices.Contains(c.Wounds, gone) && len(own) > 0 {
			gone, own = own[0], own[1:]
		}
		c.Wounds = woundsWithout(c.Wounds, []Wound{gone})
	}
	c.Wounds = append(c.Wounds, woundsWithout(other, base)...)
}

func woundsWithout(wounds, less []Wound) []Wound {
	wounds = slices.Clone(wounds)
	for _, wound := range less {
		if at := slices.Index(wounds, wound); at >= 0 {
			wounds = slices.Delete(wounds, at, at+1)
		}
	}
	return wounds
}
