package fight

import (
	"strconv"

	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// dock shows the latest result, over whatever can be done next.
func (s *screen) dock() *ui.Node {
	f, record := s.view(), s.record
	var news *ui.Node
	if latest := s.record.Latest(); latest != nil && (len(latest.Events) > 0 || s.running()) {
		news = tracker.Result(abridge(s.tell(latest))...).Attr("tabindex", "0").Attr("role", "group").Label("Latest result")
	}
	_, attacking := s.attack()
	luck := s.luckOffers()
	switch {

	case record.Simulated && record.Undone > 0:
		return tracker.Dock(news, tracker.Bar(
			tracker.Act("primary", "Next step", strconv.Itoa(record.Undone)+" to go", func() { s.move(record.Redo) }),
			tracker.Act("narrow", "To the end", "", func() { s.move(func() error { return record.Seek(len(record.Steps)) }) }),
		))
	case f.Phase == combat.SetUp:
		return tracker.Dock(news, luck, tracker.Bar(s.startButton(f)))
	case f.Phase == combat.Ended:
		return tracker.Dock(nil, luck, s.closingButtons())
	case f.Decided():
		return tracker.Dock(news, luck, s.prompts(f), tracker.Bar(
			tracker.Act("primary", "End the fight", ui.Either(len(f.Afflictions) > 0, "Fire and poison run their course", "Roll the loot and share the XP"), s.does(fight.Action{Verb: fight.End})),
			tracker.Next(s.does(fight.Action{Verb: fight.Next})),
		))
	case attacking:
		return tracker.Dock(news, luck, s.turnControls(f))
	}
	return tracker.Dock(news, luck, s.prompts(f), tracker.Bar(
		tracker.Act("primary", "Next round", ui.When(owesRolls(f), "Rolls whatever is still due"), s.does(fight.Action{Verb: fight.Next})),
	))
}

// abridge keeps a pack's misses and moves from pushing its hits out of the dock.
func abridge(lines []tracker.Line) []tracker.Line {
	const most = 4
	var shown, idle []tracker.Line
	for _, line := range lines {
		if len(shown) > 0 && line.Tone == "" && len(line.Chain) > 0 && (line.Chain[0].Name == "Miss" || line.Chain[0].Name == "Move") {
			idle = append(idle, line)
		} else {
			shown = append(shown, line)
		}
	}
	if shown = append(shown, idle...); len(shown) <= most+1 {
		return shown
	}
	return append(shown[:most], tracker.Line{Headline: strconv.Itoa(len(lines)-most) + " more are in the log."})
}

// luckOffers lets the latest step's rolls be made again. Ignoring them costs no tap.
func (s *screen) luckOffers() *ui.Node {
	rolls := s.record.Offers()
	if len(rolls) == 0 || s.written() {
		return nil
	}
	offers, names := tracker.Chips("Spend Luck"), s.names()
	for _, at := range rolls {
		roll := &s.record.Latest().Events[at]
		offers.Add(ui.IconTextButton("small", "again", "Luck: "+names(roll.By)+", "+chain.Purpose(roll)+" "+ui.Number(roll.Value), func() { s.spendLuck(at) }))
	}
	return offers
}

func owesRolls(f *combat.Fight) bool {
	prompts := fight.Prompts(f)
	return len(prompts) > 0 && prompts[len(prompts)-1].Verb != fight.Medicate
}

// prompts asks for the doses, fires, poisons and morale of a round's end.
func (s *screen) prompts(f *combat.Fight) *ui.Node {
	list, names := ui.Div("tracker-prompts"), s.names()
	for _, action := range fight.Prompts(f) {
		var question *ui.Node
		answer := "Roll"
		switch {
		case action.Verb == fight.Medicate:
			patient := &f.Fighters[action.On]
			question, answer = ui.Group(
				ui.Text(names(action.By)+" can use a "), rule("combat/#stims", f.Fighters[action.By].Supplies[action.Item].Name),
				ui.Text(ui.When(action.On != action.By, " on "+patient.Name)+" ("+healthLine(patient).Value+")."),
			), "Use it"
		case action.Verb == fight.Morale:
			question = ui.Group(ui.Text("The foes must check their "), rule("combat/#morale", "morale"), ui.Text("."))
		case f.Afflictions[action.Item].Burns > 0:
			question = ui.Group(ui.Text(names(action.By)+" is "), rule("combat/#burning", "burning"), ui.Text("."))
		default:
			question = ui.Group(ui.Text(names(action.By)+" must save against "), rule("combat/#poison", "poison"), ui.Text("."))
		}
		list.Add(tracker.Prompt(question, answer, s.does(action)))
	}
	return list.Static()
}
