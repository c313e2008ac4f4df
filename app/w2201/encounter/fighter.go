package encounter

import (
	"strconv"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *view) openFighter(key int) {
	v.env.OpenSheet(v.now().Fighter(key).Name, ui.Func(func() *ui.Node {
		if f := v.now().Fighter(key); f != nil {
			return v.fighter(game.Data(v.env), f)
		}
		return ui.Div("", ui.P("empty", "They have left the encounter."))
	}))
}

// fighter lets the GM overwrite anything about one fighter.
func (v *view) fighter(d *w2201.Data, f *w2201.Fighter) *ui.Node {
	s := v.now()
	edit := func(label string, change func(*w2201.Fighter)) {
		v.change(label+": "+f.Name, func(s *session) { change(s.Fighter(f.Key)) })
	}
	actions, gear := ui.Div("row"), ui.Div("lines")
	for _, giver := range s.Standing(d, f.Side) {
		if giver.Gear.For(w2201.Stimulant).Count > 0 && f.State(d) != w2201.Dead {
			actions.Add(ui.Button("small", "Stimulant from "+giver.Name, func() { v.roll("Stimulant", stimulate(giver.Key, f.Key)) }))
		}
	}
	take := func(more w2201.Gear) { edit("Change gear", func(f *w2201.Fighter) { f.Take(more) }) }
	for _, held := range f.Tradables() {
		gear.Add(sheet.DiceLine(ui.Text(game.Marked(held.Goods().Name, held.Goods().Pack)), held.Goods().Name, game.Does(d, held), game.Counter(held, held.Count, w2201.MaxCount, take)))
	}
	var tactics *ui.Node
	if row := d.OpponentNamed(f.Name); row != nil && f.Record == "" && row.Tactics != "" {
		tactics = ui.El("p", "note", ui.Tag("strong", "", "Tactics. "), rolling.Prose(row.Tactics, f.Name))
	}
	return sheet.Panel([]*ui.Node{
		tactics,
		game.Scores(&f.Character, false).Static(),
		ui.P("muted", ui.Dotted(game.Capital(game.Hurts(d, &f.Character)), strings.Join(game.Skills(&f.Character), ", "))),
		game.BodySteppers(d, &f.Character, func(label string, change func(*w2201.Character)) {
			edit(label, func(f *w2201.Fighter) { change(&f.Character) })
		}),
	}, []*ui.Node{
		game.HurtForm(&v.damage, func(damage int, harm w2201.Harm) {
			v.change("Hurt "+f.Name, func(s *session) {
				injury := s.Fighter(f.Key).Hurt(d, damage, harm)
				s.tell(line{Headline: f.Name + " takes " + strconv.Itoa(injury.Taken), Chain: injuryLinks("", w2201.Strike{Injury: injury})})
			})
		}),
		actions.Add(
			ui.If(s.Turn != 0 && s.Turn != f.Key && f.Standing(d), ui.Button("small", "Act now", func() {
				v.change("Give the turn to "+f.Name, func(s *session) { s.Turn = f.Key })
				v.env.CloseSheet()
			})),
			ui.Toggle("Fled", f.Fled, func(on bool) { edit("Flee or return", func(f *w2201.Fighter) { f.Fled = on }) }),
			ui.Toggle("With the party", f.Side == w2201.Players, func(bool) { edit("Change sides", func(f *w2201.Fighter) { f.Side = f.Side.Other() }) }),
			ui.If(f.Record != "", ui.Link("button small", game.SheetPath(f.Record), ui.Text("Open the sheet"))),
			ui.IconTextButton("small quiet", "trash", "Remove", func() {
				v.env.CloseSheet()
				v.remove(f)
			}),
		).Static(),
		gear.Static(),
		ui.IconTextButton("", "plus", "Give gear", func() {
			game.PickGear(v.env, "Give gear", func() w2201.Pile { return v.now().Fighter(f.Key).Gear }, take)
		}),
	})
}
