package data

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Tables is a book's data before decoding: each table's rows, as JSON objects.
type Tables map[string][]json.RawMessage

// Decode checks tables against the schema of set, fills set, and runs the
// book's own checks. Set is usable only if there are no problems.
func Decode(tables Tables, set Set) []Problem {
	schema, ids := Schema(set), map[string]map[string]bool{}
	reader := Reader{keepsLinks: true}
	var problems []Problem
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		table, known := schema.Column(name)
		if !known {
			problems = append(problems, Problem{Table: name, Message: "this book has no such table; it has " + strings.Join(schema.Names(), ", ")})
			continue
		}
		ids[name] = map[string]bool{}
		rows := reflect.ValueOf(set).Elem().FieldByIndex(table.Index)
		for position, text := range tables[name] {
			row, faults := reader.readUnchecked(&table, position, text)
			if problems = append(problems, faults...); ids[name][reader.at.Row] {
				problems = append(problems, Problem{Table: name, Row: reader.at.Row, Field: "id", Message: fmt.Sprintf("two rows have the id %q", reader.at.Row)})
			}
			ids[name][reader.at.Row] = true
			rows.Set(reflect.Append(rows, row))
		}
	}
	for _, link := range reader.links {
		if !ids[link.table][link.id] {
			link.from.Message = "there is no " + strconv.Quote(link.id) + " in " + link.table
			problems = append(problems, link.from)
		}
	}
	if problems != nil {
		return problems
	}
	problems = set.Validate()
	if printed, stricter := set.(PrintedSet); stricter && len(problems) == 0 {
		return printed.ValidatePrinted()
	}
	return problems
}

// PrintedSet is a Set whose printed tables must meet rules that homebrew need
// not, such as having no gap where a pack may hide a row.
type PrintedSet interface{ ValidatePrinted() []Problem }

// CheckRow checks one row against its table's columns, for forms and imports.
// It cannot see other rows, so references and repeated ids are left to Decode.
func CheckRow(table Column, row json.RawMessage) []Problem {
	_, problems := new(Reader).readUnchecked(&table, 0, row)
	return problems
}

func (r *Reader) readUnchecked(table *Column, position int, text []byte) (reflect.Value, []Problem) {
	if !json.Valid(text) {
		text = nil
	}
	return r.read(table, position, string(text))
}

// IsID reports whether text is fit to be a row's id, and so part of an address.
func IsID(text string) bool {
	for _, c := range []byte(text) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' {
			return false
		}
	}
	return text != "" && len(text) <= 80
}
