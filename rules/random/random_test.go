package random_test

import (
	"math"
	"slices"
	"testing"

	"wasteland/rules/random"
)

func chiSquare(counts []int, rolls int) float64 {
	expected, sum := float64(rolls)/float64(len(counts)), 0.0
	for _, count := range counts {
		sum += math.Pow(float64(count)-expected, 2) / expected
	}
	return sum
}

func TestFacesAreEven(t *testing.T) {
	const rolls = 600_000
	// Fair dice pass each critical value 999 times in 1,000.
	for sides, critical := range map[int]float64{2: 10.83, 6: 20.52, 12: 31.26, 100: 148.23} {
		source, counts := random.Seeded("even", "faces"), make([]int, sides)
		for range rolls {
			counts[source.Roll(sides)-1]++
		}
		if got := chiSquare(counts, rolls); got > critical {
			t.Errorf("d%d: chi-square %.1f is over %.1f", sides, got, critical)
		}
	}
}

// Scaling 32 bits to this die without discarding any would give every third
// face twice the chance of the others.
func TestHugeDieIsUnbiased(t *testing.T) {
	const rolls = 30_000
	source, counts := random.Seeded("even", "huge"), make([]int, 3)
	for range rolls {
		counts[source.Roll(3<<30)%3]++
	}
	if got := chiSquare(counts, rolls); got > 13.82 {
		t.Errorf("chi-square %.1f for %v", got, counts)
	}
}

func TestPairsAreIndependent(t *testing.T) {
	const rolls = 100_000
	one := random.Seeded("pairs", "a")
	for name, pair := range map[string][2]*random.Generator{
		"successive rolls": {one, one},
		"two streams":      {random.Seeded("s", "a"), random.Seeded("s", "b")},
		"two seeds":        {random.Seeded("1", "a"), random.Seeded("2", "a")},
		"a moved boundary": {random.Seeded("ab", "c"), random.Seeded("a", "bc")},
	} {
		counts := make([]int, 36)
		for range rolls {
			counts[pair[0].Roll(6)*6+pair[1].Roll(6)-7]++
		}
		if got := chiSquare(counts, rolls); got > 66.62 {
			t.Errorf("%s: chi-square %.1f", name, got)
		}
	}
}

func TestScriptAsksForWhatItLacks(t *testing.T) {
	for _, c := range []struct {
		faces   []int
		missing int
		err     string
	}{
		{[]int{3, 20}, 0, ""},
		{[]int{3}, 20, "die 2, a d20, has no face yet"},
		{[]int{7, 2}, 6, "die 1 is a d6, which cannot show 7"},
		{[]int{0}, 6, "die 1 is a d6, which cannot show 0"},
	} {
		script := random.Script(c.faces...)
		if face := script.Roll(6); face < 1 || face > 6 {
			t.Errorf("%v: a d6 showed %d", c.faces, face)
		}
		script.Roll(20)
		message := ""
		if err := script.Err(); err != nil {
			message = err.Error()
		}
		if sides, ok := script.Missing(); sides != c.missing || ok != (c.missing != 0) || message != c.err {
			t.Errorf("%v: missing d%d, error %q", c.faces, sides, message)
		}
	}
}

func TestRecordingReplays(t *testing.T) {
	roll := func(s random.Source) []int { return []int{s.Roll(6), s.Roll(100), s.Roll(8)} }
	recorder := random.Record(random.Seeded("replay", ""))
	first := roll(recorder)
	if again := roll(random.Script(recorder.Faces...)); !slices.Equal(first, again) || !slices.Equal(recorder.Sides, []int{6, 100, 8}) {
		t.Errorf("rolled %v on %v, replayed %v", first, recorder.Sides, again)
	}
}

func TestEnumerateFollowsBranches(t *testing.T) {
	total, chances := 0, map[int]float64{}
	random.Enumerate(func(s random.Source) {
		if total = s.Roll(2); total == 2 {
			total += s.Roll(4)
		}
	}, func(p float64) { chances[total] += p })
	if len(chances) != 5 || chances[1] != 0.5 || chances[3] != 0.125 || chances[6] != 0.125 {
		t.Errorf("got %v", chances)
	}
}
