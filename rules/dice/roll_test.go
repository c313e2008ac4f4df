package dice_test

import (
	"slices"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

func TestWorking(t *testing.T) {
	for _, c := range []struct {
		text    string
		faces   []int
		working string
	}{
		{"2d6+1", []int{3, 4}, "2d6 (3, 4) + 1 = 8"},
		{"1d4!", []int{4, 4, 4, 1}, "1d4! (4 exploded, 4 exploded, 4 exploded, 1) = 13"},
		{"1d8ro1", []int{1, 1}, "1d8ro1 (1 rerolled, 1) = 1"},
		{"1d8r1", []int{1, 1, 5}, "1d8r1 (1 rerolled, 1 rerolled, 5) = 5"},
		{"4d6kh3", []int{5, 2, 4, 2}, "4d6kh3 (5, 2 dropped, 4, 2) = 11"},
		{"2d6!r1kh2", []int{6, 1, 5, 2}, "2d6!r1kh2 (6 exploded, 1 rerolled, 5, 2 dropped) = 11"},
		{"2d6min2cs<=2", []int{1, 3}, "2d6min2cs<=2 (1 as 2 success, 3) = 1"},
		{"2dF", []int{1, 3}, "2dF (-1, 1) = 0"},
		{"1d6 [fire]/2", []int{5}, "1d6 (5) [fire] ÷ 2 = 2, rounded down"},
		{"2d6<=7", []int{3, 4}, "2d6 (3, 4) = 7, needing 7 or under: pass"},
		{"1d6>1d4+1", []int{3, 2}, "1d6 (3) = 3, needing over 1d4 (2) + 1 = 3: fail"},
	} {
		script := random.Script(c.faces...)
		got := dice.MustParse(c.text).Roll(script).Working()
		if got != c.working || script.Err() != nil || len(script.Unused()) > 0 {
			t.Errorf("%s: %q (%v), want %q", c.text, got, script.Err(), c.working)
		}
	}
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"4d6kh3r1+1": "4 six-sided dice (reroll 1 until clear, keep the highest 3) + 1",
		"2d6<=7":     "2 six-sided dice, passing on a total of 7 or under",
		"d7!/2":      "1 7-sided die (add a die for each 7) ÷ 2, rounded down",
	} {
		if got := dice.MustParse(text).Words(); got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

// Seeded links depend on these totals. This test also runs in WebAssembly.
func TestGoldenRolls(t *testing.T) {
	source := random.Seeded("wasteland", "golden")
	var got []int
	for _, text := range []string{"2d6", "d%", "100d6", "4d6kh3", "10d10!", "4dF", "8d6r1ro2cs>=5", "1d1000000*1d1000000/7", "1d6+1d3+4"} {
		got = append(got, dice.MustParse(text).Total(source))
	}
	if want := []int{9, 46, 344, 18, 72, 2, 6, 39204554234, 9}; !slices.Equal(got, want) {
		t.Errorf("rolled %#v, want %v", got, want)
	}
}

type stuck int

func (s stuck) Roll(int) int { return int(s) }

func TestStuckSourceEnds(t *testing.T) {
	for text, face := range map[string]stuck{"3d6!": 6, "6/(1d6r1-1)": 1} {
		expr := dice.MustParse(text)
		if result := expr.Roll(face); !result.Terms[0].CutShort || result.Total < expr.Min() || result.Total > expr.Max() {
			t.Errorf("%s gave %s", text, result.Working())
		}
	}
}

func TestTotalDoesNotAllocate(t *testing.T) {
	source := random.Seeded("", "")
	for _, text := range []string{"2d6+1", "(1d6+1d3)/2", "4d6r1kh3", "5d6!cs>=5"} {
		expr := dice.MustParse(text)
		if allocations := testing.AllocsPerRun(100, func() { expr.Total(source) }); allocations > 0 {
			t.Errorf("%s allocates %v times", text, allocations)
		}
	}
}
