package combat

import (
	"slices"

	"wasteland/rules/w2145"
)

// Mine is a mine that has been placed.
type Mine struct {
	By       int `json:"by"`
	Weapon   int `json:"weapon"`
	Position int `json:"position"`
}

// Stride is how far a fighter can still move this turn and also act. It can
// go its Move farther if it does nothing else.
func (f *Fighter) Stride() int { return max(0, f.Move-f.Moved) }

// MoveTo takes a fighter along the line. An enemy's mine stops it on the way,
// and it goes on if it still can.
func (f *Fight) MoveTo(by, position int) {
	mover := &f.Fighters[by]
	for len(f.Mines) > 0 {
		mine := f.firstMine(mover, position)
		if mine < 0 {
			break
		}
		f.step(by, f.Mines[mine].Position)
		if f.Trip(mine, by); !mover.Up() {
			return
		}
	}
	f.step(by, position)
}

func (f *Fight) step(by, position int) {
	mover := &f.Fighters[by]
	yards := gap(mover.Position, position)
	mover.Position, mover.Moved = position, mover.Moved+yards
	if f.journal != nil && yards > 0 {
		f.note(Event{Kind: Moved, By: by, Value: yards, Left: position})
	}
}

// Toward is where a fighter ends up by going at most so many yards toward
// another, stopping within reach of it.
func (f *Fight) Toward(by, on, yards int) int {
	from, to := f.Fighters[by].Position, f.Fighters[on].Position
	yards = max(0, min(yards, gap(from, to)-f.Data.Figures().Reach))
	if to < from {
		return from - yards
	}
	return from + yards
}

// Run spends what is left of a fighter's turn on moving double toward another.
func (f *Fight) Run(by, on int) {
	runner := &f.Fighters[by]
	runner.Acted = true
	f.MoveTo(by, f.Toward(by, on, 2*runner.Move-runner.Moved))
}

// Flee takes a fighter out of the fight.
func (f *Fight) Flee(by int) {
	f.Fighters[by].Fled = true
	if f.journal != nil {
		f.note(Event{Kind: Fled, By: by})
	}
}

// Sneak rolls a fighter's Sneak, to lie in wait or to slip past.
func (f *Fight) Sneak(by int) bool {
	_, passed := f.Check(SneakRoll, by, Nobody, f.SneakCheck(by))
	return passed
}

// SneakCheck is the check that Sneak rolls.
func (f *Fight) SneakCheck(by int) w2145.Check {
	return w2145.Check{Kind: w2145.SkillCheck, Target: f.Fighters[by].Sneak + f.radPenalty(&f.Fighters[by])}
}

// Place spends an action on laying a mine. Before the fight, one is enough.
func (f *Fight) Place(by, weapon, position int) Obstacle {
	sapper := &f.Fighters[by]
	w, arm, rounds := &sapper.Weapons[weapon], &sapper.Arms[weapon], f.Data.Figures().PlaceRounds
	if !w.Mine {
		return NoWeapon
	}
	if obstacle := sapper.Readiness(weapon); obstacle != Clear {
		return obstacle
	}
	sapper.Acted = f.Phase != SetUp
	if arm.Progress++; arm.Progress < rounds && f.Phase != SetUp {
		if f.journal != nil {
			f.note(Event{Kind: Placing, By: by, What: w.Name, Value: arm.Progress, Target: rounds})
		}
		return Clear
	}
	arm.Progress = 0
	f.Mines = append(f.Mines, Mine{By: by, Weapon: weapon, Position: position})
	if f.journal != nil {
		f.note(Event{Kind: Placed, By: by, What: w.Name, Left: position})
	}
	f.spend(by, weapon, 1)
	return Clear
}

// firstMine finds the first mine that a move would set off, or -1.
func (f *Fight) firstMine(mover *Fighter, to int) int {
	first, from := -1, mover.Position
	for i, mine := range f.Mines {
		sapper := &f.Fighters[mine.By]
		weight := sapper.Weapons[mine.Weapon].TriggerWeight
		if sapper.Side != mover.Side && (weight == 0 || mover.Weight > weight) &&
			min(from, to) <= mine.Position && mine.Position <= max(from, to) &&
			(first < 0 || gap(from, mine.Position) < gap(from, f.Mines[first].Position)) {
			first = i
		}
	}
	return first
}

// Trip sets a mine off under a fighter. Whoever laid it rolls, and a failure
// is a dud.
func (f *Fight) Trip(mine, on int) {
	laid := f.Mines[mine]
	f.Mines = slices.Delete(f.Mines, mine, mine+1)
	sapper := &f.Fighters[laid.By]
	w := &sapper.Weapons[laid.Weapon]
	if f.journal != nil {
		f.note(Event{Kind: Tripped, By: laid.By, On: on, What: w.Name})
	}
	terms := Terms{Skill: f.Skill(w), Weapon: w.Modifier, Rads: f.radPenalty(sapper)}
	f.strike(&Attack{By: laid.By, On: on, Weapon: laid.Weapon}, laid.Weapon, &terms, &volley{1, 1, &w.Damage, false})
}
