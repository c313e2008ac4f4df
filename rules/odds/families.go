package odds

import (
	"math/bits"
	"slices"
)

// Dice gives the odds of the sum of count fair dice numbered 1 to sides.
func Dice(count, sides int) Dist {
	size := count*(sides-1) + 1
	chances, running := make([]float64, size), make([]float64, size/2+1)
	chances[0] = 1
	each := 1 / float64(sides)
	for dice := 1; dice <= count; dice++ {
		// A new die averages a window of the old chances. Only the rising half
		// is worked out, since differences of running sums lose the far tail.
		last := dice * (sides - 1)
		total := 0.0
		for i := 0; i <= last/2; i++ {
			total += chances[i]
			running[i] = total
			window := total
			if i >= sides {
				window -= running[i-sides]
			}
			chances[i] = window * each
		}
		for i := last/2 + 1; i <= last && (dice == count || i <= (last+sides)/2); i++ {
			chances[i] = chances[last-i]
		}
	}
	values := make([]int, size)
	for i := range values {
		values[i] = count + i
	}
	return Dist{values, chances}
}

// Binomial gives the odds of the number of successes in that many tries.
func Binomial(tries int, p float64) Dist {
	chances := make([]float64, tries+1)
	FillBinomial(chances, p, 1-p)
	return Dense(0, chances)
}

// FillBinomial sets chances[k] to the chance of k successes in len(chances)-1
// tries, where success and failure have these relative weights.
func FillBinomial(chances []float64, success, failure float64) {
	// Working outwards from the likeliest count cannot overflow.
	tries := len(chances) - 1
	mode := min(tries, int(float64(tries+1)*success/(success+failure)))
	chances[mode] = 1
	total := 1.0
	for k, p := mode, 1.0; k < tries; k++ {
		p *= success * float64(tries-k) / (failure * float64(k+1))
		chances[k+1], total = p, total+p
	}
	for k, p := mode, 1.0; k > 0; k-- {
		p *= failure * float64(k) / (success * float64(tries-k+1))
		chances[k-1], total = p, total+p
	}
	scale := 1 / total
	for k := range chances {
		chances[k] *= scale
	}
}

// Countable reports whether the ways that these dice can fall fit in an int.
func Countable(count, sides int) bool { return count*bits.Len(uint(sides)) < bits.UintSize }

// DiceLessOne gives the odds of Countable fair dice when the lowest, or else
// the highest, is dropped.
func DiceLessOne(count, sides int, dropLowest bool) Dist {
	// With faces from 0, the throws whose lowest is m are those with no face
	// under m, less those with none under m+1. As a polynomial in x, the sums of
	// k faces are (1-x^k)^count / (1-x)^count: a few terms, then running totals.
	kept := count - 1
	ways := make([]int, kept*(sides-1)+1)
	for lowest := range sides {
		for at, j, term := kept*lowest, 0, 1; at < len(ways) && j <= count; at, j = at+sides-lowest, j+1 {
			ways[at] += term
			if lowest > 0 && at+1 < len(ways) {
				ways[at+1] -= term
			}
			term = -term * (count - j) / (j + 1)
		}
	}
	throws := 1
	for range count {
		throws *= sides
		for i := 1; i < len(ways); i++ {
			ways[i] += ways[i-1]
		}
	}
	if !dropLowest {
		slices.Reverse(ways)
	}
	d := Dist{values: ways, chances: make([]float64, len(ways))}
	for i, way := range ways {
		d.values[i], d.chances[i] = kept+i, float64(way)/float64(throws)
	}
	return d
}
