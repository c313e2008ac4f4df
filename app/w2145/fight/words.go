package fight

import (
	"slices"
	"strings"

	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/w2145/fight"
)

// tell words a step. There is always at least one line, and the first sums it up.
func (s *screen) tell(step *fight.Step) []tracker.Line {
	names := s.names()
	lines := chain.Lines(step.Events, names)
	summary := chain.Summary(step.Events, names)
	if len(lines) == 0 || step.Action.Verb == fight.Join || step.Action.Verb == fight.End || step.Action.Verb == fight.Edit {
		summary = describe(&step.Action, names)
	}
	if summary != "" {
		lines = slices.Insert(lines, 0, tracker.Line{Headline: summary})
	}
	return lines
}

// headline is the first line of tell, without wording the whole of a pack's turn.
func (s *screen) headline(step *fight.Step) string {
	if summary := chain.Summary(step.Events, s.names()); summary != "" && step.Action.Verb != fight.End {
		return summary
	}
	return s.tell(step)[0].Headline
}

// describe words an action whose events do not speak for it.
func describe(a *fight.Action, names chain.Names) string {
	switch a.Verb {
	case fight.Join:
		return arrivals(a)
	case fight.Distance:
		return "The sides are " + yards(a.Value) + " apart"
	case fight.Surprise:
		return "Surprise is changed"
	case fight.Nest:
		return "The foes are " + ui.Either(a.Value != 0, "at", "away from") + " their nest"
	case fight.Rules:
		return "The table’s rulings have changed"
	case fight.Start:
		return "The fight starts"
	case fight.Arm:
		return names(a.By) + " takes up a weapon"
	case fight.Edit:
		return names(a.By) + ": " + edited(a)
	case fight.End:
		return "The fight ends"
	case fight.Share:
		return "The spoils are changed"
	}
	return "The turn passes"
}

func arrivals(a *fight.Action) string {
	switch {
	case len(a.Recruits) == 1 && a.Recruits[0].Fighter.Profile != nil:
		return a.Recruits[0].Fighter.Name + " joins"
	case len(a.Recruits) == 0:
		return ui.Count(len(a.Remove), "fighter leaves", "fighters leave")
	}
	return ui.Count(len(a.Recruits), "fighter joins", "fighters join")
}

func edited(a *fight.Action) string {
	switch a.Figure {
	case fight.Name:
		return "renamed"
	case fight.Foe:
		return "changes sides"
	case fight.Fearless, fight.Suppressed, fight.Fled, fight.Removed, fight.Burning, fight.Poisoned:
		return ui.When(a.Value == 0, "no longer ") + string(a.Figure)
	}
	return figureLabel(a.Figure) + " set to " + ui.Number(a.Value)
}

func figureLabel(figure fight.Figure) string {
	switch figure {
	case fight.MaxHP:
		return "Max HP"
	case fight.HP, fight.DR, fight.DEX, fight.END:
		return strings.ToUpper(string(figure))
	case "":
		return ""
	}
	return strings.ToUpper(string(figure[:1])) + string(figure[1:])
}
