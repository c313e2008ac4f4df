package dice_test

import (
	"errors"
	"math"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

func FuzzParse(f *testing.F) {
	for _, c := range fixedRolls {
		f.Add(c.text)
	}
	for _, c := range faults {
		f.Add(unmark.Replace(c.marked))
	}
	f.Add("3d6!>=5r1ro2min2kh2cs>3/max(1,4dF!)>=1d%")
	f.Fuzz(func(t *testing.T, text string) {
		for _, span := range dice.Find(text) {
			if expr, err := dice.Parse(text[span.Start:span.End]); err != nil || !expr.HasDice() {
				t.Fatalf("found %q: %v", text[span.Start:span.End], err)
			}
		}
		expr, err := dice.Parse(text)
		if fault, ok := errors.AsType[*dice.Error](err); ok {
			if fault.Start > fault.End || fault.End > len(text) || fault.Column() < 1 {
				t.Fatalf("%v points at %d to %d", fault, fault.Start, fault.End)
			}
			return
		}
		checkRolling(t, expr)
		if dist, err := expr.Odds(); err == nil {
			mass := 0.0
			for _, p := range dist.All() {
				mass += p
			}
			if !(math.Abs(mass-1) < 1e-10) || dist.Min() < expr.Min() || dist.Max() > expr.Max() {
				t.Fatalf("chances add to %v over %d to %d; bounds %d to %d", mass, dist.Min(), dist.Max(), expr.Min(), expr.Max())
			}
		}
	})
}

// checkRolling holds every way of rolling an expression to the same total.
func checkRolling(t *testing.T, expr dice.Expr) {
	recorder := random.Record(random.Seeded("fuzz", ""))
	result := expr.Roll(recorder)
	if result.Total < expr.Min() || result.Total > expr.Max() || expr.Words() == "" {
		t.Fatalf("%s is outside %d to %d", result.Working(), expr.Min(), expr.Max())
	}
	for _, text := range []string{expr.String(), expr.Notation()} {
		again, err := dice.Parse(text)
		if err != nil || again.Total(random.Seeded("fuzz", "")) != result.Total || again.Total(random.Script(recorder.Faces...)) != result.Total {
			t.Fatalf("%q does not repeat %s: %v", text, result.Working(), err)
		}
	}
	if result.Working() == "" {
		t.Fatal("no working")
	}
}
