package fight

import (
	"errors"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/table"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Encounter is one side of a fight, ready and waiting for the party.
type Encounter struct {
	Title    string    `json:"title"`
	Distance int       `json:"distance"`
	Opening  Opening   `json:"opening,omitempty"`
	Nest     bool      `json:"nest,omitempty"`
	Foes     []Recruit `json:"foes"`
}

// Encounter sets the foes of a fight aside for another day.
func (s *State) Encounter(title string) Encounter {
	e := Encounter{Title: title, Distance: max(0, s.Line(combat.Foes)-s.Line(combat.Party)), Opening: s.Opening(), Nest: s.Field.Nest}
	for _, foe := range s.Members(combat.Foes) {
		e.Foes = append(e.Foes, Recruit{s.Fighters[foe], *s.Origins[foe]})
	}
	return e
}

// Setting lists the actions that set the scene, once the foes have joined.
func (e *Encounter) Setting() []Action {
	setting := []Action{{Verb: Distance, Value: e.Distance}, {Verb: Surprise, Opening: e.Opening}}
	if e.Nest {
		setting = append(setting, Action{Verb: Nest, Value: 1})
	}
	return setting
}

// Stage makes the record of a fight between a party and an encounter.
func (e *Encounter) Stage(r character.Rules, party []Recruit) (*Record, error) {
	record := &Record{Title: e.Title, Now: State{Switches: r.Switches}}
	for _, action := range append([]Action{{Verb: Join, Recruits: party}, {Verb: Join, Recruits: e.Foes}}, e.Setting()...) {
		if err := record.Do(r.Data, action, nil); err != nil {
			return nil, err
		}
	}
	record.Steps = nil
	return record, nil
}

// Meeting is a roll on a terrain's table.
type Meeting struct {
	w2145.Meeting
	// Who is the name of the monster or class.
	Who           string
	Total, Count  int
	NumberDice    dice.Expr
	Distance      int
	Ambush, Water bool
	// Surprise holds the party's roll and then the foes'.
	Surprise []combat.Event
}

// Meet rolls who is met in a terrain, how many, how far off, and who is surprised.
func Meet(d *w2145.Data, terrain *w2145.Terrain, source random.Source) (Meeting, error) {
	total := terrain.Dice.Total(source)
	at := table.Nearest(len(terrain.Meetings), func(i int) table.Range { return terrain.Meetings[i].Range }, total)
	if at < 0 {
		return Meeting{}, errors.New("That terrain's table is empty")
	}
	row := terrain.Meetings[at]
	m := Meeting{Meeting: row, Total: total, NumberDice: row.Number, Ambush: row.Ambush, Water: terrain.Water}
	if monster := data.Find(d.Monsters, row.Monster); monster != nil {
		if m.Who, m.Ambush = monster.Name, m.Ambush || monster.Ambusher; row.Number.IsZero() {
			m.NumberDice = monster.Group
		}
	} else if class := data.Find(d.Classes, row.Class); class != nil {
		m.Who = class.Name
	} else {
		return Meeting{}, errors.New("The table names " + row.Monster + row.Class + ", which homebrew has hidden. Roll again")
	}
	m.Count = min(max(m.NumberDice.Total(source), 1), MaxGroup)
	m.Distance = min(max(terrain.Distance.Total(source), 0), MaxFigure)

	sides, journal := combat.New(d, w2145.Switches{}), combat.NewJournal(source)
	sides.Ambushed[combat.Party] = m.Ambush
	sides.Record(journal)
	sides.RollSurprise()
	m.Surprise = journal.Events
	return m, nil
}

// Opening is what the meeting's surprise rolls came to.
func (m *Meeting) Opening() Opening {
	return Settled([2]bool{m.Surprise[0].Passed, m.Surprise[1].Passed})
}

// Encounter rolls up those who are met.
func (m *Meeting) Encounter(r character.Rules, source random.Source) Encounter {
	e := Encounter{Distance: m.Distance, Opening: m.Opening(), Nest: m.Nest}
	monster := data.Find(r.Monsters, m.Monster)
	if monster == nil {
		e.Foes = People(r, character.Wish{Class: m.Class}, m.Count, combat.Foes, source)
		return e
	}
	if m.Water && monster.Swim > 0 {
		monster = new(*monster)
		monster.Move = monster.Swim
	}
	e.Foes = Monsters(r.Data, monster, m.Count, combat.Foes, source)
	return e
}
