package game

import (
	"slices"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// D10 is one face, for the log.
func D10(face int) []rolllog.Face { return []rolllog.Face{{Sides: w2201.Die, Value: face}} }

// CheckEntry describes a check for the log.
func CheckEntry(label string, outcome w2201.Outcome) rolllog.Entry {
	entry := rolllog.Entry{
		Label: label, Dice: "1d10" + ui.When(outcome.Bonus != 0, ui.Signed(outcome.Bonus)), Total: outcome.Total(),
		Faces: D10(outcome.Face), Working: "needs " + ui.Number(outcome.Target) + " or more",
	}
	entry.Verdict, entry.Tone = rolling.Verdict(outcome.Passed())
	return entry
}

// AttackEntry describes an attack for the log, by its roll to hit.
func AttackEntry(label string, attack w2201.Attack) rolllog.Entry {
	entry := CheckEntry(label, w2201.Outcome{Check: w2201.Check{Bonus: attack.Aim.Bonus(), Target: attack.Strikes[0].Defence}, Face: attack.Face})
	entry.Verdict, entry.Tone = "Miss", rolllog.Bad
	entry.Working = ui.Dotted(Aim(attack.Aim), entry.Working, ui.When(attack.Face == 1, "a 1 always misses"), ui.When(attack.Face == w2201.Die, "a 10 always hits"))
	if at := slices.IndexFunc(attack.Strikes, func(s w2201.Strike) bool { return s.Hit }); at >= 0 {
		entry.Verdict, entry.Tone = "Hit for "+strconv.Itoa(attack.Strikes[at].Damage), rolllog.Good
		entry.Working = ui.Dotted(entry.Working, "damage "+attack.Rolled.Working()+ui.When(attack.Strength != 0, " "+ui.Signed(attack.Strength)+" Strength"))
	}
	return entry
}
