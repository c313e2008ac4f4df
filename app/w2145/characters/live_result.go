package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// rollName names a roll for the Luck button and the real-dice prompt.
func rollName(kind combat.Kind) string {
	switch kind {
	case combat.HitRoll:
		return "the attack"
	case combat.MedicineRoll:
		return "the check"
	case character.LevelRoll:
		return "the HP"
	case character.MutatedRoll:
		return "the attribute"
	case character.MutationRoll:
		return "up or down"
	}
	return "the " + string(kind)
}

// link words an event as the tracker does, but for those that a sheet sees
// differently: its foe and its patient have no HP, and it has rolls of its own.
func (d *deed) link(r character.Rules, e *combat.Event) tracker.Link {
	link, value := chain.Link(e, func(fighter int) string { return ui.Either(fighter == character.Self, d.before.Name, "the foe") }), ui.Number(e.Value)
	own := func(name, path, text string) { link.Name, link.Path, link.Text = name, path, text }
	switch e.Kind {
	case combat.HitRoll:
		link.Name, link.Text = "To hit", value+", needing "+goal(r, e.Terms.Check())+chain.Terms(e.Terms)
	case combat.Wounded:
		link.Text = value + ui.When(e.Times > 1, " with surprise ×"+strconv.Itoa(e.Times))
		if e.DR > 0 || e.On == character.Self {
			link.Text += fmt.Sprintf(" − DR %d: %d HP lost", e.DR, e.Lost)
		} else {
			link.Name, link.Text = "In all", link.Text+" before DR"
		}
	case combat.HealingRoll:
		link.Text += " HP" + ui.When(e.On != character.Self, ", for your patient to add")
	case combat.Healed:
		return tracker.Link{}
	case character.LevelRoll:
		own("New HP", "advancement/#levels", e.What+" = "+value)
	case character.MutatedRoll:
		own("Attribute", "radiation/#mutation", d.after.Mutation.Attribute.Name())
	case character.MutationRoll:
		own("Change", "radiation/#mutation", ui.Signed(d.after.Mutation.Shift))
	}
	return link
}

func verdict(e *combat.Event) string {
	if e.Kind == combat.HitRoll {
		return ui.Either(e.Passed, "Hit", "Miss")
	}
	word, _ := rolling.Verdict(e.Passed)
	return word
}

// shifts lists the figures that the deed changed: "HP 3 → 8".
func (d *deed) shifts() string {
	var changed []string
	after := figures(d.after)
	for i, figure := range figures(d.before) {
		if was, is := *figure.value, *after[i].value; was != is {
			changed = append(changed, figure.label+" "+ui.Number(was)+" → "+ui.Number(is))
		}
	}
	return ui.Dotted(changed...)
}

// entry describes the deed for the roll log, by its first roll.
func (d *deed) entry(r character.Rules) (entry rolllog.Entry, rolled bool) {
	if len(d.events) == 0 || len(d.events[0].Faces) == 0 {
		return entry, false
	}
	first := &d.events[0]
	entry = rolllog.Entry{Label: d.before.Name + ": " + d.label, Total: first.Value, Faces: chain.Faces(first)}
	if first.Kind == character.CheckRoll || first.Kind == combat.HitRoll || first.Kind == combat.MedicineRoll {
		_, entry.Tone = rolling.Verdict(first.Passed)
		entry.Dice, entry.Verdict = "2d6", verdict(first)
	}
	var steps []string
	if d.check != nil {
		steps = append(steps, "needs "+goal(r, *d.check))
	}
	for i := range d.events {
		link := d.link(r, &d.events[i])
		steps = append(steps, ui.When(link.Name != "", link.Name+" "+link.Text), ui.When(d.events[i].Lucky, "rerolled with Luck, which binds"))
	}
	entry.Working = ui.Dotted(steps...)
	return entry, true
}

func (d *deed) draw(r character.Rules) *ui.Node {
	if d.check != nil {
		entry, _ := d.entry(r)
		entry.Label = d.label
		return rolling.Result(entry)
	}
	steps := ui.El("ol", "deed-chain")
	for i := range d.events {
		e := &d.events[i]
		if link := d.link(r, e); link.Name != "" {
			steps.Add(ui.El("li", "", rule(link.Path, link.Name), ui.El("span", "",
				rolling.Faces(link.Faces), ui.Text(link.Text), ui.If(e.Lucky, ui.Span("muted", " (Luck, which binds)")),
			)))
		}
	}
	return ui.Group(d.headline(), steps, ui.P("deed-shifts", d.shifts()))
}

// headline is an attack's outcome, large. Other deeds have only their label.
func (d *deed) headline() *ui.Node {
	attacked, hit, lost := false, false, 0
	for _, e := range d.events {
		if e.Kind == combat.HitRoll {
			attacked, hit = true, hit || e.Passed
		}
		lost += e.Lost
	}
	switch {
	case !attacked:
		return ui.P("result-label", d.label)
	case !hit:
		return ui.P("deed-headline bad", "Miss")
	}
	return ui.P("deed-headline good", "Hit for ").Add(ui.Figure("damage", lost))
}
