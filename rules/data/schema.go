package data

import (
	"encoding"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// Kind is the sort of value that a column holds.
type Kind int

// The kinds of column.
const (
	Text     Kind = iota
	Number        // a whole number
	Flag          // true or false
	Notation      // text with its own parser, such as dice or a range
	List          // any number of Element
	Group         // named Columns
)

// Column describes one field, as its struct tags declare it.
type Column struct {
	Name, Label, Help string
	Kind              Kind
	Required          bool
	Ref               string
	Enum              []string
	Min, Max          *int
	Element           *Column
	Columns           []Column
	// Type is the Go type, without any pointer.
	Type reflect.Type
	// Index finds the field in its struct, for reflect.Value.FieldByIndex.
	Index []int
}

// Schema describes a book's tables: a Group whose columns are Lists of Groups.
// Callers share the result, and must not change it.
func Schema(set Set) Column {
	setType := reflect.TypeOf(set)
	schemas.Lock()
	defer schemas.Unlock()
	if _, described := schemas.byType[setType]; !described {
		schemas.byType[setType] = describe(Column{}, setType)
	}
	return schemas.byType[setType]
}

var schemas = struct {
	sync.Mutex
	byType map[reflect.Type]Column
}{byType: map[reflect.Type]Column{}}

// Column finds a group's column by name.
func (c Column) Column(name string) (Column, bool) {
	at := c.position(name)
	if at < 0 {
		return Column{}, false
	}
	return c.Columns[at], true
}

func (c *Column) position(name string) int {
	for i := range c.Columns {
		if c.Columns[i].Name == name {
			return i
		}
	}
	return -1
}

// Names lists a group's columns.
func (c Column) Names() []string {
	names := make([]string, len(c.Columns))
	for i, column := range c.Columns {
		names[i] = column.Name
	}
	return names
}

func describe(column Column, goType reflect.Type) Column {
	if goType.Kind() == reflect.Pointer {
		goType = goType.Elem()
	}
	column.Type = goType
	switch kind := goType.Kind(); {
	case reflect.PointerTo(goType).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		column.Kind = Notation
	case kind == reflect.String:
		column.Kind = Text
	case kind == reflect.Bool:
		column.Kind = Flag
	case kind == reflect.Slice:
		element := describe(column, goType.Elem())
		column.Kind, column.Element = List, &element
	case kind == reflect.Struct:
		column.Kind, column.Columns = Group, describeFields(goType)
	default:
		column.Kind = Number
	}
	return column
}

func describeFields(structType reflect.Type) []Column {
	var columns []Column
	for _, field := range reflect.VisibleFields(structType) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		column := Column{
			Name:     name,
			Required: options == "",
			Ref:      field.Tag.Get("ref"),
			Min:      bound(field.Tag.Get("min")),
			Max:      bound(field.Tag.Get("max")),
			Index:    field.Index,
		}
		column.Label, column.Help, _ = strings.Cut(field.Tag.Get("doc"), ". ")
		if enum := field.Tag.Get("enum"); enum != "" {
			column.Enum = strings.Split(enum, ",")
		}
		columns = append(columns, describe(column, field.Type))
	}
	return columns
}

func bound(tag string) *int {
	if value, err := strconv.Atoi(tag); err == nil {
		return &value
	}
	return nil
}
