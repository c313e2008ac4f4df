package w2201

import (
	"cmp"
	"slices"

	"wasteland/rules/random"
)

// RollInitiative starts the fight: highest d10 + Dexterity first, then highest
// Dexterity. If that leaves enemies level, one more d10 decides between the sides.
func (e *Encounter) RollInitiative(d *Data, src random.Source) {
	for i := range e.Fighters {
		f := &e.Fighters[i]
		if f.Initiative = 0; f.Standing(d) {
			f.Initiative = announce(src, f.Name).Roll(Die) + f.Attributes().Dexterity
			f.strain()
		}
	}
	order := func(a, b Fighter) int {
		return cmp.Or(cmp.Compare(b.Initiative, a.Initiative), cmp.Compare(b.Attributes().Dexterity, a.Attributes().Dexterity))
	}
	slices.SortStableFunc(e.Fighters, order)
	for i := 1; i < len(e.Fighters); i++ {
		if a, b := e.Fighters[i-1], e.Fighters[i]; a.Side != b.Side && a.Initiative > 0 && order(a, b) == 0 {
			first := Players
			if announce(src, "To break a tie").Roll(Die) <= Die/2 {
				first = Others
			}
			slices.SortStableFunc(e.Fighters, func(a, b Fighter) int { return cmp.Or(order(a, b), cmp.Compare(a.Side^first, b.Side^first)) })
			break
		}
	}
	e.GoTo(CombatStep)
	e.Round = 1
	e.Next(d)
}

// Next ends the turn and gives it to the next fighter who can act.
func (e *Encounter) Next(d *Data) {
	if e.Step == SurpriseStep {
		e.nextFreeAction(d)
		return
	}
	from := e.index(e.Turn)
	e.Turn = 0
	for step := 1; step <= len(e.Fighters); step++ {
		if f := &e.Fighters[(from+step)%len(e.Fighters)]; f.Standing(d) {
			if e.Turn = f.Key; from+step >= len(e.Fighters) {
				e.Round++
			}
			return
		}
	}
}

func (e *Encounter) nextFreeAction(d *Data) {
	if done := e.Fighter(e.Turn); done != nil {
		done.FreeAction = false
	}
	for i := range e.Fighters {
		if f := &e.Fighters[i]; f.FreeAction && f.Standing(d) {
			e.Turn = f.Key
			return
		}
	}
	e.GoTo(ReactionStep)
}

// Run lists the keys of the GM's own fighters who act from this turn on, until a
// saved character's turn or the end of the round.
func (e *Encounter) Run(d *Data) []int {
	var keys []int
	for at := e.index(e.Turn); at >= 0 && at < len(e.Fighters); at++ {
		f := &e.Fighters[at]
		if !f.Standing(d) || e.Step == SurpriseStep && !f.FreeAction {
			continue
		}
		if f.Record != "" {
			break
		}
		keys = append(keys, f.Key)
	}
	return keys
}

// Decided reports whether a side has nobody left standing.
func (e *Encounter) Decided(d *Data) bool {
	return !e.stands(d, Players) || !e.stands(d, Others)
}

// Foes counts those who are fighting f hand to hand.
func (e *Encounter) Foes(d *Data, f *Fighter) int {
	count := 0
	for i := range e.Fighters {
		if foe := &e.Fighters[i]; foe.Facing == f.Key && foe.Standing(d) {
			count++
		}
	}
	return count
}

// Flight is an attempt to run away.
type Flight struct {
	Runner, Chaser SideRoll
	// ChaserName is empty if nobody was left to give chase.
	ChaserName string
}

// Escaped reports whether the runner got away. A tie goes to the runner.
func (f Flight) Escaped() bool { return f.Runner.Total() >= f.Chaser.Total() }

func (e *Encounter) chaser(d *Data, runner *Fighter) (fastest *Fighter, bonus int) {
	for _, f := range e.Standing(d, runner.Side.Other()) {
		if speed := f.TraitCheck(d, "speed", 0).Bonus; fastest == nil || speed > bonus {
			fastest, bonus = f, speed
		}
	}
	return fastest, bonus
}

// FleePercent is the chance of getting away.
func (e *Encounter) FleePercent(d *Data, runner *Fighter) int {
	chaser, bonus := e.chaser(d, runner)
	if chaser == nil {
		return 100
	}
	return opposedPercent(runner.TraitCheck(d, "speed", 0).Bonus, bonus-1)
}

// Flee races the runner against the fastest enemy.
func (e *Encounter) Flee(d *Data, runner *Fighter, src random.Source) Flight {
	var flight Flight
	if chaser, bonus := e.chaser(d, runner); chaser != nil {
		flight = Flight{
			Runner:     SideRoll{announce(src, runner.Name).Roll(Die), runner.TraitCheck(d, "speed", 0).Bonus},
			Chaser:     SideRoll{announce(src, chaser.Name).Roll(Die), bonus},
			ChaserName: chaser.Name,
		}
	}
	runner.Exert("speed")
	runner.Fled, runner.Facing = flight.Escaped(), 0
	return flight
}
