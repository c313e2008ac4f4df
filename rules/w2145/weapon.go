package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Weapon is anything that a character attacks with.
type Weapon struct {
	data.Row
	Skill  string    `json:"skill" ref:"skills" doc:"Skill"`
	Damage dice.Expr `json:"damage,omitzero" doc:"Damage. For one bullet or blow"`
	Cost   int       `json:"cost" min:"0" doc:"Cost. In caps"`
	Range  int       `json:"range,omitempty" min:"0" max:"9999" doc:"Range. Yards in each range band; empty for melee"`

	Bullets  int  `json:"bullets,omitempty" min:"0" max:"60" doc:"Burst. Bullets in one attack: 2, 3 (select), 6 (auto) or 12 (chain); empty for one"`
	HalfRate bool `json:"halfRate,omitempty" doc:"Half rate. Takes an action to ready after each attack"`
	Modifier int  `json:"modifier,omitempty" min:"-20" max:"20" doc:"Modifier to hit"`

	Ammo        string    `json:"ammo,omitempty" ref:"ammo" doc:"Ammunition"`
	AmmoPerShot int       `json:"ammoPerShot,omitempty" min:"0" max:"999" doc:"Ammunition for each bullet or blow. Empty for one"`
	Capacity    int       `json:"capacity,omitempty" min:"0" max:"9999" doc:"Holds. In units of ammunition; empty if it loads as it attacks"`
	LoadRounds  int       `json:"loadRounds,omitempty" min:"0" max:"99" doc:"Rounds to load each shot. Empty if one action fills it"`
	Unpowered   dice.Expr `json:"unpowered,omitzero" doc:"Damage without charge. Only for powered melee weapons"`
	SingleUse   bool      `json:"singleUse,omitempty" doc:"Single use. The weapon is its own ammunition"`
	Recoverable bool      `json:"recoverable,omitempty" doc:"Recoverable. A single-use weapon that is picked up after the fight"`
	BreaksOn    int       `json:"breaksOn,omitempty" min:"0" max:"12" doc:"Breaks on. An attack roll of this or more"`

	Mine           bool `json:"mine,omitempty" doc:"Mine. Placed, and rolled for when something sets it off"`
	TriggerWeight  int  `json:"triggerWeight,omitempty" min:"0" doc:"Trigger weight. Only something heavier, in pounds, sets the mine off"`
	Detonator      bool `json:"detonator,omitempty" doc:"Detonator. Sets off a charge, and is no weapon by itself"`
	NeedsDetonator bool `json:"needsDetonator,omitempty" doc:"Needs a detonator"`

	Effects
	DisputedPiercing bool `json:"disputedPiercing,omitempty" doc:"Disputed piercing. Ignores DR only where the table has switched that ruling"`
	Blurb
}

// Effects are what a hit can do besides plain damage, whether it comes from a
// weapon or from a monster's own body.
type Effects struct {
	IgnoresDR  bool    `json:"ignoresDR,omitempty" doc:"Ignores DR"`
	RobotsOnly bool    `json:"robotsOnly,omitempty" doc:"Harms only robots"`
	Blast      int     `json:"blast,omitempty" min:"0" max:"999" doc:"Blast. Strikes everyone within this many yards"`
	Burns      int     `json:"burns,omitempty" min:"0" max:"20" doc:"Burns. Further rounds in which its damage is rolled again"`
	SwallowsOn int     `json:"swallowsOn,omitempty" min:"0" max:"12" doc:"Swallows on. On an attack roll of this or under, the victim passes DEX or dies"`
	Poison     *Poison `json:"poison,omitempty" doc:"Poison"`
}

// Poison hurts every round until its victim saves.
type Poison struct {
	Save   int       `json:"save,omitempty" min:"-20" max:"20" doc:"Save. Added to END"`
	Damage dice.Expr `json:"damage" doc:"Damage. For each failed save, ignoring DR"`
}

// Melee reports whether the weapon strikes only what is within reach.
func (w *Weapon) Melee() bool { return w.Range == 0 && !w.Mine && !w.Detonator }

// Burst is the number of bullets or blows in one full attack.
func (w *Weapon) Burst() int { return max(1, w.Bullets) }

// ShotCost is the ammunition that one bullet or blow spends.
func (w *Weapon) ShotCost() int {
	if w.Ammo == "" {
		return 0
	}
	return max(1, w.AmmoPerShot)
}

// Pierces reports whether the weapon ignores DR at this table.
func (w *Weapon) Pierces(switches Switches) bool {
	return w.IgnoresDR || w.DisputedPiercing && switches.KnucklesIgnoreDR
}
