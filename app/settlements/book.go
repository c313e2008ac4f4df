// Package settlements is the Settlements book: its tables and its generator.
package settlements

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/settlements"
)

const (
	bookID        = "settlements"
	generatorPath = "/settlements/new/"
)

func tablesOf(env *book.Env) *settlements.Data { return env.Data(bookID).(*settlements.Data) }

// Book assembles the book.
func Book() *book.Book {
	// QR codes name rows by id. Until the app starts, there are no rows to find.
	tables := func() *settlements.Data { return &settlements.Data{} }
	towns := townRecords(func() *settlements.Data { return tables() })
	part := book.Part{
		Kinds: []*store.Kind{towns.Kind, savedHabits.Kind},
		Start: []func(*book.Env){func(env *book.Env) {
			tables = func() *settlements.Data { return tablesOf(env) }
		}},
		Widgets: map[string]book.Widget{
			"generator":    book.Simple(func(env *book.Env) ui.View { return newGenerator(env, towns) }),
			"data:regions": book.Simple(regionTable),
		},
		RollTables: rollTables,
		Entry:      entry,
	}
	for _, name := range settlements.RolledTables() {
		part.Widgets["data:"+name] = book.Simple(func(env *book.Env) ui.View { return &rolledTable{env: env, name: name} })
	}
	return book.New(bookID, func() data.Set { return &settlements.Data{} }, part)
}

func townRecords(tables func() *settlements.Data) store.Type[settlements.Town] {
	kind := store.Kind{
		ID: "settlements/town", Label: "Settlement", Plural: "Settlements",
		Address: func(id string) string { return generatorPath + "?id=" + id },
	}
	return store.Define(kind, store.Codec[settlements.Town]{
		Title: func(t *settlements.Town) (string, string) { return t.Name.Name, t.Summary() },
		Check: (*settlements.Town).Check,
		Lines: func(t *settlements.Town) []store.Line {
			lines := []store.Line{{Label: "Name", Value: t.Name.Name}}
			for _, id := range rowParts() {
				lines = append(lines, store.Line{Label: caption(id), Value: t.Part(id).Name})
			}
			for _, id := range figureParts() {
				lines = append(lines, store.Line{Label: caption(id), Value: strconv.Itoa(t.Part(id).Value)})
			}
			for i, asset := range t.Assets {
				lines = append(lines, store.Line{Label: "Asset " + strconv.Itoa(i+1), Value: t.Tally(asset)})
			}
			return lines
		},
		Compact: func(t *settlements.Town) ([]byte, []string) {
			brief, _ := tables().Brief(t) // Strings and numbers always encode.
			return brief, []string{"notes", "the exact wording and stock, which are rebuilt from the reader's tables"}
		},
		Expand: func(brief []byte) (*settlements.Town, error) { return tables().FromBrief(brief) },
		Refill: func(received, saved *settlements.Town) { received.Notes = saved.Notes },
	})
}
