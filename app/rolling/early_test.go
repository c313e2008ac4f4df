package rolling

import (
	"math"
	"testing"

	"wasteland/app/book"
	"wasteland/rules/dice"
)

func TestOutcomesMatchTheExactOdds(t *testing.T) {
	for notation, faces := range map[string]int{"1d6+2": 1, "2d6×20": 2, "d%": 1, "2d20kh1": 2, "3d6": 0, "1d6!": 0, "2d100": 0} {
		exact, err := dice.MustParse(notation).Odds()
		if err != nil {
			t.Fatal(err)
		}
		weights := map[int]float64{}
		for _, outcome := range (Request{Dice: notation}).Outcomes(&book.Env{}) {
			weights[outcome.Entry.Total] += outcome.Weight
			if len(outcome.Entry.Faces) != faces {
				t.Fatalf("%s lists %d faces, want %d", notation, len(outcome.Entry.Faces), faces)
			}
		}
		for total, chance := range exact.All() {
			if math.Abs(weights[total]-chance) > 1e-12 {
				t.Errorf("%s: %d weighs %v, want %v", notation, total, weights[total], chance)
			}
		}
	}
}

func TestARequestSurvivesItsButton(t *testing.T) {
	for _, request := range []Request{
		{Dice: "2d6+1", Label: `a "b"`},
		{Dice: "2d6", Book: "2145", IsCheck: true, Target: 7, Modifier: -2},
		{Dice: "d%", Book: "settlements", Table: "assets"},
	} {
		if got := ReadRequest(request.Button("").Get); got != request {
			t.Errorf("got %+v, want %+v", got, request)
		}
	}
}
