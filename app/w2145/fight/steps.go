package fight

import (
	"slices"

	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// Who rolls real dice.
const (
	nobodyRolls  = ""
	playersRoll  = "players"
	everyoneRoll = "all"
)

// move goes through the log, as by undo.
func (s *screen) move(through func() error) {
	s.report(through())
	s.setDraft(draft{})
	s.changed()
}

// do takes a step.
func (s *screen) do(action fight.Action) {
	s.followRulings()
	s.attempt(action, nil)
}

// does makes the handler for a button.
func (s *screen) does(action fight.Action) func() { return func() { s.do(action) } }

func (s *screen) closesAndDoes(action fight.Action) func() {
	return func() {
		s.env.CloseSheet()
		s.do(action)
	}
}

// spendLuck plays the latest step again, with one of its rolls made anew.
func (s *screen) spendLuck(roll int) {
	if slices.Contains(s.record.Offers(), roll) {
		s.attempt(s.record.Latest().Action, combat.Reroll(s.record.Latest().Events, roll))
	}
}

// attempt rolls an action, asking for the faces of any real dice. Given the
// earlier events of the latest step, it takes that step's place.
func (s *screen) attempt(action fight.Action, earlier []combat.Event) {
	d, seed, record, names := tables(s.env), s.env.NewSeed(), s.record, s.names()
	who, _ := s.env.Device.Get(diceKey)
	rolling.Run(s.env, who != nobodyRolls, "Real dice", func(source random.Source) func() {
		// The app's dice must fall the same way each time that a real one is asked for.
		ours, called := random.Seeded(seed, "tracker"), false
		journal := combat.NewJournal(source, earlier...)
		if who != nobodyRolls {
			journal.Dice = func(roll *combat.Event) random.Source {
				if roll.Kind == combat.LootRoll || who == playersRoll && !isPlayer(&record.Now, roll.By) {
					return ours
				}
				called = true
				rolling.For(source, names(roll.By)+", "+chain.Purpose(roll))
				return source
			}
		}
		var step *fight.Step
		var err error
		take := record.Commit
		if earlier == nil {
			step, err = record.Try(d, action, journal)
		} else {
			step, err = record.Retry(d, journal)
			take = record.Amend
		}
		return func() {
			if s.report(err) && s.record == record && s.report(take(step)) {
				s.took(step, called)
			}
		}
	})
}

func isPlayer(now *fight.State, fighter int) bool {
	return fighter >= 0 && fighter < len(now.Fighters) && now.Fighters[fighter].Side == combat.Party && !now.Origins[fighter].Militia
}

func (s *screen) took(step *fight.Step, real bool) {
	if entry, rolled := chain.Entry(step.Events, s.names()); rolled {
		entry.Real = real
		s.env.Log.Record(entry)
	}
	switch step.Action.Verb {
	case fight.Edit, fight.Move, fight.Medicate, fight.Sneak, fight.Hurt:

	case fight.Start, fight.Join:
		rememberParty(s.env, &s.record.Now)
		fallthrough
	default:
		s.setDraft(draft{})
	}
	if s.changed(); step.Action.Verb == fight.End {
		ui.AfterFrame(func() { browser.Window().Call("scrollTo", 0, 0) })
	}
}
