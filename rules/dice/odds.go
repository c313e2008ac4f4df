package dice

import (
	"errors"

	"wasteland/rules/odds"
)

// Limits on exact odds. An expression past them can still be rolled.
const (
	MaxOddsWork   = 40_000_000 // steps, each about one multiplication
	MaxOddsValues = 200_000    // different totals of any part
)

// ErrTooHeavy is the only error that Odds returns.
var ErrTooHeavy = errors.New("exact odds for this would pass the limit of 40 million steps or 200,000 totals; it can still be rolled")

// negligible is the chance at which the endless tail of exploding dice is cut.
const negligible = 1e-22

// Odds returns the chance of every total, to within 1e-12.
func (e Expr) Odds() (odds.Dist, error) {
	if e.IsZero() {
		return odds.Constant(0), nil
	}
	var b budget
	dist := b.totals(e.tree.root)
	if b.exhausted() {
		return odds.Dist{}, ErrTooHeavy
	}
	return dist, nil
}

// budget is charged before each piece of work, so heavy work is never begun.
// Once it is exhausted, every step returns nothing at once.
type budget struct {
	spent int
	spare []float64
}

// allot cuts small slices from one allocation, which is much of a small pool's time.
func (b *budget) allot(size int) []float64 {
	if size > len(b.spare) {
		b.spare = make([]float64, max(size, 40))
	}
	part := b.spare[:size:size]
	b.spare = b.spare[size:]
	return part
}

func (b *budget) exhausted() bool { return b.spent > MaxOddsWork }

func (b *budget) afford(steps int) bool {
	b.spent += min(steps, MaxOddsWork+1)
	return !b.exhausted()
}

func (b *budget) affordValues(count int) bool {
	if count > MaxOddsValues {
		return b.afford(MaxOddsWork + 1)
	}
	return b.afford(count)
}

// totals gives the odds of a node's value, rounded down.
func (b *budget) totals(n *node) odds.Dist {
	switch {
	case n.op == opNumber:
		return odds.Constant(n.number)
	case n.op == opDice:
		return b.pool(n.pool)
	case n.op == opBrackets, n.op == opFloor:
		return b.totals(n.left)
	case n.op == opCeil:
		return b.totals(&node{op: opNegate, left: n.left, fractional: n.left.fractional}).Scale(-1)
	case n.fractional:
		var tally odds.Tally
		for _, o := range b.fractions(n) {
			tally.Add(o.value.floor(), o.chance)
		}
		return tally.Dist()
	case n.op == opNegate:
		return b.totals(n.left).Scale(-1)
	}
	return b.combine(n.op, b.totals(n.left), b.totals(n.right))
}

func (b *budget) combine(op operator, left, right odds.Dist) odds.Dist {
	switch {
	case op == opAdd:
		return b.add(left, right)
	case op == opSubtract:
		return b.add(left, right.Scale(-1))
	case op == opMultiply && right.Len() == 1 && b.afford(left.Len()):
		return left.Scale(right.Min())
	case !b.afford(10 * (left.Len() + right.Len())):
		return odds.Dist{}
	case op == opMin:
		return left.Lower(right)
	case op == opMax:
		return left.Higher(right)
	case op.isTest():
		under, equal, over := left.Versus(right)
		var failOrPass [2]float64
		for order, chance := range [...]float64{under, equal, over} {
			failOrPass[op.applyWhole(order, 1)] += chance
		}
		return odds.Dense(0, failOrPass[:])
	case !b.afford(left.Len() * right.Len() * 3 * odds.TallyCost):
		return odds.Dist{}
	}
	dist := left.Combine(right, op.applyWhole)
	b.affordValues(dist.Len())
	return dist
}

func (b *budget) add(left, right odds.Dist) odds.Dist {
	if !b.afford(left.AddCost(right)) {
		return odds.Dist{}
	}
	sum := left.Add(right)
	b.affordValues(sum.Len())
	return sum
}

