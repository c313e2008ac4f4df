package characters

import (
	"fmt"
	"slices"

	"wasteland/app/browser"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

func (v *creator) skills(r character.Rules) *ui.Node {
	d, c := v.draft(), v.character()
	if d.Class == "" {
		return v.needsClass("Most of your skills come from your class’s list.")
	}
	class, own, others := c.ClassRow(r), ui.Div("lines"), ui.Div("lines")
	// Weapons that the character cannot afford go to the end of their list.
	for _, dear := range [...]bool{false, true} {
		for i := range r.Skills {
			row, list := &r.Skills[i], others
			if slices.Contains(class.Skills, row.ID) {
				list = own
			}
			if weapon, _ := d.OutOfReach(r, row.ID); (weapon != nil) == dear {
				list.Add(v.skillChoice(r, c, row))
			}
		}
	}
	figures, picks := r.Figures(), ui.Div("lines picks")
	for at := range d.Skills {
		picks.Add(v.pickLine(r, c, at))
	}
	next := "All picked."
	for _, problem := range d.Problems(r) {
		if problem.Part == character.SkillsPart {
			next = problem.Message
		}
	}
	untrained := odds(r, w2145.Check{Target: c.UntrainedTarget(r)})
	return ui.Div("stack",
		hint(fmt.Sprintf("Pick %d from your class and %d from anywhere, then give one an extra rank. Anything else is %s.",
			figures.ClassSkills, figures.FreeSkills, untrained), rule("creation/#skills", "The rule")),
		sheet.Section(class.Name+" skills", nil, own).Static(),
		sheet.Section("Other skills", nil, others).Static(),
		sheet.Section("Your picks", nil, ui.P("note", next).Attr("aria-live", "polite"), picks),
	)
}

// unaffordable warns of a weapon skill that the starting caps cannot arm.
func (v *creator) unaffordable(r character.Rules, skillID string) string {
	d := v.draft()
	weapon, cost := d.OutOfReach(r, skillID)
	if weapon == nil {
		return ""
	}
	return fmt.Sprintf("You cannot afford one yet. The cheapest, the %s, is %s ready to use, and you %s %d.",
		weapon.Name, caps(cost), ui.Either(d.Caps.Made, "have", "can roll at most"), d.Budget(r))
}

func (v *creator) skillChoice(r character.Rules, c *character.Character, row *w2145.Skill) *ui.Node {
	d, skill := v.draft(), character.Skill{ID: row.ID}
	at := slices.IndexFunc(d.Skills, func(pick character.Skill) bool { return pick.ID == row.ID })
	trial := c
	if at < 0 {
		trial = &character.Character{Skills: []character.Skill{skill}}
	}
	toggle := func() {
		if at >= 0 {
			v.change("Drop "+row.Name, func(d *character.Draft) { d.Unpick(at) })
			return
		}
		v.try("Pick "+row.Name, func(d *character.Draft) error { return d.Pick(r, row.ID) })
		if len(v.draft().Skills) == r.Picks() {
			// What is left to do is below the lists, out of sight.
			ui.AfterFrame(func() { browser.First(".picks").Call("scrollIntoView", browser.Object("block", "center")) })
		}
	}
	warning := v.unaffordable(r, row.ID)
	return sheet.LineButton(marked(row.Name, row.Row), warning, skillEffect(r, trial, skill), toggle).
		Pressed(at >= 0).ClassIf(warning != "", "warned").ClassIf(at < 0 && d.CanPick(r, skill) != nil, "closed")
}

func (v *creator) pickLine(r character.Rules, c *character.Character, at int) *ui.Node {
	skill := v.draft().Skills[at]
	row, name := c.SkillRow(r, skill.ID), c.SkillName(r, skill)
	raise := ui.Toggle("Extra rank", skill.Raised > 0, func(bool) {
		v.try("Raise "+name, func(d *character.Draft) error { return d.Raise(r, at) })
	})
	pick := ui.Div("pick", sheet.Line(markedSkill(r, c, skill), skillEffect(r, c, skill),
		ui.If(r.CanRaise(skill), raise.Label("Extra rank for "+name)),
		ui.IconButton("close", "Drop "+name, func() { v.change("Drop "+name, func(d *character.Draft) { d.Unpick(at) }) }),
	))
	if len(row.Specialities) == 0 {
		return pick
	}
	return pick.Add(ui.Div("row field-row",
		specialityField(row, at, skill.Speciality, func(text string) {
			v.change("Name a speciality", func(d *character.Draft) { d.Specialise(at, text) })
		}),
		ui.Button("small quiet", "Take it twice", func() { v.try("Pick "+row.Name, func(d *character.Draft) error { return d.Pick(r, row.ID) }) }),
	))
}

// specialityField offers a skill's examples, and takes anything typed. The
// number keeps two fields' lists apart.
func specialityField(row *w2145.Skill, number int, value string, named func(string)) *ui.Node {
	examples := ui.El("datalist", "").ID(fmt.Sprint("specialities-", number))
	for _, speciality := range row.Specialities {
		examples.Add(ui.El("option", "").Attr("value", speciality))
	}
	input := ui.El("input", "").Attr("type", "text").Attr("list", examples.Get("id")).Value(value).
		OnChange(func(text string) { named(character.Shorten(text, character.MaxName)) })
	return ui.Div("grow", ui.Field(row.Name+" speciality", input), examples.Static())
}
