package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Monster is a bestiary entry.
type Monster struct {
	data.Row
	Kind    string    `json:"kind,omitempty" doc:"Kind. A word to filter the bestiary by, such as Beast"`
	HP      dice.Expr `json:"hp" doc:"HP"`
	DR      int       `json:"dr,omitempty" min:"0" max:"999" doc:"DR"`
	Move    int       `json:"move,omitempty" min:"0" max:"999" doc:"Move. In yards"`
	Swim    int       `json:"swim,omitempty" min:"0" max:"999" doc:"Move in water. Only if it differs"`
	Size    string    `json:"size,omitempty" ref:"sizes" doc:"Size. Empty for about the size of a person"`
	Group   dice.Expr `json:"group,omitzero" doc:"Number met. Never fewer than one; empty for one"`
	Attacks []Attack  `json:"attacks,omitempty" doc:"Attacks. It makes all of them each turn"`
	Loot    []Loot    `json:"loot,omitempty" doc:"Loot"`

	Robot     bool   `json:"robot,omitempty" doc:"Robot. Ignores poison, rads and morale; EMP harms it"`
	Fearless  bool   `json:"fearless,omitempty" doc:"Fearless. Never checks morale"`
	Nests     bool   `json:"nests,omitempty" doc:"Nests. Never checks morale at its nest, which is wherever one that is also fearless is met"`
	Ambusher  bool   `json:"ambusher,omitempty" doc:"Ambusher. Usually met lying in wait"`
	ArmedOn   int    `json:"armedOn,omitempty" min:"0" max:"6" doc:"Armed on. It has its weapons only on this or under, on a d6; empty for always"`
	TakesArms bool   `json:"takesArms,omitempty" doc:"Takes arms. May carry any weapon in place of its attacks, and drops it"`
	AsAPerson *Build `json:"build,omitempty" doc:"As a character. How to roll one up in full"`
	Behaviour string `json:"behaviour,omitempty" doc:"At the table. How to play it"`
	Blurb
}

// Attack is one of a monster's attacks: its own, or a weapon's.
type Attack struct {
	Name   string    `json:"name,omitempty" doc:"Name. Empty for a weapon"`
	Damage dice.Expr `json:"damage,omitzero" doc:"Damage. Empty for a weapon"`
	Weapon string    `json:"weapon,omitempty" ref:"weapons" doc:"Weapon"`
	ToHit  int       `json:"toHit,omitempty" min:"0" max:"20" doc:"Target. Empty for the usual monster target"`
	Effects
}

// Loot is one thing that a monster may leave: goods or ammunition.
type Loot struct {
	Goods    string    `json:"goods,omitempty" ref:"goods" doc:"Goods"`
	Ammo     string    `json:"ammo,omitempty" ref:"ammo" doc:"Ammunition"`
	Quantity dice.Expr `json:"quantity,omitzero" doc:"Quantity. Empty for one"`
	Chance   int       `json:"chance,omitempty" min:"0" max:"100" doc:"Chance. A percentage; empty for always"`
}

// Build says how to make a monster with the rules for characters.
type Build struct {
	Class     string     `json:"class" ref:"classes" doc:"Class"`
	Modifiers *Modifiers `json:"modifiers,omitempty" doc:"Modifiers. They replace the class's own, and may raise an attribute past its limit"`
}

// MonsterTarget is the target of a monster's attack, before modifiers.
func (d *Data) MonsterTarget(attack *Attack, switches Switches) int {
	switch {
	case attack.ToHit != 0:
		return attack.ToHit
	case switches.SharpMonsters:
		return d.Figures().RivalMonsterToHit
	}
	return d.Figures().MonsterToHit
}
