package fight

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Opening is how surprise is decided.
type Opening string

// The openings. The first three are rolled at the start.
const (
	Blunder        Opening = ""
	PartyAmbushes  Opening = "party-ambushes"
	FoesAmbush     Opening = "foes-ambush"
	NoSurprise     Opening = "none"
	PartySurprised Opening = "party-surprised"
	FoesSurprised  Opening = "foes-surprised"
)

// UsualDistance is how far apart the sides start, in yards, until the GM says.
const UsualDistance = 20

// ErrTooMany refuses a fight that is past MaxFighters.
var ErrTooMany = fmt.Errorf("A fight holds at most %d fighters, counting those removed", MaxFighters)

// Opening reads how surprise is to be decided.
func (s *State) Opening() Opening {
	switch field := &s.Field; {
	case field.SurpriseSettled:
		return Settled(field.Surprised)
	case field.Ambushed[combat.Party]:
		return FoesAmbush
	case field.Ambushed[combat.Foes]:
		return PartyAmbushes
	}
	return Blunder
}

// Settled is the opening in which those sides are surprised.
func Settled(surprised [2]bool) Opening {
	switch {
	case surprised[combat.Party] == surprised[combat.Foes]:
		return NoSurprise
	case surprised[combat.Party]:
		return PartySurprised
	}
	return FoesSurprised
}

// Line is where a side forms up: at its first fighter, if it has one.
func (s *State) Line(side combat.Side) int {
	for i := range s.Fighters {
		if fighter := &s.Fighters[i]; fighter.Side == side && !fighter.Removed {
			return fighter.Position
		}
	}
	return int(side) * UsualDistance
}

// arrange plays what sets the scene.
func (a *Action) arrange(f *combat.Fight, next *State) error {
	switch {
	case a.Verb == Rules && a.Switches != nil:
		f.Switches = *a.Switches
	case a.Verb == Join && f.Phase != combat.Ended:
		return a.join(f, next)
	case f.Phase != combat.SetUp:
		return errNotNow
	case a.Verb == Distance:
		for i := range f.Fighters {
			f.Fighters[i].Position = int(f.Fighters[i].Side) * min(max(a.Value, 0), MaxFigure)
		}
	case a.Verb == Nest:
		f.Nest = a.Value != 0
	case a.Verb == Surprise:
		f.Ambushed = [2]bool{combat.Party: a.Opening == FoesAmbush, combat.Foes: a.Opening == PartyAmbushes}
		f.Surprised = [2]bool{combat.Party: a.Opening == PartySurprised, combat.Foes: a.Opening == FoesSurprised}
		f.SurpriseSettled = a.Opening == NoSurprise || f.Surprised != [2]bool{}
	}
	return nil
}

func (a *Action) join(f *combat.Fight, next *State) error {
	if len(f.Fighters)+len(a.Recruits) > MaxFighters {
		return ErrTooMany
	}
	lines := [2]int{next.Line(combat.Party), next.Line(combat.Foes)}
	for _, leaver := range a.Remove {
		if !next.has(leaver) {
			return errNoSuchOne
		}
		f.Fighters[leaver].Removed = true
	}
	next.Origins = slices.Clone(next.Origins)
	for i := range a.Recruits {
		recruit := &a.Recruits[i]
		if err := checkFighter(&recruit.Fighter); err != nil {
			return err
		}
		fighter := recruit.Fighter.Clone()
		fighter.Position = lines[fighter.Side]
		if recruit.Origin.Character == "" {
			number(&fighter, f.Fighters, a.Recruits)
		}
		f.Fighters, next.Origins = append(f.Fighters, fighter), append(next.Origins, new(recruit.Origin))
		f.Join(len(f.Fighters) - 1)
	}
	return nil
}

// number tells a fighter apart from others of its name: "Rad Dog 3".
func number(fighter *combat.Fighter, present []combat.Fighter, arriving []Recruit) {
	highest, alike := 0, 0
	for i := range present {
		if rest, shares := strings.CutPrefix(present[i].Name, fighter.Name); shares && !present[i].Removed {
			if n, err := strconv.Atoi(strings.TrimSpace(rest)); err == nil || rest == "" {
				highest = max(highest, n, 1)
			}
		}
	}
	for i := range arriving {
		if arriving[i].Fighter.Profile != nil && arriving[i].Fighter.Name == fighter.Name {
			alike++
		}
	}
	if highest > 0 || alike > 1 {
		fighter.Own()
		fighter.Name += " " + strconv.Itoa(highest+1)
	}
}

// Resize is the action that brings the foes of one bestiary entry to a number.
func (s *State) Resize(d *w2145.Data, row *w2145.Monster, count int, source random.Source) Action {
	group := slices.DeleteFunc(s.Members(combat.Foes), func(foe int) bool { return s.Fighters[foe].Monster != row.ID })
	kept := min(max(count, 0), len(group))
	return Action{Verb: Join, Remove: group[kept:], Recruits: Monsters(d, row, count-kept, combat.Foes, source)}
}
