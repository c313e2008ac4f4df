package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145"
)

// Figure is a number, some dice or a yes-or-no in one row.
type Figure struct {
	// Path is such as "monsters/yeo-guai/attacks.2.damage", counting from 0.
	Path string
	// Row is the row's name, and Label the column's.
	Row, Label string
	Kind       data.Kind
	// Value is as a form would show it, and empty if the row leaves it out.
	Value string

	cell *homebrew.Draft
}

// RowOf splits a figure's path into its table and row id.
func RowOf(path string) (table, id string) {
	table, rest, _ := strings.Cut(path, "/")
	id, _, _ = strings.Cut(rest, "/")
	return table, id
}

// Figures lists what can be changed in a row. It is nil if there is no such row.
func Figures(book homebrew.Book, table, id string) []Figure {
	_, figures := draftRow(book, table, id)
	return figures
}

// FindFigure looks a figure up by its path.
func FindFigure(book homebrew.Book, path string) (Figure, bool) {
	table, id := RowOf(path)
	return among(Figures(book, table, id), path)
}

func among(figures []Figure, path string) (Figure, bool) {
	for _, figure := range figures {
		if figure.Path == path {
			return figure, true
		}
	}
	return Figure{}, false
}

func draftRow(book homebrew.Book, table, id string) (draft *homebrew.Draft, figures []Figure) {
	column, _ := book.Table(table)
	row := book.Row(table, id)
	if row == nil {
		return nil, nil
	}
	var walk func(field string, c data.Column, d *homebrew.Draft)
	walk = func(field string, c data.Column, d *homebrew.Draft) {
		switch c.Kind {
		case data.Group:
			// A part that the row lacks, such as poison, needs more than one figure to add.
			if d.Empty() && slices.ContainsFunc(c.Columns, func(inner data.Column) bool { return inner.Required }) {
				return
			}
			for i, inner := range c.Columns {
				walk(field+"."+inner.Name, inner, d.Parts[i])
			}
		case data.List:
			for i, item := range d.Parts {
				walk(field+"."+strconv.Itoa(i), *c.Element, item)
			}
		case data.Text:
		default:
			figures = append(figures, Figure{table + "/" + id + "/" + field[1:], row.Identity().Name, homebrew.FieldLabel(column, field[1:]), c.Kind, d.Text, d})
		}
	}
	draft = homebrew.DraftOf(column, row)
	walk("", *column.Element, draft)
	return draft, figures
}

// Amend makes a homebrew pack of some changes, and lays it over the book. It
// stops at the first change that the book's own checks refuse.
func Amend(book homebrew.Book, name string, changes []w2145.Change) (*homebrew.Pack, *w2145.Data, error) {
	pack := &homebrew.Pack{Name: name}
	for _, change := range changes {
		table, id := RowOf(change.Figure)
		if pack.Find(homebrew.Key{Book: book.ID, Table: table, ID: id}) >= 0 {
			continue
		}
		draft, figures := draftRow(book, table, id)
		for _, sibling := range changes {
			if siblingTable, siblingID := RowOf(sibling.Figure); siblingTable != table || siblingID != id {
				continue
			}
			figure, found := among(figures, sibling.Figure)
			if !found {
				return nil, nil, fmt.Errorf("This table's rules have no figure %q.", sibling.Figure)
			}
			figure.cell.Text = sibling.Value
		}
		column, _ := book.Table(table)
		pack.Put(book.Entry(column, draft))
	}
	outcome := book.Apply(pack)
	for _, entry := range pack.Entries {
		if problems := outcome.Faults[homebrew.Source{Key: entry.Key}]; len(problems) > 0 {
			column, _ := book.Table(entry.Table)
			return nil, nil, fmt.Errorf("%s, %s: %s", entry.Name(), homebrew.FieldLabel(column, problems[0].Field), problems[0].Message)
		}
	}
	return pack, outcome.Set.(*w2145.Data), nil
}

// PatchName names the pack that the balance patch becomes.
const PatchName = "Balance patch"

// PatchChanges lists every change in the balance patch.
func PatchChanges(patch []w2145.Amendment) (changes []w2145.Change) {
	for _, amendment := range patch {
		changes = append(changes, amendment.Changes...)
	}
	return changes
}
