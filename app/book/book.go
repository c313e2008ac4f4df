// Package book is where books, and the features that serve them all, plug
// into the shell.
package book

import (
	"encoding/json"

	"wasteland/app/site"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/table"
)

// Book is one rulebook. Its ID is its folder in content/ and its address.
type Book struct {
	ID string
	// NewData returns the book's tables, empty.
	NewData func() data.Set
	Part
}

// New assembles a book from its parts.
func New(id string, newData func() data.Set, parts ...Part) *Book {
	return &Book{ID: id, NewData: newData, Part: Join(parts...)}
}

// Widget makes the view that a chapter embeds. An error fails the build.
type Widget func(env *Env, args *Args) (ui.View, error)

// Simple adapts a constructor that takes no arguments and cannot fail.
func Simple(make func(env *Env) ui.View) Widget {
	return func(env *Env, _ *Args) (ui.View, error) { return make(env), nil }
}

// Part is what one package adds. Every field is optional.
type Part struct {
	Widgets map[string]Widget
	// Kinds are the kinds of record that the part saves.
	Kinds []*store.Kind
	// Start runs once in the browser, before the first drawing.
	Start []func(env *Env)
	// Thread runs in a browser.Thread named after the book, and returns what answers it.
	Thread func() (answer func(question []byte) []byte)

	// Check is the book's own check, for chips and the tray.
	Check *Check
	// RollTables lists the rollable tables that are derived from other
	// tables. Those in the book's "tables" are found without it.
	RollTables func(env *Env) []table.Table
	// Entry says where a row is printed, and how to show it elsewhere.
	Entry func(env *Env, table, id string) (Entry, bool)
	Game  Game

	// Build holds what only the build runs. Fill it under "if !ui.Live", so
	// that its code stays out of the wasm.
	Build Build
}

// Build is the work that a part does at build time.
type Build struct {
	// Pages makes pages from data, such as one for each weapon.
	Pages func(env *Env) []site.Page
	// Baked widgets are drawn once, into plain HTML.
	Baked map[string]Widget
	// Computed results are shipped with the book's data, for Env.Computed.
	Computed map[string]func(env *Env) (json.RawMessage, error)
}

// Check is a book's way of testing a roll against a target.
type Check struct {
	Dice dice.Expr
	// Usual is the target that the tray starts from.
	Usual int
	// Goal words what the dice must show, such as "7 or under".
	Goal   func(env *Env, target, modifier int) string
	Passes func(env *Env, total, target, modifier int) bool
	// Name and Others are for a book with several kinds of check, which the tray offers.
	Name   string
	Others []*Check
}

// Entry is one row of a data table, as search and homebrew show it.
type Entry struct {
	Path string
	// Card draws the row's figures, with its dice as chips. It may be nil.
	Card func() *ui.Node
}

// Join merges parts. Where only one may fill a field, the last one does.
func Join(parts ...Part) Part {
	var all Part
	for _, part := range parts {
		all.Widgets = merged(all.Widgets, part.Widgets)
		all.Kinds = append(all.Kinds, part.Kinds...)
		all.Start = append(all.Start, part.Start...)
		if part.Thread != nil {
			all.Thread = part.Thread
		}
		if part.Check != nil {
			all.Check = part.Check
		}
		if part.RollTables != nil {
			all.RollTables = part.RollTables
		}
		if part.Entry != nil {
			all.Entry = part.Entry
		}
		all.Game.fillFrom(part.Game)
		if part.Build.Pages != nil {
			all.Build.Pages = part.Build.Pages
		}
		all.Build.Baked = merged(all.Build.Baked, part.Build.Baked)
		all.Build.Computed = merged(all.Build.Computed, part.Build.Computed)
	}
	return all
}

func merged[V any](into, from map[string]V) map[string]V {
	if into == nil {
		into = map[string]V{}
	}
	for name, value := range from {
		if _, taken := into[name]; taken {
			panic("two parts register " + name)
		}
		into[name] = value
	}
	return into
}
