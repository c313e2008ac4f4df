package dice

import "wasteland/rules/odds"

// keptPool gives the odds of a pool that keeps or drops dice.
//
// However it explodes, a pool ends with exactly its own number of dice that
// stopped, and some number that exploded. Given that number, the dice of each
// kind are independent, so each possible number is worked out in turn.
func (b *budget) keptPool(p *pool) odds.Dist {
	if from, to := p.kept(p.count); to-from == p.count-1 && p.onlyKeeps() && odds.Countable(p.count, p.sides) {
		if !b.affordValues((p.count-1)*(p.sides-1) + 1) {
			return odds.Dist{}
		}
		return odds.DiceLessOne(p.count, p.sides, from == 1)
	}
	stops, bursts := p.weigh()
	extras := []float64{1}
	if bursts > 0 {
		extras = b.extraDice(p.count, float64(bursts)/float64(stops+bursts))
	}
	low, high := p.scoreRange()
	from, to := p.kept(p.count + len(extras) - 1)
	// Totals are stored from the least that any number of kept dice can score.
	least, most := min(0, low*(to-from)), max(0, high*(to-from))
	if len(extras) == 1 {
		least, most = low*(to-from), high*(to-from)
	}
	if !b.affordValues(most - least + 1) {
		return odds.Dist{}
	}
	totals := b.allot(most - least + 1)
	for extra, chance := range extras {
		if chance < negligible {
			continue
		}
		from, to := p.kept(p.count + extra)
		d := dealer{
			budget: b, dice: [2]int{p.count, extra}, weightLeft: [2]int{stops, bursts},
			from: from, to: to, span: high - low, totals: totals[low*(to-from)-least:],
		}
		d.dealAll(p, chance)
	}
	return odds.Dense(least, totals)
}

// extraDice gives the chance of each number of explosions among count dice.
func (b *budget) extraDice(count int, burstChance float64) []float64 {
	// The negative binomial distribution, outwards from its likeliest value.
	ratio := func(extra int) float64 { return burstChance * float64(count+extra) / float64(extra+1) }
	mode := int(float64(count-1) * burstChance / (1 - burstChance))
	chances := make([]float64, mode+1)
	chances[mode] = 1
	for extra := mode; extra > 0; extra-- {
		chances[extra-1] = chances[extra] / ratio(extra-1)
	}
	for extra := mode; chances[extra] > negligible && b.afford(odds.TallyCost); extra++ {
		chances = append(chances, chances[extra]*ratio(extra))
	}
	total := 0.0
	for _, chance := range chances {
		total += chance
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

// dealer goes through the faces in order, deciding how many of the remaining
// dice show each. Dice so take their ranks in order, and those ranked from
// `from` up to `to` score. Pairs are indexed by kind: stopped, then exploded.
type dealer struct {
	*budget
	dice, weightLeft [2]int
	from, to         int
	// span is the most that one die can score, counting the least as 0.
	span int
	// states holds the chance of each score so far, by the dice of each kind dealt.
	states   [][]float64
	columns  int
	totals   []float64
	binomial []float64
}

func (d *dealer) dealAll(p *pool, chance float64) {
	if d.from == d.to {
		d.totals[0] += chance
		return
	}
	// Dealing stops at the last kept die, so start from the nearer end.
	count := d.dice[0] + d.dice[1]
	descending := count-d.from < d.to
	if descending {
		d.from, d.to = count-d.to, count-d.from
	}
	rows := min(d.dice[0]+1, d.to)
	d.columns = min(d.dice[1]+1, d.to)
	if !d.afford(rows*d.columns*odds.TallyCost + count) {
		return
	}
	d.states, d.binomial = make([][]float64, rows*d.columns), d.allot(count+1)
	d.states[0] = append(d.allot(1)[:0], chance)
	low, _ := p.scoreRange()
	for i, r := range p.runs {
		if descending {
			r = p.runs[len(p.runs)-1-i]
		}
		kind := 0
		if r.explodes {
			kind = 1
		}
		for i := 0; i < r.faces() && d.afford(len(d.states)+odds.TallyCost); i++ {
			face := r.low + i
			if descending {
				face = r.high - i
			}
			d.weightLeft[kind] -= r.weight
			// Dealing only moves to later states, so going backwards can work in place.
			for state := len(d.states) - 1; state >= 0; state-- {
				if d.states[state] != nil {
					d.deal(state, kind, r.weight, p.score(face)-low)
				}
			}
		}
	}
}

// deal spreads one state over the number of dice that show the next face.
func (d *dealer) deal(state, kind, weight, score int) {
	dealt := [2]int{state, 0}
	if d.columns > 1 {
		dealt = [2]int{state / d.columns, state % d.columns}
	}
	rank, scores := dealt[0]+dealt[1], d.states[state]
	showing := d.binomial[:d.dice[kind]-dealt[kind]+1]
	if !d.afford(8*len(showing) + min(len(showing), d.to-rank+1)*len(scores)) {
		return
	}
	finishing, kept := 0.0, d.keptAmong(rank)
	if d.weightLeft[kind] == 0 && rank+len(showing) > d.to {
		// Every die that is left shows the last face, and that finishes the deal.
		addScaled(d.totals[(d.keptAmong(d.to)-kept)*score:], scores, 1)
		d.states[state] = nil
		return
	}
	odds.FillBinomial(showing, float64(weight), float64(d.weightLeft[kind]))
	stride := [2]int{d.columns, 1}[kind]
	for n := 1; n < len(showing); n++ {
		if rank+n >= d.to {
			finishing += showing[n]
		} else if showing[n] > 0 {
			next := &d.states[state+n*stride]
			if size := d.keptAmong(rank+n)*d.span + 1; *next == nil {
				if !d.afford(4 * size) {
					return
				}
				*next = d.allot(size)
			}
			addScaled((*next)[(d.keptAmong(rank+n)-kept)*score:], scores, showing[n])
		}
	}
	addScaled(d.totals[(d.keptAmong(d.to)-kept)*score:], scores, finishing)
	if showing[0] == 0 {
		d.states[state] = nil
	}
	for i := range scores {
		scores[i] *= showing[0]
	}
}

// keptAmong counts the dice that score among the first so many dealt.
func (d *dealer) keptAmong(dealt int) int { return max(0, dealt-d.from) }

func addScaled(sums, terms []float64, scale float64) {
	sums = sums[:len(terms)]
	for i, term := range terms {
		sums[i] += term * scale
	}
}
