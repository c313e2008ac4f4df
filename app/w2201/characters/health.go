package characters

import (
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func (v *live) health(d *w2201.Data, c *w2201.Character) *ui.Node {
	wounds := ui.Div("lines")
	for i, wound := range c.Wounds {
		title := "wound " + strconv.Itoa(i+1)
		wounds.Add(sheet.Line(ui.Text(game.Capital(title)), woundState(wound),
			ui.If(wound.Dressed <= 0, ui.Button("small", "Treated", func() {
				v.change("Treat "+title, func(c *w2201.Character) { c.Wounds[i].Dress(d) })
			}).Label("Treated: "+title)),
			ui.IconButton("trash", "Remove "+title, func() {
				v.change("Remove "+title, func(c *w2201.Character) { c.Wounds = append(c.Wounds[:i], c.Wounds[i+1:]...) })
			}),
		))
	}
	return sheet.Panel([]*ui.Node{
		ui.Div("spread", sheet.Reading(ui.Number(c.Life), ui.Text(ui.Dotted(" life", game.Hurts(d, c)))).Attr("aria-live", "polite"), v.keeper.UndoButton()),
		game.HurtForm(&v.damage, func(damage int, harm w2201.Harm) {
			v.change("Take damage", func(c *w2201.Character) { v.env.Notify(game.Injury(c.Hurt(d, damage, harm))+".", nil) })
		}),
	}, []*ui.Node{
		wounds.Static(),
		v.remedies(d, c).Static(),
		game.BodySteppers(d, c, v.change),
		ui.Details("Radiation, for the GM", ui.Div("stack",
			ui.Stepper("Rads absorbed", v.rads, 1, w2201.MaxFigure, func(rads int) { v.rads = rads }),
			ui.Button("", "Add to the dose", func() {
				v.change("Add to the dose", func(c *w2201.Character) { c.Irradiate(v.rads) })
				v.env.Notify(ui.Count(v.rads, "rad", "rads")+" added.", v.keeper.Undo)
			}),
		)),
	})
}

func (v *live) remedies(d *w2201.Data, c *w2201.Character) *ui.Node {
	return ui.Div("row",
		ui.If(c.Carer(d).Level > 0 && c.NeedsCare(d), ui.Button("", "Treat yourself: "+game.Goal(c.Carer(d).Dress(d)), func() {
			v.act("Medic", func(c *w2201.Character, src random.Source) (rolllog.Entry, error) {
				given := c.Carer(d).Tend(d, c, src)
				entry := game.CheckEntry(c.Name+": Medic", given[0].Outcome)
				entry.Text = game.Cares(given)
				return entry, nil
			})
		})),
		ui.If(c.Failing(d), ui.Button("", "Stabilised", func() { v.change("Stabilise", func(c *w2201.Character) { c.Stable = true }) })),
		ui.If(c.Gear.For(w2201.Stimulant).Count > 0, ui.Button("", "Take a stimulant", func() {
			v.act("Stimulant", func(c *w2201.Character, src random.Source) (rolllog.Entry, error) {
				lent, err := c.Stimulate(d, c, src)
				entry := rolling.Entry(lent, c.Name+": Stimulant")
				entry.Text = "Life on loan until the hour ends."
				return entry, err
			})
		})),
		ui.If(c.Gear.For(w2201.Suit).Count > 0 && c.SuitHours == 0, ui.Button("", "Put on a radiation suit", func() {
			v.change("Put on a suit", func(c *w2201.Character) { c.WearSuit(d) })
		})),
	)
}
