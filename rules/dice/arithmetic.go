package dice

import "cmp"

// fraction is an exact value in lowest terms, with den above zero. As the end
// of an interval it may also be infinite: num is 1 or -1 and den is 0.
type fraction struct{ num, den int }

func whole(n int) fraction { return fraction{n, 1} }

func infinity(sign int) fraction { return fraction{cmp.Compare(sign, 0), 0} }

func reduced(num, den int) fraction {
	if den == 1 {
		return fraction{num, 1}
	}
	divisor, rest := abs(num), abs(den)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if den < 0 {
		divisor = -divisor
	}
	return fraction{num / divisor, den / divisor}
}

func abs(n int) int { return max(n, -n) }

func (f fraction) isInfinite() bool { return f.den == 0 }

func (f fraction) negated() fraction { return fraction{-f.num, f.den} }

func (f fraction) floor() int {
	if f.den == 1 {
		return f.num
	}
	if f.num%f.den < 0 {
		return f.num/f.den - 1
	}
	return f.num / f.den
}

// limit is floor for the end of an interval.
func (f fraction) limit() int {
	if f.isInfinite() {
		return f.num * Unbounded
	}
	return f.floor()
}

// less compares whole parts and then the reciprocals of what is left, since
// multiplying across could overflow.
func (f fraction) less(g fraction) bool {
	for {
		a, b := f.limit(), g.limit()
		if a != b || f.isInfinite() {
			return a < b
		}
		f.num, g.num = f.num-a*f.den, g.num-a*g.den
		if f.num == 0 || g.num == 0 {
			return g.num != 0
		}
		f, g = fraction{g.den, g.num}, fraction{f.den, f.num}
	}
}

// apply does one step of exact arithmetic. Operators of one value ignore b.
func (op operator) apply(a, b fraction) fraction {
	switch op {
	case opBrackets:
		return a
	case opNegate:
		return a.negated()
	case opFloor:
		return whole(a.floor())
	case opCeil:
		return whole(-a.negated().floor())
	case opAdd:
		return reduced(a.num*b.den+b.num*a.den, a.den*b.den)
	case opSubtract:
		return reduced(a.num*b.den-b.num*a.den, a.den*b.den)
	case opMultiply:
		return reduced(a.num*b.num, a.den*b.den)
	case opDivide:
		return reduced(a.num*b.den, a.den*b.num)
	case opMin, opMax:
		if a.less(b) == (op == opMin) {
			return a
		}
		return b
	}
	if op.passes(a.floor(), b.floor()) {
		return whole(1)
	}
	return whole(0)
}

func (op operator) applyWhole(a, b int) int { return op.apply(whole(a), whole(b)).num }

func (op operator) passes(total, target int) bool {
	switch {
	case total < target:
		return op == opLess || op == opAtMost
	case total > target:
		return op == opGreater || op == opAtLeast
	}
	return op == opAtMost || op == opEqual || op == opAtLeast
}
