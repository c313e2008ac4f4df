// Package w2145 holds the tables of Wastelands 2145, the rulings that a table
// can switch, and the 2d6 check on which every other rule is built.
package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/table"
)

// Data is every table of the book. Homebrew can add, replace and hide rows, so
// code looks rows up by id and copes with their absence.
type Data struct {
	Classes  []Class       `json:"classes" doc:"Classes"`
	Skills   []Skill       `json:"skills" doc:"Skills"`
	Weapons  []Weapon      `json:"weapons" doc:"Weapons"`
	Armour   []Armour      `json:"armour" doc:"Armour"`
	Medicine []Medicine    `json:"medicine" doc:"Medicine"`
	Ammo     []Ammo        `json:"ammo" doc:"Ammunition"`
	Goods    []Goods       `json:"goods" doc:"Goods and loot"`
	Monsters []Monster     `json:"monsters" doc:"Monsters"`
	Bands    []Band        `json:"bands" doc:"Range bands"`
	Cover    []Cover       `json:"cover" doc:"Cover"`
	Sizes    []Size        `json:"sizes" doc:"Sizes"`
	Core     []Figures     `json:"figures" doc:"Rule figures"`
	Rulings  []data.Ruling `json:"rulings" doc:"Rulings"`
	Tables   []table.Table `json:"tables" doc:"Random tables"`
	CharacterTables
	EncounterTables
	LabTables
}

// Figures returns the numbers in the rules. Validate ensures that they exist.
func (d *Data) Figures() *Figures { return &d.Core[0] }

// Blurb is what the book says about a row, beside its figures.
type Blurb struct {
	Text    string   `json:"text,omitempty" doc:"Description"`
	Aliases []string `json:"aliases,omitempty" doc:"Other names. Search finds the row by these too"`
}
