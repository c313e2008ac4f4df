package dice_test

import (
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"3d6", "100d6", "4d6kh3", "20d10kh5", "50d20kh10", "100d100", "8d6!"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				if _, err := dice.MustParse(text).Odds(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

var rollBenchmarks = []string{"2d6", "4d6kh3", "1d6+1d3+4", "10d10!", "100d6"}

func BenchmarkParseAndRoll(b *testing.B) {
	source := random.Seeded("bench", "")
	for _, text := range rollBenchmarks {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				dice.MustParse(text).Roll(source)
			}
		})
	}
}

func BenchmarkTotal(b *testing.B) {
	source := random.Seeded("bench", "")
	for _, text := range rollBenchmarks {
		expr := dice.MustParse(text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				expr.Total(source)
			}
		})
	}
}
