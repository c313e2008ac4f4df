package search

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/search/index"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/table"
)

// Row is one row of one of a book's data tables, as this table plays it.
type Row struct {
	data.Row
	Book  string
	Table *data.Column
	value reflect.Value
}

// Rows lists every row of a book.
func Rows(env *book.Env, bookID string) []Row {
	var rows []Row
	set := env.Data(bookID)
	tables := data.Schema(set).Columns
	for i := range tables {
		values := reflect.ValueOf(set).Elem().FieldByIndex(tables[i].Index)
		rows = slices.Grow(rows, values.Len())
		for at := range values.Len() {
			value := values.Index(at)
			rows = append(rows, Row{value.Addr().Interface().(data.Entry).Identity(), bookID, &tables[i], value})
		}
	}
	return rows
}

// Anchor is the id that a printed table gives the row.
func (r Row) Anchor() string { return r.Table.Name + "-" + r.ID }

// Entry is where the row's book prints it, if the book says.
func (r Row) Entry(env *book.Env) book.Entry {
	if locate := env.Book(r.Book).Entry; locate != nil {
		if entry, found := locate(env, r.Table.Name, r.ID); found {
			return entry
		}
	}
	return book.Entry{}
}

// Doc describes the row to the index, all but its path.
func (r Row) Doc() index.Doc {
	doc := index.Doc{Book: r.Book, Title: r.Name, Place: r.Table.Label, Table: r.Table.Name, ID: r.ID}
	var prose []string
	switch row := r.value.Addr().Interface().(type) {
	case *data.Ruling:
		doc.Minor, prose = true, []string{row.Decision, row.Why, "The source: " + row.Source}
	case *table.Table:
		for i, result := range row.Rows {
			doc.Lines = append(doc.Lines, index.Line{Anchor: rolling.RowAnchor(*row, i), Text: result.Range.Label(row.Dice) + ": " + table.Unrolled(result.Text, nil)})
		}
	default:
		var keywords strings.Builder
		var remarks []string
		r.Table.Element.EachText(r.value, func(at data.Path, _ *data.Column, text string) {
			switch column := at[0]; {
			case column == "id" || column == "name" || column == "ruling" || column == "pack":
			case column == "aliases":
				doc.Aliases = append(doc.Aliases, text)
			case column == "text":
				prose = append(prose, text)
			case strings.HasSuffix(text, "."):
				remarks = append(remarks, text)
			default:
				keywords.WriteString(text + " ")
			}
		})
		doc.Keywords, prose = keywords.String(), append(prose, remarks...)
	}
	for i, sentence := range prose {
		if !strings.ContainsAny(sentence[len(sentence)-1:], ".!?") {
			prose[i] += "."
		}
	}
	doc.Text = strings.Join(prose, " ")
	return doc
}

// card draws the row's figures, with its dice ready to roll.
func (r Row) card(env *book.Env) *ui.Node {
	if draw := r.Entry(env).Card; draw != nil {
		return draw()
	}
	if rolled, ok := r.value.Addr().Interface().(*table.Table); ok {
		request := rolling.Request{Dice: rolled.Dice.String(), Label: r.Name, Book: r.Book, Table: r.ID}
		return request.Button("chip", ui.Text("Roll "+rolled.Dice.String()))
	}
	var figures []*ui.Node
	for _, column := range r.Table.Element.Columns {
		value := r.value.FieldByIndex(column.Index)
		if (column.Kind == data.Number || column.Kind == data.Notation) && (column.Required || !value.IsZero()) {
			figures = append(figures, ui.El("span", "", ui.Span("caption", column.Label+" "), rolling.Prose(fmt.Sprint(reflect.Indirect(value)), r.Name)))
		}
	}
	return ui.If(len(figures) > 0, ui.Div("hit-figures", figures...))
}
