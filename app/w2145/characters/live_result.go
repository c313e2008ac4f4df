package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/w2145"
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

// link is one step of a result, in words.
type link struct{ name, place, text string }

func (d *deed) link(r character.Rules, e *combat.Event) link {
	value := ui.Number(e.Value)
	switch e.Kind {
	case combat.HitRoll:
		return link{"To hit", "combat/#to-hit", value + ", needing " + goal(r, e.Terms.Check()) + chain.Terms(e.Terms) + ": " + verdict(e)}
	case combat.MedicineRoll:
		return link{"Medicine", "medicine/#bag", value + ", needing " + goal(r, w2145.Check{Target: e.Target}) + ": " + verdict(e)}
	case combat.BurstRoll:
		return link{"Burst", "combat/#bursts", fmt.Sprintf("%d of %d hit", e.Value, e.Target)}
	case combat.DamageRoll:
		return link{"Damage", "combat/#damage", e.What + " = " + value}
	case combat.Wounded:
		text := value + ui.When(e.Times > 1, " with surprise ×"+strconv.Itoa(e.Times))
		if e.DR > 0 || e.On == character.Self {
			return link{"DR", "armour/#dr", fmt.Sprintf("%s − DR %d: %d HP lost", text, e.DR, e.Lost)}
		}
		return link{"In all", "armour/#dr", text + " before DR"}
	case combat.Ignited:
		return link{"Fire", "combat/#burning", "burns for " + value + " more round" + ui.When(e.Value != 1, "s")}
	case combat.Spent:
		return link{"Ammo", "combat/#reloading", fmt.Sprintf("%d spent, %d left", e.Value, e.Left)}
	case combat.Broke:
		return link{"Broken", "combat/#breaking", e.What + " breaks"}
	case combat.Loading:
		return link{"Loading", "combat/#black-powder", fmt.Sprintf("round %d of %d", e.Value, e.Target)}
	case combat.Reloaded:
		return link{"Ready", "combat/#reloading", ui.When(e.Left > 0, fmt.Sprintf("%d loaded, ", e.Left)) + "which takes your action"}
	case combat.Suppressed:
		return link{"Suppressed", "combat/#suppression", "the foe has " + ui.Signed(e.Value) + " on its next turn"}
	case combat.HealingRoll:
		return link{"Healing", "medicine/", value + " HP" + ui.When(e.On != character.Self, ", for your patient to add")}
	case combat.Cured:
		return link{"Cured", "combat/#poison", "any poison ends"}
	case character.LevelRoll:
		return link{"New HP", "advancement/#levels", e.What + " = " + value}
	case character.MutatedRoll:
		return link{"Attribute", "radiation/#mutation", d.after.Mutation.Attribute.Name()}
	case character.MutationRoll:
		return link{"Change", "radiation/#mutation", ui.Signed(d.after.Mutation.Shift)}
	}
	return link{}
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
		steps = append(steps, ui.When(link.name != "", link.name+" "+link.text), ui.When(d.events[i].Lucky, "rerolled with Luck, which binds"))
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
		if link := d.link(r, e); link.name != "" {
			steps.Add(ui.El("li", "", rule(link.place, link.name), ui.El("span", "",
				rolling.Faces(chain.Faces(e)), ui.Text(link.text), ui.If(e.Lucky, ui.Span("muted", " (Luck, which binds)")),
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
