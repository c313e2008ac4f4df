// Package w2201 holds the rules of Wasteland 2201: d10, roll high.
//
// Methods change their receiver, so a caller that wants undo acts on a Clone.
// A method that returns an error has changed nothing.
package w2201

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
)

// Die is the only die that checks and attacks use.
const Die = 10

// Data is the book's tables.
type Data struct {
	Figures     []Figures     `json:"figures" doc:"Core figures. The last row is the one in force"`
	Attributes  []Topic       `json:"attributes" doc:"Attributes"`
	Traits      []Trait       `json:"traits" doc:"Sub-tables. What each column of the scores table means"`
	Scores      []Score       `json:"scores" doc:"Scores. One row for each attribute score, lowest first"`
	Alignments  []Topic       `json:"alignments" doc:"Alignments"`
	Mutations   []Mutation    `json:"mutations" doc:"Mutations"`
	Skills      []Skill       `json:"skills" doc:"Skills"`
	Weapons     []Weapon      `json:"weapons" doc:"Weapons"`
	Armour      []Armour      `json:"armour" doc:"Armour"`
	Items       []Item        `json:"items" doc:"Items"`
	Opponents   []Opponent    `json:"opponents" doc:"Opponents"`
	Backgrounds []Background  `json:"backgrounds" doc:"Backgrounds. Outlines for characters made in one tap"`
	Traders     []Trader      `json:"traders" doc:"Traders"`
	Reactions   []Reaction    `json:"reactions" doc:"Reactions"`
	Healing     []Healing     `json:"healing" doc:"Healing times"`
	Zones       []Zone        `json:"zones" doc:"Radiation zones"`
	Tables      []table.Table `json:"tables" doc:"Random tables"`
	Rulings     []data.Ruling `json:"rulings" doc:"Rulings"`
}

// Topic is a row that only describes something.
type Topic struct {
	data.Row
	Text string `json:"text" doc:"Description"`
}

// Trait describes one of the values that an attribute gives.
type Trait struct {
	data.Row
	Attribute Attribute `json:"attribute" enum:"allure,constitution,dexterity,intelligence,perception,strength" doc:"Attribute"`
	Signed    bool      `json:"signed,omitempty" doc:"Signed. Shown with a plus or a minus"`
	Unit      string    `json:"unit,omitempty" doc:"Unit"`
	Text      string    `json:"text" doc:"Description"`
}

// Score gives every sub-table's value at one attribute score.
type Score struct {
	data.Row
	Traits
}

// Mutation is one row of the mutation chart.
type Mutation struct {
	data.Row
	Chance  int      `json:"chance,omitzero" min:"0" max:"100" doc:"Chance. How many faces of the chart's die give it"`
	Kind    string   `json:"kind,omitempty" enum:"helpful,harmful,mixed,cosmetic" doc:"Kind"`
	Text    string   `json:"text,omitempty" doc:"Description"`
	Effects []Effect `json:"effects,omitempty" doc:"Effects"`
}

// Effect shifts an attribute, a value derived from one, or a skill's checks.
type Effect struct {
	On    string `json:"on" enum:"allure,constitution,dexterity,intelligence,perception,strength,reaction,markup,coerce,life,stamina,regeneration,healing,dodge,acrobat,speed,points,languages,surprise,detect,damage,capacity,feat,resistance,hide,skill" doc:"What it changes"`
	By    int    `json:"by" min:"-500" max:"500" doc:"By how much"`
	Skill string `json:"skill,omitempty" ref:"skills" doc:"Skill. Only when it changes a skill's checks"`
}

// Skill is something that can be learned.
type Skill struct {
	data.Row
	Minimum  int    `json:"minimum" min:"1" max:"10" doc:"Minimum Intelligence"`
	Language bool   `json:"language,omitempty" doc:"Language. Learned separately for each language"`
	Text     string `json:"text" doc:"Description"`
}

