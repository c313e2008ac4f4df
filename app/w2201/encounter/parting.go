package encounter

import (
	"strconv"
	"strings"

	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func (v *view) parting(d *w2201.Data) *ui.Node {
	return ui.Div("stack", v.firstAid(d), v.loot(d), v.onwards())
}

func (v *view) firstAid(d *w2201.Data) *ui.Node {
	s, lines := v.now(), ui.Div("lines")
	carer, patients := s.Carer(d, w2201.Players), s.Patients(d)
	var own []*w2201.Fighter
	for _, f := range patients {
		due := carer.Level > 0 && f.NeedsCare(d)
		if due && f.Side == w2201.Players {
			own = append(own, f)
		}
		lines.Add(sheet.Line(ui.Text(f.Name), ui.Dotted(game.Hurts(d, &f.Character), ui.When(carer.Level > 0 && !due, "try again in an hour")),
			ui.If(due, ui.Button("small", "Treat", func() { v.treat(carer, f.Name, f) }).Label("Treat "+f.Name))))
	}
	advice := "Nobody standing has the Medic skill. Find someone who does, quickly."
	if carer.Level > 0 {
		advice = carer.Name + " has a " + strconv.Itoa(carer.Dress(d).Percent()) + "% chance with each wound."
	}
	return ui.If(len(patients) > 0, sheet.Section("The wounded", game.Stamp("medic"), game.Hint(advice), lines,
		ui.If(len(own) > 1, ui.Button("wide", "Treat the whole party", func() { v.treat(carer, "the party", own...) }))).Static())
}

func (v *view) treat(carer w2201.Carer, whom string, patients ...*w2201.Fighter) {
	v.roll("Treat "+whom, func(s *session, d *w2201.Data, src random.Source) error {
		var told line
		for _, f := range patients {
			given := carer.Tend(d, &s.Fighter(f.Key).Character, src)
			told.Headline += ui.When(told.Headline != "", " ") + f.Name + ". " + game.Cares(given)
			for _, care := range given {
				told.Chain = append(told.Chain, checkLink("Medic", care.Outcome))
				s.rolls = append(s.rolls, game.CheckEntry("Medic, for "+f.Name, care.Outcome))
			}
		}
		s.tell(told)
		return nil
	})
}

func (v *view) loot(d *w2201.Data) *ui.Node {
	s := v.now()
	loot, takers := s.Loot(d), s.Standing(d, w2201.Players)
	if len(loot) == 0 || len(takers) == 0 {
		return nil
	}
	taker, lines := takers[0], ui.Div("lines")
	var options []ui.Option
	for _, f := range takers {
		if options = append(options, ui.Option{Value: strconv.Itoa(f.Key), Text: f.Name}); f.Key == v.taker {
			taker = f
		}
	}
	claim := func(pile w2201.Pile) func() {
		return func() {
			v.change("Take loot", func(s *session) {
				for _, gear := range pile {
					s.Claim(d, gear.ID, s.Fighter(taker.Key))
				}
				s.tell(line{Headline: taker.Name + " takes: " + game.Stacks(pile)})
			})
		}
	}
	for _, gear := range loot {
		detail := ui.Dotted("worth "+strconv.Itoa(w2201.Pile{gear}.Value()), game.Weight(w2201.Pile{gear}.Grams()), game.Does(d, gear))
		lines.Add(sheet.DiceLine(ui.Text(game.Stack(gear)), gear.Goods().Name, detail, ui.Button("small", "Take", claim(w2201.Pile{gear})).Label("Take "+gear.Goods().Name)))
	}
	const label, fewTakers = "Who takes it", 6
	chosen, choose := strconv.Itoa(taker.Key), func(key string) { v.taker, _ = strconv.Atoi(key) }
	who := ui.Field(label, ui.Select(chosen, options, choose))
	if len(takers) <= fewTakers {
		who = ui.Div("field", ui.Span("caption", label), ui.Choices(label, chosen, options, choose).Class("names"))
	}
	return sheet.Section("Loot", ui.Button("small", "Take all", claim(loot)), ui.Div("stack", who.Class("no-print"), lines.Static()))
}

// party lists the ids of the saved characters on the party's side.
func (v *view) party() []string {
	var ids []string
	for _, f := range v.now().Fighters {
		if f.Record != "" && f.Side == w2201.Players {
			ids = append(ids, f.Record)
		}
	}
	return ids
}

// afterWriting makes a handler that first brings the sheets up to date.
func (v *view) afterWriting(do func()) func() {
	return func() {
		if v.writeBack() {
			do()
		}
	}
}

func (v *view) onwards() *ui.Node {
	handBack := v.afterWriting(func() { characters.HandBack(v.env, v.party()) })
	return ui.Div("encounter-onwards",
		ui.If(v.party() != nil, ui.IconTextButton("small", "share", "Hand back", handBack)),
		ui.IconTextButton("small", "map", "Find a town", v.afterWriting(func() { v.env.Go(game.TownPath) })),
		ui.IconTextButton("small", "again", "New encounter", v.startAfresh),
	).Static()
}

func (v *view) unsettled() []string {
	var names []string
	for i := range v.now().Fighters {
		if f := &v.now().Fighters[i]; f.Unsettled() {
			names = append(names, f.Name)
		}
	}
	return names
}

func (v *view) partingBar() *ui.Node {
	waiting := len(v.unsettled())
	return tracker.Bar(
		ui.If(waiting > 0, tracker.Act("", "Update sheets", ui.Count(waiting, "character", "characters"), func() { v.writeBack() })),
		tracker.Act("primary", "Pass time", ui.When(waiting > 0, "updates sheets first"), v.afterWriting(func() {
			v.env.Go(game.ClockPath + ui.When(v.party() != nil, "?id=") + strings.Join(v.party(), "&id="))
		})),
	)
}

// writeBack brings the saved characters up to date. It ends undo, which could
// otherwise lead to the same wounds being written twice.
func (v *view) writeBack() (complete bool) {
	if len(v.unsettled()) == 0 {
		return true
	}
	next, complete := v.copy(), true
	for i := range next.Fighters {
		f := &next.Fighters[i]
		if !f.Unsettled() {
			continue
		}
		if _, err := characters.Saved.Update(v.env.Store, f.Record, func(c *w2201.Character) { f.WriteBack(game.Data(v.env), c) }); err != nil {
			v.env.Notify(f.Name+" "+err.Error()+", so their sheet was not updated. Restore it, or remove them from the encounter.", nil)
			complete = false
			continue
		}
		f.Settle()
	}
	v.keeper.Replace(next)
	v.catchUp()
	v.keeper.Seal()
	return complete
}

// startAfresh keeps the party as they stand, with anything that they have yet
// to write back.
func (v *view) startAfresh() {
	clear(v.orders)
	v.change("Start a new encounter", func(s *session) { s.Log, s.Encounter = nil, s.Afresh(game.Data(v.env)) })
}
