package lab

import (
	"math"

	"wasteland/rules/odds"
	"wasteland/rules/w2145/combat"
)

// Ending is how a fight ends for the party.
type Ending int

// The endings. A fight has exactly one.
const (
	// Win leaves no foe fighting, and someone in the party on their feet.
	Win Ending = iota
	// Retreat means that some of the party got away.
	Retreat
	// Stalemate leaves both sides standing: neither can hurt the other, or the
	// round limit has come.
	Stalemate
	// Wipe leaves the whole party dead or unconscious.
	Wipe
)

// Tally holds the results of a run. It counts in whole numbers, so that every
// device agrees on it.
type Tally struct {
	Fights  int
	Endings [Wipe + 1]Count
	// Deaths counts the fights in which any of the party dies.
	Deaths Count
	Risks  []Risk
	// Lengths counts the fights that took each number of rounds.
	Lengths [combat.RoundLimit + 2]int
	// Sums holds what the means are worked out from.
	Sums [dosePriceSum + 1]moments

	box int
}

// The places in Tally.Sums.
const (
	roundsSum = iota
	shotsSum
	shotPriceSum
	dosesSum
	dosePriceSum
)

// merge adds the results of other fights of the same scenario. Their order makes no difference.
func (t *Tally) merge(other *Tally) {
	t.Fights += other.Fights
	t.Deaths.add(other.Deaths)
	for i, count := range other.Endings {
		t.Endings[i].add(count)
	}
	for i, more := range other.Risks {
		risk := &t.Risks[i]
		risk.Fights, risk.Down, risk.Dead = risk.Fights+more.Fights, risk.Down+more.Down, risk.Dead+more.Dead
	}
	for i, fights := range other.Lengths {
		t.Lengths[i] += fights
	}
	for i, more := range other.Sums {
		t.Sums[i] = moments{t.Sums[i].Sum + more.Sum, t.Sums[i].Squares + more.Squares}
	}
}

// clear forgets the results, and keeps the lines that they are counted in.
func (t *Tally) clear() {
	*t = Tally{Risks: t.Risks, box: t.box}
	for i := range t.Risks {
		t.Risks[i] = Risk{Label: t.Risks[i].Label}
	}
}

// Count is a number of fights, with the number of the first of them.
type Count struct{ Fights, First int }

func (c *Count) add(more Count) {
	if c.Fights == 0 || more.Fights > 0 && more.First < c.First {
		c.First = more.First
	}
	c.Fights += more.Fights
}

// Risk is the fate of one character, or of one class. Down includes Dead.
type Risk struct {
	Label              string
	Fights, Down, Dead int
}

type moments struct{ Sum, Squares int }

func (m *moments) add(value int) { m.Sum, m.Squares = m.Sum+value, m.Squares+value*value }

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

// z95 is the number of standard errors in each half of a 95% interval.
const z95 = 1.959964

// Margin is the distance to the farther end of the interval.
func (e Estimate) Margin() float64 { return max(e.Value-e.Low, e.High-e.Value) }

// Less estimates the difference between two values.
func (e Estimate) Less(other Estimate) Estimate {
	gap := e.Value - other.Value
	return Estimate{gap, gap - math.Hypot(e.Value-e.Low, other.High-other.Value), gap + math.Hypot(e.High-e.Value, other.Value-other.Low)}
}

// Apart reports whether two values differ by more than chance would explain.
func (e Estimate) Apart(other Estimate) bool {
	gap := e.Less(other)
	return gap.Low > 0 || gap.High < 0
}

// Share estimates a chance by Wilson's interval, which stays honest at 0 and 100%.
func Share(count, of int) Estimate {
	if of == 0 {
		return Estimate{High: 1}
	}
	p, n := float64(count)/float64(of), float64(of)
	pull := z95 * z95 / n
	centre, half := (p+pull/2)/(1+pull), math.Sqrt(pull*(p*(1-p)+pull/4))/(1+pull)
	return Estimate{p, max(0, min(p, centre-half)), min(1, max(p, centre+half))}
}

func (m moments) mean(fights, divisor int) Estimate {
	if fights == 0 {
		return Estimate{}
	}
	n, scale := float64(fights), float64(divisor)
	mean := float64(m.Sum) / n
	half := z95 * math.Sqrt(max(0, float64(m.Squares)/n-mean*mean)/max(1, n-1))
	return Estimate{mean / scale, max(0, mean-half) / scale, (mean + half) / scale}
}

// Chance is the chance of an ending.
func (t *Tally) Chance(ending Ending) Estimate { return Share(t.Endings[ending].Fights, t.Fights) }

// Death is the chance that any of the party dies.
func (t *Tally) Death() Estimate { return Share(t.Deaths.Fights, t.Fights) }

// Rounds is the mean length of a fight, a free round included.
func (t *Tally) Rounds() Estimate { return t.Sums[roundsSum].mean(t.Fights, 1) }

// Ammo is the mean ammunition that the party spends, grenades included.
func (t *Tally) Ammo() Estimate { return t.Sums[shotsSum].mean(t.Fights, 1) }

// AmmoCaps is the mean price of that ammunition.
func (t *Tally) AmmoCaps() Estimate { return t.Sums[shotPriceSum].mean(t.Fights, t.box) }

// Stims is the mean number of doses that the party uses.
func (t *Tally) Stims() Estimate { return t.Sums[dosesSum].mean(t.Fights, 1) }

// StimCaps is the mean price of those doses.
func (t *Tally) StimCaps() Estimate { return t.Sums[dosePriceSum].mean(t.Fights, 1) }

// Length gives the share of the fights that took each number of rounds.
func (t *Tally) Length() odds.Dist {
	var shares odds.Tally
	for rounds, fights := range t.Lengths {
		if fights > 0 {
			shares.Add(rounds, float64(fights)/float64(t.Fights))
		}
	}
	return shares.Dist()
}

// Grade puts a fight's danger in one word.
type Grade int

// The grades.
const (
	Trivial Grade = iota + 1
	Easy
	Risky
	Deadly
	Overwhelming
)

// The percentages at which each grade begins.
const (
	EasyDeaths        = 2
	RiskyDeaths       = 15
	DeadlyDeaths      = 50
	OverwhelmingWipes = 50
)

func (g Grade) String() string {
	return [...]string{"", "Trivial", "Easy", "Risky", "Deadly", "Overwhelming"}[g]
}

// Grade follows the chance that someone dies, and at the top that of a wipe.
func (t *Tally) Grade() Grade {
	switch deaths := 100 * t.Deaths.Fights; {
	case 100*t.Endings[Wipe].Fights >= OverwhelmingWipes*t.Fights:
		return Overwhelming
	case deaths >= DeadlyDeaths*t.Fights:
		return Deadly
	case deaths >= RiskyDeaths*t.Fights:
		return Risky
	case deaths >= EasyDeaths*t.Fights:
		return Easy
	}
	return Trivial
}
