package characters

import (
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *live) take(gear w2201.Gear) {
	v.change("Change "+gear.Goods().Name, func(c *w2201.Character) { c.Take(gear) })
}

func (v *live) gear(d *w2201.Data, c *w2201.Character) *ui.Node {
	lines := ui.Div("lines")
	for _, gear := range c.Gear {
		goods, worn := gear.Goods(), gear.ID == c.Wearing
		lines.Add(sheet.DiceLine(ui.Group(ui.Text(goods.Name+" "), game.Homebrew(goods.Pack)), goods.Name,
			ui.Dotted(game.Does(d, gear), "worth "+strconv.Itoa(goods.Value), game.Weight(goods.Grams)),
			ui.If(gear.Armour != nil, ui.Toggle("Worn", worn, func(on bool) {
				v.change("Change armour", func(c *w2201.Character) { c.Wearing = ui.When(on, gear.ID) })
			}).Label("Worn: "+goods.Name)),
			game.Counter(gear, gear.Count, w2201.MaxCount, v.take),
		))
	}
	return ui.Div("stack",
		ui.P("", "Carrying "+load(d, c)+", worth "+strconv.Itoa(c.Gear.Value())+"."),
		ui.Meter("Load", c.Gear.Grams(), c.Traits(d).Capacity*1000),
		ui.Div("row",
			ui.IconTextButton("grow", "plus", "Add a find", func() {
				game.PickGear(v.env, "Add a find", func() w2201.Pile { return v.keeper.Now().Gear }, v.take)
			}),
			ui.Link("button grow", game.BarterPath+"?id="+v.keeper.ID(), ui.Text("Barter")),
		),
		lines,
	).Static()
}

func (v *live) record(d *w2201.Data, c *w2201.Character) *ui.Node {
	traits, values := c.Traits(d), ui.Div("lines")
	for _, name := range w2201.AllAttributes {
		values.Add(ui.Div("point-row", ui.Tag("strong", "", game.Capital(string(name))+" "+strconv.Itoa(c.Attributes().Score(name))), game.Traits(d, traits, name)))
	}
	return ui.Div("stack",
		ui.Field("Notes", storyInput("Notes", c.Notes, v.write("Write notes", func(c *w2201.Character) *string { return &c.Notes })).Attr("maxlength", maxNotes)),
		ui.Field("Appearance", storyInput("Appearance", c.Appearance, v.write("Write the appearance", func(c *w2201.Character) *string { return &c.Appearance }))),
		ui.Field("History", storyInput("History", c.History, v.write("Write the history", func(c *w2201.Character) *string { return &c.History }))),
		ui.Field("Alignment", alignmentSelect(d, c.Alignment, func(name string) {
			v.change("Change alignment", func(c *w2201.Character) { c.Alignment = name })
		})),
		sheet.Section("All seventeen values", game.Stamp("sub-tables"), values.Static()),
		ui.Div("row",
			ui.Link("button", printPath+"?id="+v.keeper.ID(), ui.Icon("print"), ui.Text("Print")),
			ui.IconTextButton("", "copy", "Copy as Markdown", func() { v.env.Copy("The character", markdown(d, c)) }),
			ui.IconTextButton("", "edit", "Change scores and skills", func() { v.open("Scores and skills", v.overrides) }),
			ui.IconTextButton("quiet", "trash", "Delete", func() { v.keeper.Bin(game.ListPath) }),
		).Static(),
	)
}

// overrides lets the table set any score or level, whatever the rules say.
func (v *live) overrides(d *w2201.Data, c *w2201.Character) *ui.Node {
	scores, skills := ui.Div("field-pair"), ui.Div("lines")
	for _, name := range w2201.AllAttributes {
		title := game.Capital(string(name))
		scores.Add(ui.Stepper(title, c.Bought.Score(name), w2201.LowestScore, w2201.HighestScore, func(score int) {
			v.change("Change "+title, func(c *w2201.Character) { c.Bought = c.Bought.With(name, score) })
		}))
	}
	for _, skill := range learnable(d, c, "") {
		skills.Add(sheet.Line(ui.Text(game.Skill(skill)), "", levelCounter(skill, skill.Level < w2201.HighestLevel, func(skill w2201.Learned) {
			v.change("Change "+skill.Title(), func(c *w2201.Character) { c.SetSkill(skill) })
		})))
	}
	return ui.Div("stack", game.Hint("Scores are before mutations. Nothing here is checked against the rules."), scores, skills.Static())
}
