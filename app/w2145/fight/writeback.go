package fight

import (
	"errors"
	"slices"

	"wasteland/app/sharesheet"
	"wasteland/app/store"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// unwritten lists the fighters whose saved characters have yet to hear of the fight.
func (s *screen) unwritten() []int {
	var waiting []int
	for i, origin := range s.record.Now.Origins {
		if origin.Character == "" || s.record.Now.Fighters[i].Removed {
			continue
		}
		if c, _, err := characters.Saved.Load(s.env.Store, origin.Character); err == nil && !c.Settled(s.record.Key) {
			waiting = append(waiting, i)
		}
	}
	return waiting
}

// written reports whether any saved character already has the fight on its sheet.
func (s *screen) written() bool {
	return s.record.Now.Field.Phase == combat.Ended && slices.ContainsFunc(s.record.Now.Origins, func(origin *fight.Origin) bool {
		if origin.Character == "" {
			return false
		}
		c, _, err := characters.Saved.Load(s.env.Store, origin.Character)
		return err == nil && c.Settled(s.record.Key)
	})
}

func (s *screen) closingButtons() *ui.Node {
	players := slices.DeleteFunc(s.record.Now.Members(combat.Party), func(i int) bool { return s.record.Now.Origins[i].Character == "" })
	extras := ui.Group(
		ui.If(len(players) > 1, tracker.Act("narrow", "Send", "to all", func() { s.send(players...) })),
		tracker.Act("narrow", "Copy", "recap", func() { s.env.Copy("The recap", s.recap()) }),
	)
	waiting := s.unwritten()
	if waiting == nil {
		return tracker.Bar(tracker.Act("primary", "New fight", "", s.startAfresh), extras)
	}
	return tracker.Bar(tracker.Act("primary", "Write to "+ui.Count(len(waiting), "sheet", "sheets"), "HP, ammo, rads, XP and loot", func() {
		var undos []func()
		for _, i := range waiting {
			if undo, err := s.parcel(i).deliver(s.env, s.record.Now.Origins[i].Character); errors.Is(err, character.ErrSettled) || s.report(err) {
				undos = append(undos, undo)
			}
		}
		if len(undos) == len(waiting) {
			s.env.Notify("The fight is written to "+ui.Count(len(undos), "sheet.", "sheets."), func() {
				for _, undo := range undos {
					undo()
				}
			})
		}
	}), extras)
}

func (s *screen) parcel(fighter int) *parcel {
	now := &s.record.Now
	outcome := now.Outcome(fighter)
	outcome.CopyHomebrew(characters.Rules(s.env))
	return &parcel{
		Fight: s.record.Key, Title: title(s.record),
		Character: now.Origins[fighter].Character, Name: now.Fighters[fighter].Name, Outcome: outcome,
	}
}

// send shares one link for those fighters, from which each player's phone takes its own.
func (s *screen) send(fighters ...int) {
	p := s.parcel(fighters[0])
	for _, other := range fighters[1:] {
		p.Others = append(p.Others, *s.parcel(other))
	}
	if record, err := parcels.Record(s.env.Store, store.Ref{}, p); s.report(err) {
		sharesheet.Open(s.env, record)
	}
}
