package combat

import "math/bits"

// Tactics are the choices made for fighters whom nobody plays. They belong to
// the party; foes always spread their attacks and never wait to flee.
type Tactics struct {
	// Spread shares attacks among the nearest foes, rather than finishing the weakest.
	Spread bool `json:"spread,omitempty"`
	// StimAt is the percentage of its HP at or under which a fighter is given a dose.
	StimAt int `json:"stimAt,omitempty"`
	// FleeAt is the percentage of the party down at which the rest flee; 0 is never.
	FleeAt int `json:"fleeAt,omitempty"`
}

// UsualStimAt is when foes take a dose, and when the tracker offers one.
const UsualStimAt = 50

// RoundLimit is the round after which an unplayed fight is called a stalemate.
const RoundLimit = 100

// stallCheck is how many rounds pass between looks for a stalemate.
const stallCheck = 8

// Play runs a started fight to its end, and counts the rounds that it played in.
func (f *Fight) Play(t *Tactics) (rounds int) {
	var supplies [2]int
	for i := range f.Fighters {
		fighter, last := &f.Fighters[i], len(f.Fighters)-1-i
		f.sides[fighter.Side].after, f.sides[f.Fighters[last].Side].before = last, last
		supplies[fighter.Side] |= len(fighter.Stock)
	}
	f.unstocked = [2]bool{supplies[Party] == 0, supplies[Foes] == 0}
	first := f.Round
	for round := first; f.Step(t); round = f.Round {
		// The rest of the round's turns are played here, to save a call for each.
		for rounds = 1 + round - first; f.Phase == Turns && f.Round == round && f.Act(f.Order[f.Turn], t); {
			f.Fighters[f.Order[f.Turn]].finishTurn()
			f.passTo(f.Turn + 1)
		}
	}
	f.sides, f.unstocked = [2]span{}, [2]bool{}
	f.End()
	return rounds
}

// Step plays one turn, or the end of one round. It reports false, having done
// nothing, when the fight is decided or has stalled.
func (f *Fight) Step(t *Tactics) bool {
	if f.Phase == Turns {
		if !f.Act(f.Order[f.Turn], t) {
			return false
		}
		f.EndTurn()
		return true
	}
	if f.Phase != RoundEnd || f.Decided() || f.Round >= RoundLimit || f.Round%stallCheck == stallCheck-1 && f.Stalled() {
		return false
	}
	f.giveDoses(t)
	if t.FleeAt > 0 {
		f.retreat(t.FleeAt)
	}
	f.EndRound()
	return true
}

func (f *Fight) giveDoses(t *Tactics) {
	for side, percent := range [...]int{Party: t.StimAt, Foes: UsualStimAt} {
		if f.unstocked[side] {
			continue
		}
		allies, first := f.places(Side(side))
		ailing := len(f.Afflictions)
		for i := range allies {
			ailing |= bit(allies[i].HP*100 <= allies[i].MaxHP*percent) & bit(allies[i].HP >= 0)
		}
		for i := 0; ailing != 0 && i < len(allies); i++ {
			if len(allies[i].Stock) == 0 || allies[i].Side != Side(side) {
				continue
			}
			if supply, on, found := f.Need(first+i, percent); found {
				_ = f.Medicate(first+i, supply, on) // Need finds only doses that can be given.
			}
		}
	}
}

func (f *Fight) retreat(percent int) {
	up, all := f.Standing(Party)
	for i := range f.Fighters {
		if (all-up)*100 >= all*percent && f.Fighters[i].Side == Party && f.Fighters[i].Up() {
			f.Flee(i)
		}
	}
}

// Stalled reports whether nobody who is up has any way to hurt an enemy.
func (f *Fight) Stalled() bool {
	for by := range f.Fighters {
		for on := range f.Fighters {
			if f.Fighters[by].Side != f.Fighters[on].Side && f.Fighters[by].Up() && f.Fighters[on].Up() && f.canHurt(by, on) {
				return false
			}
		}
	}
	return len(f.Afflictions) == 0
}

func (f *Fight) canHurt(by, on int) bool {
	attacker, target := &f.Fighters[by], &f.Fighters[on]
	for i := range attacker.Weapons {
		w := &attacker.Weapons[i]
		if attacker.Readiness(i) != Clear && attacker.Reloadable(i) != Clear || w.Mine || w.RobotsOnly && !target.Robot {
			continue
		}
		if w.Most*f.longestBurst(w) > f.dr(w, target) || w.Poison != nil && f.Poisonable(on) || w.SwallowsOn > 0 && !target.TooBigToSwallow {
			return true
		}
	}
	return false
}

