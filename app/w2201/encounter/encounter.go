// Package encounter is the screen that runs a Wasteland 2201 encounter through
// its five steps.
package encounter

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

var stepTitles = [...]string{"Surprise", "Reaction", "Actions", "Combat", "Parting"}

// Part is what encounters add to the book.
func Part() book.Part {
	return book.Part{Kinds: []*store.Kind{saved.Kind}, Widgets: map[string]book.Widget{"encounter": book.Simple(func(env *book.Env) ui.View { return open(env) })}, Game: book.Game{StartFight: musterMilitia}}
}

type view struct {
	env    *book.Env
	keeper *sheet.Keeper[session]
	// orders remembers each fighter's last weapon, targets and modifier, by key.
	orders map[int]w2201.Order
	// taker is the key of whoever gets the loot.
	taker   int
	encoded map[int]encodedFighter
	damage  int
	// another is the opponent last added alone, for adding more of them.
	another    *w2201.Character
	difficulty game.Difficulty
	letSleep   func()
}

func open(env *book.Env) *view {
	return &view{env: env, keeper: sheet.Resume(env, saved, "current"), orders: map[int]w2201.Order{}, encoded: map[int]encodedFighter{}, damage: 5}
}

func (v *view) Mounted() {
	v.keeper.Watch()
	v.letSleep = tracker.KeepAwake()
	v.catchUp()
	if id := v.env.Query("meet"); id != "" {
		v.meet(id)
		v.env.Replace(game.EncounterPath)
	}
}

func (v *view) Unmounted() {
	v.keeper.Unwatch()
	v.letSleep()
}

func (v *view) now() *session { return v.keeper.Now() }

func (v *view) copy() *session {
	next := v.now().copy()
	next.encoded = v.encoded
	return next
}

// roll carries out a step that may use dice, the app's or real ones.
func (v *view) roll(label string, step func(*session, *w2201.Data, random.Source) error) {
	real := rolling.UsesRealDice(v.env)
	rolling.Run(v.env, real, label, func(src random.Source) func() {
		next := v.copy()
		err := step(next, game.Data(v.env), src)
		return func() {
			if err != nil {
				v.env.Notify(err.Error(), nil)
			} else if v.keeper.Do(label, next) {
				for _, entry := range next.rolls {
					entry.Real = real
					v.env.Log.Record(entry)
				}
				v.follow()
			}
		}
	})
}

// follow scrolls to whoever acts next, or else to the step's own panel.
func (v *view) follow() {
	if v.now().Turn != 0 {
		tracker.Follow()
	} else if v.now().Step != w2201.PartingStep {
		sheet.ScrollTo(".encounter")
	}
}

func (v *view) change(label string, edit func(*session)) {
	next := v.copy()
	edit(next)
	v.keeper.Do(label, next)
}

func (v *view) Render() *ui.Node {
	d, s := game.Data(v.env), v.now()
	actor := s.Fighter(s.Turn)
	var order w2201.Order
	if actor != nil {
		order = v.order(d, actor)
	}
	head := tracker.Head{Stage: "Step " + strconv.Itoa(int(s.Step)+1), Title: stepTitles[s.Step], Undo: v.keeper.Undo, Redo: v.keeper.Redo, Menu: v.openMenu}
	head.UndoLabel, head.RedoLabel = v.keeper.StepLabels()
	if actor != nil {
		head.Stage, head.Title = "Round "+strconv.Itoa(s.Round), actor.Name
		if s.Step == w2201.SurpriseStep {
			head.Stage = "Free action"
		}
	}
	body := ui.Div("", ui.Div("encounter-panel", v.panel(d)), tracker.Roster("Everyone here", v.rows(d, order)), v.recruiting(d).Static())
	return ui.Div("encounter", v.track().Static(), tracker.Frame(head, body, tracker.Dock(v.news(), v.controls(d, order)...)))
}

func (v *view) track() *ui.Node {
	track := ui.El("nav", "step-track encounter-steps").Label("The five steps")
	for i, title := range stepTitles {
		step := w2201.Step(i)
		button := ui.BareButton("", func() { v.goTo(step) }, ui.Text(title)).ClassIf(step < v.now().Step, "done")
		track.Add(button.Attr("aria-current", ui.When(step == v.now().Step, "step")))
	}
	return track
}

func (v *view) goTo(step w2201.Step) {
	if step != v.now().Step {
		v.change("Go to "+stepTitles[step], func(s *session) {
			if s.GoTo(step); step == w2201.PartingStep {
				s.tell(line{Headline: "The encounter ends"})
			}
		})
		sheet.ScrollTo(".encounter")
	}
}

func (v *view) news() *ui.Node {
	log := v.now().Log
	if len(log) == 0 {
		return nil
	}
	return tracker.Result(log[len(log)-1].told())
}
