package dice

// interval holds the lowest and highest values of a node.
type interval struct{ low, high fraction }

// magnitude caps the numerator and denominator that a node's arithmetic can
// reach. Keeping it under MaxValue rules out overflow.
type magnitude struct{ num, den float64 }

func (op operator) magnitude(a, b magnitude) magnitude {
	switch op {
	case opBrackets, opNegate:
		return a
	case opFloor, opCeil:
		return magnitude{a.num, 1}
	case opAdd, opSubtract:
		return magnitude{a.num*b.den + b.num*a.den, a.den * b.den}
	case opMultiply:
		return magnitude{a.num * b.num, a.den * b.den}
	case opDivide:
		return magnitude{a.num * b.den, a.den * b.num}
	case opMin, opMax:
		return magnitude{max(a.num, b.num), max(a.den, b.den)}
	}
	return magnitude{1, 1}
}

// interval relies on the two sides being rolled independently, and on each
// operator having its extremes where its operands have theirs.
func (op operator) interval(a, b interval) interval {
	switch op {
	case opBrackets, opFloor, opCeil, opAdd, opMin, opMax:
		return interval{op.applyToEnds(a.low, b.low), op.applyToEnds(a.high, b.high)}
	case opNegate:
		return interval{a.high.negated(), a.low.negated()}
	case opSubtract:
		return opAdd.interval(a, opNegate.interval(b, b))
	case opMultiply, opDivide:
		result := interval{infinity(1), infinity(-1)}
		for _, x := range [...]fraction{a.low, a.high} {
			for _, y := range [...]fraction{b.low, b.high} {
				corner := op.applyToEnds(x, y)
				result = interval{opMin.apply(result.low, corner), opMax.apply(result.high, corner)}
			}
		}
		return result
	}
	return op.testInterval(a.low.limit(), a.high.limit(), b.low.limit(), b.high.limit())
}

func (op operator) testInterval(low, high, lowTarget, highTarget int) interval {
	atLow, atHigh := op.passes(low, highTarget), op.passes(high, lowTarget)
	canEqual := op == opEqual && low <= highTarget && lowTarget <= high
	switch {
	case atLow && atHigh:
		return interval{whole(1), whole(1)}
	case atLow || atHigh || canEqual:
		return interval{whole(0), whole(1)}
	}
	return interval{whole(0), whole(0)}
}

// applyToEnds is apply for values that may be infinite.
func (op operator) applyToEnds(a, b fraction) fraction {
	switch {
	case op == opMin || op == opMax || !a.isInfinite() && !b.isInfinite():
		return op.apply(a, b)
	case op == opDivide && b.isInfinite(), op == opMultiply && a.num*b.num == 0:
		return whole(0)
	case op == opDivide || op == opMultiply:
		return infinity(a.num * b.num)
	case a.isInfinite():
		return a
	}
	return b
}

// interval finds a pool's extremes. They come when all the dice that stop show
// one telling face, and all those that explode show another.
func (p *pool) interval() interval {
	stops, bursts := p.tellingFaces(make([]int, 0, 3), false), p.tellingFaces(make([]int, 0, 3), true)
	// With more extra dice than this, each one changes the total by the same step.
	settled := 0
	if len(bursts) == 0 {
		bursts = stops[:1]
	} else {
		settled = 1
		for _, k := range p.keeps {
			settled += k.count
		}
	}
	low, high := Unbounded, -Unbounded
	for _, stop := range stops {
		for _, burst := range bursts {
			before, total := 0, 0
			for extra := 0; extra <= settled; extra++ {
				before, total = total, p.twoFaceTotal(stop, burst, extra)
				low, high = min(low, total), max(high, total)
			}
			if settled > 0 && total > before {
				high = Unbounded
			} else if settled > 0 && total < before {
				low = -Unbounded
			}
		}
	}
	return interval{intervalEnd(low), intervalEnd(high)}
}

func intervalEnd(n int) fraction {
	if abs(n) == Unbounded {
		return infinity(n)
	}
	return whole(n)
}

// tellingFaces appends the lowest and highest of the faces that explode, or of
// those that do not, and one that is a success if there is any.
func (p *pool) tellingFaces(faces []int, exploding bool) []int {
	for _, r := range p.runs {
		if r.explodes != exploding {
			continue
		}
		if len(faces) == 0 {
			faces = append(faces, r.low, r.high)
		}
		faces[1] = r.high
		if p.success.isSet() && p.score(r.low) == 1 {
			faces = append(faces[:2], r.low)
		}
	}
	if len(faces) == 2 && faces[0] == faces[1] {
		return faces[:1]
	}
	return faces
}

// twoFaceTotal scores the pool's own dice showing stop and extra dice showing burst.
func (p *pool) twoFaceTotal(stop, burst, extra int) int {
	lower, upper, lowerDice := stop, burst, p.count
	if burst < stop {
		lower, upper, lowerDice = burst, stop, extra
	}
	from, to := p.kept(p.count + extra)
	split := min(max(lowerDice, from), to)
	return (split-from)*p.score(lower) + (to-split)*p.score(upper)
}
