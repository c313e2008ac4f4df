package combat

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
	first := f.Round
	for round := first; f.Step(t); round = f.Round {
		rounds = 1 + round - first
	}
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
	for by := range f.Fighters {
		percent := UsualStimAt
		if len(f.Fighters[by].Stock) == 0 {
			continue
		} else if f.Fighters[by].Side == Party {
			percent = t.StimAt
		}
		if supply, on, found := f.Need(by, percent); found {
			f.Medicate(by, supply, on)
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
		if w.Most*w.Burst() > f.dr(w, target) || w.Poison != nil && f.Poisonable(on) || w.SwallowsOn > 0 && !target.TooBigToSwallow {
			return true
		}
	}
	return false
}

// Mark picks a fighter's target, or Nobody: among the enemies that it can
// reach soonest, the weakest or, when spreading, its share.
func (f *Fight) Mark(by int, spread bool) int {
	attacker := &f.Fighters[by]
	reach := attacker.Move + f.Data.Figures().Reach
	mark, nearest, equals := Nobody, 0, 0
	for i := range f.Fighters {
		enemy := &f.Fighters[i]
		if enemy.Side == attacker.Side || !enemy.Up() {
			continue
		}
		switch distance := max(reach, gap(attacker.Position, enemy.Position)); {
		case mark == Nobody || distance < nearest:
			mark, nearest, equals = i, distance, 1
		case distance == nearest:
			if equals++; !spread && enemy.HP < f.Fighters[mark].HP {
				mark = i
			}
		}
	}
	if !spread || equals < 2 {
		return mark
	}
	for skip := by % equals; skip > 0; {
		mark++
		if enemy := &f.Fighters[mark]; enemy.Side != attacker.Side && enemy.Up() && gap(attacker.Position, enemy.Position) <= nearest {
			skip--
		}
	}
	return mark
}

// Act plays a fighter's turn for it, and reports whether it had an enemy left.
func (f *Fight) Act(by int, t *Tactics) bool {
	fighter := &f.Fighters[by]
	a := Attack{By: by, On: f.Mark(by, t.Spread || fighter.Side == Foes), Weapon: AllAttacks}
	if a.On == Nobody {
		return false
	}
	if !fighter.Up() || fighter.Acted {
		return true
	}
	if !fighter.Routine {
		if a.Weapon = f.BestWeapon(by, a.On); a.Weapon == Nobody {
			return true
		}
	}
	if f.Advance(&a); !fighter.Up() {
		return true
	}
	switch f.Attack(&a) {
	case TooFar:
		f.Run(by, a.On)
	case Empty, Unready:
		for weapon, end := f.weapons(&a); weapon < end && f.Reload(by, weapon) != Clear; weapon++ {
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
		worth := max(1, (w.Least+w.Most)*(w.Burst()+1)*(w.Burns+1)-4*f.dr(w, target))
		if w.Most*w.Burst() > f.dr(w, target) {
			worth += 2
		}
		if worth *= 4 * max(1, f.Skill(w)-2); worth <= most || w.Mine || w.RobotsOnly && !target.Robot {
			continue
		}
		if attacker.Readiness(i) != Clear {
			if attacker.Reloadable(i) != Clear {
				continue
			}
			worth /= 1 + max(1, w.LoadRounds)
		} else if w.Ammo != "" && attacker.Shots(i) == 0 {
			worth /= 3
		}
		if w.Range == 0 && beyond > 0 {
			worth /= 4
		}
		if worth > most && (w.Blast == 0 || !f.endangers(attacker.Side, on, w.Blast)) {
			best, most = i, worth
		}
	}
	return best
}

func (f *Fight) endangers(side Side, on, blast int) bool {
	for i := range f.Fighters {
		if f.Fighters[i].Side == side && f.Fighters[i].Present() && f.Distance(i, on) <= blast {
			return true
		}
	}
	return false
}
