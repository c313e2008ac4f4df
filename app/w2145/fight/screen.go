package fight

import (
	"errors"
	"time"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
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
	if s.record, s.ref, s.fault = fights.Load(s.env.Store, id); s.fault == nil {
		s.fault = s.record.Land()
	}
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
	if record.Simulated || record.Now.Field.Phase == combat.Ended || record.Now.Switches == r.Switches {
		return false
	}
	return record.Do(r.Data, fight.Action{Verb: fight.Rules, Switches: &r.Switches}, s.env.Dice) == nil
}

// afterTap is long enough for a result to be on the screen, and too short for the next tap.
const afterTap = 100 * time.Millisecond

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
	browser.After(afterTap, s.record.Tidy)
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

func (s *screen) startAfresh() {
	s.blank()
	s.env.Device.Delete(currentKey)
	s.env.Replace(fightPath)
	ui.Update(s)
}

func (s *screen) Render() *ui.Node {
	if s.fault != nil {
		return ui.Div("fight-setup", sheet.Unopened("That fight", s.fault, ui.Button("primary", "New fight", s.startAfresh)))
	}
	body := s.field
	switch s.record.Now.Field.Phase {
	case combat.SetUp:
		body = s.setUp
	case combat.Ended:
		body = s.aftermath
	}
	return tracker.Frame(s.head(), body(), s.dock())
}

func (s *screen) head() tracker.Head {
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
	if latest := s.record.Latest(); latest != nil {
		head.UndoLabel = s.headline(latest)
	}
	if record.Undone > 0 {
		head.RedoLabel = s.headline(record.Steps[len(record.Done())])
	}
	return head
}
