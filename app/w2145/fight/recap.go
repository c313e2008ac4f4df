package fight

import (
	"slices"
	"strings"

	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/markdown"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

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
