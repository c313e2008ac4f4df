package clock

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

// How many of a stretch's events are listed, and how many of its rolls logged.
const (
	mostListed = 200
	mostLogged = 8
)

// stretch is time that has passed. One of no hours is a correction by the GM.
type stretch struct {
	Hours  int
	Before w2201.Party
	Events []w2201.Event
}

func (v *view) advance() {
	plan, real := v.plan(), rolling.UsesRealDice(v.env)
	rolling.Run(v.env, real, "Medic checks", func(src random.Source) func() {
		after := v.party.Clone()
		events := after.Advance(game.Data(v.env), plan, src)
		return func() {
			v.commit(stretch{plan.Hours, v.party, events}, after)
			logged := 0
			for _, event := range events {
				if event.What == w2201.Tended && logged < mostLogged {
					entry := game.CheckEntry("Medic, for "+after[event.Who].Name, event.Care.Outcome)
					entry.Real = real
					v.env.Log.Record(entry)
					logged++
				}
			}
			sheet.ScrollTo(".clock")
		}
	})
}

func (v *view) setRads(who, rads int) {
	after := v.party.Clone()
	after[who].SetRads(rads)
	v.commit(stretch{Before: v.party}, after)
}

func (v *view) commit(passed stretch, after w2201.Party) {
	v.passed = append(v.passed, passed)
	v.store(after)
}

func (v *view) undo() {
	last := v.passed[len(v.passed)-1]
	v.passed = v.passed[:len(v.passed)-1]
	v.store(last.Before)
}

func (v *view) store(party w2201.Party) {
	v.saving, v.party = true, party.Clone()
	for who := range v.party {
		if err := characters.Saved.Save(v.env.Store, &v.refs[who], &v.party[who]); err != nil {
			v.passed = nil
			v.env.Notify(party[who].Name+" was not changed: "+err.Error()+".", nil)
		}
	}
	v.saving = false
	ui.Update(v)
}

// report tells what the latest stretch of time did.
func (v *view) report(d *w2201.Data) *ui.Node {
	report := ui.Div("clock-report").Attr("aria-live", "polite")
	if len(v.passed) == 0 || v.passed[len(v.passed)-1].Hours == 0 {
		return report
	}
	last, lines, events := v.passed[len(v.passed)-1], ui.Div("lines"), ui.El("ol", "plain clock-events")
	for who := range v.party {
		c := &v.party[who]
		detail := ui.Dotted("Life "+ui.When(last.Before[who].Life != c.Life, ui.Number(last.Before[who].Life)+" → ")+ui.Number(c.Life), game.Hurts(d, c), last.summary(who))
		lines.Add(sheet.Line(ui.Link("", game.SheetPath(v.refs[who].ID), ui.Text(c.Name)), detail))
	}
	for _, event := range last.Events[:min(len(last.Events), mostListed)] {
		events.Add(ui.El("li", "", ui.Span("caption", game.Span(event.Hour)+" "), ui.Span("", v.party[event.Who].Name+": "+wording(event))))
	}
	events.Add(ui.If(len(last.Events) > mostListed, ui.Tag("li", "", "and "+strconv.Itoa(len(last.Events)-mostListed)+" more")))
	return report.Add(ui.Div("card",
		ui.Div("spread", ui.P("eyebrow", game.Span(last.Hours)+" later"),
			ui.IconTextButton("small", "share", "Hand back", func() { characters.HandBack(v.env, v.keeper.Now().Party) })),
		lines.Static(), v.dressingsDue(d), ui.If(len(last.Events) > 0, ui.Details("Hour by hour", events.Static())),
	))
}

// dressingsDue explains why whole days of good care end with every wound bleeding.
func (v *view) dressingsDue(d *w2201.Data) *ui.Node {
	carer := v.party.Carer(d, v.plan())
	due := carer.Level > 0 && slices.ContainsFunc(v.party, func(c w2201.Character) bool { return c.NeedsCare(d) })
	return ui.If(due, game.Hint("Fresh treatment is due. "+cmp.Or(carer.Name, "The medic")+" sees to it as the next hour begins, before any life is lost."))
}

func (s stretch) summary(who int) string {
	var counts [w2201.StateMoved + 1]int
	for _, event := range s.Events {
		if event.Who == who {
			counts[event.What] += max(event.Amount, 1)
		}
	}
	return ui.Dotted(
		ui.When(counts[w2201.Healed] > 0, ui.Count(counts[w2201.Healed], "wound", "wounds")+" healed"),
		ui.When(counts[w2201.Sickened] > 0, "sickness took "+strconv.Itoa(counts[w2201.Sickened])),
		ui.When(counts[w2201.SuitOn] > 0, ui.Count(counts[w2201.SuitOn], "suit", "suits")+" used"),
		ui.When(counts[w2201.Graduated] > 0, "training finished"),
	)
}

// wording never names radiation: the sick know only that they are sick.
func wording(event w2201.Event) string {
	switch event.What {
	case w2201.Tended:
		return game.Cares([]w2201.Care{event.Care})
	case w2201.Sickened:
		return "Sickens, and loses " + strconv.Itoa(event.Amount) + " life."
	case w2201.WoreOff:
		return "The stimulant takes back " + strconv.Itoa(event.Amount) + " life."
	case w2201.StateMoved:
		return game.Capital(turned(event)) + "."
	}
	return [...]string{
		w2201.Lapsed: "A treatment runs out.", w2201.Healed: "A wound closes.", w2201.Ulcerated: "A sore opens.",
		w2201.SuitOn: "Puts on a fresh suit.", w2201.SuitSpent: "The suit is spent.", w2201.Exhausted: "Runs out of stamina.",
		w2201.Recovered: "Back to full life.", w2201.Graduated: "Finishes training.",
	}[event.What]
}
