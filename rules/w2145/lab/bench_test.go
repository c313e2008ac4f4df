package lab

import (
	"testing"

	"wasteland/rules/data"
)

// BenchmarkFourAgainstFour plays generated parties against four of a monster.
func BenchmarkFourAgainstFour(b *testing.B) {
	r := printed(b)
	recruits := Recruit(r, Kit{}, UsualSeed)
	for _, id := range []string{"rad-dog", "wild-boar", "protectron"} {
		b.Run(id, func(b *testing.B) {
			scenario := recruits.Against(Monsters(r.Data, data.Find(r.Monsters, id), UsualParty, UsualDistance))
			b.ReportAllocs()
			b.ResetTimer()
			tally := Simulate(scenario, b.N)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "fights/s")
			b.ReportMetric(tally.Rounds().Value, "rounds/fight")
		})
	}
}

func BenchmarkRecruit(b *testing.B) {
	r := printed(b)
	for b.Loop() {
		Recruit(r, Kit{}, UsualSeed)
	}
}

func BenchmarkEveryWeapon(b *testing.B) {
	r := printed(b)
	for b.Loop() {
		gauges := MeasureAll(r, UsualTarget(r))
		for _, g := range gauges {
			Beater(g, gauges, Ladder(r.Data))
		}
	}
}
