package playtest

import (
	"cmp"
	"math"
	"slices"

	"wasteland/rules/odds"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

// Purse gives the chances of each sum of starting caps.
func (s *Study) Purse() odds.Dist {
	caps, _ := s.Figures().StartingCaps.Odds()
	return caps
}

// Entry is the cheapest way into one weapon skill.
type Entry struct {
	Skill  *w2145.Skill
	Weapon *w2145.Weapon
	// Cost includes one attack's ammunition, and Afford is the share of new characters who have it.
	Cost   int
	Afford float64
	// Classes counts the classes that list the skill.
	Classes int
}

// Entries lists the weapon skills, cheapest first.
func (s *Study) Entries() (entries []Entry) {
	for i := range s.Skills {
		entry := Entry{Skill: &s.Skills[i]}
		if entry.Weapon, entry.Cost = s.Cheapest(entry.Skill.ID); entry.Weapon == nil {
			continue
		}
		entry.Afford = s.Purse().AtLeast(entry.Cost)
		for _, class := range s.Data.Classes {
			if slices.Contains(class.Skills, entry.Skill.ID) {
				entry.Classes++
			}
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return a.Cost - b.Cost })
	return entries
}

// Unaffordable lists the skills for which no new character can buy a weapon.
func (s *Study) Unaffordable() []Entry {
	return slices.DeleteFunc(s.Entries(), func(e Entry) bool { return e.Afford > 0 })
}

// BestSuit is the best armour within a budget, or nil.
func (s *Study) BestSuit(caps int) (best *w2145.Armour) {
	for i := range s.Armour {
		if suit := &s.Armour[i]; !suit.Priceless && suit.Cost <= caps && (best == nil || suit.DR > best.DR) {
			best = suit
		}
	}
	return best
}

// StartingDR is the best DR that a new character with the usual purse can buy.
func (s *Study) StartingDR() int {
	if suit := s.BestSuit(s.Purse().Quantile(0.5)); suit != nil {
		return suit.DR
	}
	return 0
}

// Dominated counts the dominated weapons.
func (s *Study) Dominated() (count int) {
	for _, g := range s.Gauges {
		if lab.Beater(g, s.Gauges, lab.Ladder(s.Data)) != nil {
			count++
		}
	}
	return count
}

// SuitBeater is a suit that is at least as good for no more caps, and is not just the same. It may be nil.
func (s *Study) SuitBeater(suit *w2145.Armour) *w2145.Armour {
	best := s.BestSuit(suit.Cost)
	for i := range s.Armour {
		if rival := &s.Armour[i]; best != nil && !rival.Priceless && rival.DR == best.DR && rival.Cost < best.Cost {
			best = rival
		}
	}
	if suit.Priceless || suit.Bonus > 0 || best == nil || best.Bonus < 0 || best.DR == suit.DR && best.Cost == suit.Cost {
		return nil
	}
	return best
}

// Appraisal compares a weapon's price with the going rate for its damage.
type Appraisal struct {
	*lab.Gauge
	Going float64
}

// Ratio is the price over the going rate.
func (a Appraisal) Ratio() float64 { return float64(a.Cost) / a.Going }

// Appraisals values each lasting weapon, from the most underpriced to the most
// overpriced. The going rate is a least-squares line through the logarithms of
// price and of mean loss without armour, one for melee and one for the rest.
func (s *Study) Appraisals() (appraisals []Appraisal) {
	for _, melee := range [...]bool{true, false} {
		peers := slices.DeleteFunc(slices.Clone(s.Gauges), func(g *lab.Gauge) bool {
			return !lab.Lasting(g.Weapon) || g.Melee() != melee || g.Cost == 0 || g.Mean(0) == 0
		})
		var x, y, xx, xy float64
		n := float64(len(peers))
		for _, g := range peers {
			damage, price := math.Log(g.Mean(0)), math.Log(float64(g.Cost))
			x, y, xx, xy = x+damage/n, y+price/n, xx+damage*damage/n, xy+damage*price/n
		}
		slope := (xy - x*y) / (xx - x*x)
		for _, g := range peers {
			appraisals = append(appraisals, Appraisal{g, math.Exp(y + slope*(math.Log(g.Mean(0))-x))})
		}
	}
	slices.SortStableFunc(appraisals, func(a, b Appraisal) int { return cmp.Compare(a.Ratio(), b.Ratio()) })
	return appraisals
}
