package book

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/table"
)

// library holds the books' data, and decodes each book when it is first needed.
type library struct {
	// ReadBook returns one of a book's files of data.
	ReadBook func(book, file string) []byte
	// Amend lets homebrew stand in for a book's data. It returns nil to keep
	// the printed tables.
	Amend func(book string) data.Set
	// SwitchedOn reports whether the table plays a ruling's rival reading.
	SwitchedOn func(book, ruling string) bool

	revision        int
	printed, inPlay map[string]data.Set
}

// Data returns a book's tables as this table plays them, homebrew included.
// Ask again at each drawing, and never change what it returns.
func (e *Env) Data(book string) data.Set {
	if set := e.inPlay[book]; set != nil {
		return set
	}
	var set data.Set
	if e.Amend != nil {
		set = e.Amend(book)
	}
	if set == nil {
		set = e.Printed(book)
	}
	if e.inPlay == nil {
		e.inPlay = map[string]data.Set{}
	}
	e.inPlay[book] = set
	return set
}

// Printed returns a book's tables without homebrew.
func (e *Env) Printed(book string) data.Set {
	if e.printed[book] == nil {
		set := e.Book(book).NewData()
		mustDecode(e.ReadBook(book, site.DataFile), set)
		if e.printed == nil {
			e.printed = map[string]data.Set{}
		}
		e.printed[book] = set
	}
	return e.printed[book]
}

// Computed returns a result of Build.Computed. It describes the printed game.
func (e *Env) Computed(book, name string) json.RawMessage {
	var results map[string]json.RawMessage
	mustDecode(e.ReadBook(book, site.ComputedFile), &results)
	return results[name]
}

// Switch reports whether the table plays that ruling's rival reading.
func (e *Env) Switch(book, ruling string) bool {
	return e.SwitchedOn != nil && e.SwitchedOn(book, ruling)
}

// RulesChanged redraws everything after homebrew or a switch has changed.
func (e *Env) RulesChanged() {
	e.inPlay = nil
	e.revision++
	ui.Refresh()
}

// RulesRevision changes with RulesChanged: key anything derived from data on it.
func (e *Env) RulesRevision() int { return e.revision }

// Rows returns one of a book's tables by name, as a slice of its row type.
func (e *Env) Rows(book, name string) (data.Column, reflect.Value, bool) {
	set := e.Data(book)
	column, found := data.Schema(set).Column(name)
	if !found {
		return column, reflect.Value{}, false
	}
	return column, reflect.ValueOf(set).Elem().FieldByIndex(column.Index), true
}

// Rulings returns a book's rulings.
func (e *Env) Rulings(book string) []data.Ruling { return rowsOf[data.Ruling](e.Data(book)) }

// RollTables returns all of a book's rollable tables.
func (e *Env) RollTables(book string) []table.Table {
	tables := rowsOf[table.Table](e.Data(book))
	if derive := e.Book(book).RollTables; derive != nil {
		return slices.Concat(derive(e), tables)
	}
	return tables
}

// rowsOf gathers the rows of every table of that type.
func rowsOf[Row any](set data.Set) []Row {
	var rows []Row
	tables := reflect.ValueOf(set).Elem()
	for _, field := range reflect.VisibleFields(tables.Type()) {
		if field.Type == reflect.TypeFor[[]Row]() {
			rows = append(rows, tables.FieldByIndex(field.Index).Interface().([]Row)...)
		}
	}
	return rows
}

// mustDecode reads what the build wrote and checked.
func mustDecode(content []byte, into any) {
	if err := json.Unmarshal(content, into); err != nil {
		panic(fmt.Errorf("a book's data is damaged: %w", err))
	}
}
