package homebrew

import (
	"reflect"
	"slices"

	"wasteland/rules/data"
)

// Book is one book's tables, with or without packs. It is never changed:
// applying packs makes another, which shares the tables that they leave alone.
type Book struct {
	ID  string
	Set data.Set

	schema data.Column
	reader *data.Reader
	// decoded spares a large pack from being parsed again at every edit.
	// It is keyed by id, which is far quicker to hash than a row.
	decoded map[string][]*decodedRow
	linking map[string]*data.Column
}

type decodedRow struct {
	entry    Entry
	value    reflect.Value
	links    []link
	problems []data.Problem
}

// NewBook wraps a book's printed tables.
func NewBook(id string, set data.Set) Book {
	return Book{
		ID: id, Set: set, schema: data.Schema(set), reader: new(data.Reader),
		decoded: map[string][]*decodedRow{}, linking: map[string]*data.Column{},
	}
}

// Rulings are the book's record of its source, and have switches of their own.
const rulings = "rulings"

// Tables lists the tables that a pack may change.
func (b Book) Tables() []data.Column {
	return slices.DeleteFunc(slices.Clone(b.schema.Columns), func(c data.Column) bool { return c.Name == rulings })
}

// Table describes a table, by name.
func (b Book) Table(name string) (data.Column, bool) { return b.schema.Column(name) }

// Rows returns pointers to a table's rows.
func (b Book) Rows(table string) []data.Entry {
	column, ok := b.Table(table)
	if !ok {
		return nil
	}
	slice := b.slice(column)
	rows := make([]data.Entry, slice.Len())
	for i := range rows {
		rows[i] = slice.Index(i).Addr().Interface().(data.Entry)
	}
	return rows
}

// Row returns a pointer to one row, or nil.
func (b Book) Row(table, id string) data.Entry {
	column, ok := b.Table(table)
	if !ok {
		return nil
	}
	rows := b.slice(column)
	field, _ := column.Element.Column("id")
	for i := range rows.Len() {
		if row := rows.Index(i); row.FieldByIndex(field.Index).String() == id {
			return row.Addr().Interface().(data.Entry)
		}
	}
	return nil
}

func (b Book) slice(table data.Column) reflect.Value {
	return reflect.ValueOf(b.Set).Elem().FieldByIndex(table.Index)
}

// copied returns a Book whose tables can be swapped without touching b's.
func (b Book) copied() Book {
	fresh := b
	fresh.Set = reflect.New(b.schema.Type).Interface().(data.Set)
	for _, table := range b.schema.Columns {
		fresh.slice(table).Set(b.slice(table))
	}
	return fresh
}

// Decode returns a pointer to an entry's row, or the faults in its own columns.
func (b Book) Decode(e Entry) (data.Entry, []data.Problem) {
	row := b.decode(&e)
	if !row.value.IsValid() {
		return nil, row.problems
	}
	return row.value.Addr().Interface().(data.Entry), nil
}

func (b *Book) decode(e *Entry) *decodedRow {
	namesakes := b.decoded[e.ID]
	for _, row := range namesakes {
		if row.entry == *e {
			return row
		}
	}
	// Every keystroke in a form leaves a row behind.
	const mostNamesakes = 8
	if len(b.decoded) > 4*MaxEntries {
		clear(b.decoded)
	}
	row := b.parse(e)
	b.decoded[e.ID] = append(namesakes[max(len(namesakes)-mostNamesakes, 0):], row)
	return row
}

func (b *Book) parse(e *Entry) *decodedRow {
	fault := func(field, message string) *decodedRow {
		return &decodedRow{entry: *e, problems: []data.Problem{{Table: e.Table, Row: e.ID, Field: field, Message: message}}}
	}
	table, known := b.Table(e.Table)
	if !known || e.Table == rulings {
		return fault("", "this book has no table "+e.Table+" that a pack can change")
	}
	if e.Hides() {
		return &decodedRow{entry: *e}
	}
	row, problems := b.reader.Read(&table, string(e.Row))
	if problems != nil {
		return &decodedRow{entry: *e, problems: problems}
	}
	if row.Addr().Interface().(data.Entry).Identity().ID != e.ID {
		return fault("id", "the row's id differs from its entry's")
	}
	return &decodedRow{entry: *e, value: row, links: linksOf(b.linksIn(&table), row)}
}
