package odds

import "slices"

// Tally gathers chances, in any order, into a Dist. Its zero value is ready.
type Tally struct{ chances map[int]float64 }

// Add makes value likelier by p.
func (t *Tally) Add(value int, p float64) {
	if t.chances == nil {
		t.chances = map[int]float64{}
	}
	t.chances[value] += p
}

// Dist returns what has been gathered.
func (t *Tally) Dist() Dist {
	d := Dist{make([]int, 0, len(t.chances)), make([]float64, len(t.chances))}
	for value := range t.chances {
		d.values = append(d.values, value)
	}
	slices.Sort(d.values)
	for i, value := range d.values {
		d.chances[i] = t.chances[value]
	}
	return d
}

// Map gives the odds of f(value).
func (d Dist) Map(f func(int) int) Dist {
	var tally Tally
	for i, value := range d.values {
		tally.Add(f(value), d.chances[i])
	}
	return tally.Dist()
}

// Scale gives the odds of factor × value.
func (d Dist) Scale(factor int) Dist {
	if factor == 0 {
		return Constant(0)
	}
	scaled := Dist{make([]int, len(d.values)), slices.Clone(d.chances)}
	for i, value := range d.values {
		scaled.values[i] = value * factor
	}
	if factor < 0 {
		slices.Reverse(scaled.values)
		slices.Reverse(scaled.chances)
	}
	return scaled
}

// Combine gives the odds of f(a, b) for independent a from d and b from other.
func (d Dist) Combine(other Dist, f func(a, b int) int) Dist {
	var tally Tally
	for i, a := range d.values {
		for j, b := range other.values {
			tally.Add(f(a, b), d.chances[i]*other.chances[j])
		}
	}
	return tally.Dist()
}

// Part is one branch of a Mix: with chance P, the outcome follows Dist.
type Part struct {
	P    float64
	Dist Dist
}

// Mix gives the odds of choosing one of the parts and then rolling it.
func Mix(parts ...Part) Dist {
	var tally Tally
	for _, part := range parts {
		if part.P == 0 {
			continue
		}
		for i, value := range part.Dist.values {
			tally.Add(value, part.P*part.Dist.chances[i])
		}
	}
	return tally.Dist()
}

// TallyCost is about how many multiplications take as long as one Tally.Add.
const TallyCost = 40

// AddCost is about how many multiplications d.Add(other) takes.
func (d Dist) AddCost(other Dist) int {
	pairs := d.Len() * other.Len()
	if d.sumIsSparse(other) {
		return pairs * TallyCost
	}
	return pairs + d.sumSpan(other)*4
}

func (d Dist) sumSpan(other Dist) int { return d.Max() - d.Min() + other.Max() - other.Min() + 1 }

func (d Dist) sumIsSparse(other Dist) bool {
	const widest = 1 << 21
	return d.sumSpan(other) > min(widest, 8*d.Len()*other.Len())
}

// Add gives the odds of the sum of two independent values.
func (d Dist) Add(other Dist) Dist {
	if d.sumIsSparse(other) {
		return d.Combine(other, func(a, b int) int { return a + b })
	}
	low := d.Min() + other.Min()
	sums := make([]float64, d.sumSpan(other))
	chances := other.chances[:len(other.values)]
	for i, a := range d.values {
		p, offset := d.chances[i], a-low
		for j, b := range other.values {
			sums[offset+b] += p * chances[j]
		}
	}
	// Both ends can happen, even if they are too unlikely for a float.
	last := len(sums) - 1
	sums[0], sums[last] = max(sums[0], faintest), max(sums[last], faintest)
	return Dense(low, sums)
}

// faintest stands in for a chance that would round to zero.
const faintest = 1e-300
