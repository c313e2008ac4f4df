// Package game holds what all the screens of Wasteland 2201 share: its tables,
// its addresses, and the words for its gear and its hurts.
package game

import (
	"strings"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

// The book's id, and the addresses of its tools.
const (
	ID            = "2201"
	Root          = "/2201/"
	ListPath      = Root + "characters/"
	NewPath       = ListPath + "new/"
	EncounterPath = Root + "encounter/"
	ClockPath     = Root + "clock/"
	BarterPath    = Root + "barter/"
	TownPath      = "/settlements/new/?game=" + ID
)

// SheetPath is where a saved character opens.
func SheetPath(id string) string { return ListPath + "sheet/?id=" + id }

// GearPath is where the book prints a piece of gear.
func GearPath(gear w2201.Gear) string {
	return Root + "equipment/#" + gear.Table() + "-" + gear.ID
}

// Data is the book's tables as this table plays them now.
func Data(env *book.Env) *w2201.Data { return env.Data(ID).(*w2201.Data) }

// Rule links to a place in the book, such as "life/#wounds".
func Rule(place, text string) *ui.Node { return ui.RuleLink(Root+place, text) }

// Stamp marks a house rule.
func Stamp(ruling string) *ui.Node { return ui.Stamp(ID, ruling) }

// Hint is a line of guidance that ends in a link to its rule, or in a stamp.
func Hint(text string, end ...*ui.Node) *ui.Node { return ui.P("muted", text+" ").Add(end...) }

// Homebrew marks a row that came from a pack.
func Homebrew(pack string) *ui.Node { return book.Marks(ID, data.Row{Pack: pack}) }

// Marked is Homebrew for places that hold only text.
func Marked(name, pack string) string { return book.MarkedName(data.Row{Name: name, Pack: pack}) }

// Alignment marks an alignment that is a pack's, or that this device does not have.
func Alignment(d *w2201.Data, name string) string {
	for _, row := range d.Alignments {
		if row.Name == name {
			return book.MarkedName(row.Row)
		}
	}
	return Marked(name, name)
}

// Capital raises the first letter of one of the book's own words.
func Capital(word string) string {
	return strings.ToUpper(word[:min(len(word), 1)]) + word[min(len(word), 1):]
}
