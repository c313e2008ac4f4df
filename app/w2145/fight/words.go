package fight

import (
	"slices"
	"strings"

	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/markdown"
	"wasteland/rules/w2145/combat"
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

func ending(f *combat.Fight) string {
	party, _ := f.Standing(combat.Party)
	foes, _ := f.Standing(combat.Foes)
	switch {
	case party > 0 && foes == 0:
		return "The party wins"
	case party == 0 && foes > 0:
		return "The party is beaten"
	case party == 0:
		return "Nobody is left standing"
	}
	return "The sides break off"
}

// recap tells a fight in plain text, to be pasted into the campaign's notes.
func (s *screen) recap() string {
	f, now := s.view(), &s.record.Now
	lines := []string{markdown.Escape(title(s.record)), ui.When(f.Phase == combat.Ended, ending(f)+". ") + stage(&now.Field) + "."}
	for side, heading := range [...]string{"Party", "Foes"} {
		lines = append(lines, "", heading)
		for _, i := range now.Members(combat.Side(side)) {
			parts := slices.Concat([]string{healthLine(&f.Fighters[i]).Value}, conditions(f, i))
			if now.Spoils != nil {
				parts = append(parts, gains(now.Spoils.Portion(i))...)
			}
			lines = append(lines, "- "+markdown.Escape(f.Fighters[i].Name+": "+strings.Join(parts, ", ")))
		}
	}
	lines = append(lines, "", "How it went")
	for _, step := range s.record.Done() {
		if len(step.Events) > 0 {
			for _, line := range chain.Lines(step.Events, s.names()) {
				if line.Tone != "" {
					lines = append(lines, "- "+markdown.Escape(line.Headline))
				}
			}
		}
		for _, event := range step.Events {
			if event.Kind == combat.NewRound {
				lines = append(lines, stage(&combat.Field{Phase: combat.Turns, Round: event.Value}))
			}
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func gains(portion fight.Portion) []string {
	var parts []string
	if portion.XP > 0 {
		parts = append(parts, ui.Signed(portion.XP)+" XP")
	}
	if portion.Caps > 0 {
		parts = append(parts, ui.Count(portion.Caps, "cap", "caps"))
	}
	for _, find := range portion.Loot {
		parts = append(parts, group(find.Name, find.Count))
	}
	return parts
}
