package characters

import (
	"fmt"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// training picks a skill to raise or learn.
type training struct {
	skill character.Skill
	// learning is set when the skill is a new one, whose speciality can be typed.
	learning bool
}

func (t *training) fields(r character.Rules, c *character.Character) *ui.Node {
	options, choices, chosen := []ui.Option{{Text: "Choose a skill"}}, []training{{}}, ""
	offer := func(choice training, text string) {
		value := strconv.Itoa(len(choices))
		if choice.learning == t.learning && (choice.skill.Is(t.skill) || t.learning && choice.skill.ID == t.skill.ID) {
			chosen = value
		}
		options, choices = append(options, ui.Option{Value: value, Text: text}), append(choices, choice)
	}
	for _, skill := range c.Skills {
		if c.CanTrain(r, skill) == nil {
			offer(training{skill: skill}, fmt.Sprintf("Raise %s to %d", c.SkillName(r, skill), c.Rank(r, skill)+1))
		}
	}
	for _, row := range r.Skills {
		if _, trained := c.Trained(row.ID); !trained || len(row.Specialities) > 0 {
			offer(training{skill: character.Skill{ID: row.ID}, learning: true}, "Learn "+book.MarkedName(row.Row))
		}
	}
	row := c.SkillRow(r, t.skill.ID)
	return ui.Group(
		ui.Field("Training", ui.Select(chosen, options, func(value string) {
			*t = choices[slices.IndexFunc(options, func(option ui.Option) bool { return option.Value == value })]
		})),
		ui.If(t.learning && len(row.Specialities) > 0, specialityField(row, 0, t.skill.Speciality, func(text string) { t.skill.Speciality = text })),
	)
}

func (v *live) openExperience() {
	amount, choice := 10, &training{}
	advance := func() {
		skill := choice.skill
		v.perform("Advance a level", func(c *character.Character, r character.Rules, journal *combat.Journal) error {
			_, err := c.Advance(r, skill, journal)
			return err
		})
	}
	v.open("Experience", func(r character.Rules, c *character.Character) *ui.Node {
		gain := r.Figures().LevelHP.String() + ui.When(c.LevelHPModifier(r) != 0, ui.Signed(c.LevelHPModifier(r)))
		return sheet.Panel([]*ui.Node{
			sheet.Reading(ui.Number(c.XP)+" XP", ui.Text(fmt.Sprintf("level %d comes at %d", c.Level+1, c.NextLevelXP(r)))),
			ui.Meter("XP towards the next level", c.XP, c.NextLevelXP(r)),
			hint("A level brings "+gain+" HP, and one rank or a new skill.", stamp("advancement")),
			v.result(r),
		}, []*ui.Node{
			ui.If(c.CanAdvance(r), ui.Div("stack",
				choice.fields(r, c),
				ui.Button("primary wide", "Advance to level "+strconv.Itoa(c.Level+1), advance).Flag("disabled", choice.skill.ID == ""),
			)),
			ui.Div("row field-row",
				amountField("XP earned", &amount),
				ui.Button("grow", "Add XP", func() { v.change("Add XP", func(c *character.Character) { c.XP += amount }) }),
			),
		})
	})
}
