package settlements

import (
	"strconv"

	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

func (g *generator) arrival() *ui.Node {
	return section("Read aloud", true, g.item("arrival", "the text to read aloud", ui.P("town-aloud", g.town.ReadAloud()))).Class("town-arrival").Static()
}

func (g *generator) figures() *ui.Node {
	t, grid := g.town, ui.Div("town-figures")
	for _, id := range figureParts() {
		part := t.Part(id)
		value := ui.El("span", "value", ui.Figure(id, part.Value), ui.If(id == "wealth" || id == "limit", ui.Tag("small", "", " cp")))
		tile := ui.Div("town-figure")
		if g.forGM() {
			tile = ui.BareButton("town-figure", func() { g.edit(id) })
		}
		grid.Add(tile.Add(ui.Span("caption", caption(id)), value, ui.If(part.Locked, ui.Icon("lock").Attr("role", "img").Label("locked"))))
	}
	if t.Enslaved() > 0 {
		grid.Add(ui.Div("town-figure", ui.Span("caption", "Enslaved"), ui.El("span", "value", ui.Figure("enslaved", t.Enslaved()))),
			ui.Div("town-figure", ui.Span("caption", "Headcount"), ui.El("span", "value", ui.Figure("headcount", t.Headcount()))))
	}
	grid.Add(g.militiaButton())
	for _, warning := range t.Warnings() {
		grid.Add(ui.P("note", warning))
	}
	return section("Figures", false, grid).ID("figures").Static()
}

func (g *generator) society() *ui.Node {
	t, list := g.town, section("The community", false).Class("town-community")
	for _, id := range rowParts() {
		part := t.Part(id)
		label := ui.Span("caption", caption(id)+" ").Add(ui.If(id == "government" || id == "tolerance", ui.Stamp(bookID, "social-tables")))
		title := ui.El("strong", "", ui.FigureText(id, part.Row, part.Name))
		text := part.Text
		if id == "government" && t.Hall.Name != "" {
			text += " Business is done at {hall}."
		}
		list.Add(g.item(id, "the "+caption(id), label, title, g.prose("town-gloss", text)))
		for i, trait := range t.Traits {
			if id == "demographics" {
				list.Add(g.item(settlements.Nth("trait", i), "shared trait "+strconv.Itoa(i+1), ui.Span("caption", "Shared trait"), g.prose("", trait.Name)))
			}
		}
	}
	return list.Add(g.item("custom", "the custom", ui.Span("caption", "Custom ").Add(ui.Stamp(bookID, "life")), g.prose("", t.Custom.Name))).Static()
}

func mapKey(sign, class string) *ui.Node {
	return ui.Link("town-key", "#map", ui.Text(sign)).Class(class).Label(sign + " on the map")
}

func (g *generator) places() *ui.Node {
	t, list := g.town, section("Assets", false)
	for i, asset := range t.Assets {
		number := strconv.Itoa(i + 1)
		list.Add(g.item(settlements.Nth("asset", i), "asset "+number,
			ui.El("span", "caption", ui.FigureText("asset", asset.Kind.Row, t.Tally(asset))),
			ui.El("strong", "", mapKey(number, ""), ui.Text(t.Say(asset.Place.Name))),
			ui.If(g.forGM(), g.prose("", asset.Place.Text)),
		).Static())
	}
	return list
}

func labelled(label string, text *ui.Node) *ui.Node {
	return ui.Div("town-aside", ui.Span("caption", label), text)
}

func (g *generator) people() *ui.Node {
	t, list := g.town, section("Notable people", true).ID("people")
	for i, person := range t.People {
		calling := t.Say(person.Calling.Name)
		if person.Mutant {
			calling += " · mutant"
		}
		card := ui.Group(ui.Span("caption", calling), ui.Tag("strong", "", person.Name.Name), g.prose("", person.Look.Name))
		if g.forGM() {
			card.Add(labelled("Wants", g.prose("", person.Want.Name)), labelled("Secret", g.prose("", person.Secret.Name)).Class("town-secret"), g.personButton(i))
		}
		list.Add(g.item(settlements.Nth("person", i), person.Name.Name, card).Static())
	}
	return list
}

// intrigue is all for the GM.
func (g *generator) intrigue() *ui.Node {
	t := g.town
	rumours, hooks, hidden := section("Rumours", true), section("Hooks", true), section("Hidden places", true)
	for i, rumour := range t.Rumours {
		rumours.Add(g.item(settlements.Nth("rumour", i), "rumour "+strconv.Itoa(i+1), g.prose("town-said", "“"+rumour.Name+"”"), g.prose("town-gloss", rumour.Text)))
	}
	for i, hook := range t.Hooks {
		hooks.Add(g.item(settlements.Nth("hook", i), "hook "+strconv.Itoa(i+1), g.prose("", hook.Name)))
	}
	for i, hideaway := range t.Hideaways {
		sign := "XY"[i : i+1]
		hidden.Add(g.item(settlements.Nth("hideaway", i), "hidden place "+sign,
			ui.El("strong", "", mapKey(sign, "town-secret"), ui.Text(t.Say(hideaway.Name))), g.prose("", hideaway.Text)))
	}
	trouble := section("Trouble", true, g.item("trouble", "the trouble", g.prose("town-trouble", t.Trouble.Name))).ID("plot")
	return ui.Group(trouble.Static(), rumours.Static(), hooks.Static(), hidden.Static())
}
