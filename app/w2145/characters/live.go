package characters

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

// live is a saved character's sheet, in play.
type live struct {
	env    *book.Env
	keeper *sheet.Keeper[character.Character]
	shop   *shop
	tab    string
	// modifier applies to the next attribute or skill check.
	modifier  int
	untrained bool
	// shot remembers the latest weapon, range and cover.
	shot   character.Shot
	latest *deed
	// deeds numbers each result, so that one just like the last is still drawn anew.
	deeds int
	// covered is set while a panel is over the sheet, and shows results itself.
	covered bool
}

const (
	playTab = "play"
	gearTab = "gear"
	shopTab = "shop"
	editTab = "edit"
)

func newLiveSheet(env *book.Env) ui.View {
	v := &live{env: env, tab: playTab}
	if ui.Live {
		v.keeper = sheet.Resume(env, Saved, env.Query("id"))
		v.shop = newShop(env, v.keeper.Now, v.try)
		v.shot.Band = usualBand(Rules(env))
	}
	return v
}

func (v *live) Mounted()   { v.keeper.Watch() }
func (v *live) Unmounted() { v.keeper.Unwatch() }

func (v *live) try(label string, edit func(*character.Character) error) {
	next := v.keeper.Now().Clone()
	if err := edit(next); err != nil {
		v.env.Notify(err.Error(), nil)
		return
	}
	next.CopyHomebrew(Rules(v.env))
	v.keeper.Do(label, next)
}

func (v *live) change(label string, edit func(*character.Character)) {
	v.try(label, func(c *character.Character) error { edit(c); return nil })
}

// write saves each keystroke, and undoes a run of them as one step.
func (v *live) write(label string, edit func(*character.Character)) {
	next := v.keeper.Now().Clone()
	edit(next)
	v.keeper.Amend(label, next)
}

func (v *live) Render() *ui.Node {
	if !ui.Live {
		return ui.Div("live-sheet", ui.P("empty", "Opening the sheet…"))
	}
	if v.keeper.Err != nil {
		return ui.Div("live-sheet", sheet.Unopened("That character", v.keeper.Err, ui.Link("button primary", listPath, ui.Text("Your characters"))))
	}
	r, c := Rules(v.env), v.keeper.Now()
	var body *ui.Node
	switch v.tab {
	case gearTab, shopTab:
		body = ui.Embed(v.shop)
	case editTab:
		body = v.editing(r, c)
	default:
		body = v.playing(r, c)
	}
	tabs := []ui.Option{{Value: playTab, Text: "Play"}, {Value: gearTab, Text: "Gear"}, {Value: shopTab, Text: "Shop"}, {Value: editTab, Text: "Record"}}
	return ui.Div("live-sheet stack",
		v.heading(r, c),
		v.vitals(r, c),
		v.banners(r, c),
		ui.Choices("Part of the sheet", v.tab, tabs, v.turnTo).Static(),
		body,
		v.dock(r),
	)
}

func (v *live) turnTo(tab string) {
	v.tab, v.latest = tab, nil
	v.shop.show(tab == gearTab)
}

func (v *live) heading(r character.Rules, c *character.Character) *ui.Node {
	rename := func(name string) {
		v.write("Rename", func(c *character.Character) { c.Name = character.Shorten(name, character.MaxName) })
	}
	return ui.Div("sheet-heading",
		ui.Div("grow",
			ui.TextInput(c.Name, rename).Label("Name").Class("character-name").Attr("dir", "auto").Attr("placeholder", "Name"),
			ui.P("muted", "Level ").Add(ui.Figure("level", c.Level), ui.Text(" "), classFigure(r, c), ui.Text(" "), homebrewMark(c.ClassRow(r).Row)),
		),
		ui.IconButton("share", "Share", v.share),
	)
}

func (v *live) vitals(r character.Rules, c *character.Character) *ui.Node {
	ammo, weapon := ui.Text("–"), v.inHand(r, c)
	if rounds(c, weapon) != "" {
		if loaded, spare := c.Rounds(weapon); weapon.Capacity == 0 {
			ammo = ui.Figure("ammo", loaded+spare)
		} else {
			ammo = ui.Group(ui.Figure("ammo", loaded), ui.Tag("small", "", "+"+strconv.Itoa(spare)))
		}
	}
	hp := ui.FigureText("hp-now", strconv.Itoa(c.HP), ui.Number(c.HP))
	return sheet.Vitals(
		sheet.Vital("HP", v.openHealth, hp, ui.El("small", "", ui.Text("/"), ui.Figure("hp", c.MaxHP))).Add(ui.Meter("HP left", c.HP, c.MaxHP)),
		sheet.Vital("DR", func() { v.turnTo(gearTab) }, ui.Figure("dr", c.DR(r))),
		sheet.Vital("Ammo", func() { v.openAttack(weapon.ID) }, ammo),
		sheet.Vital("Luck", v.openLuck, ui.Figure("luck", c.Luck)),
		v.keeper.UndoButton(), v.keeper.RedoButton(),
	).Static()
}

func (v *live) banners(r character.Rules, c *character.Character) *ui.Node {
	var banners []*ui.Node
	switch c.Condition(r) {
	case character.Dead:
		cause := ui.Either(c.HP < 0, "HP fell below 0.", "The rads won.")
		return ui.Div("stack", sheet.Banner("bad", "Dead. "+cause, ui.Link("button small", newPath, ui.Text("Roll an heir"))))
	case character.KnockedOut:
		banners = append(banners, sheet.Banner("bad", "Unconscious, until healed or an hour has passed.", stamp("zero-hp"), ui.Button("small", "An hour passes", func() {
			v.perform("Wake", (*character.Character).Wake)
		})))
	}
	if c.MutationDue(r) {
		banners = append(banners, sheet.Banner("bad", "The rads are changing you.", stamp("radiation"), ui.Button("small", "Roll the mutation", func() {
			v.perform("Mutation", (*character.Character).Mutate)
		})))
	}
	if c.CanAdvance(r) {
		banners = append(banners, sheet.Banner("good", "You have earned level "+strconv.Itoa(c.Level+1)+".", ui.Button("small primary", "Advance", v.openExperience)))
	}
	if kept, variants := c.WithoutVariants(r); variants != nil {
		banners = append(banners, sheet.Banner("", "Homebrew that is not switched on here: "+strings.Join(variants, ", ")+".",
			ui.Button("small", "Use the printed figures", func() {
				v.change("Use the printed figures", func(c *character.Character) { c.Homebrew = kept })
			})))
	}
	return ui.If(banners != nil, ui.Div("stack", banners...))
}

// panel is a bottom sheet that belongs to the live sheet.
type panel struct {
	owner *live
	draw  func(character.Rules, *character.Character) *ui.Node
}

func (v *live) open(title string, draw func(character.Rules, *character.Character) *ui.Node) {
	v.latest = nil
	v.env.OpenSheet(title, &panel{v, draw})
}

func (p *panel) Mounted() {
	p.owner.covered = true
	ui.Update(p.owner)
}

func (p *panel) Unmounted() {
	p.owner.covered, p.owner.latest = false, nil
	ui.Update(p.owner)
}

func (p *panel) Render() *ui.Node { return p.draw(Rules(p.owner.env), p.owner.keeper.Now()) }
