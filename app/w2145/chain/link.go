package chain

import (
	"fmt"
	"slices"
	"strings"

	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145/combat"
)

// Link words one event by itself, as a step of a chain.
func Link(e *combat.Event, names Names) tracker.Link {
	return (&teller{name: names, opener: &combat.Event{}}).link(e)
}

// link words one event as a step of a chain. Its Path is within the book.
func (t *teller) link(e *combat.Event) tracker.Link {
	name, path, text := t.words(e)
	link := tracker.Link{Name: name, Path: path, Text: text}
	if e.Kind != combat.LootRoll {
		link.Faces = Faces(e)
	}
	return link
}

func (t *teller) words(e *combat.Event) (name, path, text string) {
	value, by, on := ui.Number(e.Value), t.name(e.By), t.name(e.On)
	against := value + " vs " + ui.Number(e.Target)
	check := against + ui.Either(e.Passed, ", pass", ", fail")
	switch e.Kind {
	case combat.SurpriseRoll:
		return ui.Either(e.On == int(combat.Party), "Party", "Foes"), "combat/#surprise", ui.Either(e.Passed, "surprised", "alert")
	case combat.InitiativeRoll:
		return by, "combat/#initiative", value
	case combat.TieRoll:
		return "Tie", "combat/#initiative", by
	case combat.HitRoll:
		return ui.Either(e.Passed, "Hit", "Miss"), "combat/#to-hit", against + Terms(e.Terms) + ", " + e.What
	case combat.BurstRoll:
		return "Bullets", "combat/#bursts", fmt.Sprintf("%d of %d", e.Value, e.Target)
	case combat.DamageRoll:
		if len(e.Faces) == 0 && e.Value == 0 {
			break // The attack only carries something else, such as poison.
		}
		return "Damage", "combat/#damage", unless(len(e.Faces) == 0, e.What+" = ") + value
	case combat.BurnRoll:
		return "Fire", "combat/#burning", e.What + " = " + value
	case combat.PoisonSave:
		return "Poison save", "combat/#poison", check
	case combat.PoisonRoll:
		return "Poison", "combat/#poison", value
	case combat.SwallowSave:
		return "DEX", "combat/#swallowing", check
	case combat.MoraleRoll:
		return "Morale", "combat/#morale", check
	case combat.SneakRoll:
		return "Sneak", "skills/#targets", check
	case combat.MedicineRoll:
		return "Medicine", "medicine/#bag", check
	case combat.HealingRoll:
		return "Heals", "medicine/#stims", value
	case combat.LootRoll:
		return e.What, "combat/#loot", on + ": " + ui.Either(e.Value == 0, "none", value)
	case combat.Moved:
		return "Move", "combat/#movement", value + " yd"
	case combat.Wounded:
		if t.previous == combat.PoisonRoll {
			return "HP", "attributes/#hp", ui.Number(e.Left+e.Lost) + " → " + ui.Number(e.Left)
		}
		if t.previous == "" && t.opener.Kind == combat.HitRoll && e.Value == 0 {
			break
		}
		return "Loss", "armour/#dr", t.wound(e)
	case combat.Unharmed:
		return "No effect", "combat/#emp", "on " + on
	case combat.Healed:
		return "HP", "attributes/#hp", fmt.Sprintf("%d → %d", e.Left-e.Value, e.Left)
	case combat.Cured:
		return "Poison", "combat/#poison", "cured"
	case combat.Ignited:
		return "On fire", "combat/#burning", "for " + ui.Count(e.Value, "more round", "more rounds")
	case combat.Swallowed:
		return "Swallowed", "combat/#swallowing", "whole"
	case combat.Spent:
		return "Ammo", "combat/#reloading", fmt.Sprintf("%d spent, %d left", e.Value, e.Left)
	case combat.Broke:
		return "Broken", "combat/#breaking", e.What
	case combat.Loading:
		return "Loading", "combat/#black-powder", fmt.Sprintf("round %d of %d", e.Value, e.Target)
	case combat.Reloaded:
		return "Ready", "combat/#reloading", unless(e.Left == 0, fmt.Sprintf("%d loaded", e.Left))
	case combat.Placing:
		return "Placing", "combat/#mines", fmt.Sprintf("round %d of %d", e.Value, e.Target)
	case combat.Placed:
		return "Armed", "combat/#mines", "at " + ui.Number(e.Left) + " yd"
	case combat.Suppressed:
		return "Suppressed", "combat/#suppression", ui.Signed(e.Value) + " on its next turn"
	case combat.Fled:
		return "Gone", "combat/#morale", by
	case combat.Irradiated:
		return "Rads", "radiation/#doses", fmt.Sprintf("%d → %d", e.Left-e.Value, e.Left)
	}
	return "", "", ""
}

// wound words a wound's sum: "14 − DR 4 = 10, HP 12 → 2".
func (t *teller) wound(e *combat.Event) string {
	bystander := t.opener.Kind == combat.HitRoll && t.opener.On != e.On
	return fmt.Sprintf("%s%d%s − DR %d = %d, HP %s → %s",
		unless(!bystander, t.name(e.On)+" in the blast: "), e.Value, unless(e.Times < 2, fmt.Sprintf(" (surprise ×%d)", e.Times)),
		e.DR, e.Lost, ui.Number(e.Left+e.Lost), ui.Number(e.Left))
}

// Terms words what a target is made of: " (8 +1 range −2 cover)". It is empty
// if nothing modifies the skill.
func Terms(terms *combat.Terms) string {
	if terms == nil {
		return ""
	}
	var words strings.Builder
	labels := [...]string{"weapon", "range", "cover", "size", "suppressed", "rads", "GM"}
	for i, value := range [...]int{terms.Weapon, terms.Range, terms.Cover, terms.Size, terms.Suppressed, terms.Rads, terms.Other} {
		words.WriteString(unless(value == 0, " "+ui.Signed(value)+" "+labels[i]))
	}
	return unless(words.Len() == 0, " ("+ui.Number(terms.Skill)+words.String()+")")
}

// Faces gives a roll's dice. Any face that a d6 could show is drawn with pips.
func Faces(e *combat.Event) []rolllog.Face {
	var faces []rolllog.Face
	for _, face := range e.Faces[:min(len(e.Faces), rolllog.MaxFaces)] {
		faces = append(faces, rolllog.Face{Sides: max(6, face), Value: face})
	}
	return faces
}

// Purpose names a roll, for the real-dice prompt and for Luck.
func Purpose(roll *combat.Event) string {
	switch roll.Kind {
	case combat.HitRoll:
		return "to hit"
	case combat.BurstRoll:
		return "bullets"
	case combat.TieRoll:
		return "tie-break"
	case combat.SwallowSave:
		return "DEX check"
	}
	return strings.ReplaceAll(string(roll.Kind), "-", " ")
}

// Entry describes events for the roll log, by the first roll among them.
func Entry(events []combat.Event, names Names) (entry rolllog.Entry, rolled bool) {
	first := slices.IndexFunc(events, func(e combat.Event) bool { return len(e.Faces) > 0 })
	if first < 0 {
		return entry, false
	}
	end := first + 1
	for end < len(events) && events[end].Kind != combat.HitRoll {
		end++
	}
	lines := Lines(events[first:end], names)
	if len(lines) == 0 {
		return entry, false
	}
	return rolllog.Entry{
		Label: lines[0].Headline, Total: events[first].Value, Faces: Faces(&events[first]), Tone: lines[0].Tone,
		Working: lines[0].Working(), Text: Summary(events, names),
	}, true
}
