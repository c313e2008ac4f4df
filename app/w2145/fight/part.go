// Package fight is the GM's 2145 fight tracker, with the encounter generator
// and the book's example attack.
package fight

import (
	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145"
)

const (
	bookID      = "2145"
	fightPath   = "/2145/fight/"
	outcomePath = fightPath + "outcome/"
)

// Part is what fights add to the book.
func Part() book.Part {
	return book.Part{
		Widgets: map[string]book.Widget{
			"fight":               book.Simple(newScreen),
			"fight-outcome":       book.Simple(newReceiver),
			"encounter-generator": book.Simple(newEncounterChapter),
			"example-attack":      book.Simple(newExample),
		},
		Kinds:      []*store.Kind{fights.Kind, encounters.Kind, parcels.Kind},
		RollTables: terrainTables,
		Game:       book.Game{StartFight: startMilitiaFight},
	}
}

func tables(env *book.Env) *w2145.Data { return characters.Rules(env).Data }

// rule links to a place in the book, such as "combat/#range".
func rule(place, text string) *ui.Node { return ui.RuleLink("/2145/"+place, text) }

func stamp(ruling string) *ui.Node { return ui.Stamp(bookID, ruling) }

func yards(count int) string { return ui.Number(count) + " yd" }
