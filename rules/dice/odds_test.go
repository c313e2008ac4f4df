package dice_test

import (
	"encoding/json"
	"math"
	"math/big"
	"os"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/odds"
)

const tolerance = 1e-12

func mustOdds(t testing.TB, text string) odds.Dist {
	t.Helper()
	dist, err := dice.MustParse(text).Odds()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return dist
}

func TestReferenceOdds(t *testing.T) {
	raw, err := os.ReadFile("testdata/odds.json")
	if err != nil {
		t.Fatal(err)
	}
	var reference struct {
		Cases []struct {
			Expr string
			Min  int
			Max  *int
			Mean float64
			PMF  [][2]json.RawMessage
		}
	}
	if err := json.Unmarshal(raw, &reference); err != nil || len(reference.Cases) != 60 {
		t.Fatalf("read %d cases: %v", len(reference.Cases), err)
	}
	for _, c := range reference.Cases {
		expr, dist := dice.MustParse(c.Expr), mustOdds(t, c.Expr)
		wantMax := dice.Unbounded
		if c.Max != nil {
			wantMax = *c.Max
		}
		if expr.Min() != c.Min || dist.Min() != c.Min || expr.Max() != wantMax || c.Max != nil && dist.Max() != wantMax {
			t.Errorf("%s runs %d to %d, its odds %d to %d; want %d to %d", c.Expr, expr.Min(), expr.Max(), dist.Min(), dist.Max(), c.Min, wantMax)
		}
		if math.Abs(dist.Mean()-c.Mean) > tolerance {
			t.Errorf("%s has mean %v, want %v", c.Expr, dist.Mean(), c.Mean)
		}
		for _, pair := range c.PMF {
			var value int
			var chance big.Rat
			if json.Unmarshal(pair[0], &value) != nil || json.Unmarshal(pair[1], &chance) != nil {
				t.Fatalf("%s: unreadable pair %s", c.Expr, pair)
			}
			if want, _ := chance.Float64(); math.Abs(dist.P(value)-want) > tolerance*want {
				t.Errorf("%s: P(%d) = %v, want %v", c.Expr, value, dist.P(value), want)
			}
		}
	}
}
