package w2201

import (
	"errors"
	"fmt"
	"slices"
)

// HighestLevel is mastery of a skill.
const HighestLevel = 5

// The skills that the rules themselves call on.
const (
	Medic    = "medic"
	Brawling = "brawling"
)

// Learned is a skill at a level, with the figures of its row.
type Learned struct {
	ID      string `json:"id"`
	Level   int    `json:"level"`
	Tongue  string `json:"tongue,omitempty"`
	Name    string `json:"name,omitempty"`
	Minimum int    `json:"minimum,omitzero"`
	Pack    string `json:"pack,omitempty"`
}

// At returns the skill at a level. The tongue matters only to a language.
func (s *Skill) At(level int, tongue string) Learned {
	if !s.Language {
		tongue = ""
	}
	return Learned{ID: s.ID, Level: level, Tongue: tongue, Name: s.Name, Minimum: s.Minimum, Pack: s.Pack}
}

// Title is the skill's name, with its language if it has one.
func (l Learned) Title() string {
	if l.Tongue != "" {
		return l.Name + " (" + l.Tongue + ")"
	}
	return l.Name
}

// Next is the same skill one level up.
func (l Learned) Next() Learned {
	l.Level++
	return l
}

// Needs is the Intelligence that this level calls for.
func (l Learned) Needs() int { return l.Minimum + l.Level - 1 }

// Cost is the skill points that this level costs from nothing: each step
// costs the level that it reaches.
func (l Learned) Cost() int { return l.Level * (l.Level + 1) / 2 }

// Level is the character's level in a skill, or 0.
func (c *Character) Level(id string) int { return c.LevelIn(id, "") }

// LevelIn is Level for one language.
func (c *Character) LevelIn(id, tongue string) int {
	if at := c.skillIndex(id, tongue); at >= 0 {
		return c.Skills[at].Level
	}
	return 0
}

func (c *Character) skillIndex(id, tongue string) int {
	return slices.IndexFunc(c.Skills, func(l Learned) bool { return l.ID == id && l.Tongue == tongue })
}

// SetSkill records a level without asking whether it is allowed; 0 forgets it.
func (c *Character) SetSkill(skill Learned) {
	switch at := c.skillIndex(skill.ID, skill.Tongue); {
	case at >= 0 && skill.Level <= 0:
		c.Skills = slices.Delete(c.Skills, at, at+1)
	case at >= 0:
		c.Skills[at] = skill
	case skill.Level > 0:
		c.Skills = append(c.Skills, skill)
	}
}

// Languages counts the native tongue and every one learned.
func (c *Character) Languages() int {
	count := 1
	for _, skill := range c.Skills {
		if skill.Tongue != "" {
			count++
		}
	}
	return count
}

// CanLearn says why a level is beyond the character, if it is.
func (c *Character) CanLearn(d *Data, goal Learned) error {
	intelligence := c.Attributes().Intelligence
	switch {
	case goal.Level > HighestLevel:
		return fmt.Errorf("Level %d is the highest.", HighestLevel)
	case goal.Needs() > intelligence:
		return fmt.Errorf("Level %d needs Intelligence %d; you have %d.", goal.Level, goal.Needs(), intelligence)
	case goal.Tongue != "" && c.LevelIn(goal.ID, goal.Tongue) == 0 && c.Languages() >= c.Traits(d).Languages:
		return fmt.Errorf("Intelligence %d has no room for another language.", intelligence)
	}
	return nil
}

// Training is a level being worked towards.
type Training struct {
	Goal   Learned `json:"goal"`
	Taught bool    `json:"taught,omitempty"`
	Hours  int     `json:"hours"` // still to go
}

// DaysLeft rounds the time still to go up to whole days.
func (t Training) DaysLeft() int { return (t.Hours + Day - 1) / Day }

// TrainingWeeks is how long a level takes to learn.
func (d *Data) TrainingWeeks(level int, taught bool) int {
	if taught {
		return level * d.Core().TaughtWeeks
	}
	return level * d.Core().AloneWeeks
}

// Train starts work on the next level of a skill, dropping any other training.
func (c *Character) Train(d *Data, goal Learned, taught bool) error {
	if goal.Level != c.LevelIn(goal.ID, goal.Tongue)+1 {
		return errors.New("Levels are learned one at a time.")
	}
	if err := c.CanLearn(d, goal); err != nil {
		return err
	}
	c.Training = Training{Goal: goal, Taught: taught, Hours: d.TrainingWeeks(goal.Level, taught) * Week}
	return nil
}

// Study puts hours into the training, and reports whether that finished it.
// It stalls while lost Intelligence puts the level out of reach.
func (c *Character) Study(d *Data, hours int) bool {
	goal := c.Training.Goal
	if c.Training.Hours <= 0 || c.CanLearn(d, goal) != nil {
		return false
	}
	if c.Training.Hours -= hours; c.Training.Hours > 0 {
		return false
	}
	goal.Level = max(goal.Level, c.LevelIn(goal.ID, goal.Tongue))
	c.SetSkill(goal)
	c.Training = Training{}
	return true
}