// Opponent is a ready-made person or beast.
type Opponent struct {
	data.Row
	Attributes
	Number  dice.Expr `json:"number" doc:"Number met"`
	Skills  []Rank    `json:"skills,omitempty" doc:"Skills"`
	Weapons []string  `json:"weapons,omitempty" ref:"weapons" doc:"Weapons"`
	Armour  string    `json:"armour,omitempty" ref:"armour" doc:"Armour"`
	Carries []Supply  `json:"carries,omitempty" doc:"Carries"`
	Effects []Effect  `json:"effects,omitempty" doc:"Effects. How its body differs from a person's"`
	Text    string    `json:"text" doc:"Description"`
	Militia string    `json:"militia,omitempty" enum:"ordinary,well-armed" doc:"Militia. The kind of settlement that it defends"`
	Tactics string    `json:"tactics,omitempty" doc:"Tactics"`
}

// Rank is a skill at a level.
type Rank struct {
	Skill string `json:"skill" ref:"skills" doc:"Skill"`
	Level int    `json:"level" min:"1" max:"5" doc:"Level"`
}

// Supply is a number of one item.
type Supply struct {
	Item  string `json:"item" ref:"items" doc:"Item"`
	Count int    `json:"count" min:"1" max:"999" doc:"Count"`
}

// Background steers a random character towards a life that hangs together.
type Background struct {
	data.Row
	Favours   []Attribute `json:"favours" enum:"allure,constitution,dexterity,intelligence,perception,strength" doc:"Favoured attributes"`
	Skills    []string    `json:"skills" ref:"skills" doc:"Skills. The most wanted first"`
	Wants     []string    `json:"wants,omitempty" ref:"items" doc:"Items. Bought after a weapon, the most wanted first"`
	Histories []string    `json:"histories" doc:"Histories"`
}

// Trader is a kind of seller.
type Trader struct {
	data.Row
	Groups  []string `json:"groups" enum:"supplies,medicine,tools,survival,ammunition,valuables,weapons,armour" doc:"What they deal in"`
	Lines   int      `json:"lines" min:"1" max:"100" doc:"Lines. How many different goods they stock"`
	Dearest int      `json:"dearest" min:"1" doc:"Dearest. The highest trade value that they stock"`
}

// Reaction is one band of the reaction chart.
type Reaction struct {
	data.Row
	From int    `json:"from" doc:"Lowest total. The lowest band also takes everything under it"`
	Text string `json:"text" doc:"Description"`
}

// Healing is one band of the chart of healing times.
type Healing struct {
	data.Row
	From int `json:"from" min:"0" doc:"Lowest damage"`
	Days int `json:"days" min:"1" max:"365" doc:"Days to heal"`
}

// Zone is a strength of radiation.
type Zone struct {
	data.Row
	Rads int    `json:"rads" min:"0" max:"10000" doc:"Rads an hour"`
	Text string `json:"text" doc:"Description"`
}

// Validate reports what the struct tags cannot express.
func (d *Data) Validate() []data.Problem {
	var problems []data.Problem
	fail := func(table, row, message string) {
		problems = append(problems, data.Problem{Table: table, Row: row, Message: message})
	}
	if len(d.Figures) == 0 {
		fail("figures", "", "the game needs a row of core figures")
	} else if f := d.Core(); f.Dead >= f.Critical || f.Critical >= f.Unconscious {
		fail("figures", f.ID, "death must lie below the critical state, and that below unconsciousness")
	} else if f.AttributePoints < len(AllAttributes)*LowestScore || f.AttributePoints > len(AllAttributes)*HighestScore {
		fail("figures", f.ID, "six attributes cannot hold that many points")
	}
	if len(d.Scores) != HighestScore {
		fail("scores", "", "there must be one row for each score from 1 to 10")
	}
	if len(d.Reactions) == 0 {
		fail("reactions", "", "the chart needs at least one row")
	}
	if len(d.Healing) == 0 {
		fail("healing", "", "the chart needs at least one row")
	}
	seen := map[string]bool{}
	for _, gear := range d.AllGear() {
		if seen[gear.ID] {
			fail(gear.Table(), gear.ID, "weapons, armour and items cannot share an id")
		}
		seen[gear.ID] = true
	}
	for _, rollable := range d.Tables {
		problems = append(problems, rollable.Problems("tables")...)
	}
	return problems
}
