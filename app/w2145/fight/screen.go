package fight

import (
	"errors"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// screen is the tracker's page. It saves the record after every step.
type screen struct {
	env    *book.Env
	record *fight.Record
	ref    store.Ref
	// fault is why the fight that the address names cannot be opened.
	fault   error
	draft   draft
	verdict *verdict.View
	saving  bool
	stops   []func()
}

// Who rolls real dice.
const (
	nobodyRolls  = ""
	playersRoll  = "players"
	everyoneRoll = "all"
)

func newScreen(env *book.Env) ui.View {
	s := &screen{env: env, verdict: verdict.New(env)}
	s.verdict.Resize, s.verdict.Replay = s.resize, Replay
	s.blank()
	switch id := env.Query("id"); {
	case !ui.Live:
	case id != "":
		s.load(id)
	case env.Query("monster")+env.Query("person")+env.Query("encounter") != "":
		s.fault = s.stageFromAddress()
	default:
		if id, _ = env.Device.Get(currentKey); id != "" {
			if s.load(id); errors.Is(s.fault, store.ErrMissing) {
				s.blank()
			}
		}
	}
	return s
}

func (s *screen) blank() {
	s.record, s.ref, s.fault = &fight.Record{Now: fight.State{Switches: characters.Rules(s.env).Switches}}, store.Ref{}, nil
}

func (s *screen) load(id string) {
	s.record, s.ref, s.fault = fights.Load(s.env.Store, id)
	s.restoreDraft()
}

func (s *screen) Mounted() {
	s.stops = []func(){tracker.KeepAwake(), s.env.Store.Watch(func(kind, _ string) {
		if !s.saving && kind != characters.Saved.ID && s.ref.ID != "" && s.env.Store.Stale(fights.ID, s.ref) {
			s.load(s.ref.ID)
			ui.Refresh() // Open sheets show the fight too.
		}
		if !s.saving {
			ui.Update(s)
		}
	})}
	switch {
	case s.fault != nil || len(s.record.Now.Fighters) == 0:
	case s.followRulings() || s.ref.ID == "":
		s.changed()
	default:
		s.makeCurrent()
		tracker.Follow()
	}
}

func (s *screen) Unmounted() {
	for _, stop := range s.stops {
		stop()
	}
}

func (s *screen) makeCurrent() {
	if s.env.Replace("?id=" + s.ref.ID); !s.record.Simulated {
		prefer(s.env, currentKey, s.ref.ID)
	}
}

// followRulings brings a fight into line with the table's switches, as a step.
func (s *screen) followRulings() bool {
	r, record := characters.Rules(s.env), s.record
	if record.Simulated || record.Held != nil || record.Now.Field.Phase == combat.Ended || record.Now.Switches == r.Switches {
		return false
	}
	return record.Do(r.Data, fight.Action{Verb: fight.Rules, Switches: &r.Switches}, s.env.Dice) == nil
}

// changed saves the record and draws it.
func (s *screen) changed() {
	isNew := s.ref.ID == ""
	if s.record.Key == "" {
		s.record.Key = browser.RandomID()
	}
	s.saving = true
	err := fights.Save(s.env.Store, &s.ref, s.record)
	s.saving = false
	if errors.Is(err, store.ErrConflict) {
		s.env.Notify("Another tab changed this fight first, so you now see its version. Yours is in the bin, under Saved.", nil)
	} else if isNew && err == nil {
		s.makeCurrent()
	}
	ui.Update(s)
	if s.running() {
		tracker.Follow()
	}
}

func (s *screen) running() bool {
	return s.record.Now.Field.Phase == combat.Turns || s.record.Now.Field.Phase == combat.RoundEnd
}

// view is the present, for asking the rules questions.
func (s *screen) view() *combat.Fight { return s.record.Now.View(tables(s.env)) }

func (s *screen) names() chain.Names { return chain.NamesOf(s.record.Now.Fighters) }

// report tells the user about an error, and whether there was none.
func (s *screen) report(err error) bool {
	if err != nil {
		s.env.Notify(err.Error()+".", nil)
	}
	return err == nil
}

// move goes through the log, as by undo.
func (s *screen) move(through func() error) {
	s.report(through())
	s.setDraft(draft{})
	s.changed()
}

// do takes a step. A held one lands first.
func (s *screen) do(action fight.Action) {
	if s.record.Held != nil {
		s.move(s.record.Land)
	}
	s.followRulings()
	s.attempt(action, nil)
}

// spendLuck makes one roll of the held step again.
func (s *screen) spendLuck(roll int) {
	if held := s.record.Held; held != nil {
		s.attempt(held.Action, combat.Reroll(held.Events, roll))
	}
}

// attempt rolls an action, asking for the faces of any real dice.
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
		step, err := record.Try(d, action, journal)
		return func() {
			if s.report(err) && s.record == record && s.report(record.Commit(step)) {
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
	case fight.End:
		ui.AfterFrame(func() { browser.Window().Call("scrollTo", 0, 0) })
		s.setDraft(draft{})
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

func (s *screen) startAfresh() {
	s.blank()
	s.env.Device.Delete(currentKey)
	s.env.Replace(fightPath)
	ui.Update(s)
}

func (s *screen) Render() *ui.Node {
	page := ui.Div("fight")
	switch {
	case s.fault != nil:
		return page.Add(sheet.Unopened("That fight", s.fault, ui.Button("primary", "New fight", s.startAfresh)))
	case s.record.Now.Field.Phase == combat.SetUp:
		return page.Add(s.head(), s.setUp(), s.dock())
	case s.record.Now.Field.Phase == combat.Ended:
		return page.Add(s.head(), s.aftermath(), s.dock())
	}
	return page.Add(s.head(), s.field(), s.dock())
}

func (s *screen) head() *ui.Node {
	record := s.record
	head := tracker.Head{
		Stage: ui.When(record.Simulated, "Simulated · ") + stage(&record.Now.Field), Title: title(record),
		Undo: func() { s.move(record.Undo) }, Redo: func() { s.move(record.Redo) }, Menu: s.openMenu,
	}
	if current := s.view().Current(); current != combat.Nobody {
		head.Title = record.Now.Fighters[current].Name + "’s turn"
	} else if record.Now.Field.Phase == combat.RoundEnd {
		head.Title = "End of the round"
	}
	if latest := s.latest(); latest != nil {
		head.UndoLabel = s.tell(latest)[0].Headline
	}
	if record.Undone > 0 && record.Held == nil {
		head.RedoLabel = s.tell(record.Steps[len(record.Done())])[0].Headline
	}
	return head.Node()
}

// latest is the held step, or else the last one done, or nil.
func (s *screen) latest() *fight.Step {
	if done := s.record.Done(); s.record.Held == nil && len(done) > 0 {
		return done[len(done)-1]
	}
	return s.record.Held
}
