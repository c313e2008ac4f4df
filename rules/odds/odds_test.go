package odds_test

import (
	"math"
	"math/big"
	"testing"

	"wasteland/rules/odds"
)

func same(t *testing.T, name string, got, want odds.Dist) {
	t.Helper()
	if got.Len() != want.Len() {
		t.Errorf("%s has %d values, want %d", name, got.Len(), want.Len())
	}
	for value, p := range want.All() {
		if math.Abs(got.P(value)-p) > 1e-14 {
			t.Errorf("%s: P(%d) = %v, want %v", name, value, got.P(value), p)
		}
	}
}

// Even the faintest tail keeps twelve digits.
func TestDiceMatchWholeNumberCounting(t *testing.T) {
	for _, c := range [][2]int{{0, 6}, {1, 1}, {5, 1}, {1, 2}, {7, 2}, {3, 7}, {100, 6}, {30, 20}, {12, 100}} {
		count, sides := c[0], c[1]
		ways, all := []big.Int{*big.NewInt(1)}, big.NewInt(1)
		for range count {
			next := make([]big.Int, len(ways)+sides-1)
			for i := range ways {
				for face := range sides {
					next[i+face].Add(&next[i+face], &ways[i])
				}
			}
			ways = next
			all.Mul(all, big.NewInt(int64(sides)))
		}
		dist := odds.Dice(count, sides)
		for i := range ways {
			want, _ := new(big.Rat).SetFrac(&ways[i], all).Float64()
			if got := dist.P(count + i); math.Abs(got-want) > 1e-12*want {
				t.Fatalf("%dd%d: P(%d) = %v, want %v", count, sides, count+i, got, want)
			}
		}
	}
}

func TestShortcutsMatchEveryPair(t *testing.T) {
	add := func(a, b int) int { return a + b }
	d6, wide := odds.Dice(1, 6), odds.Dice(2, 4).Scale(-1_000_000)
	same(t, "dense sum", d6.Add(d6.Scale(3)), d6.Combine(d6, func(a, b int) int { return a + 3*b }))
	same(t, "sparse sum", d6.Add(wide), d6.Combine(wide, add))
	same(t, "scale", wide, odds.Dice(2, 4).Map(func(v int) int { return v * -1_000_000 }))
	same(t, "scale by 0", d6.Scale(0), odds.Constant(0))
	try := odds.Mix(odds.Part{P: 0.3, Dist: odds.Constant(1)}, odds.Part{P: 0.7, Dist: odds.Constant(0)}, odds.Part{Dist: d6})
	same(t, "binomial", odds.Binomial(3, 0.3), try.Combine(try, add).Combine(try, add))
	same(t, "no chance", odds.Binomial(3, 0), odds.Constant(0))
	same(t, "sure thing", odds.Binomial(3, 1), odds.Constant(3))
}

func TestFigures(t *testing.T) {
	d := odds.Dice(2, 6)
	for name, pair := range map[string][2]float64{
		"at most":  {d.AtMost(7), 21.0 / 36},
		"at least": {d.AtLeast(10), 6.0 / 36},
		"between":  {d.Scale(10).AtMost(35), 3.0 / 36},
		"mean":     {d.Mean(), 7},
		"mode":     {float64(d.Mode()), 7},
		"median":   {float64(odds.Dice(1, 6).Quantile(0.5)), 3},
		"trimmed":  {float64(d.TrimTop(0.1).Max()), 10},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-14 {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
	if d.AtMost(12) != 1 || d.AtLeast(math.MinInt) != 1 || d.AtLeast(13) != 0 || (odds.Dist{}).AtMost(0) != 0 {
		t.Error("certainties are not exactly 0 and 1")
	}
}
