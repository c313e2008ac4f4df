package characters

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145/character"
)

func (v *creator) rollAll() {
	v.change("Roll a character", func(d *character.Draft) { d.RollAll(Rules(v.env), v.env.Dice) })
}

func (v *creator) part(label string, part character.Part) sheet.Part {
	return sheet.Part{
		Label: label, Locked: v.draft().IsLocked(part),
		Lock: func(locked bool) {
			v.change(ui.Either(locked, "Lock ", "Unlock ")+label, func(d *character.Draft) { d.Lock(part, locked) })
		},
		Reroll: func() {
			v.change("Roll "+label, func(d *character.Draft) { d.Reroll(Rules(v.env), part, v.env.Dice) })
		},
	}
}

func (v *creator) quick(r character.Rules) *ui.Node {
	d := v.draft()
	if !slices.ContainsFunc(character.Parts[:], func(part character.Part) bool { return d.Has(r, part) }) {
		return ui.Div("creator-start stack",
			ui.P("", "Name, history, attributes, skills and a pocketful of gear, all by the book. Keep what you like and roll the rest again."),
			ui.IconTextButton("primary wide", "dice", "Roll a character", v.rollAll),
		)
	}
	c := d.Character(r)
	return ui.Div("stack",
		ui.Div("part-card",
			v.part("Name", character.NamePart).Field(v.nameInput().Class("character-name").Attr("placeholder", "Name")),
			v.part("Class", character.ClassPart).Field(v.classSelect(r, c)).Static(),
			v.part("History", character.HistoryPart).Field(v.historyInput().Attr("placeholder", "History")),
			v.tiles(c),
			v.part("Skills", character.SkillsPart).Row(skillList(r, c), v.stepLink("Pick your own", skillsStep)).Static(),
			v.part("Gear", character.GearPart).Row(gearList(r, c), v.stepLink("Go shopping", gearStep)).Static(),
		),
		v.problems(r),
		ui.Div("row sticky-bottom", ui.IconTextButton("grow", "dice", "Roll again", v.rollAll), v.saveButton(r)).Static(),
	)
}

func (v *creator) stepLink(text string, step int) *ui.Node {
	return ui.Button("small quiet", text, func() { v.visit(true, step) })
}

// classOptions starts with the character's own class if the table lacks it.
func classOptions(r character.Rules, c *character.Character) []ui.Option {
	var options []ui.Option
	if data.Find(r.Classes, c.Class) == nil {
		options = append(options, ui.Option{Value: c.Class, Text: cmp.Or(c.ClassRow(r).Name, "Choose a class")})
	}
	for _, class := range r.Classes {
		options = append(options, ui.Option{Value: class.ID, Text: book.MarkedName(class.Row)})
	}
	return options
}

func (v *creator) classSelect(r character.Rules, c *character.Character) *ui.Node {
	choice := ui.StaticSelect(c.Class, classOptions(r, c), func(id string) {
		v.change("Choose a class", func(d *character.Draft) {
			d.ChooseClass(r, id)
			d.Lock(character.ClassPart, true)
			d.Follow(r, character.ClassPart, v.env.Dice)
		})
	})
	return ui.Group(choice.Label("Class"), classFigure(r, c).Class("unseen"))
}

func classFigure(r character.Rules, c *character.Character) *ui.Node {
	return ui.FigureText("class", c.Class, c.Calling(r))
}

func (v *creator) tiles(c *character.Character) *ui.Node {
	tiles := ui.Div("part-tiles")
	for _, a := range character.AllAttributes {
		tiles.Add(v.part(a.String(), a.Part()).Tile(ui.Figure(a.ID(), *c.Score(a))))
	}
	return tiles.Add(
		v.part("HP", character.HPPart).Tile(ui.Figure("hp", c.MaxHP)),
		v.part("Rads", character.RadsPart).Tile(ui.Figure("rads", c.Rads)),
		v.part("Caps", character.CapsPart).Tile(ui.Group(ui.Figure("caps", c.Caps), ui.Tag("small", "", "/"+strconv.Itoa(v.draft().Caps.Total)))),
		ui.Div("part-tile", ui.Stat("Luck", ui.Figure("luck", c.Luck))),
		ui.Div("part-tile", ui.Stat("DR", ui.Figure("dr", c.DR(Rules(v.env))))),
	).Static()
}

func entry(name, detail *ui.Node) *ui.Node {
	return ui.El("li", "", ui.El("strong", "", name), ui.Text(" "), ui.El("span", "muted", detail))
}

func skillList(r character.Rules, c *character.Character) *ui.Node {
	list := ui.El("ul", "part-list")
	for _, skill := range c.Skills {
		list.Add(entry(markedSkill(r, c, skill), ui.Text(skillEffect(r, c, skill))))
	}
	return list.Static()
}

func gearList(r character.Rules, c *character.Character) *ui.Node {
	list := ui.El("ul", "part-list")
	for _, item := range c.Gear {
		ware := c.Ware(r, item.Thing)
		list.Add(entry(marked(stackName(r, c, item)+itemState(item), ware.Row), rolling.Prose(describeWare(r, c, ware), ware.Name)))
	}
	return list.Static()
}
