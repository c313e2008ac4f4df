// Package characters holds the screens for Wastelands 2145 characters:
// creation, the shop, the live sheet and the printed sheet.
package characters

import (
	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

const (
	bookID    = "2145"
	listPath  = "/2145/characters/"
	newPath   = listPath + "new/"
	printPath = listPath + "print/"
)

// SheetPath is where a saved character opens.
func SheetPath(id string) string { return listPath + "sheet/?id=" + id }

// Part is what characters add to the book.
func Part() book.Part {
	return book.Part{
		Widgets: map[string]book.Widget{
			"character-creator": book.Simple(newCreator),
			"character-sheet":   book.Simple(newLiveSheet),
			"character-paper":   book.Simple(newPaper),
			"character-list":    book.Simple(newList),
		},
		Kinds: []*store.Kind{Saved.Kind, drafts.Kind},
		Start: []func(*book.Env){func(env *book.Env) { previewRules = func() character.Rules { return Rules(env) } }},
		Game:  book.Game{Currency: "caps", Goods: goods, Trade: openStall, MakePerson: makePerson},
	}
}

// Rules is the game as this table plays it now.
func Rules(env *book.Env) character.Rules {
	return character.Rules{
		Data:     env.Data(bookID).(*w2145.Data),
		Printed:  env.Printed(bookID).(*w2145.Data),
		Switches: w2145.SwitchesFrom(func(ruling string) bool { return env.Switch(bookID, ruling) }),
	}
}

func newList(env *book.Env) ui.View { return sheet.CharacterList(env, Saved.Kind, newPath, printPath) }

// rule links to a place in the book, such as "combat/#range".
func rule(place, text string) *ui.Node { return ui.RuleLink("/2145/"+place, text) }

func stamp(ruling string) *ui.Node { return ui.Stamp(bookID, ruling) }

// hint is a line of guidance that ends in a link to its rule, or in a stamp.
func hint(text string, end ...*ui.Node) *ui.Node { return ui.P("muted", text+" ").Add(end...) }
