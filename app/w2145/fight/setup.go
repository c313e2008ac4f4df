package fight

import (
	"slices"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// setUp draws the two sides, and how they meet.
func (s *screen) setUp() *ui.Node {
	f, now := s.view(), &s.record.Now
	s.verdict.Show(f)
	distance := max(0, now.Line(combat.Foes)-now.Line(combat.Party))
	return ui.Div("stack fight-setup",
		ui.Embed(s.verdict),
		s.side(f, combat.Party, "Party", "Add saved characters, or roll up a few strangers."),
		s.side(f, combat.Foes, "Foes", "Add monsters or people, or roll an encounter."),
		ui.If(len(now.Fighters) > 0, ui.Div("row fight-meeting",
			ui.Stepper("Yards apart", distance, 0, fight.MaxFigure, func(n int) { s.do(fight.Action{Verb: fight.Distance, Value: n}) }),
			ui.Field("Surprise", ui.Select(string(now.Opening()), openings(), func(opening string) {
				s.do(fight.Action{Verb: fight.Surprise, Opening: fight.Opening(opening)})
			})).Class("grow"),
		)),
		s.nestChoice(f),
		ui.If(now.Opening() == fight.PartyAmbushes, s.sneakers(f)),
		s.mines(f),
		s.diceChoice(),
		ui.If(len(now.Members(combat.Foes)) > 0, ui.IconTextButton("quiet", "saved", "Keep these foes for later", func() {
			saveEncounter(s.env, now.Encounter(title(s.record)))
		})),
	)
}

func (s *screen) nestChoice(f *combat.Fight) *ui.Node {
	if !slices.ContainsFunc(s.record.Now.Members(combat.Foes), func(foe int) bool { return f.Fighters[foe].Nests }) || f.QueenPresent() {
		return nil
	}
	return ui.Checkbox("They defend their nest, and never check morale", f.Nest, func(on bool) {
		action := fight.Action{Verb: fight.Nest}
		if on {
			action.Value = 1
		}
		s.do(action)
	})
}

func openings() []ui.Option {
	return []ui.Option{
		{Value: string(fight.Blunder), Text: "Roll for both sides"},
		{Value: string(fight.PartyAmbushes), Text: "Roll: party lies in wait"},
		{Value: string(fight.FoesAmbush), Text: "Roll: foes lie in wait"},
		{Value: string(fight.NoSurprise), Text: "Nobody is surprised"},
		{Value: string(fight.PartySurprised), Text: "The party is surprised"},
		{Value: string(fight.FoesSurprised), Text: "The foes are surprised"},
	}
}

func (s *screen) side(f *combat.Fight, side combat.Side, heading, empty string) *ui.Node {
	var rows []tracker.Row
	for place, i := range s.record.Now.Members(side) {
		row, fighter := s.row(f, i), &f.Fighters[i]
		row.Lead = strconv.Itoa(place + 1)
		if monster := data.Find(f.Data.Monsters, fighter.Monster); monster != nil && monster.Pack != "" {
			row.Tags = append(row.Tags, "Homebrew")
		} else if calling := s.record.Now.Origins[i].Calling; fighter.Monster == "" && calling != fighter.Name {
			row.Detail = ui.Dotted(calling, row.Detail)
		}
		if len(fighter.Weapons) > 0 {
			w := &fighter.Weapons[0]
			row.Detail = ui.Dotted(row.Detail, w.Name+ui.When(w.Most > 0, " "+w.Damage.String())+ui.When(w.Poison != nil, " + poison"))
		}
		rows = append(rows, row)
	}
	add := ui.IconTextButton("small", "plus", "Add", func() { s.openRecruiter(side) }).Label("Add to the " + heading)
	if rows == nil {
		return sheet.Section(heading, add, ui.Div("empty stack", ui.P("", empty), ui.If(side == combat.Party, s.partyButton(s.do))))
	}
	return sheet.Section(heading, add, tracker.Roster(heading, rows))
}

// sneakers lets the party roll to hide. What a failure costs is up to the GM.
func (s *screen) sneakers(f *combat.Fight) *ui.Node {
	buttons := ui.Div("lines")
	for _, i := range s.record.Now.Members(combat.Party) {
		buttons.Add(sheet.LineButton(ui.Text(f.Fighters[i].Name), "", sneakOdds(f, i), s.does(fight.Action{Verb: fight.Sneak, By: i})))
	}
	return ui.Div("field no-print", ui.Span("caption", "Sneak, to stay hidden"), buttons.Static())
}

func sneakOdds(f *combat.Fight, fighter int) string {
	check := f.SneakCheck(fighter)
	return ui.Number(check.Highest(f.Switches)) + " or under, " + ui.Percent(check.Chance(f.Switches))
}

func (s *screen) startButton(f *combat.Fight) *ui.Node {
	if f.Decided() {
		return tracker.Act("primary", "Start the fight", "It needs someone on each side", func() {}).Flag("disabled", true)
	}
	return tracker.Act("primary", "Start the fight", "Rolls "+ui.When(!f.SurpriseSettled, "surprise and ")+"initiative", s.does(fight.Action{Verb: fight.Start}))
}

func (s *screen) resize(monsterID string, count int) {
	d := tables(s.env)
	if row := data.Find(d.Monsters, monsterID); row != nil {
		s.do(s.record.Now.Resize(d, row, count, s.env.Dice))
	}
}
