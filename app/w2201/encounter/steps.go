package encounter

import (
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

var sides = [...]w2201.Side{w2201.Players, w2201.Others}

// panel is what the present step needs above the list of fighters.
func (v *view) panel(d *w2201.Data) *ui.Node {
	s := v.now()
	if s.Turn != 0 || s.Step < w2201.CombatStep && s.Decided(d) {
		return nil
	}
	switch s.Step {
	case w2201.SurpriseStep:
		return v.sideCards(game.Hint("Roll only if one side cannot see the other.", game.Rule("encounters/#surprise", "Surprise")), func(side w2201.Side) *ui.Node {
			return ui.Group(
				summed("surprise", s.SurpriseBonus(d, side)), ui.P("muted", strconv.Itoa(s.SurprisePercent(d, side))+"% to surprise"),
				ui.Toggle("Expecting", s.Expecting[side], func(on bool) {
					v.change("Change who is expecting", func(s *session) { s.Expecting[side] = on })
				}).Label("Expecting: "+side.String()),
			)
		})
	case w2201.ReactionStep:
		return v.sideCards(game.Hint("Each side rolls for the impression that it makes.", game.Rule("encounters/#reaction", "Reaction")), func(side w2201.Side) *ui.Node {
			return summed("reaction", s.ReactionBonus(d, side))
		})
	case w2201.ActionsStep:
		return v.actions(d).Static()
	case w2201.PartingStep:
		return v.parting(d)
	}
	return nil
}

func summed(field string, bonus int) *ui.Node {
	return ui.El("p", "side-bonus", ui.Text("d10 "), ui.FigureText(field, strconv.Itoa(bonus), ui.Signed(bonus)))
}

func (v *view) sideCards(hint *ui.Node, content func(w2201.Side) *ui.Node) *ui.Node {
	cards := ui.Div("field-pair")
	for _, side := range sides {
		cards.Add(ui.Div("card side-card", ui.Span("caption", side.String()), content(side)))
	}
	return ui.Div("stack", cards, hint).Static()
}

func (v *view) actions(d *w2201.Data) *ui.Node {
	s, panel := v.now(), ui.Div("stack")
	if s.Reaction[w2201.Players].Face > 0 {
		reaction := d.ReactionTo(s.Reaction[w2201.Players].Total())
		panel.Add(ui.Div("card side-card", ui.Span("caption", "The others are"), ui.P("side-bonus", reaction.Name).Add(game.Homebrew(reaction.Pack)), ui.P("", reaction.Text+" ").Add(game.Stamp("reactions"))))
	}
	talk := ui.Div("lines")
	for _, f := range s.Standing(d, w2201.Players) {
		check := f.TraitCheck(d, "coerce", v.difficulty.Target(d))
		talk.Add(sheet.LineButton(ui.Text(f.Name+" coerces"), "", game.Goal(check), func() {
			v.roll("Coerce", func(s *session, _ *w2201.Data, src random.Source) error {
				s.tellCheck(f.Name+" tries to talk them round", "Coerce", check.Roll(src))
				return nil
			})
		}))
	}
	return panel.Add(game.Hint("Each side decides what to do: talk, trade, leave or fight."), v.difficulty.Choices(d), talk, ui.Link("button", game.BarterPath, ui.Text("Barter")))
}

// controls are the Dock's buttons.
func (v *view) controls(d *w2201.Data, order w2201.Order) []*ui.Node {
	s := v.now()
	if actor := s.Fighter(s.Turn); actor != nil {
		return v.turn(d, actor, order)
	}
	skip := func(title string, step w2201.Step) *ui.Node {
		return tracker.Act("narrow", title, "", func() { v.goTo(step) })
	}
	start := func(class, title, detail string, step func(*session, *w2201.Data, random.Source)) *ui.Node {
		return tracker.Act(class, title, detail, func() {
			v.roll(title, func(s *session, d *w2201.Data, src random.Source) error {
				step(s, d, src)
				return nil
			})
		}).Flag("disabled", s.Decided(d))
	}
	fight := start("narrow", "Fight", "at once", (*session).begin)
	var bar *ui.Node
	switch s.Step {
	case w2201.SurpriseStep:
		bar = tracker.Bar(start("primary", "Roll surprise", "", (*session).surprise), start("narrow", "In plain sight", "roll reactions", (*session).react), fight)
	case w2201.ReactionStep:
		bar = tracker.Bar(start("primary", "Roll reactions", "", (*session).react), skip("Skip", w2201.ActionsStep), fight)
	case w2201.PartingStep:
		bar = v.partingBar()
	default:
		bar = tracker.Bar(start("primary", "Fight", "roll initiative", (*session).begin), skip("Part", w2201.PartingStep))
	}
	return []*ui.Node{bar}
}

func (s *session) surprise(d *w2201.Data, src random.Source) {
	s.RollSurprise(d, src)
	headline := "Nobody is surprised"
	if winner, won := s.Surpriser(); won {
		headline = winner.String() + " will act first, by surprise"
	}
	s.tellSides(headline, "Surprise", s.Surprise, func(int) string { return "" })
}

func (s *session) react(d *w2201.Data, src random.Source) {
	s.RollReaction(d, src)
	s.tellSides("The others are "+d.ReactionTo(s.Reaction[w2201.Players].Total()).Name, "Reaction", s.Reaction, func(total int) string {
		return ", met as " + d.ReactionTo(total).Name
	})
}

func (s *session) begin(d *w2201.Data, src random.Source) {
	s.RollInitiative(d, src)
	told := line{Headline: "It comes to blows"}
	if first := s.Fighter(s.Turn); first != nil {
		told.Chain = []link{{Name: "Initiative", Text: "puts " + first.Name + " first, on " + strconv.Itoa(first.Initiative)}}
	}
	s.tell(told)
}
