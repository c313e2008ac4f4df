package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Figures names each number in the rules that belongs to no other table. Its
// table has one row.
type Figures struct {
	data.Row
	CheckFigures
	CreationFigures
	CombatFigures
	UpkeepFigures
}

// CheckFigures set the targets of checks.
type CheckFigures struct {
	Untrained int `json:"untrained" min:"0" max:"20" doc:"Untrained target"`
	Trained   int `json:"trained" min:"0" max:"20" doc:"Trained target. The rank is added to it"`
	MaxRank   int `json:"maxRank" min:"1" max:"20" doc:"Highest rank"`
	SecondTry int `json:"secondTry" min:"-20" max:"0" doc:"Second try. Modifier to the attribute check that follows an unhurried failure"`
}

// CreationFigures make a new character.
type CreationFigures struct {
	AttributeDice dice.Expr `json:"attributeDice" doc:"Attribute roll"`
	MinAttribute  int       `json:"minAttribute" min:"0" max:"20" doc:"Lowest attribute"`
	MaxAttribute  int       `json:"maxAttribute" min:"1" max:"99" doc:"Highest attribute"`
	StartingRads  dice.Expr `json:"startingRads" doc:"Starting rads"`
	StartingHP    dice.Expr `json:"startingHP" doc:"Starting HP. Added to END"`
	StartingCaps  dice.Expr `json:"startingCaps" doc:"Starting caps"`
	ClassSkills   int       `json:"classSkills" min:"0" max:"6" doc:"Class skills. Picked from the class's list"`
	FreeSkills    int       `json:"freeSkills" min:"0" max:"6" doc:"Free skills. Picked from any list"`
}

// CombatFigures run a fight.
type CombatFigures struct {
	SurpriseOn         int       `json:"surpriseOn" min:"0" max:"6" doc:"Surprise. A side is surprised on this or under, on a d6"`
	AmbushOn           int       `json:"ambushOn" min:"0" max:"6" doc:"Ambush. The same, against foes lying in wait"`
	SurpriseMultiplier int       `json:"surpriseMultiplier" min:"1" max:"10" doc:"Surprise damage multiplier"`
	BehindMultiplier   int       `json:"behindMultiplier" min:"1" max:"10" doc:"Surprise damage multiplier from behind"`
	Initiative         dice.Expr `json:"initiative" doc:"Initiative. Lowest goes first"`
	Move               int       `json:"move" min:"1" max:"999" doc:"A person's move, in yards"`
	Reach              int       `json:"reach" min:"1" max:"99" doc:"Melee reach, in yards"`
	Suppressed         int       `json:"suppressed" min:"-20" max:"0" doc:"Modifier when suppressed"`
	SuppressBullets    int       `json:"suppressBullets" min:"1" max:"99" doc:"Smallest burst that can suppress"`
	UnarmedDamage      dice.Expr `json:"unarmedDamage" doc:"Bare-handed damage"`
	UnarmedSkill       string    `json:"unarmedSkill" ref:"skills" doc:"Bare-handed skill"`
	PlaceRounds        int       `json:"placeRounds" min:"1" max:"99" doc:"Rounds to place a mine"`
	MonsterToHit       int       `json:"monsterToHit" min:"0" max:"20" doc:"Monster target. For attacks that list none"`
	RivalMonsterToHit  int       `json:"rivalMonsterToHit" min:"0" max:"20" doc:"Monster target under the rival reading"`
	Morale             int       `json:"morale" min:"0" max:"20" doc:"Morale. Enemies flee when 2d6 is above it"`
	PoisonProofDR      int       `json:"poisonProofDR" min:"1" max:"999" doc:"DR that stops a poisoned bite"`
}

// UpkeepFigures cover what happens between fights.
type UpkeepFigures struct {
	AmmoBox      int       `json:"ammoBox" min:"1" max:"999" doc:"Rounds in a box, under the rival reading of prices"`
	SellPercent  int       `json:"sellPercent" min:"0" max:"100" doc:"Resale. The percentage of its price that gear fetches"`
	RestHeals    dice.Expr `json:"restHeals" doc:"HP from a night's rest"`
	RadStep      int       `json:"radStep" min:"1" max:"9999" doc:"Rads for each -1 to all targets"`
	MutationRads int       `json:"mutationRads" min:"1" max:"9999" doc:"Rads that mutate"`
	LethalRads   int       `json:"lethalRads" min:"1" max:"9999" doc:"Rads that kill"`
	RadCureCost  int       `json:"radCureCost" min:"0" max:"999" doc:"Caps to remove one rad"`
	XPPerDR      int       `json:"xpPerDR" min:"0" max:"99" doc:"XP for each point of a foe's DR. Added to its maximum HP"`
	XPPerLevel   int       `json:"xpPerLevel" min:"1" max:"9999" doc:"XP to advance. Multiplied by the current level"`
	LevelHP      dice.Expr `json:"levelHP" doc:"HP gained with a level"`
}
