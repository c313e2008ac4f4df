package w2145

import "wasteland/rules/data"

// Class is a way of having survived.
type Class struct {
	data.Row
	Modifiers       Modifiers `json:"modifiers,omitzero" doc:"Modifiers"`
	Rads            RadEffect `json:"rads,omitempty" enum:"half,immune" doc:"Radiation. Leave empty for full doses"`
	TooBigToSwallow bool      `json:"tooBigToSwallow,omitempty" doc:"Too big to swallow"`
	Skills          []string  `json:"skills" ref:"skills" doc:"Class skills"`
	Militia         string    `json:"militia,omitempty" enum:"ordinary,well-armed,mutant" doc:"Militia. Which of a settlement's fighters are of this class"`
	Blurb
}

// Modifiers are added to a new character's rolls.
type Modifiers struct {
	STR int `json:"str,omitempty" min:"-20" max:"20" doc:"STR"`
	DEX int `json:"dex,omitempty" min:"-20" max:"20" doc:"DEX"`
	END int `json:"end,omitempty" min:"-20" max:"20" doc:"END"`
	INT int `json:"int,omitempty" min:"-20" max:"20" doc:"INT"`
	CHA int `json:"cha,omitempty" min:"-20" max:"20" doc:"CHA"`
	HP  int `json:"hp,omitempty" min:"-99" max:"99" doc:"HP"`
}

// RadEffect is how radiation treats a class.
type RadEffect string

// The ways in which radiation can treat a class.
const (
	FullRads   RadEffect = ""
	HalfRads   RadEffect = "half"
	ImmuneRads RadEffect = "immune"
)

// Skill is something that a character can be trained in.
type Skill struct {
	data.Row
	Weapon       bool     `json:"weapon,omitempty" doc:"Weapon skill"`
	SingleRank   bool     `json:"singleRank,omitempty" doc:"Limited to one rank"`
	Untrained    int      `json:"untrained,omitempty" min:"0" max:"20" doc:"Raises untrained targets to"`
	Specialities []string `json:"specialities,omitempty" doc:"Example specialities. A skill that has any is taken once for each speciality"`
	Blurb
}

// MilitiaClass finds the class of a settlement's fighter, or returns nil. The
// last row wins, so that homebrew does. A pack written before classes had the
// column may replace a marked class with an unmarked one, which then serves.
func (d *Data) MilitiaClass(mutant, wellArmed bool) *Class {
	kind, printed := "ordinary", "villager"
	if mutant {
		kind, printed = "mutant", "mutant"
	} else if wellArmed {
		kind, printed = "well-armed", "soldier"
	}
	for i := len(d.Classes) - 1; i >= 0; i-- {
		if d.Classes[i].Militia == kind {
			return &d.Classes[i]
		}
	}
	return data.Find(d.Classes, printed)
}
