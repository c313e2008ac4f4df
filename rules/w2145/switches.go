package w2145

// Switches are the rulings that a table has turned to their rival reading. The
// zero value is the book's default.
type Switches struct {
	// StrictAttributes makes an attribute check fail when it equals its target.
	StrictAttributes bool
	// NaturalsOnAttributesOnly confines the automatic 2 and 12 to attribute checks.
	NaturalsOnAttributesOnly bool
	// SkillsStartAtZero gives a new skill rank 0 rather than 1.
	SkillsStartAtZero bool
	// TwoAttacks makes a two-bullet weapon attack twice rather than in a burst.
	TwoAttacks bool
	// InitiativeEachRound rolls initiative anew every round.
	InitiativeEachRound bool
	// AmmoInBoxes makes a listed price buy a box of rounds rather than one.
	AmmoInBoxes bool
	// KnucklesIgnoreDR lets weapons with disputed piercing ignore DR.
	KnucklesIgnoreDR bool
	// SharpMonsters gives monsters the rival, higher target.
	SharpMonsters bool
}

// SwitchesFrom reads the switches, given which rulings are switched.
func SwitchesFrom(on func(rulingID string) bool) Switches {
	return Switches{
		StrictAttributes:         on("under-or-equal"),
		NaturalsOnAttributesOnly: on("naturals"),
		SkillsStartAtZero:        on("starting-rank"),
		TwoAttacks:               on("att-2"),
		InitiativeEachRound:      on("initiative"),
		AmmoInBoxes:              on("ammo-prices"),
		KnucklesIgnoreDR:         on("death-blade-knuckles"),
		SharpMonsters:            on("monster-to-hit"),
	}
}

// StartingRank is the rank of a newly learned skill.
func (s Switches) StartingRank() int {
	if s.SkillsStartAtZero {
		return 0
	}
	return 1
}
