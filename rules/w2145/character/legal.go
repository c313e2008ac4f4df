package character

import (
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/data"
)

// Problem is something that keeps a draft from being a legal character.
type Problem struct {
	Part    Part
	Message string
}

// Problems lists what is missing or against the rules. A legal draft has none.
func (d *Draft) Problems(r Rules) []Problem {
	var problems []Problem
	if strings.TrimSpace(d.Name) == "" {
		problems = append(problems, Problem{NamePart, "Give the character a name."})
	}
	for _, part := range Parts {
		if made, expr := d.Dice(r, part); made != nil && !made.Made {
			problems = append(problems, Problem{part, "Roll " + part.Name() + "."})
		} else if made != nil && (made.Total < expr.Min() || made.Total > expr.Max()) {
			problems = append(problems, Problem{part, fmt.Sprintf("%s cannot give %d for %s.", expr, made.Total, part.Name())})
		}
	}
	if d.class(r) == nil {
		problems = append(problems, Problem{ClassPart, "Choose a class."})
	} else if message := d.skillProblem(r); message != "" {
		problems = append(problems, Problem{SkillsPart, message})
	}
	if over := d.Spent - d.Caps.Total; over > 0 {
		problems = append(problems, Problem{GearPart, fmt.Sprintf("The gear costs %d caps more than you have.", over)})
	}
	return problems
}

func (d *Draft) skillProblem(r Rules) string {
	replay := Draft{Class: d.Class}
	for _, skill := range d.Skills {
		if err := replay.CanPick(r, skill); err != nil {
			return err.Error()
		}
		row := data.Find(r.Skills, skill.ID)
		if len(row.Specialities) > 0 && skill.Speciality == "" {
			return "Name a speciality for " + row.Name + "."
		}
		if skill.Raised > 0 && !r.CanRaise(skill) {
			return row.Name + " is limited to one rank."
		}
		replay.Skills = append(replay.Skills, skill)
	}
	switch left := r.Picks() - len(d.Skills); {
	case left > 0 && len(d.openSkills(r)) > 0:
		return fmt.Sprintf("Pick %d more of your %d skills.", left, r.Picks())
	case d.raised() > 1 || d.raised() == 0 && slices.ContainsFunc(d.Skills, r.CanRaise):
		return "Give one skill the extra rank."
	}
	return ""
}

// Name is the part as a sentence would name it.
func (p Part) Name() string {
	if p == HPPart || slices.ContainsFunc(AllAttributes[:], func(a Attribute) bool { return a.Part() == p }) {
		return strings.ToUpper(string(p))
	}
	return string(p)
}
