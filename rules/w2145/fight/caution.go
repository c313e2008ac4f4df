package fight

import "wasteland/rules/w2145/combat"

// Caution is why a medicine is wasted, or against the book. The GM may give it anyway.
type Caution string

// The cautions, gravest first.
const (
	OnARobot   Caution = "medicine does nothing for robots"
	NoNeed     Caution = "nothing to heal or cure"
	MedicDown  Caution = "its owner is down"
	KitInFight Caution = "a kit is for after the fight"
	OutOfReach Caution = "out of reach"
	SecondDose Caution = "a second dose this round"
)

// Caution judges a Medicate action. It is empty if all is well.
func (a *Action) Caution(f *combat.Fight) Caution {
	medic, patient := &f.Fighters[a.By], &f.Fighters[a.On]
	supply := &medic.Supplies[a.Item]
	_, poisoned := f.Afflicted(a.On)
	helps := patient.HP < patient.MaxHP && !supply.Medicine.Heals.IsZero() || poisoned && supply.Medicine.CuresPoison
	switch {
	case patient.Robot:
		return OnARobot
	case !helps:
		return NoNeed
	case !medic.Up():
		return MedicDown
	case f.Phase == combat.SetUp || f.Phase == combat.Ended:
		return ""
	case supply.Kit():
		return KitInFight
	case f.Distance(a.By, a.On) > f.Data.Figures().Reach:
		return OutOfReach
	case medic.Dosed:
		return SecondDose
	}
	return ""
}
