package character

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Picks is how many skills a new character has.
func (r Rules) Picks() int { return r.Figures().ClassSkills + r.Figures().FreeSkills }

// class is nil until the draft has a class that the table plays with.
func (d *Draft) class(r Rules) *w2145.Class { return data.Find(r.Classes, d.Class) }

func outsiders(class *w2145.Class, skills []Skill) int {
	count := 0
	for _, skill := range skills {
		if !slices.Contains(class.Skills, skill.ID) {
			count++
		}
	}
	return count
}

// ChooseClass sets the class, and drops the skill picks that it does not allow.
func (d *Draft) ChooseClass(r Rules, id string) {
	picks := d.Skills
	d.Class, d.Skills = id, nil
	for _, skill := range picks {
		if d.CanPick(r, skill) == nil {
			d.Skills = append(d.Skills, skill)
		}
	}
}

// CanPick says why a skill cannot be added to the picks, or returns nil.
func (d *Draft) CanPick(r Rules, skill Skill) error {
	class, row := d.class(r), data.Find(r.Skills, skill.ID)
	switch {
	case class == nil:
		return errors.New("Choose a class first.")
	case row == nil:
		return errors.New(lostRow(skill.ID).Name + " is not a skill at this table.")
	case len(d.Skills) >= r.Picks():
		return fmt.Errorf("All %d skills are picked. Drop one first.", r.Picks())
	case slices.ContainsFunc(d.Skills, func(other Skill) bool {
		return other.ID == skill.ID && (len(row.Specialities) == 0 || other.Is(skill))
	}):
		return errors.New(row.Name + " is already picked.")
	case !slices.Contains(class.Skills, skill.ID) && outsiders(class, d.Skills) >= r.Figures().FreeSkills:
		return fmt.Errorf("Only %d of the skills can come from outside the %s list.", r.Figures().FreeSkills, class.Name)
	}
	return nil
}

// freshSpecialities lists a skill's example specialities that are not picked.
func (d *Draft) freshSpecialities(row *w2145.Skill) []string {
	return slices.DeleteFunc(slices.Clone(row.Specialities), func(speciality string) bool {
		return slices.ContainsFunc(d.Skills, Skill{ID: row.ID, Speciality: speciality}.Is)
	})
}

// Pick adds a skill. One that needs a speciality starts with an unused example.
func (d *Draft) Pick(r Rules, id string) error {
	skill := Skill{ID: id}
	if row := data.Find(r.Skills, id); row != nil {
		if fresh := d.freshSpecialities(row); len(fresh) > 0 {
			skill.Speciality = fresh[0]
		}
	}
	if err := d.CanPick(r, skill); err != nil {
		return err
	}
	d.Skills = append(d.Skills, skill)
	return nil
}

// Unpick drops the pick at that position.
func (d *Draft) Unpick(at int) { d.Skills = slices.Delete(d.Skills, at, at+1) }

// Specialise changes the speciality of the pick at that position.
func (d *Draft) Specialise(at int, speciality string) {
	d.Skills[at].Speciality = strings.TrimSpace(speciality)
}

// CanRaise reports whether a skill can take the extra rank.
func (r Rules) CanRaise(skill Skill) bool {
	row := data.Find(r.Skills, skill.ID)
	return row != nil && !row.SingleRank && r.Switches.StartingRank() < r.Figures().MaxRank
}

// Raise moves the extra rank to the pick at that position.
func (d *Draft) Raise(r Rules, at int) error {
	if !r.CanRaise(d.Skills[at]) {
		return errors.New("That skill is limited to one rank.")
	}
	for i := range d.Skills {
		d.Skills[i].Raised = 0
	}
	d.Skills[at].Raised = 1
	return nil
}

func (d *Draft) raised() int {
	ranks := 0
	for _, skill := range d.Skills {
		ranks += skill.Raised
	}
	return ranks
}

// Budget is the caps rolled, or until then the most that the roll could give.
func (d *Draft) Budget(r Rules) int {
	if d.Caps.Made {
		return d.Caps.Total
	}
	return r.Figures().StartingCaps.Max()
}

// OutOfReach returns the cheapest way to use a weapon skill, if even that is
// beyond the draft's Budget.
func (d *Draft) OutOfReach(r Rules, skillID string) (cheapest *w2145.Weapon, cost int) {
	if cheapest, cost = r.Cheapest(skillID); cost > d.Budget(r) && skillID != r.Figures().UnarmedSkill {
		return cheapest, cost
	}
	return nil, 0
}

func (d *Draft) canArm(r Rules, skillID string) bool {
	cheapest, cost := r.Cheapest(skillID)
	return cheapest != nil && cost <= d.Budget(r)
}

// fillSkills completes the picks at random. The last is a weapon skill that the
// character can afford to use, if it has none by then.
func (d *Draft) fillSkills(r Rules, source random.Source) {
	class := d.class(r)
	if class == nil {
		return
	}
	for len(d.Skills) < r.Picks() {
		open := d.openSkills(r)
		if len(d.Skills)-outsiders(class, d.Skills) < r.Figures().ClassSkills {
			open = prefer(open, func(row *w2145.Skill) bool { return slices.Contains(class.Skills, row.ID) })
		}
		if len(d.Skills) == r.Picks()-1 && !slices.ContainsFunc(d.Skills, func(s Skill) bool { return d.canArm(r, s.ID) }) {
			open = prefer(open, func(row *w2145.Skill) bool { return d.canArm(r, row.ID) })
		}
		row := pick(open, source)
		if row == nil {
			break
		}
		d.Skills = append(d.Skills, Skill{ID: row.ID, Speciality: pick(d.freshSpecialities(row), source)})
	}
	d.fillRank(r, source)
}

// openSkills lists the skills that could be picked next and are not yet.
func (d *Draft) openSkills(r Rules) []*w2145.Skill {
	var open []*w2145.Skill
	class := d.class(r)
	free := outsiders(class, d.Skills) < r.Figures().FreeSkills
	for i := range r.Skills {
		row := &r.Skills[i]
		if (free || slices.Contains(class.Skills, row.ID)) && !slices.ContainsFunc(d.Skills, func(s Skill) bool { return s.ID == row.ID }) {
			open = append(open, row)
		}
	}
	return open
}

// prefer narrows the skills to those that suit, unless none does.
func prefer(rows []*w2145.Skill, suits func(*w2145.Skill) bool) []*w2145.Skill {
	if suited := slices.DeleteFunc(slices.Clone(rows), func(row *w2145.Skill) bool { return !suits(row) }); len(suited) > 0 {
		return suited
	}
	return rows
}

// fillRank places the extra rank, but not on a weapon that is out of reach.
func (d *Draft) fillRank(r Rules, source random.Source) {
	var allowed, useful []int
	for i, skill := range d.Skills {
		if !r.CanRaise(skill) {
			continue
		}
		allowed = append(allowed, i)
		if dear, _ := d.OutOfReach(r, skill.ID); dear == nil {
			useful = append(useful, i)
		}
	}
	if len(useful) == 0 {
		useful = allowed
	}
	if d.raised() == 0 && len(useful) > 0 {
		d.Skills[pick(useful, source)].Raised = 1
	}
}
