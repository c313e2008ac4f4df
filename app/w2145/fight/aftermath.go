package fight

import (
	"slices"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// aftermath shares out the spoils of a finished fight.
func (s *screen) aftermath() *ui.Node {
	f, spoils := s.view(), s.record.Now.Spoils
	var news *ui.Node
	if latest := s.record.Latest(); latest != nil && len(latest.Events) > 0 {
		news = tracker.Result(s.tell(latest)...)
		if latest.Action.Verb == fight.End {
			news = ui.Details("The last rolls", news)
		}
	}
	party := ui.Div("stack")
	for _, i := range s.record.Now.Members(combat.Party) {
		party.Add(s.survivor(f, i))
	}
	return ui.Div("stack fight-aftermath",
		ui.P("fight-ending", ending(f)),
		ui.Div("row",
			ui.Field("XP in all", ui.NumberInput(spoils.XP, 0, fight.MaxFigure, func(n int) { s.share(func(sp *fight.Spoils) { sp.XP = n }) })),
			ui.Field("Caps", ui.NumberInput(spoils.Caps, 0, fight.MaxFigure, func(n int) { s.share(func(sp *fight.Spoils) { sp.Caps = n }) })),
			ui.El("p", "muted grow", rule("advancement/#xp", "XP"), ui.Text(" goes in "+ui.Count(len(spoils.Sharers), "share", "equal shares")+". "), stamp("advancement")),
		),
		sheet.Section("Loot", nil, s.loot()),
		ui.Div("", news).Attr("aria-live", "polite"),
		s.treatments(f),
		sheet.Section("Party", nil, party),
	)
}

func (s *screen) share(change func(*fight.Spoils)) {
	spoils := s.record.Now.Spoils.Clone()
	change(spoils)
	s.do(fight.Action{Verb: fight.Share, Spoils: spoils})
}

func (s *screen) loot() *ui.Node {
	now := &s.record.Now
	if len(now.Spoils.Loot) == 0 {
		return ui.P("empty", "Nothing worth carrying.")
	}
	takers := []ui.Option{{Value: strconv.Itoa(fight.Split), Text: "Split"}, {Value: strconv.Itoa(fight.Left), Text: "Leave it"}}
	for _, i := range now.Spoils.Sharers {
		takers = append(takers, ui.Option{Value: strconv.Itoa(i), Text: now.Fighters[i].Name})
	}
	list := ui.Div("fight-loot")
	for i, find := range now.Spoils.Loot {
		list.Add(sheet.Line(ui.Text(find.Name), "",
			ui.NumberInput(find.Count, 0, fight.MaxFigure, func(n int) { s.share(func(sp *fight.Spoils) { sp.Loot[i].Count = n }) }).Label("How many "+find.Name),
			ui.Div("", ui.StaticSelect(strconv.Itoa(find.To), takers, func(taker string) {
				s.share(func(sp *fight.Spoils) { sp.Loot[i].To, _ = strconv.Atoi(taker) })
			}).Label("Who takes "+find.Name)).Static(),
		))
	}
	return list
}

func (s *screen) treatments(f *combat.Fight) *ui.Node {
	list := ui.Div("stack")
	for _, action := range fight.Treatments(f) {
		medic := &f.Fighters[action.By]
		question := ui.Group(ui.Text(medic.Name+" can treat "+f.Fighters[action.On].Name+" with a "), rule("medicine/#bag", medic.Supplies[action.Item].Name), ui.Text("."))
		list.Add(tracker.Prompt(question, "Roll", s.does(action)))
	}
	return list.Static()
}

// survivor is one fighter's state and share, and the way to its sheet.
func (s *screen) survivor(f *combat.Fight, i int) *ui.Node {
	now, fighter := &s.record.Now, &f.Fighters[i]
	portion := now.Spoils.Portion(i)
	controls := ui.Div("spread no-print", ui.Checkbox("Takes a share", slices.Contains(now.Spoils.Sharers, i), func(bool) {
		s.share(func(sp *fight.Spoils) { sp.Sharers = toggled(sp.Sharers, i) })
	}))
	var status string
	if now.Origins[i].Character != "" {
		controls.Add(ui.IconTextButton("small quiet", "qr", "Send to player", func() { s.send(i) }).Label("Send to player: " + fighter.Name))
		switch c, _, err := characters.Saved.Load(s.env.Store, now.Origins[i].Character); {
		case err != nil:
			status = "This fighter’s sheet " + err.Error() + "."
		case c.Settled(s.record.Key):
			status = "Written to the sheet. Change anything else there."
		}
	}
	row := s.row(f, i)
	row.Detail = ui.When(fighter.Monster == "", now.Origins[i].Calling)
	return ui.Div("card stack fight-survivor",
		tracker.Roster(fighter.Name, []tracker.Row{row}),
		ui.El("p", "", ui.Text("Gains "), ui.Figure("xp", portion.XP), ui.Text(ui.Dotted(append([]string{" XP"}, gains(fight.Portion{Caps: portion.Caps, Loot: portion.Loot})...)...))).Static(),
		controls,
		ui.If(status != "", ui.P("muted", status)),
	)
}
