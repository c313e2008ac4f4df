package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Armour soaks damage. A character wears one suit.
type Armour struct {
	data.Row
	DR        int    `json:"dr" min:"0" max:"999" doc:"DR. Damage resistance"`
	Cost      int    `json:"cost,omitempty" min:"0" doc:"Cost. In caps"`
	Priceless bool   `json:"priceless,omitempty" doc:"Priceless. Never bought or sold"`
	Skill     string `json:"skill,omitempty" ref:"skills" doc:"Skill that it helps"`
	Bonus     int    `json:"bonus,omitempty" min:"-20" max:"20" doc:"Modifier to that skill"`
	Blurb
}

// Medicine is a dose, used up at once, or a kit, which needs a skill.
type Medicine struct {
	data.Row
	Heals       dice.Expr `json:"heals,omitzero" doc:"Heals. HP restored"`
	Cost        int       `json:"cost" min:"0" doc:"Cost. In caps"`
	CuresPoison bool      `json:"curesPoison,omitempty" doc:"Cures poison"`
	Skill       string    `json:"skill,omitempty" ref:"skills" doc:"Skill. Makes it a reusable kit: a check after a fight, adding the rank to the healing"`
	Blurb
}

// Ammo is one kind of ammunition.
type Ammo struct {
	data.Row
	Cost int `json:"cost" min:"0" doc:"Cost. In caps"`
	Blurb
}

// Goods are loot: things to eat or sell.
type Goods struct {
	data.Row
	Value  int  `json:"value,omitempty" min:"0" doc:"Fetches. Caps that a trader pays"`
	Edible bool `json:"edible,omitempty" doc:"Edible"`
	Heals  int  `json:"heals,omitempty" min:"0" max:"999" doc:"HP when eaten"`
	Rads   int  `json:"rads,omitempty" min:"0" max:"999" doc:"Rads when eaten"`
	Blurb
}
