// Package settlements rolls up a wasteland community: the printed procedure
// for its figures, and our own tables for the life in it.
//
// A Town is a result, not a recipe. Every part of it keeps its dice and a copy
// of its row, so a change moves only what depends on it, and a saved town
// outlives the tables that made it.
package settlements

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
)

// Data holds the book's tables.
type Data struct {
	Steps        []Step   `json:"steps" doc:"Dice and figures of the procedure"`
	Regions      []Region `json:"regions" doc:"Regions"`
	Backgrounds  []Result `json:"backgrounds" doc:"Backgrounds"`
	Sites        []Result `json:"sites" doc:"Physical types"`
	Demographics []Result `json:"demographics" doc:"Demographics"`
	Assets       []Result `json:"assets" doc:"Assets"`
	Governments  []Result `json:"governments" doc:"Governments"`
	Tolerances   []Result `json:"tolerances" doc:"Tolerance"`

	Names      []Phrase  `json:"names" doc:"Town names"`
	Approaches []Phrase  `json:"approaches" doc:"First sights of a town"`
	Scenes     []Phrase  `json:"scenes" doc:"Street scenes"`
	Greetings  []Phrase  `json:"greetings" doc:"Greetings at the gate"`
	Customs    []Phrase  `json:"customs" doc:"Local customs"`
	Halls      []Phrase  `json:"halls" doc:"Seats of government"`
	Traits     []Phrase  `json:"traits" doc:"Shared mutations"`
	Places     []Phrase  `json:"places" doc:"Places that assets take"`
	Callings   []Phrase  `json:"callings" doc:"Callings of notable people"`
	Looks      []Phrase  `json:"looks" doc:"Looks and manners"`
	Wants      []Phrase  `json:"wants" doc:"Wants"`
	Secrets    []Phrase  `json:"secrets" doc:"Secrets"`
	Troubles   []Trouble `json:"troubles" doc:"Troubles"`
	Rumours    []Phrase  `json:"rumours" doc:"Rumours"`
	Hooks      []Phrase  `json:"hooks" doc:"Hooks"`
	Hideaways  []Phrase  `json:"hideaways" doc:"Hidden places"`
	Words      []Words   `json:"words" doc:"Word lists"`

	Rulings []data.Ruling `json:"rulings" doc:"Rulings"`
}

// Step holds the dice and the constant of one step of the procedure.
type Step struct {
	data.Row
	Dice  dice.Expr `json:"dice,omitzero" doc:"Dice"`
	Value int       `json:"value,omitempty" min:"1" max:"1000" doc:"Figure"`
}

// Region shifts the background roll.
type Region struct {
	data.Row
	Modifier int `json:"modifier" min:"-100" max:"100" doc:"Modifier. Added to the background roll"`
}

// Result is a row of one of the six rolled tables.
type Result struct {
	data.Row
	Range    table.Range `json:"range" doc:"Roll"`
	Modifier int         `json:"modifier,omitempty" min:"-20" max:"20" doc:"Modifier. Backgrounds and physical types add it to the roll for adults"`
	Text     string      `json:"text" doc:"Description"`
	Facts    string      `json:"facts,omitempty" doc:"Facts. Words, besides its id, that a phrase can ask for"`
	Layout   string      `json:"layout,omitempty" enum:"walled,camp,village,streets,tunnels,cave,vault" doc:"Map. How a physical type is drawn"`
	Mutants  dice.Expr   `json:"mutants,omitzero" doc:"Mutants. Their percentage, for demographics"`
	Effect   string      `json:"effect,omitempty" enum:"families,enslaved,notable,shared-traits,round-up" doc:"Effect. What the row does to the town"`
}

// The effects that a Result can have.
const (
	addsFamilies = "families"
	addsEnslaved = "enslaved"
	addsNotable  = "notable"
	sharesTraits = "shared-traits"
	roundsUp     = "round-up"
)

