// Package rulings lists a book's rulings, and keeps the table's choice of
// rival readings.
package rulings

import (
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// switches is the saved record. Each entry is "book/ruling".
type switches struct {
	On []string `json:"on"`
}

const recordID = "table"

func switchRecords() store.Type[switches] {
	return store.Define(
		store.Kind{ID: "switches", Label: "Ruling switches", Plural: "Ruling switches", Singleton: true, Address: func(string) string { return "/2145/rulings/" }},
		store.Codec[switches]{
			Title: func(s *switches) (string, string) {
				return "This table's rulings", ui.Number(len(s.On)) + " switched from the default"
			},
			Lines: func(s *switches) []store.Line {
				return []store.Line{{Label: "Switched", Value: strings.Join(s.On, ", ")}}
			},
		},
	)
}

// Part holds the rulings widget and the switches behind Env.Switch.
func Part() book.Part {
	records := switchRecords()
	return book.Part{
		Kinds: []*store.Kind{records.Kind},
		Start: []func(*book.Env){func(env *book.Env) { follow(env, records) }},
		Widgets: map[string]book.Widget{"rulings": func(env *book.Env, args *book.Args) (ui.View, error) {
			return newList(env, records, args.Book)
		}},
	}
}

// follow keeps the rules, the prose and the boot script in step with the record.
func follow(env *book.Env, records store.Type[switches]) {
	var on []string
	read := func() {
		saved, _, _ := records.Load(env.Store, recordID) // An unreadable record plays the defaults; /saved/ names it.
		on = saved.On
		names := strings.Join(on, " ")
		browser.Root().Call("setAttribute", "data-switches", names)
		if mirrored, _ := env.Device.Get("switches"); mirrored != names {
			_ = env.Device.Set("switches", names) // Only the first paint reads this copy.
		}
	}
	read()
	env.SwitchedOn = func(book, ruling string) bool { return len(on) > 0 && slices.Contains(on, book+"/"+ruling) }
	env.Store.Watch(func(kind, _ string) {
		if kind != records.ID && kind != "" {
			return
		}
		before := on
		if read(); !slices.Equal(before, on) {
			env.RulesChanged()
		}
	})
}
