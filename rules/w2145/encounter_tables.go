package w2145

import (
	"strconv"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
)

// EncounterTables are the tables that the encounter generator draws on.
type EncounterTables struct {
	Terrains []Terrain `json:"terrains" doc:"Encounters by terrain"`
}

// Terrain is a kind of country, and what is met there.
type Terrain struct {
	data.Row
	Dice     dice.Expr `json:"dice" doc:"Dice. What is rolled on the table"`
	Distance dice.Expr `json:"distance" doc:"Distance. In yards, when the two sides meet"`
	Water    bool      `json:"water,omitempty" doc:"Water. Monsters use their move in water"`
	Meetings []Meeting `json:"meetings" doc:"Meetings"`
	Text     string    `json:"text,omitempty" doc:"Description"`
}

// Meeting is one row of a terrain's table: monsters, or people of a class.
type Meeting struct {
	Range   table.Range `json:"range" doc:"Range. The totals that give this row, such as 2-3"`
	Monster string      `json:"monster,omitempty" ref:"monsters" doc:"Monster"`
	Class   string      `json:"class,omitempty" ref:"classes" doc:"Class. For people, in place of a monster"`
	Number  dice.Expr   `json:"number,omitzero" doc:"Number. Empty for the monster's usual group, or one person"`
	Ambush  bool        `json:"ambush,omitempty" doc:"Ambush. They lie in wait, as ambushers always do"`
	Nest    bool        `json:"nest,omitempty" doc:"Nest. They are defending their nest"`
	Text    string      `json:"text,omitempty" doc:"What they are doing"`
}

func (t EncounterTables) problems(*Data) []data.Problem {
	var found faults
	for _, terrain := range t.Terrains {
		found.in("terrains", terrain.Row).when(len(terrain.Meetings) == 0, "meetings", "list at least one meeting")
		ranges := make([]table.Range, len(terrain.Meetings))
		for i, meeting := range terrain.Meetings {
			ranges[i] = meeting.Range
			found.when((meeting.Monster == "") == (meeting.Class == ""), "meetings."+strconv.Itoa(i)+".monster", "give either a monster or a class")
		}
		for _, fault := range table.CheckRanges(terrain.Dice, ranges) {
			found.when(len(ranges) > 0, "meetings."+strconv.Itoa(fault.Index)+".range", fault.Message)
		}
	}
	return found.problems
}
