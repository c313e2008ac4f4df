package characters

import (
	"reflect"

	"wasteland/app/sharesheet"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

// editing is the record itself: ways to take it elsewhere, and every figure
// open to change, because the GM's word beats the rules.
func (v *live) editing(r character.Rules, c *character.Character) *ui.Node {
	history := ui.TextArea(c.History, func(text string) {
		v.write("Write the history", func(c *character.Character) { c.History = character.Shorten(text, character.MaxHistory) })
	})
	return ui.Div("sheet-record",
		ui.Div("choices",
			ui.IconTextButton("", "share", "Link or QR", v.share),
			ui.Link("button", printPath+"?id="+v.keeper.ID(), ui.Icon("print"), ui.Text("Print")),
			ui.IconTextButton("", "copy", "Copy as Markdown", func() { v.env.Copy("The sheet", markdown(r, c)) }),
		).Static(),
		sheet.Section("History", nil, history.Label("History").Class("growing").Attr("dir", "auto")),
		sheet.Section("Figures", nil, v.figureFields(r, c)),
		sheet.Section("Skills", ui.Button("small", "Add a rank", v.openTraining), v.skillLines(r, c)).Static(),
		ui.Div("row", ui.Button("quiet", "Make a copy", v.duplicate), ui.Button("quiet", "Delete", func() { v.keeper.Bin(listPath) })).Static(),
	)
}

func (v *live) figureFields(r character.Rules, c *character.Character) *ui.Node {
	choose := ui.StaticSelect(c.Class, classOptions(r, c), func(class string) {
		v.change("Set the class", func(c *character.Character) {
			c.Class = class
			c.CopyHomebrew(r)
		})
	})
	fields := ui.Div("figure-fields", ui.Field("Class", choose).Class("class-field").Static())
	for i, figure := range figures(c) {
		fields.Add(ui.Field(figure.label, ui.NumberInput(*figure.value, figure.low, figure.high, func(value int) {
			v.change("Set "+figure.label, func(c *character.Character) {
				*figures(c)[i].value = value
				c.HP = min(c.HP, c.MaxHP)
			})
		})))
	}
	return fields
}

func (v *live) skillLines(r character.Rules, c *character.Character) *ui.Node {
	list := ui.Div("lines")
	for _, skill := range c.Skills {
		label := "Take a rank from " + c.SkillName(r, skill)
		list.Add(sheet.Line(markedSkill(r, c, skill), skillEffect(r, c, skill), ui.IconButton("minus", label, func() {
			v.change(label, func(c *character.Character) { c.Untrain(r, skill) })
		})))
	}
	return list.Static()
}

func (v *live) openTraining() {
	choice := &training{}
	v.open("Add a rank", func(r character.Rules, c *character.Character) *ui.Node {
		return ui.Div("stack",
			hint("For training that the GM gives outside a level."),
			choice.fields(r, c),
			ui.Button("primary wide", "Train", func() {
				v.env.CloseSheet()
				v.try("Add a rank", func(c *character.Character) error { return c.Train(r, choice.skill) })
			}).Flag("disabled", choice.skill.ID == ""),
		)
	})
}

// share first brings the copies up to date, in case their pack has been edited.
func (v *live) share() {
	current := v.keeper.Now().Clone()
	if current.CopyHomebrew(Rules(v.env)); !reflect.DeepEqual(current.Homebrew, v.keeper.Now().Homebrew) {
		v.keeper.Replace(current)
	}
	sharesheet.OpenSaved(v.env, Saved.ID, v.keeper.ID())
}

func (v *live) duplicate() {
	var ref store.Ref
	twin := v.keeper.Now().Clone()
	twin.Name = character.Shorten("Copy of "+twin.Name, character.MaxName)
	if err := Saved.Save(v.env.Store, &ref, twin); err != nil {
		v.env.Notify("No copy was made: "+err.Error()+".", nil)
		return
	}
	v.env.Go(SheetPath(ref.ID))
}