// Phrase is a line of a town's life. Its Name is the line itself.
type Phrase struct {
	data.Row
	When   string `json:"when,omitempty" doc:"When. Facts that must hold, such as: below !tiny water|soil"`
	Text   string `json:"text,omitempty" doc:"More. A place's description, or the truth behind a rumour"`
	Symbol string `json:"symbol,omitempty" enum:"pen,field,fungus,well,pool,cells,arena,tavern,nursery,store,shrine,yard,gun,clinic,garage,workshop,library,generator,robot,tanks,mine,aircraft" doc:"Symbol. How a place is drawn on the map"`
}

// Trouble is what is going wrong, with the traces that it leaves in the town.
type Trouble struct {
	data.Row
	When   string `json:"when,omitempty" doc:"When. Facts that must hold"`
	Sign   string `json:"sign" doc:"Sign. What visitors notice as they arrive"`
	Rumour string `json:"rumour" doc:"Rumour. What people say about it"`
	Truth  string `json:"truth" doc:"Truth. What lies behind the rumour"`
	Hook   string `json:"hook" doc:"Hook. The work that it offers"`
}

// Words is a list that phrases draw on by writing its id in braces.
type Words struct {
	data.Row
	Words []string `json:"words" doc:"Words"`
}

// Table returns the rows of a rolled table, by its name in the data.
func (d *Data) Table(name string) []Result {
	switch name {
	case "backgrounds":
		return d.Backgrounds
	case "sites":
		return d.Sites
	case "demographics":
		return d.Demographics
	case "assets":
		return d.Assets
	case "governments":
		return d.Governments
	case "tolerances":
		return d.Tolerances
	}
	return nil
}

// RolledTables names the tables that Table knows. Each has a Step of the same
// id, which holds its die.
func RolledTables() []string {
	return []string{"backgrounds", "sites", "demographics", "assets", "governments", "tolerances"}
}

// Step returns a step by id. A missing figure counts as 1, so that it is safe to divide by.
func (d *Data) Step(id string) Step {
	var step Step
	if found := data.Find(d.Steps, id); found != nil {
		step = *found
	}
	step.Value = max(step.Value, 1)
	return step
}

// ValidatePrinted implements data.PrintedSet: every roll finds one row.
func (d *Data) ValidatePrinted() []data.Problem {
	var problems []data.Problem
	for _, name := range RolledTables() {
		rows := d.Table(name)
		ranges := make([]table.Range, len(rows))
		for i, row := range rows {
			ranges[i] = row.Range
		}
		for _, fault := range table.CheckRanges(d.Step(name).Dice, ranges) {
			problems = append(problems, data.Problem{Table: name, Row: rows[fault.Index].ID, Field: "range", Message: fault.Message})
		}
	}
	return problems
}

// Validate implements data.Set. Gaps in a rolled table are allowed, since a
// homebrew pack may hide a row: a roll that lands in one is made again.
func (d *Data) Validate() []data.Problem {
	var problems []data.Problem
	for _, name := range RolledTables() {
		rows := d.Table(name)
		if len(rows) == 0 {
			problems = append(problems, data.Problem{Table: name, Message: "the generator needs at least one row here"})
		}
		for i, row := range rows {
			for _, earlier := range rows[:i] {
				if row.Pack == earlier.Pack && row.Range.Low <= earlier.Range.High && earlier.Range.Low <= row.Range.High {
					problems = append(problems, data.Problem{Table: name, Row: row.ID, Field: "range", Message: "it overlaps " + earlier.Name})
				}
			}
		}
	}
	for _, id := range append(RolledTables(), "adults", "few-adults", "fertile", "families", "enslaved", "traits", "wealth") {
		if d.Step(id).Dice.IsZero() {
			problems = append(problems, data.Problem{Table: "steps", Row: id, Field: "dice", Message: "the generator needs dice for this step"})
		}
	}
	return problems
}
