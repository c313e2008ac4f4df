package playtest

import (
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// Patched studies the same game with the balance patch on.
func (s *Study) Patched() (*Study, error) {
	_, patched, err := lab.Amend(homebrew.NewBook("2145", s.Data), lab.PatchName, lab.PatchChanges(s.Patch))
	if err != nil {
		return nil, err
	}
	return New(character.Rules{Data: patched, Switches: s.Switches}), nil
}

// Symptom is one of the report's measures as a single figure. Lower is better.
type Symptom struct {
	ID, Label string
	// Chance tells a share from a count.
	Chance bool
	// Estimate has an interval only where the figure is simulated.
	lab.Estimate
}

func exactly(value float64) lab.Estimate { return lab.Estimate{Value: value, Low: value, High: value} }

func counted(count int) lab.Estimate { return exactly(float64(count)) }

// Symptoms sums the study up.
func (s *Study) Symptoms() []Symptom {
	suits, sudden := 0, 0.0
	for i := range s.Armour {
		if s.SuitBeater(&s.Armour[i]) != nil {
			suits++
		}
	}
	for i := range s.Data.Monsters {
		sudden = max(sudden, s.Drops(&s.Data.Monsters[i], 0))
	}
	bargains, swindles := 0, 0
	for _, appraisal := range s.Appraisals() {
		if appraisal.Ratio() < 0.25 {
			bargains++
		} else if appraisal.Ratio() > 4 {
			swindles++
		}
	}
	best, worst := s.Extremes()
	return []Symptom{
		{"dominated", "Dominated weapons", false, counted(s.Dominated())},
		{"suits", "Dominated suits of armour", false, counted(suits)},
		{"bargains", "Weapons under a quarter of the going rate", false, counted(bargains)},
		{"swindles", "Weapons over four times the going rate", false, counted(swindles)},
		{"unaffordable", "Weapon skills that no new character can afford", false, counted(len(s.Unaffordable()))},
		{"harmless", "Monsters harmless to the armour that the usual purse buys", false, counted(len(lab.Harmless(s.Rules, s.StartingDR())))},
		{"sudden", "Worst chance that one monster’s turn drops a new, unarmoured character", true, exactly(sudden)},
		{"class-gap", "Gap in wins between the best class and the worst", true, best.Win.Less(worst.Win)},
		{"deaths", "Gauntlet fights in which a new character dies", true, s.Novices().Death},
	}
}

// Extremes are the classes that win most and least.
func (s *Study) Extremes() (best, worst ClassRecord) {
	for i, class := range s.Classes() {
		if i == 0 || class.Win.Value > best.Win.Value {
			best = class
		}
		if i == 0 || class.Win.Value < worst.Win.Value {
			worst = class
		}
	}
	return best, worst
}
