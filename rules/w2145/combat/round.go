package combat

// Start rolls for surprise unless it is settled, and begins the free round or
// the first.
func (f *Fight) Start() {
	if !f.SurpriseSettled {
		f.Surprised = f.RollSurprise()
	}
	f.StartSurprised(f.Surprised)
}

// RollSurprise rolls to see which sides are caught off guard.
func (f *Fight) RollSurprise() [2]bool {
	figures := f.Data.Figures()
	var surprised [2]bool
	for side := range surprised {
		on := figures.SurpriseOn
		if f.Ambushed[side] {
			on = figures.AmbushOn
		}
		surprised[side] = f.die(SurpriseRoll, Nobody, side) <= on
		if f.journal != nil {
			f.last().Target, f.last().Passed = on, surprised[side]
		}
	}
	return surprised
}

// StartSurprised begins a fight in which surprise is already settled. If it
// takes both sides, they cancel.
func (f *Fight) StartSurprised(surprised [2]bool) {
	f.Surprised, f.Round = surprised, 0
	if surprised[Party] == surprised[Foes] {
		f.newRound()
		return
	}
	f.Order = f.Order[:0]
	for i := range f.Fighters {
		if !surprised[f.Fighters[i].Side] {
			f.Order = append(f.Order, i)
		}
	}
	f.beginTurns()
}

// FreeRound reports whether one side is still acting alone, by surprise.
func (f *Fight) FreeRound() bool { return f.Round == 0 && (f.Phase == Turns || f.Phase == RoundEnd) }

// Current is whoever's turn it is, or Nobody.
func (f *Fight) Current() int {
	if f.Phase != Turns {
		return Nobody
	}
	return f.Order[f.Turn]
}

// EndTurn passes the turn on. After the last, the round's end begins.
func (f *Fight) EndTurn() {
	if f.Phase != Turns {
		return
	}
	fighter := &f.Fighters[f.Order[f.Turn]]
	fighter.Suppressed, fighter.Moved, fighter.Acted = false, 0, false
	f.Turn++
	f.skipFallen()
}

func (f *Fight) skipFallen() {
	for f.Turn < len(f.Order) && !f.Fighters[f.Order[f.Turn]].Up() {
		f.Turn++
	}
	if f.Turn == len(f.Order) {
		f.Phase = RoundEnd
	}
}

// EndRound plays whatever fire, poison and morale are still due, and begins
// the next round. Doses come before it.
func (f *Fight) EndRound() {
	f.sufferAll()
	if f.MoraleDue() {
		f.CheckMorale()
	}
	f.newRound()
}

func (f *Fight) newRound() {
	if f.Round++; f.Round == 1 || f.Switches.InitiativeEachRound {
		f.rollInitiative()
	}
	f.beginTurns()
}

func (f *Fight) beginTurns() {
	for i := range f.Fighters {
		fighter := &f.Fighters[i]
		fighter.Dosed, fighter.Moved, fighter.Acted = false, 0, false
	}
	if f.journal != nil {
		f.note(Event{Kind: NewRound, By: Nobody, Value: f.Round})
	}
	f.Phase, f.Turn = Turns, 0
	f.skipFallen()
}

// MoraleDue reports whether the foes have yet to make a check that they owe:
// half of them are down, or a loner is at half its HP.
func (f *Fight) MoraleDue() bool {
	if f.MoraleChecked {
		return false
	}
	var waverer *Fighter
	up, all := 0, 0
	for i := range f.Fighters {
		foe := &f.Fighters[i]
		if foe.Side != Foes || foe.Removed {
			continue
		}
		if all++; foe.Up() {
			if up++; !foe.Fearless {
				waverer = foe
			}
		}
	}
	return waverer != nil && (2*up <= all || all == 1 && 2*waverer.HP <= waverer.MaxHP)
}

// CheckMorale makes the foes' one check. If it fails, all but the fearless flee.
func (f *Fight) CheckMorale() {
	f.MoraleChecked = true
	target := f.Data.Figures().Morale
	if f.journal != nil {
		f.open(Event{Kind: MoraleRoll, By: Nobody, Target: target})
	}
	total := f.dice.Roll(d6) + f.dice.Roll(d6)
	if f.journal != nil {
		f.last().Value, f.last().Passed = total, total <= target
	}
	for i := range f.Fighters {
		if foe := &f.Fighters[i]; total > target && foe.Side == Foes && foe.Up() && !foe.Fearless {
			f.Flee(i)
		}
	}
}

// maxLingering ends a homebrew poison that can neither be resisted nor kill.
const maxLingering = 100

// End closes the fight, once its fires and poisons have run their course.
func (f *Fight) End() {
	round := f.Round
	for ; len(f.Afflictions) > 0 && f.Round < round+maxLingering; f.Round++ {
		f.sufferAll()
	}
	f.Phase, f.Round, f.Afflictions = Ended, round, f.Afflictions[:0]
}
