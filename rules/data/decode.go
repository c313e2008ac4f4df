package data

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// MaxNumber bounds a number whose column states no bounds of its own.
const MaxNumber = 1_000_000

// Tables is a book's data before decoding: each table's rows, as JSON objects.
type Tables map[string][]json.RawMessage

// Decode checks tables against the schema of set, fills set, and runs the
// book's own checks. Set is usable only if there are no problems.
func Decode(tables Tables, set Set) []Problem {
	schema := Schema(set)
	check := checker{ids: map[string]map[string]bool{}}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		check.table(schema, name, tables[name])
	}
	for _, link := range check.links {
		if !check.ids[link.table][link.id] {
			check.fail(link.from, "there is no %q in %s", link.id, link.table)
		}
	}
	if len(check.problems) > 0 {
		return check.problems
	}
	whole, err := json.Marshal(tables)
	if err == nil {
		err = json.Unmarshal(whole, set)
	}
	if err != nil {
		return []Problem{{Message: err.Error()}}
	}
	problems := set.Validate()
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
	var check checker
	check.row(table, 0, row)
	return check.problems
}

// IsID reports whether text is fit to be a row's id, and so part of an address.
func IsID(text string) bool {
	return text != "" && len(text) <= 80 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

type checker struct {
	problems []Problem
	ids      map[string]map[string]bool
	links    []link
}

type link struct {
	from      Problem
	table, id string
}

func (c *checker) fail(at Problem, format string, args ...any) {
	at.Message = fmt.Sprintf(format, args...)
	c.problems = append(c.problems, at)
}

func (c *checker) table(schema Column, name string, rows []json.RawMessage) {
	table, known := schema.Column(name)
	if !known {
		c.fail(Problem{Table: name}, "this book has no such table; it has %s", strings.Join(schema.Names(), ", "))
		return
	}
	c.ids[name] = make(map[string]bool, len(rows))
	for position, row := range rows {
		id := c.row(table, position, row)
		if c.ids[name][id] {
			c.fail(Problem{Table: name, Row: id, Field: "id"}, "two rows have the id %q", id)
		}
		c.ids[name][id] = true
	}
}

// row returns the name by which problems refer to the row.
func (c *checker) row(table Column, position int, row json.RawMessage) string {
	at := Problem{Table: table.Name, Row: "#" + strconv.Itoa(position+1)}
	decoder := json.NewDecoder(bytes.NewReader(row))
	decoder.UseNumber()
	var fields map[string]any
	if err := decoder.Decode(&fields); err != nil {
		c.fail(at, "a row must be a set of named columns")
		return at.Row
	}
	if id, _ := fields["id"].(string); IsID(id) {
		at.Row = id
	} else if id != "" {
		c.fail(at.within("id"), "%q cannot be an id: use up to 80 small letters, digits and hyphens", id)
	}
	c.group(at, *table.Element, fields)
	return at.Row
}

func (p Problem) within(field string) Problem {
	p.Field = strings.TrimPrefix(p.Field+"."+field, ".")
	return p
}

func (c *checker) group(at Problem, group Column, fields map[string]any) {
	for _, column := range group.Columns {
		value := fields[column.Name]
		delete(fields, column.Name)
		if blank := value == "" && (column.Kind == Text || column.Kind == Notation); value != nil && !blank {
			c.value(at.within(column.Name), column, value)
		} else if column.Required {
			c.fail(at.within(column.Name), "this column needs a value")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		c.fail(at.within(name), "there is no such column; the columns are %s", strings.Join(group.Names(), ", "))
	}
}

func (c *checker) value(at Problem, column Column, value any) {
	switch value := value.(type) {
	case string:
		if column.Kind == Text || column.Kind == Notation {
			c.text(at, column, value)
			return
		}
	case json.Number:
		if number, err := strconv.Atoi(value.String()); err == nil && column.Kind == Number {
			c.number(at, column, number)
			return
		}
	case bool:
		if column.Kind == Flag {
			return
		}
	case []any:
		if column.Kind == List {
			for i, element := range value {
				c.value(at.within(strconv.Itoa(i)), *column.Element, element)
			}
			return
		}
	case map[string]any:
		if column.Kind == Group {
			c.group(at, column, value)
			return
		}
	}
	expected := [...]string{Text: "text", Notation: "text", Number: "a whole number", Flag: "true or false", List: "a list", Group: "a set of named columns"}
	c.fail(at, "expected %s, found %.40s", expected[column.Kind], fmt.Sprint(value))
}

func (c *checker) text(at Problem, column Column, text string) {
	if column.Enum != nil && !slices.Contains(column.Enum, text) {
		c.fail(at, "%q is not one of %s", text, strings.Join(column.Enum, ", "))
	} else if parser, parses := reflect.New(column.Type).Interface().(encoding.TextUnmarshaler); parses {
		if err := parser.UnmarshalText([]byte(text)); err != nil {
			c.fail(at, "%q: %v", text, err)
		}
	}
	if column.Ref != "" {
		c.links = append(c.links, link{from: at, table: column.Ref, id: text})
	}
}

func (c *checker) number(at Problem, column Column, number int) {
	low, high := -MaxNumber, MaxNumber
	if column.Min != nil {
		low = *column.Min
	}
	if column.Max != nil {
		high = *column.Max
	}
	if number < low || number > high {
		c.fail(at, "%d is outside %d to %d", number, low, high)
	}
}
