package settlements

import (
	"strings"
)

// facts is the set of words that are true of a town. Phrases ask for them.
type facts map[string]bool

// Sizes, in adults, at which a town's life reads differently.
const (
	tinyBelow = 10
	crowdFrom = 40
	largeFrom = 150
)

func (t *Town) facts() facts {
	adults, people := t.Adults.Value, t.Population()
	known := facts{
		"alone": adults == 1, "tiny": adults < tinyBelow, "crowd": adults >= crowdFrom, "large": adults >= largeFrom,
		"children": t.Children.Value > 1, "militia": t.Combatants.Value > 1,
		"mutants": t.Mutants.Value > 1, "humans": people-t.Mutants.Value > 1, "mutant-led": t.mutantLed(),
		"poor": t.Wealth.Value <= 12*people, "rich": t.Wealth.Value >= 32*people,
	}
	rows := []*Part{&t.Background, &t.Site, &t.Demographics, &t.Government, &t.Tolerance}
	for i := range t.Assets {
		rows = append(rows, &t.Assets[i].Kind)
	}
	for _, row := range rows {
		known[row.Row] = true
		for fact := range strings.FieldsSeq(row.Facts) {
			known[fact] = true
		}
	}
	for i := range t.People {
		known[Nth("person", i)] = true
	}
	return known
}

// WellArmed reports whether any of the town's rows arms its militia.
func (t *Town) WellArmed() bool { return t.facts()["weaponry"] }

func (t *Town) mutantLed() bool { return 2*t.Mutants.Value > t.Population() }

// allow reports whether a condition holds. Every word of it must be true;
// "a|b" needs either, and "!a" needs a to be false.
func (f facts) allow(when string) bool {
	met, start := false, 0
	for end := 0; end <= len(when); end++ {
		if end < len(when) && when[end] > ' ' && when[end] != '|' {
			continue
		}
		if end > start {
			fact, negated := strings.CutPrefix(when[start:end], "!")
			met = met || f[fact] != negated
			if termEnds := end == len(when) || when[end] != '|'; termEnds {
				if !met {
					return false
				}
				met = false
			}
		}
		start = end + 1
	}
	return true
}

// weight favours phrases written for this kind of town over those that suit any.
func weight(when string) int {
	weight := 1
	for term := range strings.FieldsSeq(when) {
		switch term {
		case "above", "below", "fixed", "crowd", "children", "militia", "mutants", "humans", "human":
			// True of too many towns to mark one out.
		default:
			if term[0] != '!' {
				weight += 2
			}
		}
	}
	return weight
}
