package random

// Fork returns the generator's nth substream without drawing from it, so that
// any one of a long run of trials can be rolled again alone.
func (g *Generator) Fork(n int) Generator {
	return Generator{scramble(scramble(g.state) + stride*uint64(n))}
}