type outcome struct {
	value  fraction
	chance float64
}

// fractions gives the odds of a node's exact value.
func (b *budget) fractions(n *node) []outcome {
	var outcomes []outcome
	if !n.fractional {
		for value, chance := range b.totals(n).All() {
			outcomes = append(outcomes, outcome{whole(value), chance})
		}
		return outcomes
	}
	left, right := b.fractions(n.left), []outcome{{whole(0), 1}}
	if n.right != nil {
		right = b.fractions(n.right)
	}
	const pairCost = 4 * odds.TallyCost
	if !b.afford(len(left) * len(right) * pairCost) {
		return nil
	}
	places := map[fraction]int{}
	for _, x := range left {
		for _, y := range right {
			value := n.op.apply(x.value, y.value)
			place, seen := places[value]
			if !seen {
				place, places[value] = len(outcomes), len(outcomes)
				outcomes = append(outcomes, outcome{value: value})
			}
			outcomes[place].chance += x.chance * y.chance
		}
	}
	return outcomes
}

func (b *budget) pool(p *pool) odds.Dist {
	if p.count == 0 {
		return odds.Constant(0)
	}
	if p.modifiers == nil {
		values := p.count*(p.sides-1) + 1
		if !b.affordValues(values) || !b.afford(p.count*values/2) {
			return odds.Dist{}
		}
		if p.fate {
			return b.add(odds.Dice(p.count, p.sides), odds.Constant(p.count*p.shift()))
		}
		return odds.Dice(p.count, p.sides)
	}
	if !b.affordValues(p.sides) {
		return odds.Dist{}
	}
	if p.keeps != nil {
		return b.keptPool(p)
	}
	return b.summedPool(p)
}

// summedPool adds up dice that all count, doubling their number at each step.
func (b *budget) summedPool(p *pool) odds.Dist {
	stops, bursts := p.scores(false), p.scores(true)
	if p.success.isSet() && bursts.Len() == 0 {
		return odds.Binomial(p.count, stops.AtLeast(1))
	}
	die, cut := stops, 0.0
	if bursts.Len() > 0 {
		die = b.chain(stops, bursts)
	}
	if bursts.Max() > 0 {
		cut = negligible
	}
	total := odds.Constant(0)
	for count := p.count; ; die = b.add(die, die).TrimTop(cut) {
		if count%2 == 1 {
			total = b.add(total, die).TrimTop(cut)
		}
		if count /= 2; count == 0 {
			return total
		}
	}
}

// scores gives the chance that a settled die explodes, or does not, and scores
// each value. The two together add up to 1.
func (p *pool) scores(exploding bool) odds.Dist {
	stops, bursts := p.weigh()
	low, high := p.scoreRange()
	weights := make([]float64, high-low+1)
	for _, r := range p.runs {
		for face := r.low; face <= r.high && r.explodes == exploding; face++ {
			weights[p.score(face)-low] += float64(r.weight)
		}
	}
	for i := range weights {
		weights[i] /= float64(stops + bursts)
	}
	return odds.Dense(low, weights)
}

func (p *pool) scoreRange() (low, high int) {
	if p.success.isSet() {
		return 0, 1
	}
	return p.bounded(p.lowestFace()), p.bounded(p.highestFace())
}

// chain gives the odds of one die with all the dice that it adds: any number
// that explode, then one that stops.
func (b *budget) chain(stops, bursts odds.Dist) odds.Dist {
	burstChance := 0.0
	for _, chance := range bursts.All() {
		burstChance += chance
	}
	var exploded odds.Tally
	streak := odds.Constant(0)
	for reach := 1.0; reach > negligible && b.afford((streak.Len()+10)*odds.TallyCost); reach *= burstChance {
		for value, chance := range streak.All() {
			exploded.Add(value, chance)
		}
		streak = b.add(streak, bursts)
	}
	return b.add(exploded.Dist(), stops)
}
