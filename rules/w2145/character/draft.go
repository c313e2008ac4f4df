package character

import (
	"fmt"
	"slices"

	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

// Draft is a character being made: the rolls and choices so far, in any order.
type Draft struct {
	Name    string `json:"name,omitempty"`
	History string `json:"history,omitempty"`
	// Scores are the attribute rolls, in the order of AllAttributes.
	Scores [5]Roll `json:"scores"`
	Rads   Roll    `json:"rads,omitzero"`
	HP     Roll    `json:"hp,omitzero"`
	Caps   Roll    `json:"caps,omitzero"`
	Class  string  `json:"class,omitempty"`
	// Skills are the picks; the one with the extra rank is Raised.
	Skills []Skill `json:"skills,omitempty"`
	Gear   []Item  `json:"gear,omitempty"`
	Spent  int     `json:"spent,omitempty"`
	Locked []Part  `json:"locked,omitempty"`
}

// Roll is one of a draft's rolls. One that was typed in has no faces.
type Roll struct {
	Total int   `json:"total"`
	Faces []int `json:"faces,omitempty"`
	Made  bool  `json:"made,omitempty"`
}

func roll(expr dice.Expr, source random.Source) Roll {
	recorder := random.Record(source)
	total := expr.Total(recorder)
	return Roll{Total: total, Faces: recorder.Faces, Made: true}
}

// Part is a piece of a draft that can be locked or rolled again.
type Part string

// The parts besides the attributes, whose parts are named by Attribute.Part.
const (
	NamePart    Part = "name"
	HistoryPart Part = "history"
	RadsPart    Part = "rads"
	HPPart      Part = "hp"
	ClassPart   Part = "class"
	SkillsPart  Part = "skills"
	CapsPart    Part = "caps"
	GearPart    Part = "gear"
)

// Part is the attribute's part of a draft.
func (a Attribute) Part() Part { return Part(a.ID()) }

// Parts lists every part, each after those that it depends on.
var Parts = [...]Part{"str", "dex", "end", "int", "cha", RadsPart, HPPart, ClassPart, CapsPart, SkillsPart, GearPart, NamePart, HistoryPart}

// Clone returns a copy that can be changed without touching the original.
func (d *Draft) Clone() *Draft {
	clone := *d
	clone.Skills, clone.Gear, clone.Locked = slices.Clone(d.Skills), slices.Clone(d.Gear), slices.Clone(d.Locked)
	return &clone
}

// IsLocked reports whether rolling everything again leaves that part alone.
func (d *Draft) IsLocked(part Part) bool { return slices.Contains(d.Locked, part) }

// Lock locks or unlocks a part.
func (d *Draft) Lock(part Part, locked bool) {
	d.Locked = slices.DeleteFunc(d.Locked, func(other Part) bool { return other == part })
	if locked {
		d.Locked = append(d.Locked, part)
	}
}

// Dice returns the roll behind a part and the dice that make it. The roll is
// nil for a part that is chosen.
func (d *Draft) Dice(r Rules, part Part) (*Roll, dice.Expr) {
	figures := r.Figures()
	switch part {
	case RadsPart:
		return &d.Rads, figures.StartingRads
	case HPPart:
		return &d.HP, figures.StartingHP
	case CapsPart:
		return &d.Caps, figures.StartingCaps
	}
	for _, a := range AllAttributes {
		if part == a.Part() {
			return &d.Scores[a], figures.AttributeDice
		}
	}
	return nil, dice.Expr{}
}

// Has reports whether a part has been rolled or chosen, even in part.
func (d *Draft) Has(r Rules, part Part) bool {
	switch part {
	case NamePart:
		return d.Name != ""
	case HistoryPart:
		return d.History != ""
	case ClassPart:
		return d.Class != ""
	case SkillsPart:
		return len(d.Skills) > 0
	case GearPart:
		return len(d.Gear) > 0
	}
	made, _ := d.Dice(r, part)
	return made != nil && made.Made
}

// Enter takes a roll's total from real dice.
func (d *Draft) Enter(r Rules, part Part, total int) error {
	made, expr := d.Dice(r, part)
	totals, err := expr.Odds()
	if err != nil {
		return err
	}
	if totals.P(total) == 0 {
		return fmt.Errorf("%s cannot give %d. Type the whole result, from %d to %d.", expr, total, totals.Min(), totals.Max())
	}
	*made = Roll{Total: total, Made: true}
	return nil
}

// Swap exchanges two attribute rolls, for a GM who lets players assign them.
func (d *Draft) Swap(a, b Attribute) { d.Scores[a], d.Scores[b] = d.Scores[b], d.Scores[a] }

// Character is the draft as it stands. What is not rolled yet is zero.
func (d *Draft) Character(r Rules) *Character {
	c := &Character{
		Name: d.Name, History: d.History, Class: d.Class, Level: 1,
		Caps: d.Caps.Total - d.Spent, Skills: slices.Clone(d.Skills), Gear: slices.Clone(d.Gear),
	}
	modifiers := c.ClassRow(r).Modifiers
	c.Attributes = d.attributes(r, modifiers, r.Figures().MaxAttribute)
	c.Rads = c.Dose(r, max(0, d.Rads.Total))
	if d.HP.Made && d.Scores[END].Made {
		// HP comes before the class, so it uses END as rolled.
		c.MaxHP = max(1, d.Scores[END].Total+d.HP.Total+modifiers.HP)
		c.HP = c.MaxHP
	}
	c.CopyHomebrew(r)
	return c
}

// AsClass is the character that these rolls would give in another class.
func (d *Draft) AsClass(r Rules, class string) *Character {
	trial := Draft{Scores: d.Scores, Rads: d.Rads, HP: d.HP, Class: class}
	return trial.Character(r)
}

// Modifier is what a class adds to one attribute.
func Modifier(m w2145.Modifiers, a Attribute) int {
	return [...]int{m.STR, m.DEX, m.END, m.INT, m.CHA}[a]
}

func (d *Draft) attributes(r Rules, modifiers w2145.Modifiers, ceiling int) (scores Attributes) {
	for _, a := range AllAttributes {
		if d.Scores[a].Made {
			*scores.Score(a) = min(max(d.Scores[a].Total+Modifier(modifiers, a), r.Figures().MinAttribute), ceiling)
		}
	}
	return scores
}

// Shop lets the draft's character trade, and keeps the outcome.
func (d *Draft) Shop(r Rules, trade func(*Character) error) error {
	c := d.Character(r)
	if err := trade(c); err != nil {
		return err
	}
	d.Gear, d.Spent = c.Gear, max(0, d.Caps.Total-c.Caps)
	if len(d.Gear) == 0 {
		d.Gear, d.Spent = nil, 0
	}
	return nil
}
