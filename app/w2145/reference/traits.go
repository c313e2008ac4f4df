package reference

import (
	"fmt"
	"slices"

	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
)

// trait is one special, worded from its columns so that homebrew gets the same words.
type trait struct {
	name, text string
	// anchor is its rule in the combat chapter, and ruling is set if we added to it.
	anchor, ruling string
}

type traits []trait

func (ts *traits) add(has bool, name, anchor, ruling, format string, figures ...any) {
	if has {
		*ts = append(*ts, trait{name, fmt.Sprintf(format, figures...), anchor, ruling})
	}
}

// rulingLine gathers a block's rulings under one stamp, where a stamp on each
// line would crowd out the figures.
func (t tables) rulingLine(ts traits, ids ...string) *ui.Node {
	for _, trait := range ts {
		ids = append(ids, trait.ruling)
	}
	heading := ui.Span("caption", "Ruling")
	var links []*ui.Node
	for _, ruling := range t.Rulings {
		if !slices.Contains(ids, ruling.ID) {
			continue
		}
		links = append(links, ui.RuleLink("/2145/rulings/#"+ruling.ID, ruling.Name))
		if ruling.Kind == "house-rule" {
			heading = stamp(ruling.ID)
		}
	}
	return ui.If(len(links) > 0, ui.El("p", "entry-rulings", heading, ui.Text(" "), dottedLinks(links)))
}

func (ts traits) node(label string) *ui.Node {
	list := ui.El("ul", "entry-traits")
	for _, trait := range ts {
		name := ui.Text(trait.name)
		if trait.anchor != "" {
			name = ui.RuleLink(combatPath+"#"+trait.anchor, trait.name)
		}
		list.Add(ui.El("li", "", ui.El("b", "", name), ui.Text(". "), rolling.Prose(trait.text, label)))
	}
	return ui.If(len(ts) > 0, list)
}

func (ts *traits) addEffects(e w2145.Effects) {
	ts.add(e.IgnoresDR, "Ignores DR", "", "", "No armour helps.")
	ts.add(e.RobotsOnly, "EMP", "emp", "emp", "Harms only robots.")
	ts.add(e.Blast > 0, "Blast", "blasts", "blast", "Strikes everyone within %s.", ui.Count(e.Blast, "yard", "yards"))
	ts.add(e.Burns > 0, "Burns", "burning", "molotov", "Roll the damage again for %s.", ui.Count(e.Burns, "more round", "more rounds"))
	ts.add(e.SwallowsOn > 0, "Swallows", "swallowing", "swallow", "On an attack roll of %d%s, the victim passes DEX or dies.", e.SwallowsOn, ui.When(e.SwallowsOn > w2145.NaturalPass, " or under"))
	if e.Poison != nil {
		ts.add(true, "Poison", "poison", "poison", "Save at END %s each round, or lose %s HP.", ui.Signed(e.Poison.Save), e.Poison.Damage)
	}
}

func (t tables) weaponTraits(w *w2145.Weapon) traits {
	var ts traits
	twice := w.Bullets == 2 && t.switches.TwoAttacks
	ts.add(twice, "Two attacks", "bursts", "att-2", "Roll to hit for each shot.")
	ts.add(w.Burst() > 1 && !twice, "Burst", "bursts", ui.When(w.Bullets == 2, "att-2"), "Fires %d. On a hit, roll 1d6 for how many land, and multiply the damage.", w.Bullets)
	ts.add(w.HalfRate && !w.Mine && !w.Detonator && w.LoadRounds == 0, "Half rate", "half-rate", "half-rate", "Takes an action to ready after each attack.")
	ts.add(w.LoadRounds > 0, "Slow to load", "black-powder", "black-powder", "Takes %s for each shot.", ui.Count(w.LoadRounds, "round", "rounds"))
	ts.add(!w.Unpowered.IsZero(), "Powered", "powered", "powered-melee", "Without charge it deals %s.", w.Unpowered)
	ts.add(w.BreaksOn > 0, "Breaks", "breaking", "pool-stick", "On an attack roll of %d%s.", w.BreaksOn, ui.When(w.BreaksOn < w2145.NaturalFail, " or more"))
	ts.add(w.Mine, "Mine", "mines", "mines", "Takes %s to place. Roll when it is set off.", ui.Count(t.Figures().PlaceRounds, "round", "rounds"))
	ts.add(w.TriggerWeight > 0, "Heavy trigger", "mines", "", "Needs more than %d lb.", w.TriggerWeight)
	ts.add(w.Detonator, "Detonator", "mines", "mines", "Sets off one charge.")
	ts.add(w.NeedsDetonator, "Needs a detonator", "mines", "mines", "Each charge uses one up.")
	ts.add(w.Modifier != 0, "Modifier", "", w.Ruling, "%s to the check.", ui.Signed(w.Modifier))
	effects := w.Effects
	effects.IgnoresDR = w.Pierces(t.switches)
	ts.addEffects(effects)
	ts.add(w.SingleUse, "Single use", "", "unpriced-ammo", "It is its own ammunition%s.", ui.When(w.Recoverable, ", and can be picked up afterwards"))
	return ts
}

func (t tables) monsterTraits(m *w2145.Monster) traits {
	var ts traits
	for i, attack := range m.Attacks {
		if i == 0 || attack.Effects != m.Attacks[i-1].Effects {
			ts.addEffects(attack.Effects)
		}
	}
	ts.add(m.Ambusher, "Ambusher", "surprise", "", "Lying in wait, it surprises on %d in 6.", t.Figures().AmbushOn)
	ts.add(m.Robot, "Robot", "emp", "incomplete-entries", "Ignores poison, rads, medicine and morale. EMP harms it.")
	ts.add(m.Fearless && !m.Robot, "Fearless", "morale", "morale", "Never checks morale.")
	ts.add(m.Nests && !m.Fearless, "Nests", "morale", "morale", "Never checks morale at its nest, or beside its queen.")
	ts.add(m.ArmedOn > 0, "Sometimes armed", "", "incomplete-entries", "It has a weapon on %d or under on 1d6.", m.ArmedOn)
	ts.add(m.TakesArms, "Takes arms", "", "", "It may use any weapon instead, and leaves its gear.")
	if build := m.AsAPerson; build != nil {
		var instead string
		if build.Modifiers != nil {
			instead = ", with " + modifiersText(*build.Modifiers) + " in place of the class's modifiers"
		}
		ts.add(true, "As a character", "", m.Ruling, "Make a %s%s.", nameIn(t.Classes, build.Class), instead)
	}
	return ts
}