// Mark picks a fighter's target, or Nobody: among the enemies that it can
// reach soonest, the weakest or, when spreading, its share.
func (f *Fight) Mark(by int, spread bool) int {
	attacker := &f.Fighters[by]
	side, position, reach := attacker.Side, attacker.Position, attacker.Move+f.Data.Figures().Reach
	enemies, first := f.places(side.Other())
	// Each enemy is ranked by one number, made of its distance, HP and place, and
	// nearest has a bit for each of those who tie on distance.
	const hpShift, distanceShift, outShift = 12, 36, 62
	best, nearest := 1<<outShift, uint64(0)
	for i := range enemies {
		enemy := &enemies[i]
		distance := max(reach, gap(position, enemy.Position))<<distanceShift | (enemy.out()|bit(enemy.Side == side))<<outShift
		if distance>>distanceShift < best>>distanceShift {
			nearest = 0
		}
		best = min(best, distance|enemy.HP&(1<<(distanceShift-hpShift)-1)<<hpShift|i)
		nearest |= uint64(bit(distance>>distanceShift == best>>distanceShift)) << uint(i)
	}
	if best>>outShift != 0 {
		return Nobody
	}
	if !spread || nearest&(nearest-1) == 0 {
		return first + best&(1<<hpShift-1)
	}
	// Rolled figures pick where the sharing starts, so that no place in the list is safer.
	for skip := uint(by+attacker.Initiative+attacker.MaxHP) % uint(bits.OnesCount64(nearest)); skip > 0; skip-- {
		nearest &= nearest - 1
	}
	return first + bits.TrailingZeros64(nearest)
}

// Act plays a fighter's turn for it, and reports whether it had an enemy left.
func (f *Fight) Act(by int, t *Tactics) bool {
	fighter := &f.Fighters[by]
	a := &f.intent
	a.By, a.On, a.Weapon = by, f.Mark(by, bit(t.Spread)|bit(fighter.Side == Foes) != 0), AllAttacks
	if a.On == Nobody {
		return false
	}
	if fighter.out()|bit(fighter.Acted) != 0 {
		return true
	}
	if !fighter.Routine {
		if a.Weapon = f.BestWeapon(by, a.On); a.Weapon == Nobody {
			return true
		}
	}
	if f.Distance(by, a.On) > f.Data.Figures().Reach {
		if f.Advance(a); !fighter.Up() {
			return true
		}
	}
	switch f.Attack(a) {
	case TooFar:
		f.Run(by, a.On)
	case Empty, Unready:
		for weapon, end := f.weapons(a); weapon < end && f.Reload(by, weapon) != Clear; weapon++ {
		}
	}
	return true
}

// worthClosing is the range modifier below which a shooter walks forward first.
const worthClosing = -1

// Advance moves an attacker as far as it can go and still act, if a blow needs
// it or a shot is too long. It saves a charge that falls short for Run.
func (f *Fight) Advance(a *Attack) {
	distance := f.Distance(a.By, a.On)
	by, reach := &f.Fighters[a.By], f.Data.Figures().Reach
	if distance <= reach {
		return
	}
	for weapon, end := f.weapons(a); weapon < end; weapon++ {
		w := &by.Weapons[weapon]
		closes := distance-reach <= by.Stride() || a.Weapon == AllAttacks && end > 1
		if w.Range > 0 {
			band := f.Data.BandAt(distance, w.Range)
			closes = band == nil || band.Modifier < worthClosing
		}
		if closes && by.Readiness(weapon) == Clear {
			f.MoveTo(a.By, f.Toward(a.By, a.On, by.Stride()))
			return
		}
	}
}

// BestWeapon picks what promises the most harm to a target for the actions
// that it will take, or Nobody. It never picks a blast that would catch a friend.
func (f *Fight) BestWeapon(by, on int) int {
	attacker, target := &f.Fighters[by], &f.Fighters[on]
	beyond := gap(attacker.Position, target.Position) - attacker.Move - f.Data.Figures().Reach
	best, most := Nobody, 0
	for i := range attacker.Weapons {
		w := &attacker.Weapons[i]
		// Twice the mean roll, by twice the mean number of hits, less DR.
		dr := f.dr(w, target)
		worth := max(1, (w.Least+w.Most)*(w.Burst()+1)*(w.Burns+1)-4*dr) + 2*bit(w.Most*w.Burst() > dr)
		if worth *= 4 * max(1, f.Skill(w)-2); worth <= most {
			continue
		}
		if !w.alwaysReady(&attacker.Arms[i]) || w.Blast|bit(w.Mine)|bit(w.RobotsOnly) != 0 {
			worth = f.discount(worth, attacker, i, on)
		}
		if worth >>= 2 * (bit(w.Range == 0) & bit(beyond > 0)); worth > most {
			best, most = i, worth
		}
	}
	return best
}

// discount lowers a weapon's worth for what keeps it from being used at once.
func (f *Fight) discount(worth int, attacker *Fighter, weapon, on int) int {
	switch w := &attacker.Weapons[weapon]; {
	case w.Mine, w.RobotsOnly && !f.Fighters[on].Robot, w.Blast > 0 && f.endangers(attacker.Side, on, w.Blast):
		return 0
	case attacker.Readiness(weapon) == Clear:
		if !w.Unpowered.IsZero() && attacker.Shots(weapon) == 0 {
			return worth / 3
		}
		return worth
	case attacker.Reloadable(weapon) == Clear:
		return worth / (1 + max(1, w.LoadRounds))
	}
	return 0
}

func (f *Fight) endangers(side Side, on, blast int) bool {
	for i := range f.Fighters {
		if f.Fighters[i].Side == side && f.Fighters[i].Present() && f.Distance(i, on) <= blast {
			return true
		}
	}
	return false
}
