package data

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// MaxNumber bounds a number whose column states no bounds of its own.
const MaxNumber = 1_000_000

// Reader checks rows against their columns and decodes them, in one pass. A
// large pack is read at every start, so it allocates little besides the rows.
type Reader struct {
	// at is the row being read, and path the field within it.
	at       Problem
	path     Path
	problems []Problem
	// cells holds a value for each column of each group that is being read.
	cells []string
	// notations holds parsed dice and ranges, since a table repeats a few.
	notations map[string]reflect.Value

	keepsLinks bool
	links      []link
}

type link struct {
	from      Problem
	table, id string
}

// Read is CheckRow for text that is known to be JSON. It also returns the row,
// which is usable only if there are no problems.
func (r *Reader) Read(table *Column, row string) (reflect.Value, []Problem) {
	return r.read(table, 0, row)
}

func (r *Reader) read(table *Column, position int, text string) (reflect.Value, []Problem) {
	r.at, r.problems = Problem{Table: table.Name}, nil
	row := reflect.New(table.Element.Type).Elem()
	if text = skipSpace(text); strings.HasPrefix(text, "{") {
		for parts := PartsOf(text); r.at.Row == "" && parts.Next(); {
			if parts.Name == "id" && parts.Value[0] == '"' {
				r.at.Row = Unquote(parts.Value)
			}
		}
	}
	if id := r.at.Row; !IsID(id) {
		if r.at.Row = "#" + strconv.Itoa(position+1); id != "" {
			r.failAt("id", "%q cannot be an id: use up to 80 small letters, digits and hyphens", id)
		}
	}
	if strings.HasPrefix(text, "{") {
		r.group(table.Element, text, row)
	} else {
		r.fail("a row must be a set of named columns")
	}
	return row, r.problems
}

func (r *Reader) here() Problem {
	return Problem{Table: r.at.Table, Row: r.at.Row, Field: r.path.String()}
}

func (r *Reader) fail(format string, args ...any) {
	problem := r.here()
	problem.Message = fmt.Sprintf(format, args...)
	r.problems = append(r.problems, problem)
}

func (r *Reader) failAt(field, format string, args ...any) {
	r.path = append(r.path, field)
	r.fail(format, args...)
	r.path = r.path[:len(r.path)-1]
}

func (r *Reader) within(field string, column *Column, text string, into reflect.Value) {
	r.path = append(r.path, field)
	r.value(column, text, into)
	r.path = r.path[:len(r.path)-1]
}

func (r *Reader) group(group *Column, object string, into reflect.Value) {
	first := len(r.cells)
	r.cells = append(r.cells, make([]string, len(group.Columns))...)
	var unknown []string
	for parts := PartsOf(object); parts.Next(); {
		if at := group.position(parts.Name); at >= 0 {
			r.cells[first+at] = parts.Value
		} else {
			unknown = append(unknown, parts.Name)
		}
	}
	for i := range group.Columns {
		column, text := &group.Columns[i], r.cells[first+i]
		if blank := text == "" || text == "null" || text == `""` && (column.Kind == Text || column.Kind == Notation); !blank {
			r.within(column.Name, column, text, into.FieldByIndex(column.Index))
		} else if column.Required {
			r.failAt(column.Name, "this needs a value")
		}
	}
	r.cells = r.cells[:first]
	for _, name := range unknown {
		r.failAt(name, "there is no such column; the columns are %s", strings.Join(group.Names(), ", "))
	}
}

func (r *Reader) value(column *Column, text string, into reflect.Value) {
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(column.Type))
		into = into.Elem()
	}
	switch kind := column.Kind; {
	case (kind == Text || kind == Notation) && text[0] == '"':
		r.text(column, Unquote(text), into)
	case kind == Number && r.number(column, text, into):
	case kind == Flag && (text == "true" || text == "false"):
		into.SetBool(text == "true")
	case kind == Group && text[0] == '{':
		r.group(column, text, into)
	case kind == List && text[0] == '[':
		into.Set(reflect.MakeSlice(column.Type, 0, 0))
		for i, parts := 0, PartsOf(text); parts.Next(); i++ {
			into.Grow(1)
			into.SetLen(i + 1)
			r.within(strconv.Itoa(i), column.Element, parts.Value, into.Index(i))
		}
	default:
		expected := [...]string{Text: "text", Notation: "text", Number: "a whole number", Flag: "true or false", List: "a list", Group: "a set of named columns"}
		r.fail("expected %s, found %.40s", expected[kind], Unquote(text))
	}
}

func (r *Reader) text(column *Column, text string, into reflect.Value) {
	switch {
	case column.Enum != nil && !slices.Contains(column.Enum, text):
		r.fail("%q is not one of %s", text, strings.Join(column.Enum, ", "))
	case column.Kind == Text:
		into.SetString(text)
	default:
		r.notation(text, into)
	}
	if r.keepsLinks && column.Ref != "" {
		r.links = append(r.links, link{from: r.here(), table: column.Ref, id: text})
	}
}

func (r *Reader) notation(text string, into reflect.Value) {
	parsed, known := r.notations[text]
	if !known || parsed.Type() != into.Type() {
		parsed = reflect.New(into.Type()).Elem()
		if err := parsed.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil {
			message := err.Error()
			if _, placed := err.(interface{ Column() int }); placed { // That would read as a spreadsheet's column.
				_, message, _ = strings.Cut(message, ": ")
			}
			r.fail("%q: %s", text, message)
			return
		}
		if r.notations == nil {
			r.notations = map[string]reflect.Value{}
		}
		r.notations[text] = parsed
	}
	into.Set(parsed)
}

// number reports whether text is a whole number, in bounds or not.
func (r *Reader) number(column *Column, text string, into reflect.Value) bool {
	number, err := strconv.Atoi(text)
	if err != nil {
		return false
	}
	low, high := -MaxNumber, MaxNumber
	if column.Min != nil {
		low = *column.Min
	}
	if column.Max != nil {
		high = *column.Max
	}
	if number < low || number > high {
		r.fail("%d is outside %d to %d", number, low, high)
	}
	into.SetInt(int64(number))
	return true
}
