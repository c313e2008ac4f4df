package settlements

import (
	"slices"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/settlements"
)

func (g *generator) controls() *ui.Node {
	if !g.forGM() {
		return ui.Div("town-controls", ui.Span("caption", "Players' view: secrets are hidden"), ui.Button("small", "Back to GM view", g.switchAudience))
	}
	regions, chosen := []ui.Option{{Text: "Any region"}}, ""
	if g.town != nil {
		if chosen = g.town.Region; chosen == "" && g.town.Modifier != 0 {
			regions[0].Text = "Modifier " + ui.Signed(g.town.Modifier)
		}
	}
	for _, region := range tablesOf(g.env).Regions {
		regions = append(regions, ui.Option{Value: region.ID, Text: region.Name + " (" + ui.Signed(region.Modifier) + ui.When(region.Pack != "", ", homebrew") + ")"})
	}
	return ui.Div("town-controls",
		ui.IconTextButton("primary", "dice", "New town", g.rollAnother),
		ui.Select(chosen, regions, g.chooseRegion).Label("Region"),
		ui.IconButton("settings", "Modifier and vetoes", g.openOptions).Flag("disabled", g.town == nil),
	)
}

func (g *generator) chooseRegion(id string) {
	if g.town == nil {
		g.rollAnother()
	}
	g.setOptions(func(options *settlements.Options) {
		options.Region, options.Modifier = id, 0
		if region := data.Find(tablesOf(g.env).Regions, id); region != nil {
			options.Modifier = region.Modifier
		}
	})
}

func (g *generator) openOptions() {
	g.env.OpenSheet("Modifier and vetoes", ui.Func(func() *ui.Node {
		d := tablesOf(g.env)
		most := d.Step("largest-modifier").Value
		vetoes := ui.Div("town-vetoes")
		for _, row := range d.Assets {
			vetoes.Add(ui.Checkbox(book.MarkedName(row.Row), slices.Contains(g.town.Vetoed, row.ID), func(on bool) { g.veto(row.ID, on) }))
		}
		return ui.Div("town-editor",
			ui.Stepper("Background modifier", g.town.Modifier, -most, most, func(modifier int) {
				g.setOptions(func(options *settlements.Options) { options.Region, options.Modifier = "", modifier })
			}),
			ui.El("h3", "", ui.Text("Vetoed assets "), ui.Stamp(bookID, "veto")),
			ui.P("", "A ticked asset is always rolled again, in this town and in every new one."), vetoes,
		)
	}))
}

func (g *generator) veto(id string, on bool) {
	toggled := func(vetoed []string) []string {
		vetoed = slices.DeleteFunc(slices.Clone(vetoed), func(other string) bool { return other == id })
		if on {
			return append(vetoed, id)
		}
		return vetoed
	}
	g.changeHabits(func(h *habits) { h.Vetoed = toggled(h.Vetoed) })
	g.setOptions(func(options *settlements.Options) { options.Vetoed = toggled(options.Vetoed) })
}

func (g *generator) switchAudience() {
	g.audience = !g.audience
	g.writeAddress()
	ui.Refresh()
}
