// Package chain puts the events of a 2145 fight into words, each step linked to
// its rule.
package chain

import (
	"fmt"
	"strings"

	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145/combat"
)

// Names gives the name of a fighter, or of the foes for combat.Nobody.
type Names func(fighter int) string

// NamesOf names a fight's fighters.
func NamesOf(fighters []combat.Fighter) Names {
	return func(fighter int) string {
		switch {
		case fighter == combat.Nobody:
			return "Foes"
		case fighter < 0 || fighter >= len(fighters):
			return "A newcomer"
		}
		return fighters[fighter].Name
	}
}

// teller gathers events into lines.
type teller struct {
	name  Names
	lines []tracker.Line
	// opener is the event that began the last line.
	opener *combat.Event
	// previous is the kind of the event before this one, if that had a link.
	previous combat.Kind
}

// Lines tells events, with a line for each attack or other deed.
func Lines(events []combat.Event, names Names) []tracker.Line {
	t := teller{name: names, opener: &combat.Event{}}
	for i := range events {
		e := &events[i]
		if headline, tone := t.headline(e); headline != "" {
			t.begin(e, headline, tone)
		}
		link := t.link(e)
		if t.previous = e.Kind; link.Name == "" {
			t.previous = ""
			continue
		}
		if len(t.lines) == 0 {
			t.begin(e, link.Name, "")
		}
		if e.Lucky {
			link.Text += ", with Luck"
		}
		link.Path = "/2145/" + link.Path
		line := &t.lines[len(t.lines)-1]
		line.Chain = append(line.Chain, link)
		if e.Kind == combat.Wounded || e.Kind == combat.Swallowed {
			t.amend(line, e)
		}
	}
	return t.lines
}

// begin starts a line, unless the last one was only the approach to this deed.
func (t *teller) begin(e *combat.Event, headline string, tone rolllog.Tone) {
	approach := t.opener.Kind == combat.Moved && t.opener.By == e.By && (e.Kind == combat.HitRoll || e.Kind == combat.Moved) ||
		t.opener.Kind == combat.Tripped && e.Kind == combat.HitRoll
	if !approach {
		t.lines = append(t.lines, tracker.Line{})
	}
	line := &t.lines[len(t.lines)-1]
	line.Headline, line.Tone, t.opener = headline, tone, e
}

// headline words an event that begins a line. It is empty for one that does not.
func (t *teller) headline(e *combat.Event) (string, rolllog.Tone) {
	by, on, after := t.name(e.By), t.name(e.On), t.opener.Kind
	switch e.Kind {
	case combat.HitRoll:
		if e.Passed {
			return by + " hits " + on, rolllog.Good
		}
		return by + " misses " + on, ""
	case combat.SurpriseRoll:
		return unless(after == e.Kind, "Surprise"), ""
	case combat.InitiativeRoll:
		return unless(after == e.Kind, "Initiative, lowest first"), ""
	case combat.LootRoll:
		return unless(after == e.Kind, "Loot"), ""
	case combat.PoisonSave:
		return unless(after == combat.HitRoll && t.opener.On == e.By, by+ui.Either(e.Passed, " shakes off the poison", " is poisoned")), ""
	case combat.BurnRoll:
		return on + " burns", rolllog.Bad
	case combat.MoraleRoll:
		return ui.Either(e.Passed, "The foes stand their ground", "The foes break and run"), ""
	case combat.Fled:
		return unless(after == combat.MoraleRoll, by+" flees"), ""
	case combat.SneakRoll:
		return by + ui.Either(e.Passed, " goes unseen", " is noticed"), ""
	case combat.MedicineRoll:
		if e.By == e.On {
			return by + ui.Either(e.Passed, " patches their own wounds", " cannot patch their own wounds"), ""
		}
		return by + ui.Either(e.Passed, " patches up ", " cannot help ") + on, ""
	case combat.HealingRoll, combat.Cured:
		return unless(after == combat.MedicineRoll && t.opener.On == e.On, by+" uses "+e.What+unless(e.By == e.On, " on "+on)), rolllog.Good
	case combat.Wounded:
		return unless(e.By != combat.Nobody, on+" is hurt"), rolllog.Bad
	case combat.Moved:
		return by + " moves", ""
	case combat.Loading, combat.Reloaded:
		return by + ui.Either(e.Kind == combat.Reloaded && e.Value == 0, " readies ", " loads ") + e.What, ""
	case combat.Placing, combat.Placed:
		return by + " lays " + e.What, ""
	case combat.Tripped:
		return on + " sets off " + e.What, ""
	case combat.Suppressed:
		return by + " pins " + on + " down", ""
	case combat.Irradiated:
		return on + " takes " + ui.Count(e.Value, "rad", "rads"), rolllog.Bad
	}
	return "", ""
}

// amend puts what a wound came to into its line's headline.
func (t *teller) amend(line *tracker.Line, e *combat.Event) {
	by, on := t.name(e.By), t.name(e.On)
	switch struck := t.opener.Kind == combat.HitRoll; {
	case struck && t.opener.On != e.On:
	case e.Kind == combat.Swallowed:
		line.Headline, line.Tone = by+" swallows "+on, rolllog.Bad
	case !struck:
		line.Headline += ": " + toll(e.Lost, e.Left)
	case e.Left <= 0:
		line.Headline = by + ui.Either(e.Left < 0, " kills ", " knocks out ") + on
	case e.Lost == 0:
		line.Headline, line.Tone = by+" hits "+on+", harmlessly", ""
	default:
		line.Headline, line.Tone = fmt.Sprintf("%s hits %s for %d", by, on, e.Lost), rolllog.Good
	}
}

// toll words a loss of HP, and what it leaves.
func toll(lost, left int) string {
	return ui.Number(-lost) + " HP" + unless(left > 0, ui.Either(left < 0, ", dead", ", unconscious"))
}

// Summary words several attacks at once, and is empty for fewer than two.
func Summary(events []combat.Event, names Names) string {
	attacks, hits := 0, 0
	var victims []int
	lost, left := map[int]int{}, map[int]int{}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == combat.HitRoll && e.Passed:
			attacks, hits = attacks+1, hits+1
		case e.Kind == combat.HitRoll:
			attacks++
		case e.Kind == combat.Wounded && e.Lost > 0 || e.Kind == combat.Swallowed:
			if _, seen := lost[e.On]; !seen {
				victims = append(victims, e.On)
			}
			if lost[e.On], left[e.On] = lost[e.On]+e.Lost, e.Left; e.Kind == combat.Swallowed {
				left[e.On] = -1
			}
		}
	}
	if attacks < 2 {
		return ""
	}
	parts := []string{fmt.Sprintf("%d of %d attacks hit", hits, attacks)}
	for _, victim := range victims {
		parts = append(parts, names(victim)+": "+ui.Either(lost[victim] == 0, "swallowed", toll(lost[victim], left[victim])))
	}
	return strings.Join(parts, ". ")
}

func unless(hidden bool, text string) string { return ui.Either(hidden, "", text) }
