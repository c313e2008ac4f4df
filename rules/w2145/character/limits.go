package character

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// The most that a character can hold. Texts are measured in characters.
const (
	MaxName    = 100
	MaxHistory = 500
	MaxNotes   = 20_000
	MaxSkills  = 200
	MaxGear    = 500
	MaxLevel   = 999
	MaxScore   = 99
	MaxFigure  = data.MaxNumber
	// MaxFights is how many fights a character remembers having written back.
	MaxFights = 50
)

// Shorten cuts text to at most that many characters.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit])
}

// Check refuses a character that is past the limits or makes no sense, such as
// one from a damaged file. It does not judge legality, which the GM may bend,
// and it needs no tables.
func (c *Character) Check() error {
	err := cmp.Or(
		checkWords(c.Name, c.History), checkText("the notes", c.Notes, MaxNotes),
		checkID("class", c.Class), checkID("creature", cmp.Or(c.Creature, "none")),
		checkNumber("maximum HP", c.MaxHP, 1, MaxFigure), checkNumber("HP", c.HP, -MaxFigure, c.MaxHP),
		checkNumber("rads", c.Rads, 0, MaxFigure), checkNumber("Luck", c.Luck, 0, MaxFigure),
		checkNumber("XP", c.XP, 0, MaxFigure), checkNumber("the level", c.Level, 1, MaxLevel),
		checkNumber("caps", c.Caps, 0, MaxFigure), checkNumber("the number of fights", len(c.Fights), 0, MaxFights),
		checkSkills(c.Skills), checkGear(c.Gear), c.Homebrew.check(),
	)
	for _, a := range AllAttributes {
		err = cmp.Or(err, checkNumber(a.String(), *c.Score(a), 0, MaxScore))
	}
	if c.Mutation != nil {
		err = cmp.Or(err, checkNumber("the mutated attribute", int(c.Mutation.Attribute), int(STR), int(CHA)))
	}
	return err
}

// Check refuses a draft that is past the limits or makes no sense.
func (d *Draft) Check() error {
	return cmp.Or(checkWords(d.Name, d.History), checkID("class", cmp.Or(d.Class, "none")), checkSkills(d.Skills), checkGear(d.Gear))
}

func checkWords(name, history string) error {
	return cmp.Or(checkText("the name", name, MaxName), checkText("the history", history, MaxHistory))
}

func checkSkills(skills []Skill) error {
	err := checkNumber("the number of skills", len(skills), 0, MaxSkills)
	for _, skill := range skills {
		err = cmp.Or(err, checkID("skill", skill.ID), checkText("a speciality", skill.Speciality, MaxName), checkNumber("a skill's added ranks", skill.Raised, 0, MaxScore))
	}
	return err
}

func checkGear(gear []Item) error {
	if err := checkNumber("the number of different items", len(gear), 0, MaxGear); err != nil {
		return err
	}
	for i, item := range gear {
		err := cmp.Or(
			checkID("item", item.ID), checkNumber("an item's count", item.Count, 1, MaxFigure),
			checkNumber("a weapon's load", item.Loaded, 0, MaxFigure), checkNumber("the number thrown", item.Thrown, 0, item.Count),
		)
		switch {
		case err != nil:
			return err
		case !slices.Contains(Kinds[:], item.Kind):
			return fmt.Errorf("%.40q is not a kind of item", item.Kind)
		case slices.ContainsFunc(gear[:i], func(other Item) bool { return other.Thing == item.Thing }):
			return fmt.Errorf("%q is listed twice", item.ID)
		}
	}
	return nil
}

// check holds the copies to the same columns as the tables that they came from.
func (h *Homebrew) check() error {
	text, err := json.Marshal(h)
	if err != nil || string(text) == "{}" {
		return err
	}
	var tables data.Tables
	if err := json.Unmarshal(text, &tables); err != nil {
		return err
	}
	for _, table := range data.Schema(&w2145.Data{}).Columns {
		for _, row := range tables[table.Name] {
			if problems := data.CheckRow(table, row); len(problems) > 0 {
				return errors.New("homebrew " + problems[0].Error())
			}
		}
	}
	return nil
}

func checkID(what, id string) error {
	if !data.IsID(id) {
		return fmt.Errorf("%.40q is not the id of any %s", id, what)
	}
	return nil
}

func checkText(what, text string, limit int) error {
	if !utf8.ValidString(text) {
		return errors.New(what + " must be Unicode text")
	}
	if count := utf8.RuneCountInString(text); count > limit {
		return fmt.Errorf("%s can have %d characters, not %d", what, limit, count)
	}
	return nil
}

func checkNumber(what string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, low, high, value)
	}
	return nil
}
