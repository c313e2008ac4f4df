// Package playtest takes the measures that the playtest report prints. Only the
// build and the tests run it.
package playtest

import (
	"math"
	"sync"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// The report's fights.
const (
	// The gauntlet is GauntletFights fights against GauntletGroup of each monster.
	GauntletFights = 200
	GauntletGroup  = 3
	// VeteranCaps are what a veteran has to spend, over a new character's roll.
	VeteranCaps  = 1000
	ThreatFights = 2000
	// FairRisk is the percentage chance of a death that a fair group keeps within.
	FairRisk   = 25
	fairFights = 400
)

// Study measures one version of the game. It keeps what takes long to find.
type Study struct {
	character.Rules
	Gauges []*lab.Gauge

	Novices, Veterans func() Record
	Classes           func() []ClassRecord
	Monsters          func() []Menace

	recruits func() *lab.Recruits
}

// New begins a study.
func New(r character.Rules) *Study {
	s := &Study{Rules: r, Gauges: lab.MeasureAll(r, lab.UsualTarget(r))}
	s.recruits = sync.OnceValue(func() *lab.Recruits { return lab.Recruit(r, lab.Kit{}, lab.UsualSeed) })
	s.Novices = sync.OnceValue(func() Record { return gauntlet(s.recruits()) })
	s.Veterans = sync.OnceValue(func() Record { return gauntlet(lab.Recruit(r, lab.Kit{Caps: VeteranCaps}, lab.UsualSeed)) })
	s.Classes, s.Monsters = sync.OnceValue(s.classes), sync.OnceValue(s.monsters)
	return s
}

// Record is how parties fare in the gauntlet.
type Record struct{ Win, Death lab.Estimate }

func gauntlet(recruits *lab.Recruits) Record {
	var wins, deaths []lab.Estimate
	d := recruits.Rules.Data
	for i := range d.Monsters {
		scenario := recruits.Against(lab.Monsters(d, &d.Monsters[i], GauntletGroup, lab.UsualDistance))
		scenario.Seed += d.Monsters[i].ID
		t := lab.Simulate(scenario, GauntletFights)
		wins, deaths = append(wins, t.Chance(lab.Win)), append(deaths, t.Death())
	}
	return Record{average(wins), average(deaths)}
}

// average is tighter than one interval over all the fights would be, since how
// often each monster is met is not left to chance.
func average(parts []lab.Estimate) lab.Estimate {
	var mean, below, above float64
	n := float64(len(parts))
	for _, e := range parts {
		mean, below, above = mean+e.Value/n, math.Hypot(below, e.Value-e.Low), math.Hypot(above, e.High-e.Value)
	}
	return lab.Estimate{Value: mean, Low: mean - below/n, High: mean + above/n}
}

// ClassRecord is how parties of one class fare, and what they bring on average.
type ClassRecord struct {
	*w2145.Class
	Record
	HP, DR float64
}

func (s *Study) classes() (records []ClassRecord) {
	for i := range s.Data.Classes {
		recruits := lab.Recruit(s.Rules, lab.Kit{Class: s.Data.Classes[i].ID}, lab.UsualSeed)
		record, each := ClassRecord{Class: &s.Data.Classes[i], Record: gauntlet(recruits)}, 1/float64(len(recruits.Pool))
		for _, member := range recruits.Pool {
			record.HP, record.DR = record.HP+each*float64(member.HP), record.DR+each*float64(member.DR)
		}
		records = append(records, record)
	}
	return records
}

// Menace is how lethal one monster is to new characters.
type Menace struct {
	*w2145.Monster
	// Usual is the fights against its usual group.
	Usual *lab.Tally
	// Fair is the largest group within FairRisk.
	Fair int
}

func (s *Study) monsters() (menaces []Menace) {
	for i := range s.Data.Monsters {
		monster := &s.Data.Monsters[i]
		scenario := s.recruits().Against(lab.Monsters(s.Data, monster, 0, lab.UsualDistance))
		fair := lab.NewFair(scenario, 1, FairRisk, fairFights)
		for fair.Step() {
		}
		menaces = append(menaces, Menace{monster, lab.Simulate(scenario, ThreatFights), fair.Count})
	}
	return menaces
}

// Drops is the exact chance that one turn of a monster drops a new character
// who has no class modifiers and wears that DR.
func (s *Study) Drops(monster *w2145.Monster, dr int) float64 {
	end, _ := s.Figures().AttributeDice.Odds()
	extra, _ := s.Figures().StartingHP.Odds()
	_, equal, over := lab.Bite(s.Rules, monster, dr).Versus(end.Add(extra))
	return equal + over
}

// Dispute is what switching one ruling does.
type Dispute struct {
	*data.Ruling
	Novices, Veterans Record
	// Weapons counts those whose damage or running cost changes, at a new character's target.
	Weapons int
}

// Disputes flips each ruling that has a switch, one at a time.
func (s *Study) Disputes() (disputes []Dispute) {
	for i := range s.Rulings {
		ruling := &s.Rulings[i]
		if ruling.Switch == nil {
			continue
		}
		rival := New(character.Rules{Data: s.Data, Switches: w2145.SwitchesFrom(func(id string) bool { return id == ruling.ID })})
		dispute := Dispute{Ruling: ruling, Novices: rival.Novices(), Veterans: rival.Veterans()}
		for w, g := range s.Gauges {
			if differs(g, rival.Gauges[w], lab.Ladder(s.Data)) {
				dispute.Weapons++
			}
		}
		disputes = append(disputes, dispute)
	}
	return disputes
}

func differs(a, b *lab.Gauge, ladder []int) bool {
	const noise = 1e-9
	for _, dr := range ladder {
		if gap := a.Mean(dr) - b.Mean(dr); gap > noise || gap < -noise {
			return true
		}
	}
	return a.Caps != b.Caps
}
