// Package clock is the screen that passes time for a party of Wasteland 2201
// characters, after showing what that time is likely to do to them.
package clock

import (
	"errors"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/encounter"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

const maxParty = 24

// settings is what the clock remembers. The characters stay in their own records.
type settings struct {
	Party []string   `json:"party,omitempty"`
	Plan  w2201.Plan `json:"plan"`
	// GM shows radiation even when the party could not know of it.
	GM bool `json:"gm,omitempty"`
}

var saved = store.Define(
	store.Kind{ID: "2201/clock", Label: "2201 clock", Plural: "2201 clocks", Address: func(string) string { return game.ClockPath }, Singleton: true},
	store.Codec[settings]{
		Title: func(s *settings) (string, string) {
			return "The clock", ui.Count(len(s.Party), "character", "characters")
		},
		Check: func(s *settings) error {
			if len(s.Party) > maxParty {
				return errors.New("the clock holds at most " + strconv.Itoa(maxParty) + " characters")
			}
			return s.Plan.Check()
		},
	},
)

// Part is what the clock adds to the book.
func Part() book.Part {
	return book.Part{
		Kinds: []*store.Kind{saved.Kind},
		Widgets: map[string]book.Widget{
			"clock":            book.Simple(newView),
			"example-forecast": book.Simple(func(env *book.Env) ui.View { return &example{env: env, bullets: 1} }),
		},
	}
}

type view struct {
	env    *book.Env
	keeper *sheet.Keeper[settings]
	// party and refs are the chosen characters that could be opened, in step.
	party w2201.Party
	refs  []store.Ref
	// passed holds each stretch of time that can still be undone.
	passed              []stretch
	saving              bool
	unwatch, stopNoting func()
	reminder            ui.View
}

func newView(env *book.Env) ui.View {
	v := &view{env: env, keeper: sheet.Open(env, saved, "party"), reminder: encounter.Reminder(env)}
	if v.load(); len(v.party) > 0 {
		v.resume()
	}
	return v
}

func (v *view) Mounted() {
	v.keeper.Watch()
	v.unwatch = v.env.Store.Watch(func(string, string) {
		if !v.saving {
			v.load()
			ui.Update(v)
		}
	})
	v.stopNoting = sheet.WhenHidden(v.leave)
	if ids := v.env.QueryAll("id"); len(ids) > 0 {
		v.env.Replace(game.ClockPath)
		v.gather(ids)
	}
}

// gather makes those characters the party, unless it is one who is in it already.
func (v *view) gather(ids []string) {
	v.set(func(s *settings) {
		if len(ids) > 1 || !slices.Contains(s.Party, ids[0]) {
			s.Party = nil
		}
		for _, id := range ids {
			s.choose(id, true)
		}
	})
}

func (v *view) Unmounted() {
	v.keeper.Unwatch()
	v.unwatch()
	v.stopNoting()
	v.leave()
}

func (s *settings) choose(id string, on bool) {
	if s.Party = slices.DeleteFunc(slices.Clone(s.Party), func(held string) bool { return held == id }); on {
		s.Party = append(s.Party, id)
	}
}

// load reads the party. Any change to it from outside ends undo, which would
// otherwise wipe that change out.
func (v *view) load() {
	before := v.refs
	v.party, v.refs = nil, nil
	for _, id := range v.keeper.Now().Party {
		if c, ref, err := characters.Load(v.env, id); err == nil {
			v.party, v.refs = append(v.party, *c), append(v.refs, ref)
		}
	}
	if !slices.Equal(before, v.refs) {
		v.passed = nil
	}
}

func (v *view) set(edit func(*settings)) {
	next := *v.keeper.Now()
	next.Plan = v.plan()
	edit(&next)
	v.saving = true
	v.keeper.Replace(&next)
	v.saving = false
	if !slices.EqualFunc(next.Party, v.refs, func(id string, ref store.Ref) bool { return id == ref.ID }) {
		v.load()
	}
}

func (v *view) plan() w2201.Plan {
	plan := v.keeper.Now().Plan
	if plan.Hours == 0 {
		plan.Hours, plan.Pace = w2201.Day, w2201.Resting
	}
	return plan
}

func (v *view) chooseParty() {
	characters.Choose(v.env, "The party", func(id string) bool { return slices.Contains(v.keeper.Now().Party, id) },
		func(id string, on bool) { v.set(func(s *settings) { s.choose(id, on) }) })
}

func (v *view) Render() *ui.Node {
	if len(v.party) == 0 {
		everyone := characters.Everyone(v.env, v.gather)
		return ui.Div("clock stack",
			ui.P("empty", "Choose who is passing the time. The clock bleeds, heals and irradiates them, and shows you first how it will go."),
			everyone, ui.Button(ui.When(everyone == nil, "primary"), "Choose the party", v.chooseParty),
		)
	}
	d, now, plan := game.Data(v.env), v.keeper.Now(), v.plan()
	known, knownPlan := v.party, plan
	if !now.GM {
		known, knownPlan = v.party.AsKnown(plan)
	}
	outlook := newOutlook(d, known, knownPlan)
	return ui.Div("clock stack",
		ui.Embed(v.reminder),
		v.report(d),
		v.planner(plan).Class("no-print"),
		sheet.Section("Forecast", ui.Button("small", "Change the party", v.chooseParty), outlook.draw()),
		sheet.Section("Radiation", ui.Toggle("GM's view", now.GM, func(on bool) { v.set(func(s *settings) { s.GM = on }) }).Class("no-print"), v.radiation(d, plan, outlook)),
		ui.Div("row no-print", rolling.RealDiceToggle(v.env), ui.Span("muted", "for Medic checks")),
		ui.Div("row sticky-bottom",
			ui.IconButton("undo", "Undo the time passed", v.undo).Flag("disabled", len(v.passed) == 0),
			ui.Button("primary grow", "Pass "+game.Span(plan.Hours), v.advance),
		),
	)
}
