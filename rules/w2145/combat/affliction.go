package combat

import (
	"slices"

	"wasteland/rules/w2145"
)

// Affliction is fire or poison that goes on hurting at the end of a round.
type Affliction struct {
	On int `json:"on"`
	// By and Weapon find the figures of what caused it.
	By     int `json:"by"`
	Weapon int `json:"weapon"`
	// Due is the round at whose end it next hurts.
	Due int `json:"due"`
	// Burns is the number of burns to come, or 0 for poison.
	Burns int `json:"burns,omitempty"`
}

// Afflicted reports whether a fighter is on fire, and whether it is poisoned.
func (f *Fight) Afflicted(fighter int) (burning, poisoned bool) {
	for _, a := range f.Afflictions {
		if a.On == fighter {
			burning, poisoned = burning || a.Burns > 0, poisoned || a.Burns == 0
		}
	}
	return burning, poisoned
}

func (f *Fight) ignite(by, weapon, on int) {
	burns := f.Fighters[by].Weapons[weapon].Burns
	f.Afflictions = append(f.Afflictions, Affliction{On: on, By: by, Weapon: weapon, Due: f.Round + 1, Burns: burns})
	if f.journal != nil {
		f.note(Event{Kind: Ignited, By: by, On: on, Value: burns})
	}
}

// Poisonable reports whether a poisoned bite would do anything to a fighter.
// Doses never stack.
func (f *Fight) Poisonable(fighter int) bool {
	_, poisoned := f.Afflicted(fighter)
	return !poisoned && !f.Fighters[fighter].Robot && f.Fighters[fighter].DR < f.Data.Figures().PoisonProofDR
}

func (f *Fight) poison(by, weapon, on int) {
	dose := Affliction{On: on, By: by, Weapon: weapon, Due: f.Round + 1}
	if f.sicken(&dose) {
		f.Afflictions = append(f.Afflictions, dose)
	}
}

func (f *Fight) poisonSave(on *Fighter, poison *w2145.Poison) w2145.Check {
	return w2145.Check{Kind: w2145.Save, Target: on.END + poison.Save + f.radPenalty(on)}
}

// sicken rolls a save against poison, and reports whether the poison lasts.
func (f *Fight) sicken(a *Affliction) bool {
	poison := f.Fighters[a.By].Weapons[a.Weapon].Poison
	if _, saved := f.Check(PoisonSave, a.On, a.By, f.poisonSave(&f.Fighters[a.On], poison)); saved {
		return false
	}
	f.wound(a.By, a.On, max(0, f.Roll(PoisonRoll, a.By, a.On, &poison.Damage)), 1, 0)
	return true
}

// burn rolls a round of fire, and reports whether the fire lasts.
func (f *Fight) burn(a *Affliction) bool {
	w := &f.Fighters[a.By].Weapons[a.Weapon]
	f.wound(a.By, a.On, max(0, f.Roll(BurnRoll, a.By, a.On, &w.Damage)), 1, f.dr(w, &f.Fighters[a.On]))
	a.Burns--
	return a.Burns > 0
}

// Due reports whether an affliction has yet to hurt this round.
func (f *Fight) Due(a *Affliction) bool { return a.Due <= f.Round && f.suffers(a) }

// suffers reports whether an affliction still matters. Running away is no cure,
// but nobody follows a foe who has fled.
func (f *Fight) suffers(a *Affliction) bool {
	victim := &f.Fighters[a.On]
	return !victim.Dead() && !victim.Removed && (!victim.Fled || victim.Side == Party)
}

// Suffer plays one round of an affliction, and reports whether it lasts.
func (f *Fight) Suffer(affliction int) bool {
	a := &f.Afflictions[affliction]
	a.Due = f.Round + 1
	var lasts bool
	switch {
	case !f.suffers(a):
	case a.Burns > 0:
		lasts = f.burn(a)
	default:
		lasts = f.sicken(a)
	}
	if !lasts {
		f.Afflictions = slices.Delete(f.Afflictions, affliction, affliction+1)
	}
	return lasts
}

func (f *Fight) sufferAll() {
	for i := 0; i < len(f.Afflictions); {
		if f.Afflictions[i].Due > f.Round || f.Suffer(i) {
			i++
		}
	}
}

// Relieve ends a fighter's fires, or its poison.
func (f *Fight) Relieve(fighter int, fire bool) {
	f.Afflictions = slices.DeleteFunc(f.Afflictions, func(a Affliction) bool { return a.On == fighter && a.Burns > 0 == fire })
}
