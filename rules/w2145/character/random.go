package character

import (
	"slices"
	"strings"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Wish says what a random character must be. Empty fields are left to the dice.
type Wish struct {
	Name string
	// Class is the id of a class.
	Class string
	// Creature is the id of a monster that can be built as a character, such as
	// a Super Mutant. It decides the class.
	Creature string
}

// Random makes a legal, named and equipped character.
func Random(r Rules, wish Wish, source random.Source) *Character {
	draft := Draft{Name: wish.Name, Class: wish.Class}
	creature := (&Character{Creature: wish.Creature}).CreatureRow(r)
	if creature == nil || creature.AsAPerson == nil {
		draft.Fill(r, source)
		return draft.Character(r)
	}
	draft.Class = creature.AsAPerson.Class
	draft.Fill(r, source)
	c := draft.Character(r)
	c.Creature, c.History = creature.ID, ""
	if modifiers := creature.AsAPerson.Modifiers; modifiers != nil {
		c.Attributes = draft.attributes(r, *modifiers, MaxScore)
	}
	c.MaxHP = max(1, creature.HP.Total(source))
	c.HP = c.MaxHP
	c.CopyHomebrew(r)
	return c
}

// Fill rolls whatever the draft still lacks, and keeps all that it has.
func (d *Draft) Fill(r Rules, source random.Source) {
	for _, part := range Parts {
		switch {
		case part == SkillsPart:
			d.fillSkills(r, source)
		case !d.Has(r, part) || part == ClassPart && d.class(r) == nil:
			d.Roll(r, part, source)
		}
	}
}

// RollAll rolls again every part that is not locked.
func (d *Draft) RollAll(r Rules, source random.Source) {
	for _, part := range Parts {
		if !d.IsLocked(part) {
			d.Roll(r, part, source)
		}
	}
	d.Fill(r, source)
}

// Reroll rolls one part again, and then the unlocked parts that hang on it.
func (d *Draft) Reroll(r Rules, part Part, source random.Source) {
	d.Roll(r, part, source)
	d.Follow(r, part, source)
}

// Follow rolls again the unlocked parts that hang on a part that has changed.
func (d *Draft) Follow(r Rules, changed Part, source random.Source) {
	var followers []Part
	switch changed {
	case ClassPart:
		followers = []Part{SkillsPart, GearPart, NamePart, HistoryPart}
	case SkillsPart, CapsPart:
		followers = []Part{GearPart}
	}
	for _, part := range followers {
		if !d.IsLocked(part) {
			d.Roll(r, part, source)
		}
	}
	d.fillSkills(r, source)
}

// capsTries bounds the search for a roll of caps that pays for locked gear.
const capsTries = 200

// Roll rolls one part and nothing else. The class and the caps come out so that
// locked skills and locked gear stay legal.
func (d *Draft) Roll(r Rules, part Part, source random.Source) {
	switch part {
	case NamePart:
		d.Name = randomName(r, d.Class, source)
	case HistoryPart:
		d.History = randomHistory(r, d.Class, source)
	case ClassPart:
		d.rollClass(r, source)
	case SkillsPart:
		d.Skills = nil
		d.fillSkills(r, source)
	case GearPart:
		d.Gear, d.Spent = nil, 0
		c := d.Character(r)
		c.Outfit(r, source)
		d.Gear, d.Spent = c.Gear, d.Caps.Total-c.Caps
	case CapsPart:
		for range capsTries {
			if caps := roll(r.Figures().StartingCaps, source); !d.IsLocked(GearPart) || caps.Total >= d.Spent {
				d.Caps = caps
				break
			}
		}
	default:
		if made, expr := d.Dice(r, part); made != nil {
			*made = roll(expr, source)
		}
	}
}

func (d *Draft) rollClass(r Rules, source random.Source) {
	var all, fitting []string
	for i := range r.Classes {
		all = append(all, r.Classes[i].ID)
		if !d.IsLocked(SkillsPart) || outsiders(&r.Classes[i], d.Skills) <= r.Figures().FreeSkills {
			fitting = append(fitting, r.Classes[i].ID)
		}
	}
	if len(fitting) == 0 {
		fitting = all
	}
	d.ChooseClass(r, pick(fitting, source))
}

func randomName(r Rules, class string, source random.Source) string {
	var own, common []*w2145.NameList
	for i := range r.Names {
		if list := &r.Names[i]; slices.Contains(list.Classes, class) {
			own = append(own, list)
		} else if len(list.Classes) == 0 {
			common = append(common, list)
		}
	}
	if len(own) == 0 {
		own = common
	}
	if list := pick(own, source); list != nil {
		return Shorten(strings.TrimSpace(pick(list.Given, source)+" "+pick(list.Bynames, source)), MaxName)
	}
	return "Stranger"
}

func randomHistory(r Rules, class string, source random.Source) string {
	var pasts, presents []string
	for _, history := range r.Histories {
		if len(history.Classes) == 0 || slices.Contains(history.Classes, class) {
			pasts, presents = append(pasts, history.Pasts...), append(presents, history.Presents...)
		}
	}
	return Shorten(strings.TrimSpace(pick(pasts, source)+" "+pick(presents, source)), MaxHistory)
}
