// Package odds holds exact chances of whole-number outcomes. Floats here are
// for showing odds; no rule depends on them.
package odds

import (
	"iter"
	"slices"
)

// Dist gives the chance of each value. It never changes once made. The zero
// Dist has no values at all.
type Dist struct {
	values  []int // ascending
	chances []float64
}

// Constant is certain to be value.
func Constant(value int) Dist { return Dist{[]int{value}, []float64{1}} }

// Dense gives low+i the chance chances[i], leaving out values with none.
func Dense(low int, chances []float64) Dist {
	d := Dist{make([]int, 0, len(chances)), make([]float64, 0, len(chances))}
	for i, p := range chances {
		if p > 0 {
			d.values, d.chances = append(d.values, low+i), append(d.chances, p)
		}
	}
	return d
}

// P is the chance of exactly value.
func (d Dist) P(value int) float64 {
	if i, found := slices.BinarySearch(d.values, value); found {
		return d.chances[i]
	}
	return 0
}

// AtMost is the chance of value or less.
func (d Dist) AtMost(value int) float64 {
	i, found := slices.BinarySearch(d.values, value)
	if found {
		i++
	}
	return share(d.chances[:i], d.chances[i:])
}

// AtLeast is the chance of value or more.
func (d Dist) AtLeast(value int) float64 {
	i, _ := slices.BinarySearch(d.values, value)
	return share(d.chances[i:], d.chances[:i])
}

// share divides by the whole, so that a certainty is exactly 1.
func share(part, rest []float64) float64 {
	mass := sum(part)
	if mass == 0 {
		return 0
	}
	return mass / (mass + sum(rest))
}

// sum carries its rounding error along (Kahan), for long lists.
func sum(terms []float64) float64 {
	var total, lost float64
	for _, term := range terms {
		term -= lost
		next := total + term
		lost, total = next-total-term, next
	}
	return total
}

// Mean is the average value.
func (d Dist) Mean() float64 {
	// Measuring from the likeliest value keeps rounding small for large totals.
	centre := d.Mode()
	moments := make([]float64, len(d.values))
	for i, value := range d.values {
		moments[i] = float64(value-centre) * d.chances[i]
	}
	return float64(centre) + sum(moments)
}

// Mode is the likeliest value, or the lowest of several.
func (d Dist) Mode() int {
	mode, best := 0, 0.0
	for i, p := range d.chances {
		if p > best {
			mode, best = d.values[i], p
		}
	}
	return mode
}

// Quantile is the lowest value whose AtMost reaches p.
func (d Dist) Quantile(p float64) int {
	const rounding = 1e-13
	for value, chance := range d.All() {
		if p -= chance; p <= rounding {
			return value
		}
	}
	return d.Max()
}

// Len is the number of values.
func (d Dist) Len() int { return len(d.values) }

// Min is the lowest value, or 0 if there is none.
func (d Dist) Min() int {
	if len(d.values) == 0 {
		return 0
	}
	return d.values[0]
}

// Max is the highest value, or 0 if there is none.
func (d Dist) Max() int {
	if len(d.values) == 0 {
		return 0
	}
	return d.values[len(d.values)-1]
}

// All yields each value and its chance, lowest value first.
func (d Dist) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, value := range d.values {
			if !yield(value, d.chances[i]) {
				return
			}
		}
	}
}

// TrimTop drops the highest values, as many as have under mass between them.
func (d Dist) TrimTop(mass float64) Dist {
	end := len(d.values)
	for end > 1 && d.chances[end-1] < mass {
		end--
		mass -= d.chances[end]
	}
	return Dist{d.values[:end], d.chances[:end]}
}
