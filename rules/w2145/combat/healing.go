package combat

import "wasteland/rules/w2145"

// Heal restores HP, never past the maximum and never to the dead.
func (f *Fight) Heal(on, hp int) {
	patient := &f.Fighters[on]
	if patient.Dead() {
		return
	}
	hp = max(0, min(hp, patient.MaxHP-patient.HP))
	patient.HP += hp
	if f.journal != nil {
		f.note(Event{Kind: Healed, By: Nobody, On: on, Value: hp, Left: patient.HP})
	}
}

// Medicate gives a patient one of a fighter's medicines. A dose is used up and
// always works. A kit is kept, and allows one check for each patient.
func (f *Fight) Medicate(by, supply, on int) Obstacle {
	medic, patient := &f.Fighters[by], &f.Fighters[on]
	medicine := &medic.Supplies[supply]
	switch {
	case medicine.Medicine == nil || medic.Stock[supply] == 0:
		return NoneLeft
	case patient.Dead():
		return PastHelp
	case medicine.Dose():
		medic.Stock[supply]--
		medic.Dosed = true
	case patient.Treated:
		return AlreadyTreated
	default:
		patient.Treated = true
		check := w2145.Check{Kind: w2145.SkillCheck, Target: medicine.Target + f.radPenalty(medic)}
		if _, passed := f.Check(MedicineRoll, by, on, check); !passed {
			return Clear
		}
	}
	if medicine.Medicine.CuresPoison {
		f.Relieve(on, false)
		if f.journal != nil {
			f.note(Event{Kind: Cured, By: by, On: on, What: medicine.Name})
		}
	}
	if heals := &medicine.Medicine.Heals; !heals.IsZero() {
		hp := f.Roll(HealingRoll, by, on, heals)
		if medicine.Kit() {
			hp += medicine.Rank
		}
		if f.journal != nil {
			f.last().What, f.last().Value = medicine.Name, hp
		}
		f.Heal(on, hp)
	}
	return Clear
}

// Rest gives a fighter a night's sleep.
func (f *Fight) Rest(on int) Obstacle {
	if f.Fighters[on].Dead() {
		return PastHelp
	}
	f.Heal(on, f.Roll(HealingRoll, on, on, &f.Data.Figures().RestHeals))
	return Clear
}

// Absorbed is the part of a dose of rads that a body takes in.
func Absorbed(effect w2145.RadEffect, dose int) int {
	if effect == w2145.HalfRads {
		return dose / 2
	}
	return dose
}

// Irradiate gives a fighter a dose of rads, which may kill it.
func (f *Fight) Irradiate(on, dose int) {
	victim := &f.Fighters[on]
	dose = Absorbed(victim.RadEffect, max(0, dose))
	victim.Rads += dose
	if victim.RadEffect != w2145.ImmuneRads && victim.Rads >= f.Data.Figures().LethalRads {
		victim.HP = min(victim.HP, -1)
	}
	if f.journal != nil {
		f.note(Event{Kind: Irradiated, By: Nobody, On: on, Value: dose, Left: victim.Rads})
	}
}

// Need finds the best use of a fighter's free dose this round: on itself or an
// adjacent ally who is poisoned, or at or under that percentage of its HP.
func (f *Fight) Need(by, percent int) (supply, on int, found bool) {
	medic := &f.Fighters[by]
	if medic.Dosed || !medic.Up() {
		return 0, 0, false
	}
	for s := range medic.Stock {
		if medic.Stock[s] == 0 || !medic.Supplies[s].Dose() {
			continue
		}
		for i := range f.Fighters {
			patient := &f.Fighters[i]
			ailing := bit(patient.HP*100 <= patient.MaxHP*percent) | bit(len(f.Afflictions) > 0)
			if ailing&bit(patient.Side == medic.Side) != 0 && f.Distance(by, i) <= f.Data.Figures().Reach &&
				(!found || patient.HP < f.Fighters[on].HP) && f.helps(medic.Supplies[s].Medicine, i, percent) {
				supply, on, found = s, i, true
			}
		}
	}
	return supply, on, found
}

func (f *Fight) helps(medicine *w2145.Medicine, fighter, percent int) bool {
	patient := &f.Fighters[fighter]
	if !patient.Present() || patient.Robot {
		return false
	}
	if patient.HP < patient.MaxHP && patient.HP*100 <= patient.MaxHP*percent && !medicine.Heals.IsZero() {
		return true
	}
	_, poisoned := f.Afflicted(fighter)
	return poisoned && medicine.CuresPoison
}
