package lab

import "wasteland/rules/w2145"

// noise is the most by which two ways of working out one figure may differ.
const noise = 1e-9

// Beater finds a weapon of the same skill that dominates g, or nil. It does the
// same job, is no worse in price, range, running cost, or damage in a round or
// sustained against any DR on the ladder, and is better in at least one. Of
// several, it is the hardest-hitting.
func Beater(g *Gauge, rivals []*Gauge, ladder []int) (best *Gauge) {
	for _, rival := range rivals {
		if rival.dominates(g, ladder) && (best == nil || rival.dominates(best, ladder) || rival.Mean(0) > best.Mean(0)+noise) {
			best = rival
		}
	}
	return best
}

func (g *Gauge) dominates(other *Gauge, ladder []int) bool {
	if g.Skill != other.Skill || g.Err != nil || other.Err != nil || !doesTheJobOf(g.Weapon, other.Weapon) ||
		g.Cost > other.Cost || g.Range < other.Range || g.Caps > other.Caps {
		return false
	}
	better := g.Cost < other.Cost || g.Range > other.Range || g.Caps < other.Caps
	for _, dr := range ladder {
		burst, sustained := g.Mean(dr)-other.Mean(dr), g.Sustained(dr)-other.Sustained(dr)
		if min(burst, sustained) < -noise {
			return false
		}
		better = better || max(burst, sustained) > noise
	}
	return better
}

// doesTheJobOf rules out a rival that lacks one of a weapon's special uses, or
// has a drawback that the figures do not show.
func doesTheJobOf(rival, w *w2145.Weapon) bool {
	return !w.Detonator && w.SwallowsOn == 0 && rival.Mine == w.Mine && rival.Blast >= w.Blast && rival.TriggerWeight <= w.TriggerWeight &&
		(w.RobotsOnly || !rival.RobotsOnly) && (w.SingleUse || !rival.SingleUse) &&
		(w.NeedsDetonator || !rival.NeedsDetonator) && (rival.BreaksOn == 0 || w.BreaksOn > 0 && rival.BreaksOn >= w.BreaksOn)
}

// Lasting reports whether a weapon's price buys more than one attack on anything.
func Lasting(w *w2145.Weapon) bool { return !w.SingleUse && !w.RobotsOnly && !w.Mine && !w.Detonator }

// BestBuys marks each lasting weapon that outdoes everything as cheap or cheaper
// against that DR.
func BestBuys(gauges []*Gauge, dr int) []bool {
	means, best := make([]float64, len(gauges)), make([]bool, len(gauges))
	for i, g := range gauges {
		if Lasting(g.Weapon) {
			means[i] = g.Mean(dr)
		}
	}
	for i, g := range gauges {
		best[i] = means[i] > noise
		for j := 0; j < len(gauges) && best[i]; j++ {
			lead, saving := means[j]-means[i], g.Cost-gauges[j].Cost
			best[i] = lead < -noise || saving < 0 || lead <= noise && saving == 0
		}
	}
	return best
}
