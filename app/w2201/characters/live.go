package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// live is a saved character's sheet, in play.
type live struct {
	env    *book.Env
	keeper *sheet.Keeper[w2201.Character]
	tab    string
	// difficulty and dodge are what the next check and attack are rolled against.
	difficulty   game.Difficulty
	dodge        int
	damage, rads int
	tongue       string
}

const (
	gearTab   = "gear"
	recordTab = "record"
)

func newLive(env *book.Env) ui.View {
	return &live{env: env, keeper: sheet.Resume(env, Saved, env.Query("id")), damage: 5, rads: 100}
}

func (v *live) Mounted()   { v.keeper.Watch() }
func (v *live) Unmounted() { v.keeper.Unwatch() }

// character returns a copy that is safe to change.
func (v *live) character() *w2201.Character {
	c := v.keeper.Now().Clone()
	c.Refresh(game.Data(v.env))
	return &c
}

func (v *live) change(label string, edit func(*w2201.Character)) {
	c := v.character()
	edit(c)
	v.keeper.Do(label, c)
}

// write saves each keystroke, and undoes a run of them as one step.
func (v *live) write(label string, field func(*w2201.Character) *string) func(string) {
	return func(text string) {
		c := v.character()
		*field(c) = text
		v.keeper.Amend(label, c)
	}
}

// open slides a panel over the sheet, which follows the character as it changes.
func (v *live) open(title string, draw func(*w2201.Data, *w2201.Character) *ui.Node) {
	v.env.OpenSheet(title, ui.Func(func() *ui.Node { return draw(game.Data(v.env), v.character()) }))
}

func (v *live) Render() *ui.Node {
	if !ui.Live {
		return ui.Div("live-sheet", ui.P("empty", "Opening the sheet…"))
	}
	if v.keeper.Err != nil {
		return ui.Div("live-sheet", sheet.Unopened("That character", v.keeper.Err, ui.Link("button primary", game.ListPath, ui.Text("Your characters"))))
	}
	d, c, body := game.Data(v.env), v.character(), v.playing
	switch v.tab {
	case gearTab:
		body = v.gear
	case recordTab:
		body = v.record
	}
	tabs := []ui.Option{{Text: "Play"}, {Value: gearTab, Text: "Gear"}, {Value: recordTab, Text: "Record"}}
	return ui.Div("live-sheet stack",
		ui.Div("sheet-heading",
			ui.Div("grow",
				nameInput(c.Name, v.write("Rename", func(c *w2201.Character) *string { return &c.Name })),
				ui.P("muted", game.Alignment(d, c.Alignment)+", with ").Add(ui.Figure("mutations", len(c.Mutations)), ui.Text(" mutation"+ui.When(len(c.Mutations) != 1, "s"))),
			),
			ui.IconButton("share", "Share", func() { openShare(v.env, v.keeper.ID()) }),
		),
		v.vitals(d, c),
		v.banners(d, c).Static(),
		game.Scores(c, true).Static(),
		ui.Choices("Part of the sheet", v.tab, tabs, func(tab string) { v.tab = tab }),
		body(d, c),
	)
}

func (v *live) vitals(d *w2201.Data, c *w2201.Character) *ui.Node {
	traits, health := c.Traits(d), func() { v.open("Health", v.health) }
	outOf := func(limit *ui.Node) *ui.Node { return ui.El("small", "", ui.Text("/"), limit) }
	return sheet.Vitals(
		sheet.Vital("Life", health, ui.FigureText("life-now", strconv.Itoa(c.Life), ui.Number(c.Life)), outOf(ui.Figure("life", traits.Life))).
			Add(ui.Meter("Life left", c.Life, traits.Life)),
		sheet.Vital("Stamina", health, ui.Figure("stamina-now", c.Stamina), outOf(ui.Figure("stamina", traits.Stamina))),
		sheet.Vital("Wounds", health, ui.Figure("wounds", len(c.Wounds))),
		v.keeper.UndoButton(), v.keeper.RedoButton(),
	)
}

func (v *live) clockLink(class, text string) *ui.Node {
	return ui.Link("button "+class, game.ClockPath+"?id="+v.keeper.ID(), ui.Text(text))
}

func (v *live) banners(d *w2201.Data, c *w2201.Character) *ui.Node {
	banners := ui.Div("stack banners")
	if c.State(d) == w2201.Dead {
		return banners.Add(sheet.Banner("bad", "Dead, and nothing brings them back.", ui.Link("button small", game.NewPath, ui.Text("Roll an heir"))))
	}
	if loss := c.HourlyLoss(d); loss > 0 || c.State(d) != w2201.Conscious {
		banners.Add(sheet.Banner("bad", game.Capital(game.Hurts(d, c))+"."+ui.When(loss > 0, fmt.Sprintf(" Losing %d life an hour.", loss)), v.clockLink("small", "Forecast")))
	}
	if c.Fatigue(d) != 0 {
		banners.Add(sheet.Banner("warn", "Exhausted: "+ui.Signed(c.Fatigue(d))+" on checks and attacks.", game.Stamp("stamina")))
	}
	if c.Overloaded(d) {
		banners.Add(sheet.Banner("warn", "Overloaded: each hour's march costs 1 stamina.", game.Stamp("stamina")))
	}
	return banners
}
