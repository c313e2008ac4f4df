package combat

import (
	"slices"

	"wasteland/rules/w2145"
)

// AllAttacks stands for a weapon's index when a monster makes its routine.
const AllAttacks = -1

// Attack is one fighter's attack on another.
type Attack struct {
	By, On, Weapon int
	// Band, if set, is used in place of the measured distance. A band that
	// ends at a fixed distance, as point blank does, is within melee reach.
	Band *w2145.Band
	// Modifier is whatever else the GM adds to the target.
	Modifier int
	// Single fires one bullet rather than a burst.
	Single bool
	// Surprise multiplies damage as if this were the free round, and Behind
	// raises the multiplier when there is one.
	Surprise, Behind bool
	// Caught, if not nil, lists who a blast strikes besides its target.
	Caught []int
}

// Terms add up to the target of an attack roll.
type Terms struct {
	Skill      int `json:"skill"`
	Weapon     int `json:"weapon,omitempty"`
	Range      int `json:"range,omitempty"`
	Cover      int `json:"cover,omitempty"`
	Size       int `json:"size,omitempty"`
	Suppressed int `json:"suppressed,omitempty"`
	Rads       int `json:"rads,omitempty"`
	Other      int `json:"other,omitempty"`
}

// Check is the attack roll that the terms come to.
func (t *Terms) Check() w2145.Check {
	return w2145.Check{
		Kind:   w2145.AttackRoll,
		Target: t.Skill + t.Weapon + t.Range + t.Cover + t.Size + t.Suppressed + t.Rads + t.Other,
	}
}

// Aim works out the target for one of the attack's weapons, or says why that
// weapon cannot attack.
func (f *Fight) Aim(a *Attack, weapon int, terms *Terms) Obstacle {
	by, on := &f.Fighters[a.By], &f.Fighters[a.On]
	w, figures := &by.Weapons[weapon], f.Data.Figures()
	terms.Skill, terms.Weapon, terms.Rads, terms.Other = f.Skill(w), w.Modifier, RadPenalty(figures, by.RadEffect, by.Rads), a.Modifier
	terms.Range, terms.Cover, terms.Size, terms.Suppressed = 0, 0, 0, 0
	if !w.alwaysReady(&by.Arms[weapon]) {
		if obstacle := by.Readiness(weapon); obstacle != Clear {
			return obstacle
		}
		if w.NeedsDetonator {
			terms.Weapon += by.Weapons[by.detonator()].Modifier
		}
	}
	if w.Mine {
		return Clear
	}
	terms.Cover, terms.Size, terms.Suppressed = on.Cover, on.Size, bit(by.Suppressed)*figures.Suppressed
	distance := gap(by.Position, on.Position)
	if w.Range == 0 {
		if distance > figures.Reach && (a.Band == nil || a.Band.Ranges > 0) {
			return TooFar
		}
		return Clear
	}
	band := a.Band
	if band == nil {
		if band = f.Data.BandAt(distance, w.Range); band == nil {
			return TooFar
		}
	}
	terms.Range = band.Modifier
	return Clear
}

// Skill is a weapon's target before any modifier.
func (f *Fight) Skill(w *Weapon) int {
	if w.Usual {
		return f.Data.MonsterTarget(&usualAttack, f.Switches)
	}
	return w.Target
}

var usualAttack w2145.Attack

// weapons is the span of weapons that an attack uses.
func (f *Fight) weapons(a *Attack) (first, end int) {
	if a.Weapon == AllAttacks {
		return 0, len(f.Fighters[a.By].Weapons)
	}
	return a.Weapon, a.Weapon + 1
}

// Obstacle says why an attack cannot be made. A routine needs only one weapon
// that can attack.
func (f *Fight) Obstacle(a *Attack) Obstacle {
	var terms Terms
	if a.Weapon != AllAttacks {
		return f.Aim(a, a.Weapon, &terms)
	}
	least := NoWeapon
	for weapon := range f.Fighters[a.By].Weapons {
		least = min(least, f.Aim(a, weapon, &terms))
	}
	return least
}

// Multiplier is what surprise does to the attack's damage against a victim.
func (f *Fight) Multiplier(a *Attack, victim int) int {
	switch {
	case !a.Surprise && (!f.FreeRound() || !f.Surprised[f.Fighters[victim].Side]):
		return 1
	case a.Behind:
		return f.Data.Figures().BehindMultiplier
	}
	return f.Data.Figures().SurpriseMultiplier
}

// Caught reports whether a blast aimed at the attack's target strikes a fighter.
func (f *Fight) Caught(a *Attack, blast, fighter int) bool {
	if fighter == a.On {
		return true
	}
	if a.Caught == nil {
		return f.Fighters[fighter].Present() && f.Distance(fighter, a.On) <= blast
	}
	return slices.Contains(a.Caught, fighter)
}
