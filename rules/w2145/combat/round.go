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
	f.Surprised, f.Round, f.Nest = surprised, 0, f.Nest || f.QueenPresent()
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
	f.Fighters[f.Order[f.Turn]].finishTurn()
	f.passTo(f.Turn + 1)
}

func (s *State) finishTurn() { s.Suppressed, s.Moved, s.Acted = false, 0, false }

// passTo gives the turn to the first fighter who is up, from that place on.
func (f *Fight) passTo(turn int) {
	for f.Turn = turn; f.Turn < len(f.Order); f.Turn++ {
		if f.Fighters[f.Order[f.Turn]].out() == 0 {
			return
		}
	}
	f.Phase = RoundEnd
}

// EndRound plays whatever fire, poison and morale are still due, and begins
// the next round. Doses come before it.
func (f *Fight) EndRound() {
	if len(f.Afflictions) > 0 {
		f.sufferAll()
	}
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
	f.Phase = Turns
	f.passTo(0)
}

// QueenPresent reports whether a foe is one that never leaves its nest.
func (f *Fight) QueenPresent() bool {
	found := 0
	for i := range f.Fighters {
		foe := &f.Fighters[i]
		found |= bit(foe.Nests) & bit(foe.Fearless) & bit(foe.Side == Foes) &^ bit(foe.Removed)
	}
	return found != 0
}

// steadfast is 1 for a foe who never checks morale.
func (f *Fight) steadfast(foe *Fighter) int { return bit(foe.Fearless) | bit(foe.Nests)&bit(f.Nest) }

// MoraleDue reports whether the foes have yet to make a check that they owe:
// half of them are down, or a loner is at half its HP.
func (f *Fight) MoraleDue() bool {
	if f.MoraleChecked {
		return false
	}
	all, up, waverers, halved := 0, 0, 0, 0
	foes, _ := f.places(Foes)
	for i := range foes {
		foe := &foes[i]
		counts := bit(foe.Side == Foes) &^ bit(foe.Removed)
		standing := counts &^ foe.out()
		all, up, waverers, halved = all+counts, up+standing, waverers+standing&^f.steadfast(foe), halved+standing&bit(2*foe.HP <= foe.MaxHP)
	}
	return waverers > 0 && (2*up <= all || all == 1 && halved == 1)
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
		if foe := &f.Fighters[i]; total > target && foe.Side == Foes && foe.Up() && f.steadfast(foe) == 0 {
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
