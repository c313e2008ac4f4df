// Package random supplies the faces that dice show. Rules take a Source as an
// argument, so the same code runs on a seed, on real dice and in exact tests.
package random

// Source rolls one die at a time.
type Source interface {
	// Roll returns a face from 1 to sides.
	Roll(sides int) int
}

// Generator is a seeded Source. A copy goes on from the same point.
//
// It is SplitMix64, which needs only 64-bit products. The generators of
// math/rand/v2 need 128-bit ones, which WebAssembly has to emulate.
type Generator struct{ state uint64 }

const stride = 0x9e3779b97f4a7c15

// Seeded returns one named stream of a seed. Streams are independent, so an
// extra roll in one leaves the others alone. Every platform rolls the same.
func Seeded(seed, stream string) *Generator {
	return &Generator{absorb(absorb(0, seed), stream)}
}

// absorb mixes in the length too, which keeps ("ab", "c") apart from ("a", "bc").
func absorb(state uint64, text string) uint64 {
	for i := range len(text) {
		state = scramble(state + stride + uint64(text[i]))
	}
	return scramble(state + stride + uint64(len(text))<<8)
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Roll returns a face from 1 to sides, which must be from 1 to 2³².
func (g *Generator) Roll(sides int) int { return g.Sum(1, sides) }

// Sum adds up the faces that count calls of Roll would give.
func (g *Generator) Sum(count, sides int) int {
	state, n, total := g.state, uint64(sides), count
	for count > 0 {
		state += stride
		scaled := scramble(state) >> 32 * n
		// Lemire's method: discard the few draws that would favour some faces.
		if rest := scaled & (1<<32 - 1); rest < n && rest < 1<<32%n {
			continue
		}
		total += int(scaled >> 32)
		count--
	}
	g.state = state
	return total
}
