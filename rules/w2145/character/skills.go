package character

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/w2145"
)

// Skill is a character's training in one skill.
type Skill struct {
	ID         string `json:"id"`
	Speciality string `json:"speciality,omitempty"`
	// Raised counts the ranks added since it was learned. The rank itself is
	// not stored, because a table chooses whether skills start at 0 or 1.
	Raised int `json:"raised,omitempty"`
}

// Is reports whether two entries are the same skill and speciality.
func (s Skill) Is(other Skill) bool {
	return s.ID == other.ID && strings.EqualFold(strings.TrimSpace(s.Speciality), strings.TrimSpace(other.Speciality))
}

// SkillName names a skill with its speciality.
func (c *Character) SkillName(r Rules, skill Skill) string {
	name := c.SkillRow(r, skill.ID).Name
	if skill.Speciality != "" {
		name += " (" + skill.Speciality + ")"
	}
	return name
}

// Rank is the rank of a skill that the character has.
func (c *Character) Rank(r Rules, skill Skill) int {
	if c.SkillRow(r, skill.ID).SingleRank {
		return 1
	}
	return r.Switches.StartingRank() + skill.Raised
}

// Trained finds the character's best training in a skill, of any speciality.
func (c *Character) Trained(id string) (best Skill, trained bool) {
	for _, skill := range c.Skills {
		if skill.ID == id && (!trained || skill.Raised > best.Raised) {
			best, trained = skill, true
		}
	}
	return best, trained
}

// UntrainedTarget is the base target of a skill that the character lacks.
func (c *Character) UntrainedTarget(r Rules) int {
	target := r.Figures().Untrained
	for _, skill := range c.Skills {
		target = max(target, c.SkillRow(r, skill.ID).Untrained)
	}
	return target
}

// SkillTarget is the target for a skill, with armour's help but before rads.
// Without a speciality, it uses the best that the character has.
func (c *Character) SkillTarget(r Rules, skill Skill) int {
	known, trained := c.Trained(skill.ID)
	if at := slices.IndexFunc(c.Skills, skill.Is); at >= 0 {
		known = c.Skills[at]
	} else if skill.Speciality != "" {
		trained = false
	}
	target := c.UntrainedTarget(r)
	if trained {
		target = r.Figures().Trained + c.Rank(r, known)
	}
	if armour := c.Worn(r); armour != nil && armour.Skill == skill.ID {
		target += armour.Bonus
	}
	return target
}

// SkillCheck is the check for a skill, trained or not.
func (c *Character) SkillCheck(r Rules, skill Skill, modifier int) w2145.Check {
	return w2145.Check{Kind: w2145.SkillCheck, Target: c.SkillTarget(r, skill) + c.RadModifier(r) + modifier}
}

// AttributeCheck is the check for an attribute.
func (c *Character) AttributeCheck(r Rules, a Attribute, modifier int) w2145.Check {
	return w2145.Check{Kind: w2145.AttributeCheck, Target: *c.Score(a) + c.RadModifier(r) + modifier}
}

// SecondTry is the attribute check that may follow an unhurried failure.
func (c *Character) SecondTry(r Rules, a Attribute) w2145.Check {
	return c.AttributeCheck(r, a, r.Figures().SecondTry)
}

// CanTrain says why a skill cannot be learned or raised, or returns nil.
func (c *Character) CanTrain(r Rules, skill Skill) error {
	row := c.SkillRow(r, skill.ID)
	at := slices.IndexFunc(c.Skills, skill.Is)
	switch {
	case at < 0 && len(c.Skills) >= MaxSkills:
		return fmt.Errorf("A character can have at most %d skills.", MaxSkills)
	case at < 0 && len(row.Specialities) > 0 && strings.TrimSpace(skill.Speciality) == "":
		return errors.New(row.Name + " needs a speciality.")
	case at >= 0 && row.SingleRank:
		return errors.New(row.Name + " is limited to one rank.")
	case at >= 0 && c.Rank(r, c.Skills[at]) >= r.Figures().MaxRank:
		return fmt.Errorf("Ranks stop at %d.", r.Figures().MaxRank)
	}
	return nil
}

// Train adds a rank to a skill, or learns it.
func (c *Character) Train(r Rules, skill Skill) error {
	if err := c.CanTrain(r, skill); err != nil {
		return err
	}
	if at := slices.IndexFunc(c.Skills, skill.Is); at >= 0 {
		c.Skills[at].Raised++
		return nil
	}
	c.Skills = append(c.Skills, Skill{ID: skill.ID, Speciality: strings.TrimSpace(skill.Speciality)})
	c.CopyHomebrew(r)
	return nil
}

// Untrain takes a rank from a skill, or forgets one that was never raised.
func (c *Character) Untrain(r Rules, skill Skill) {
	switch at := slices.IndexFunc(c.Skills, skill.Is); {
	case at < 0:
	case c.Skills[at].Raised > 0:
		c.Skills[at].Raised--
	default:
		c.Skills = slices.Delete(c.Skills, at, at+1)
		c.CopyHomebrew(r)
	}
}
