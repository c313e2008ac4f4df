package settlements

import (
	"errors"
	"strconv"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

// A town with more assets than these needs smaller type, to print on one page.
const (
	roomyAssets = 2
	snugAssets  = 4
)

func rowParts() []string {
	return []string{"background", "site", "demographics", "government", "tolerance"}
}

func figureParts() []string {
	return []string{"adults", "children", "combatants", "fertile", "mutants", "wealth", "limit"}
}

func (g *generator) forGM() bool { return g.audience == settlements.GM }

func (g *generator) Render() *ui.Node {
	page := ui.Div("town", g.controls(), g.complaint()).ClassIf(g.ownsPage, "town-page")
	if g.town == nil {
		page.ClassIf(g.ownsPage && g.problem == nil, "town-waiting")
		return page.Add(ui.P("empty", "Tap New town for a settlement, its people and its map.").Class("no-print"))
	}
	g.locked, g.packs = g.town.Locks(), g.town.Packs()
	page.ClassIf(len(g.town.Assets) > roomyAssets, "town-snug").ClassIf(len(g.town.Assets) > snugAssets, "town-long")
	return page.Add(ui.El("article", "town-sheet",
		g.heading(), ui.Embed(g.chart), g.shortcuts(), g.arrival(), g.figures(), g.society(), g.places(), g.people(),
		ui.If(g.forGM(), g.intrigue()), g.trade(), ui.If(g.forGM(), g.notes()),
	))
}

// complaint words the latest problem as a sentence.
func (g *generator) complaint() *ui.Node {
	if g.problem == nil {
		return nil
	}
	text := g.problem.Error()
	return ui.Problem(errors.New(strings.ToUpper(text[:1]) + text[1:] + "."))
}

// item sets content beside the buttons that roll it again and edit it.
func (g *generator) item(id, name string, content ...*ui.Node) *ui.Node {
	item, text := ui.Div("town-item").ID(id), ui.Div("town-text", content...).Add(homebrew(g.packs[id]))
	if !g.forGM() {
		return item.Add(text)
	}
	again := ui.IconButton("dice", "Roll "+name+" again", func() { g.reroll(id) })
	if g.locked[id] {
		again = ui.IconButton("lock", "Unlock "+name, func() { g.lock(id, false) }).Class("town-locked")
	}
	return item.Add(ui.Div("town-tools", again, ui.IconButton("edit", "Edit or lock "+name, func() { g.edit(id) })), text)
}

func (g *generator) prose(class, text string) *ui.Node {
	return ui.El("p", class, rolling.Prose(g.town.Say(text), g.town.Name.Name))
}

func section(title string, ours bool, children ...*ui.Node) *ui.Node {
	return ui.El("section", "", ui.El("h3", "", ui.Text(title+" "), ui.If(ours, ui.Stamp(bookID, "life")))).Add(children...)
}

func (g *generator) heading() *ui.Node {
	t := g.town
	save := ui.IconTextButton("small", "saved", "Save", g.save)
	if g.ref.ID != "" {
		save = ui.IconTextButton("small", "check", "Saved", g.save)
	}
	actions := ui.Div("town-actions").ClassIf(g.forGM(), "town-bar")
	if g.forGM() {
		actions.Add(save, ui.IconTextButton("small", "share", "Share", g.share), ui.IconTextButton("small", "person", "Players", g.switchAudience).Label("Players' view"),
			ui.IconTextButton("small", "undo", "Undo", g.undo).Flag("disabled", len(g.past) == 0))
	}
	actions.Add(ui.IconTextButton("small", "download", "Export", g.openExports))
	return ui.El("header", "town-heading",
		g.item("name", "the name", ui.El("h2", "", ui.FigureText("name", t.Name.Name, t.Name.Name)), ui.P("", t.Summary())), actions,
	)
}

// shortcuts spare the GM five screens of scrolling.
func (g *generator) shortcuts() *ui.Node {
	links := ui.El("nav", "town-shortcuts no-print").Label("Parts of the town")
	add := func(text, id string) { links.Add(ui.Link("", "#"+id, ui.Text(text))) }
	add("Map", "map")
	add("Figures", "figures")
	add("People", "people")
	if g.forGM() {
		add("Plot", "plot")
	}
	add("Trade", "trade")
	return links.Static()
}

func (g *generator) notes() *ui.Node {
	field := ui.TextArea(g.town.Notes, func(notes string) {
		g.town, g.edited = g.town.Clone(), true
		g.town.Notes = notes
		g.keep()
		g.saveOnce()
	}).Label("Notes").Attr("maxlength", strconv.Itoa(settlements.MaxNotes))
	return section("Notes", false, field, ui.P("town-printed print-only", g.town.Notes)).Class("town-notes")
}
