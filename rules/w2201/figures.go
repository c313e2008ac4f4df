package w2201

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Figures are the numbers that belong to no other table.
type Figures struct {
	data.Row
	AttributePoints int `json:"attribute-points" doc:"Attribute points"`
	FewestMutations int `json:"fewest-mutations" min:"0" max:"10" doc:"Fewest mutations"`
	MostMutations   int `json:"most-mutations" min:"1" max:"10" doc:"Most mutations"`

	Kit    []Supply `json:"kit" doc:"Starting kit"`
	Budget int      `json:"budget" min:"0" doc:"Starting trade value"`

	Easy        int `json:"easy" doc:"Easy check"`
	Standard    int `json:"standard" doc:"Standard check"`
	Hard        int `json:"hard" doc:"Hard check"`
	Tool        int `json:"tool" doc:"Bonus for the right tool"`
	Exhausted   int `json:"exhausted" doc:"Modifier at no stamina"`
	TaughtWeeks int `json:"taught-weeks" min:"1" max:"99" doc:"Weeks a level, with a teacher"`
	AloneWeeks  int `json:"alone-weeks" min:"1" max:"99" doc:"Weeks a level, alone"`

	Expecting  int       `json:"expecting" doc:"Surprise bonus for expecting the other side"`
	Hit        int       `json:"hit" doc:"Total needed to hit, before dodge"`
	Untrained  int       `json:"untrained" doc:"Modifier to an untrained attack"`
	Vital      int       `json:"vital" min:"1" max:"11" doc:"Lowest vital roll that kills, for a gun"`
	VitalArrow int       `json:"vital-arrow" min:"1" max:"11" doc:"Lowest vital roll that kills, for a bow"`
	Wounding   int       `json:"wounding" min:"1" doc:"Melee damage that opens a wound"`
	Fists      string    `json:"fists" ref:"weapons" doc:"The weapon that everyone has"`
	Stimulant  dice.Expr `json:"stimulant" doc:"Life lent by a stimulant"`

	Unconscious   int `json:"unconscious" doc:"Unconscious at or below"`
	Critical      int `json:"critical" doc:"Critical at or below"`
	Dead          int `json:"dead" doc:"Dead at or below"`
	Bleeding      int `json:"bleeding" min:"0" max:"99" doc:"Life lost hourly for each untreated wound"`
	Failing       int `json:"failing" min:"0" max:"99" doc:"Life lost hourly while critical"`
	DressingHours int `json:"dressing-hours" min:"1" max:"999" doc:"Hours that a treatment lasts"`

	Resistance   int `json:"resistance" min:"0" max:"10" doc:"Percent of rads stopped by each point of Constitution"`
	SuitBlocks   int `json:"suit-blocks" min:"0" max:"100" doc:"Percent of rads stopped by a suit"`
	SuitHours    int `json:"suit-hours" min:"1" max:"999" doc:"Hours that a suit lasts"`
	RadsPerLife  int `json:"rads-per-life" min:"1" doc:"Rads of dose for each life lost daily"`
	RadWound     int `json:"rad-wound" min:"1" doc:"Daily loss that opens a wound"`
	DoseRemains  int `json:"dose-remains" min:"0" max:"100" doc:"Percent of the dose left after each day"`
	VisitorMedic int `json:"visitor-medic" min:"1" max:"5" doc:"Level of the medic that a forecast compares with"`
}

// Core returns the figures in force. Validate ensures that there are some.
func (d *Data) Core() *Figures { return &d.Figures[len(d.Figures)-1] }
