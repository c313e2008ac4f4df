package characters

import (
	"reflect"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// action is something that a character does, with the journal's dice.
type action func(*character.Character, character.Rules, *combat.Journal) error

// deed is an action and what came of it. It keeps the character as it was
// before, so that Luck can play the action again with one roll changed.
type deed struct {
	label  string
	action action
	// check is set if the deed is a plain attribute or skill check.
	check *w2145.Check

	before, after *character.Character
	events        []combat.Event
	// saved is set once the deed is a step that can be undone.
	saved bool
	// changes is the keeper's count when the deed was done.
	changes int
}

func (v *live) perform(label string, do action) { v.run(deed{label: label, action: do}) }

func (v *live) run(d deed) {
	if d.before == nil {
		d.before = v.keeper.Now()
	}
	r, changes := Rules(v.env), v.keeper.Changes
	rolling.Run(v.env, rolling.UsesRealDice(v.env), d.label, func(source random.Source) func() {
		done, journal := d, combat.NewJournal(source, d.events...)
		journal.Dice = func(roll *combat.Event) random.Source {
			rolling.For(source, "For "+rollName(roll.Kind))
			return source
		}
		done.after = d.before.Clone()
		err := d.action(done.after, r, journal)
		done.events = journal.Events
		return func() {
			switch {
			case err != nil:
				v.env.Notify(err.Error(), nil)
			case v.keeper.Changes != changes:
				v.env.Notify("The sheet changed in another tab while you were rolling. Roll again.", nil)
			default:
				v.commit(r, &done)
			}
		}
	})
}

func (v *live) commit(r character.Rules, d *deed) {
	switch {
	case d.saved:
		// A reroll takes the first result's place, so that undo cannot pick between them.
		d.saved = v.keeper.Replace(d.after)
	case !reflect.DeepEqual(d.before, d.after):
		d.saved = v.keeper.Do(d.label, d.after)
	}
	d.changes, v.latest, v.deeds = v.keeper.Changes, d, v.deeds+1
	if entry, rolled := d.entry(r); rolled {
		entry.Real = rolling.UsesRealDice(v.env)
		v.env.Log.Record(entry)
	}
	ui.Update(v)
}

// shown is the latest deed, for as long as nothing else has changed the sheet.
func (v *live) shown() *deed {
	if v.latest == nil || v.latest.changes != v.keeper.Changes {
		return nil
	}
	return v.latest
}

func (v *live) dock(r character.Rules) *ui.Node {
	if v.covered || v.shown() == nil {
		return nil
	}
	return sheet.Dock(func() { v.latest = nil }, v.result(r))
}

// result draws the latest deed, with what can still be done about it.
func (v *live) result(r character.Rules) *ui.Node {
	d := v.shown()
	if d == nil {
		return nil
	}
	offers := ui.Div("choices")
	for _, roll := range d.after.Rerollable(d.events) {
		name := rollName(d.events[roll].Kind)
		offers.Add(ui.BareButton("button small two-line", func() {
			again := *d
			again.events = combat.Reroll(d.events, roll)
			v.run(again)
		}, ui.Tag("small", "", "Luck: reroll "), ui.Span("", name)))
	}
	return ui.Div("deed", ui.If(d.saved && v.covered, v.keeper.UndoButton()), d.draw(r), offers, v.secondTries(r, d)).Attr("data-deed", strconv.Itoa(v.deeds)).Static()
}

func (v *live) secondTries(r character.Rules, d *deed) *ui.Node {
	if d.check == nil || d.check.Kind != w2145.SkillCheck || d.events[0].Passed {
		return nil
	}
	tries := ui.Div("choices")
	for _, a := range character.AllAttributes {
		check := d.after.SecondTry(r, a)
		tries.Add(ui.BareButton("toggle two-line", func() { v.check("Second try, "+a.Name(), check) }, ui.Span("", a.String()+" "), ui.Tag("small", "", chance(r, check))))
	}
	return ui.Details("An hour to spare? Try again at "+ui.Signed(r.Figures().SecondTry), tries, rule("skills/#second-tries", "Second tries"))
}
