package fight

import (
	"errors"
	"slices"
	"strconv"

	"wasteland/app/sharesheet"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/character"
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
			ui.El("p", "muted grow", rule("advancement/#xp", "XP"), ui.Text(" is shared among "+strconv.Itoa(len(spoils.Sharers))+". "), stamp("advancement")),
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
			status = "The saved character " + err.Error() + "."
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

// unwritten lists the fighters whose saved characters have yet to hear of the fight.
func (s *screen) unwritten() []int {
	var waiting []int
	for i, origin := range s.record.Now.Origins {
		if origin.Character == "" || s.record.Now.Fighters[i].Removed {
			continue
		}
		if c, _, err := characters.Saved.Load(s.env.Store, origin.Character); err == nil && !c.Settled(s.record.Key) {
			waiting = append(waiting, i)
		}
	}
	return waiting
}

// written reports whether any saved character already has the fight on its sheet.
func (s *screen) written() bool {
	return s.record.Now.Field.Phase == combat.Ended && slices.ContainsFunc(s.record.Now.Origins, func(origin *fight.Origin) bool {
		if origin.Character == "" {
			return false
		}
		c, _, err := characters.Saved.Load(s.env.Store, origin.Character)
		return err == nil && c.Settled(s.record.Key)
	})
}

func (s *screen) closingButtons() *ui.Node {
	players := slices.DeleteFunc(s.record.Now.Members(combat.Party), func(i int) bool { return s.record.Now.Origins[i].Character == "" })
	extras := ui.Group(
		ui.If(len(players) > 1, tracker.Act("narrow", "Send", "to all", func() { s.send(players...) })),
		tracker.Act("narrow", "Copy", "recap", func() { s.env.Copy("The recap", s.recap()) }),
	)
	waiting := s.unwritten()
	if waiting == nil {
		return tracker.Bar(tracker.Act("primary", "New fight", "", s.startAfresh), extras)
	}
	return tracker.Bar(tracker.Act("primary", "Write to "+ui.Count(len(waiting), "sheet", "sheets"), "HP, ammo, rads, XP and loot", func() {
		var undos []func()
		for _, i := range waiting {
			if undo, err := s.parcel(i).deliver(s.env, s.record.Now.Origins[i].Character); errors.Is(err, character.ErrSettled) || s.report(err) {
				undos = append(undos, undo)
			}
		}
		if len(undos) == len(waiting) {
			s.env.Notify("The fight is written to "+ui.Count(len(undos), "sheet.", "sheets."), func() {
				for _, undo := range undos {
					undo()
				}
			})
		}
	}), extras)
}

func (s *screen) parcel(fighter int) *parcel {
	now := &s.record.Now
	outcome := now.Outcome(fighter)
	outcome.CopyHomebrew(characters.Rules(s.env))
	return &parcel{
		Fight: s.record.Key, Title: title(s.record),
		Character: now.Origins[fighter].Character, Name: now.Fighters[fighter].Name, Outcome: outcome,
	}
}

// send shares one link for those fighters, from which each player's phone takes its own.
func (s *screen) send(fighters ...int) {
	p := s.parcel(fighters[0])
	for _, other := range fighters[1:] {
		p.Others = append(p.Others, *s.parcel(other))
	}
	if record, err := parcels.Record(s.env.Store, store.Ref{}, p); s.report(err) {
		sharesheet.Open(s.env, record)
	}
}
