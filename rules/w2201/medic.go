package w2201

import "wasteland/rules/random"

// Carer is whoever gives medical care. Level 0 means that nobody can.
type Carer struct {
	// Name is empty for a medic from outside the party.
	Name         string
	Level, Bonus int
}

// Carer returns the character as a medic; the level is 0 unless they are
// trained and conscious.
func (c *Character) Carer(d *Data) Carer {
	at := c.skillIndex(Medic, "")
	if at < 0 || c.State(d) != Conscious {
		return Carer{}
	}
	return Carer{c.Name, c.Skills[at].Level, c.SkillCheck(d, c.Skills[at], 0).Bonus}
}

// Visitor is a medic from outside the party.
func Visitor(level int) Carer { return Carer{Level: level, Bonus: level} }

func (c Carer) better(other Carer) Carer {
	if other.Level > 0 && (c.Level == 0 || other.Bonus > c.Bonus || other.Bonus == c.Bonus && other.Level > c.Level) {
		return other
	}
	return c
}

// Dress is the check that treats one wound.
func (c Carer) Dress(d *Data) Check { return Check{c.Bonus, d.Core().Standard} }

// Stabilise is the check that stops a critical patient's decline.
func (c Carer) Stabilise(d *Data) Check { return Check{c.Bonus, d.Core().Hard} }

// Care is one Medic check made on a patient.
type Care struct {
	Outcome
	Stabilising bool
}

// medicDie gives the face for a check that has failed so many times before.
type medicDie func(patient string, check Check, failed int) int

func rolled(src random.Source) medicDie {
	return func(patient string, _ Check, _ int) int { return announce(src, "Medic, for "+patient).Roll(Die) }
}

// Tend makes this hour's checks: to stabilise, then one for each open wound.
func (c Carer) Tend(d *Data, patient *Character, src random.Source) []Care {
	return c.tend(d, patient, rolled(src))
}

// NeedsCare reports whether a medic has a check left to make this hour.
func (b *Body) NeedsCare(d *Data) bool {
	if b.State(d) == Dead {
		return false
	}
	for _, wound := range b.Wounds {
		if wound.Dressed <= 0 && !wound.Dressing.ThisHour {
			return true
		}
	}
	return b.Failing(d) && !b.Steadying.ThisHour
}

func (c Carer) tend(d *Data, patient *Character, die medicDie) []Care {
	if c.Level == 0 || !patient.NeedsCare(d) {
		return nil
	}
	var given []Care
	try := func(check Check, attempts *Attempts, stabilising bool) bool {
		if attempts.ThisHour {
			return false
		}
		outcome := Outcome{check, die(patient.Name, check, attempts.Failed)}
		given = append(given, Care{outcome, stabilising})
		if *attempts = (Attempts{attempts.Failed + 1, true}); outcome.Passed() {
			*attempts = Attempts{}
		}
		return outcome.Passed()
	}
	if patient.Failing(d) {
		patient.Stable = try(c.Stabilise(d), &patient.Steadying, true)
	}
	for i := range patient.Wounds {
		if wound := &patient.Wounds[i]; wound.Dressed <= 0 && try(c.Dress(d), &wound.Dressing, false) {
			wound.Dress(d)
		}
	}
	return given
}

// Dress starts a fresh day of treatment.
func (w *Wound) Dress(d *Data) { *w = Wound{Days: w.Days, Dressed: d.Core().DressingHours} }
