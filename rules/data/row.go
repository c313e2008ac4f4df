// Package data describes the books' data tables and checks them. The build
// and the browser share it, so homebrew is held to the printed tables' rules.
//
// A book's data is a struct whose fields are tables: slices of structs that
// embed Row. Struct tags describe each column:
//
//	json:"cost"       its name; without omitempty or omitzero it is required
//	doc:"Price"       a short label, then optionally ". " and a line of help
//	ref:"skills"      it holds the id, or ids, of rows in another table
//	enum:"a,b"        the values that it may take
//	min:"0" max:"99"  the bounds of a number
package data

// Row holds what every row of every table has.
type Row struct {
	ID     string `json:"id" doc:"Id. Permanent: saves and links name the row by it"`
	Name   string `json:"name" doc:"Name"`
	Ruling string `json:"ruling,omitempty" ref:"rulings" doc:"Ruling. The ruling that added or changed this row"`
	Pack   string `json:"pack,omitempty" doc:"Pack. The homebrew pack that the row came from"`
}

// Identity lets generic code reach the Row that a table's row embeds.
func (r Row) Identity() Row { return r }

// Entry is any row of any table.
type Entry interface{ Identity() Row }

func (r *Row) is(id string) bool { return r.ID == id }

// Pointer points to a table's row. Generic code that calls a method of the row itself copies all of it first.
type Pointer[T any] interface {
	*T
	Entry
	is(id string) bool
}

// Find returns the row with that id, or nil.
func Find[T any, P Pointer[T]](rows []T, id string) *T {
	for i := range rows {
		if P(&rows[i]).is(id) {
			return &rows[i]
		}
	}
	return nil
}

// Set is a pointer to one book's tables.
type Set interface {
	// Validate reports what the struct tags cannot express. It is called only
	// when the tags are satisfied.
	Validate() []Problem
}

// Problem is one fault in a table.
type Problem struct {
	Table string
	// Row is the row's id, or "#3" for a third row that has none.
	Row string
	// Field is a dotted path within the row, such as "attacks.1.damage".
	Field   string
	Message string
}

func (p Problem) Error() string {
	place := p.Table
	for _, part := range []string{p.Row, p.Field} {
		if part != "" {
			place += "/" + part
		}
	}
	return place + ": " + p.Message
}
