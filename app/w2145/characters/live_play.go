package characters

import (
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// mostModifier bounds a modifier that the GM names.
const mostModifier = 20

func (v *live) playing(r character.Rules, c *character.Character) *ui.Node {
	notes := ui.TextArea(c.Notes, func(text string) {
		v.write("Write notes", func(c *character.Character) { c.Notes = text })
	})
	sickness := c.RadModifier(r)
	return ui.Div("play",
		ui.Div("row field-row",
			ui.Stepper("Modifier", v.modifier, -mostModifier, mostModifier, func(modifier int) { v.modifier = modifier }),
			rolling.RealDiceToggle(v.env),
		),
		v.attributeButtons(r, c),
		ui.If(sickness < 0, hint("Rads give "+ui.Signed(sickness)+" to every target, counted here.", stamp("radiation"))),
		sheet.Section("Weapons", nil, v.weaponButtons(r, c)).Static(),
		sheet.Section("Skills", ui.Toggle("Untrained too", v.untrained, func(on bool) { v.untrained = on }), v.skillButtons(r, c)).Static(),
		sheet.Section("Upkeep", nil, ui.Div("upkeep",
			sheet.Vital("Rads", v.openRads, ui.Figure("rads", c.Rads)),
			sheet.Vital("XP", v.openExperience, ui.Figure("xp", c.XP), ui.Tag("small", "", "/"+strconv.Itoa(c.NextLevelXP(r)))),
			sheet.Vital("Caps", v.openPurse, ui.Figure("caps", c.Caps)),
		)).Static(),
		sheet.Section("Notes", nil, notes.Label("Notes").Class("growing").Attr("dir", "auto").Attr("placeholder", "Debts, names, places not to go back to")),
	)
}

// check rolls a check, and uses up the modifier so that it cannot linger.
func (v *live) check(label string, check w2145.Check) {
	label += ui.When(v.modifier != 0, " "+ui.Signed(v.modifier))
	v.modifier = 0
	v.run(deed{label: label, check: &check, action: func(c *character.Character, r character.Rules, journal *combat.Journal) error {
		c.Roll(r, check, journal)
		return nil
	}})
}

func (v *live) attributeButtons(r character.Rules, c *character.Character) *ui.Node {
	buttons := ui.Div("stat-buttons")
	for _, a := range character.AllAttributes {
		check := c.AttributeCheck(r, a, v.modifier)
		buttons.Add(sheet.StatButton(
			a.String(), ui.Figure(a.ID(), *c.Score(a)), "≤ "+strconv.Itoa(check.Highest(r.Switches)), chance(r, check),
			func() { v.check(a.Name(), c.AttributeCheck(r, a, v.modifier)) },
		).Attr("title", a.Name()+": "+odds(r, check)))
	}
	return buttons.Static()
}

func (v *live) skillButtons(r character.Rules, c *character.Character) *ui.Node {
	list := ui.Div("lines")
	add := func(skill character.Skill, name, detail string) {
		list.Add(sheet.LineButton(marked(name, c.SkillRow(r, skill.ID).Row), detail, odds(r, c.SkillCheck(r, skill, v.modifier)), func() {
			v.check(c.SkillName(r, skill), c.SkillCheck(r, skill, v.modifier))
		}))
	}
	for _, skill := range c.Skills {
		if c.SkillRow(r, skill.ID).Untrained > 0 {
			list.Add(sheet.Line(marked(c.SkillName(r, skill), c.SkillRow(r, skill.ID).Row), "", ui.Span("line-end", skillEffect(r, c, skill))))
		} else {
			add(skill, rankedName(r, c, skill), "")
		}
	}
	for _, row := range r.Skills {
		if _, trained := c.Trained(row.ID); v.untrained && row.Untrained == 0 && (!trained || len(row.Specialities) > 0) {
			add(character.Skill{ID: row.ID, Speciality: ui.When(trained, "other")}, row.Name, "untrained")
		}
	}
	return list.Static()
}

func (v *live) weaponButtons(r character.Rules, c *character.Character) *ui.Node {
	list, sights := ui.Div("lines"), c.Sights(r, v.shot)
	for _, weapon := range append(c.Weapons(r), combat.BareHands(r.Data)) {
		if weapon.Detonator {
			continue
		}
		aim := sights(weapon.ID)
		list.Add(sheet.LineButton(
			marked(weapon.Name, weapon.Row), ui.Dotted(damage(weapon), reach(weapon), rounds(c, weapon)),
			ui.Either(aim.Obstacle == combat.Clear, odds(r, aim.Check()), "not ready"),
			func() { v.openAttack(weapon.ID) },
		))
	}
	return list.Static()
}
