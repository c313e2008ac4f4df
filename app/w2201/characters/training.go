package characters

import (
	"strconv"
	"strings"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *live) training(c *w2201.Character) *ui.Node {
	if c.Training.Hours <= 0 {
		return sheet.Section("Training", ui.Button("small", "Train a skill", func() { v.open("Train a skill", v.lessons) }),
			game.Hint("New levels take weeks, and a teacher helps.", game.Stamp("training")))
	}
	study := func(text string, hours int) *ui.Node {
		return ui.Button("small", text, func() {
			v.change("Study", func(c *w2201.Character) {
				if goal := c.Training.Goal; c.Study(game.Data(v.env), hours) {
					v.env.Notify(goal.Title()+" is now level "+strconv.Itoa(goal.Level)+".", nil)
				}
			})
		})
	}
	return sheet.Section("Training", ui.Button("small quiet", "Give up", func() {
		v.change("Give up training", func(c *w2201.Character) { c.Training = w2201.Training{} })
	}), ui.Div("stack",
		ui.P("", training(c)+". Rest on the clock counts too."),
		ui.Problem(c.CanLearn(game.Data(v.env), c.Training.Goal)),
		ui.Div("row", study("Study for a day", w2201.Day), study("Study for a week", w2201.Week)),
	))
}

func (v *live) lessons(d *w2201.Data, c *w2201.Character) *ui.Node {
	lines := ui.Div("lines")
	for _, skill := range learnable(d, c, strings.TrimSpace(v.tongue)) {
		goal := skill.Next()
		if err := c.CanLearn(d, goal); err != nil {
			lines.Add(sheet.Line(ui.Text(game.Skill(skill)), err.Error(), ui.Icon("lock")))
			continue
		}
		start := func(how string, taught bool) *ui.Node {
			weeks := strconv.Itoa(d.TrainingWeeks(goal.Level, taught)) + " weeks"
			return ui.Button("small two-line", how, func() {
				v.env.CloseSheet()
				v.change("Start training", func(c *w2201.Character) {
					if err := c.Train(d, goal, taught); err != nil {
						v.env.Notify(err.Error(), nil)
					}
				})
			}).Add(ui.Tag("small", "", weeks)).Label(how + " " + weeks + ": " + skill.Title())
		}
		lines.Add(sheet.Line(ui.Text(game.Skill(skill)), "to level "+strconv.Itoa(goal.Level), start("Taught", true), start("Alone", false)))
	}
	return ui.Div("stack", game.Hint("A teacher must already have the level that you want."), lines.Static(), tongueField(&v.tongue))
}
