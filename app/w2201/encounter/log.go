package encounter

import (
	"strconv"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/dice"
	"wasteland/rules/w2201"
)

// logLength is how many lines an encounter keeps, since each step saves them all.
const logLength = 60

// line is a tracker.Line as it is saved. It holds no address, so that an
// encounter from a file or a link cannot plant one.
type line struct {
	Headline string       `json:"headline"`
	Tone     rolllog.Tone `json:"tone,omitempty"`
	Chain    []link       `json:"chain,omitempty"`
}

type link struct {
	Name  string         `json:"name"`
	Faces []rolllog.Face `json:"faces,omitempty"`
	Text  string         `json:"text"`
}

func (l line) told() tracker.Line {
	told := tracker.Line{Headline: l.Headline, Tone: l.Tone}
	for _, step := range l.Chain {
		place := rulePlace(step.Name)
		told.Chain = append(told.Chain, tracker.Link{Name: step.Name, Path: ui.When(place != "", game.Root+place), Faces: step.Faces, Text: step.Text})
	}
	return told
}

func rulePlace(name string) string {
	switch name {
	case "Surprise", "Reaction":
		return "encounters/#" + strings.ToLower(name)
	case "Initiative":
		return "combat/#rounds"
	case "To hit", "Ammo":
		return "combat/#attacks"
	case "Damage", "Armour":
		return "combat/#damage"
	case "Vital":
		return "combat/#vital"
	case "Running":
		return "combat/#fleeing"
	case "Life":
		return "life/#life"
	case "Wound":
		return "life/#wounds"
	case "Medic":
		return "life/#treatment"
	case "Stimulant":
		return "life/#regeneration"
	case "Coerce":
		return "skills/#checks"
	}
	return ""
}

func (s *session) tell(l line) { s.Log = append(s.Log[max(len(s.Log)-logLength+1, 0):], l) }

func working(bonus, total int) string {
	return ui.When(bonus != 0, ui.Signed(bonus)+" ") + "= " + ui.Number(total)
}

func (s *session) logSide(label string, roll w2201.SideRoll) {
	s.rolls = append(s.rolls, rolllog.Entry{
		Label: label, Dice: "1d10" + ui.When(roll.Bonus != 0, ui.Signed(roll.Bonus)), Total: roll.Total(), Faces: game.D10(roll.Face),
	})
}

func (s *session) tellSides(headline, name string, rolls [2]w2201.SideRoll, reading func(total int) string) {
	told := line{Headline: headline}
	for _, side := range sides {
		roll := rolls[side]
		told.Chain = append(told.Chain, link{name, game.D10(roll.Face), working(roll.Bonus, roll.Total()) + " for " + strings.ToLower(side.String()) + reading(roll.Total())})
		s.logSide(name+": "+side.String(), roll)
	}
	s.tell(told)
}

func checkLink(name string, outcome w2201.Outcome) link {
	return link{name, game.D10(outcome.Face), working(outcome.Bonus, outcome.Total()) + " against " + ui.Number(outcome.Target)}
}

func (s *session) tellCheck(headline, name string, outcome w2201.Outcome) {
	entry := game.CheckEntry(headline, outcome)
	s.rolls = append(s.rolls, entry)
	s.tell(line{headline + ": " + entry.Verdict, entry.Tone, []link{checkLink(name, outcome)}})
}

func (s *session) tellFlight(name string, flight w2201.Flight) {
	told := line{Headline: name + " gets away", Tone: rolllog.Good}
	if !flight.Escaped() {
		told = line{Headline: name + " is caught by " + flight.ChaserName, Tone: rolllog.Bad}
	}
	if flight.Runner.Face > 0 {
		told.Chain = []link{
			{"Running", game.D10(flight.Runner.Face), working(flight.Runner.Bonus, flight.Runner.Total())},
			{flight.ChaserName, game.D10(flight.Chaser.Face), working(flight.Chaser.Bonus, flight.Chaser.Total())},
		}
		s.logSide(name+" runs", flight.Runner)
		s.logSide(flight.ChaserName+" chases", flight.Chaser)
	}
	s.tell(told)
}

func (s *session) tellStimulant(name string, lent dice.Result) {
	entry := rolling.Entry(lent, name+": Stimulant")
	s.rolls = append(s.rolls, entry)
	s.tell(line{name + " borrows " + ui.Number(lent.Total) + " life", rolllog.Good, []link{{"Stimulant", entry.Faces, "until the hour ends"}}})
}

func (s *session) tellAttack(order w2201.Order, attack w2201.Attack) {
	attacker, defence := s.Fighter(order.Attacker), attack.Strikes[0].Defence
	entry := game.AttackEntry(attacker.Name+": "+attack.Weapon.Name, attack)
	s.rolls = append(s.rolls, entry)
	natural := ui.When(attack.Face == 1, ", and a 1 misses") + ui.When(attack.Face == w2201.Die && entry.Total < defence, ", but a 10 hits")
	chain := []link{{"To hit", entry.Faces, strings.TrimSpace(game.Aim(attack.Aim)+" = "+ui.Number(entry.Total)) + " against " + ui.Number(defence) + natural}}
	var outcomes []string
	for i, strike := range attack.Strikes {
		target := s.Fighter(order.Targets[i]).Name
		if !strike.Hit {
			outcomes = append(outcomes, "misses "+target)
			continue
		}
		if len(chain) == 1 {
			text := game.Marked(attack.Weapon.Name, attack.Weapon.Pack) + " " + game.Damage(attack.Weapon, attack.Strength) + " = " + strconv.Itoa(strike.Damage)
			chain = append(chain, link{"Damage", rolling.Entry(attack.Rolled, "").Faces, text})
		}
		chain = append(chain, injuryLinks(ui.When(len(attack.Strikes) > 1, target+" "), strike)...)
		outcome := "hits " + target + " for " + strconv.Itoa(strike.Taken) + ui.When(strike.State != w2201.Conscious, ": "+strike.State.String())
		if strike.Vital {
			outcome = "kills " + target + " with a vital hit"
		}
		outcomes = append(outcomes, outcome)
	}
	if left, limited := attacker.Attacks(attack.Weapon); limited {
		chain = append(chain, link{Name: "Ammo", Text: ui.Count(left, "attack", "attacks") + " left"})
	}
	s.tell(line{attacker.Name + " " + strings.Join(outcomes, ", "), entry.Tone, chain})
}

func injuryLinks(whose string, strike w2201.Strike) []link {
	var links []link
	if strike.Stopped > 0 {
		links = append(links, link{Name: "Armour", Text: whose + "stops " + strconv.Itoa(strike.Stopped)})
	}
	if strike.VitalFace > 0 {
		links = append(links, link{"Vital", game.D10(strike.VitalFace), ui.When(!strike.Vital, "not ") + "fatal"})
	}
	links = append(links, link{Name: "Life", Text: whose + ui.Number(strike.Life) + " left"})
	if strike.WoundDays > 0 && strike.State != w2201.Dead {
		links = append(links, link{Name: "Wound", Text: ui.Count(strike.WoundDays, "day", "days") + " to heal"})
	}
	return links
}
