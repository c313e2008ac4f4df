package dice_test

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// rationed passes on so many dice, then only notes that more were wanted.
type rationed struct {
	source random.Source
	left   int
	filler random.Generator
}

func (r *rationed) Roll(sides int) int {
	if r.left--; r.left < 0 {
		return r.filler.Roll(sides)
	}
	return r.source.Roll(sides)
}

// checkByRolling holds the odds and bounds to those found by rolling every
// sequence of up to so many dice, and returns the chance of a longer one.
func checkByRolling(t *testing.T, expr dice.Expr, maxDice int) (unseen float64) {
	t.Helper()
	var total int
	var source rationed
	rolled, low, high := map[int]float64{}, math.MaxInt, math.MinInt
	random.Enumerate(func(s random.Source) {
		source = rationed{source: s, left: maxDice}
		total = expr.Total(&source)
		low, high = min(low, total), max(high, total)
	}, func(p float64) {
		if source.left < 0 {
			unseen += p
		} else {
			rolled[total] += p
		}
	})
	dist, mass := mustOdds(t, expr.String()), 0.0
	for value, p := range dist.All() {
		mass += p
		if p > rolled[value]+unseen+tolerance {
			t.Fatalf("%s: P(%d) = %v, but rolling gives %v", expr, value, p, rolled[value])
		}
	}
	for value, p := range rolled {
		if dist.P(value) < p-tolerance {
			t.Fatalf("%s: P(%d) = %v, but rolling gives %v", expr, value, dist.P(value), p)
		}
	}
	if math.Abs(mass-1) > tolerance || low < expr.Min() || high > expr.Max() || unseen == 0 && (low != expr.Min() || high != expr.Max()) {
		t.Fatalf("%s: chances add to %v; bounds %d to %d, rolled %d to %d", expr, mass, expr.Min(), expr.Max(), low, high)
	}
	return unseen
}

func TestEndlessDiceMatchRolling(t *testing.T) {
	for _, text := range []string{
		"3d4!kh2", "3d4!kl2", "3d4!dl1", "3d4!dh1", "2d4!dh1dl1", "3d4!1kh2", "3d4!2dl1", "3d5!3kh3kl2", "2d4!min2max3kh3",
		"3d4!cs>=3", "3d4!cs=2", "3d4!kh2cs=3", "2dF!", "2dF!=-1", "2dF!=-1dh1", "2dF!0kl1", "2d4r1", "3d4r2kh2", "2d4!/3*1d2", "10/2d4!",
		"1d4!-1d4!", "min(2d4!,9)", "(2d4!)>=1d6",
	} {
		if unseen := checkByRolling(t, dice.MustParse(text), 36); unseen > 1e-13 {
			t.Errorf("%s: %v was not checked", text, unseen)
		}
	}
}

// With several faces that roll again, the sequences multiply too fast to reach 1e-12.
func TestBranchingDiceMatchRolling(t *testing.T) {
	for _, text := range []string{"2d10!>=9kh2", "2d10!<3dl1", "2d8r1!dh1", "2d8r1ro2", "1d10ro10!>8kh2"} {
		if unseen := checkByRolling(t, dice.MustParse(text), 10); unseen > 1e-4 {
			t.Errorf("%s: %v was not checked", text, unseen)
		}
	}
}

func pick(source random.Source, options ...string) string {
	return options[source.Roll(len(options))-1]
}

func randomExpression(source random.Source, terms int) string {
	if terms > 1 {
		left, right := randomExpression(source, terms-1), randomExpression(source, 1)
		if function := pick(source, "", "", "", "min", "max"); function != "" {
			return function + "(" + left + "," + right + ")"
		}
		return pick(source, "", "", "-", "floor", "ceil") + "(" + left + pick(source, "+", "-", "*", "/", "/", " <= ", " > ") + right + ")"
	}
	if source.Roll(4) == 1 {
		return strconv.Itoa(source.Roll(9) - 3)
	}
	return pick(source, "1d5", "2d3", "3d2", "2dF", "3d3") + pick(source, "", "", "", "ro1") + pick(source, "", "", "min2", "max2") +
		pick(source, "", "", "kh2", "kl1", "dh1", "dl1", "dh1dl1", "kh2kl1") + pick(source, "", "", "", "cs>=2", "cs=2", "cs<2")
}

func TestRandomExpressionsMatchRolling(t *testing.T) {
	source, checked := random.Seeded("expressions", ""), 0
	for range 600 {
		text := randomExpression(source, source.Roll(3))
		// Each reroll multiplies the sequences to be rolled.
		if expr, err := dice.Parse(text); err == nil && strings.Count(text, "ro") < 2 {
			checkByRolling(t, expr, math.MaxInt)
			checked++
		}
	}
	if checked < 450 {
		t.Errorf("only %d expressions parsed", checked)
	}
}

// Pools too large to roll out are held to identities instead.
func TestLargePoolsAgree(t *testing.T) {
	for _, pair := range [][2]string{
		{"40d10kh40", "40d10"}, {"40d10min1", "40d10"}, {"30d12kh7", "91-30d12kl7"}, {"4d6!>=5dl0", "4d6!>=5"},
		{"2000d6cs>=4", "2000d2-2000"}, {"1000d6kh1cs=6", "1000d6cs=6>0"}, {"2d1000kh1", "max(1d1000,1d1000)"},
		// A min that changes no face takes the general way round the shortcut for one dropped die.
		{"21d6dl1", "21d6min1dl1"}, {"22d6dl1", "22d6min1dl1"}, {"31d3dh1", "31d3min1dh1"}, {"9d100kl8", "9d100min1kl8"}, {"63d1dl1", "62"}, {"1d6dl1", "0"},
	} {
		got, want := mustOdds(t, pair[0]), mustOdds(t, pair[1])
		for value, p := range want.All() {
			if math.Abs(got.P(value)-p) > tolerance {
				t.Fatalf("%v differ at %d: %v and %v", pair, value, got.P(value), p)
			}
		}
	}
}

func TestTooHeavyForOddsStillRolls(t *testing.T) {
	for _, text := range []string{"10000d1000000", "1d1000000", "5000d100kh2500", "1000d100!dl1", "1d5000!>1", "100d100*100d100", "100d100/100d100", "1d5000!>1kh2"} {
		expr := dice.MustParse(text)
		if _, err := expr.Odds(); !errors.Is(err, dice.ErrTooHeavy) {
			t.Errorf("%s: %v", text, err)
		}
		if total := expr.Total(random.Seeded("heavy", text)); total < expr.Min() || total > expr.Max() {
			t.Errorf("%s rolled %d", text, total)
		}
	}
}
