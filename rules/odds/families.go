package odds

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
