package reader

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
)

// dataTable prints any table from its column tags. A book replaces it by
// registering a widget named "data:<table>".
type dataTable struct {
	env        *book.Env
	book, name string
	columns    []data.Column
	filters    []filter
}

type filter struct {
	column data.Column
	value  string
}

func dataWidget(env *book.Env, args *book.Args) (ui.View, error) {
	view := &dataTable{env: env, book: args.Book, name: args.Text("table")}
	if env.Book(view.book) == nil {
		return nil, errors.New("a data table belongs in a book")
	}
	table, _, found := env.Rows(view.book, view.name)
	if !found {
		return nil, fmt.Errorf("there is no data table named %q", view.name)
	}
	row := *table.Element
	names := slices.DeleteFunc(row.Names(), func(name string) bool { return name == "id" || name == "ruling" || name == "pack" })
	if listed := args.Text("columns"); listed != "" {
		names = strings.Split(listed, ",")
	}
	for _, name := range names {
		column, found := row.Column(name)
		if !found {
			return nil, fmt.Errorf("%s has no column %q; it has %s", view.name, name, strings.Join(row.Names(), ", "))
		}
		view.columns = append(view.columns, column)
	}
	for _, column := range row.Columns {
		if value := args.Text(column.Name); value != "" {
			view.filters = append(view.filters, filter{column, value})
		}
	}
	if !ui.Live && len(view.rows()) == 0 {
		return nil, fmt.Errorf("no row of %s matches", view.name)
	}
	return view, nil
}

func (t *dataTable) rows() []reflect.Value {
	var matching []reflect.Value
	_, rows, _ := t.env.Rows(t.book, t.name)
	for i := range rows.Len() {
		row := rows.Index(i)
		if !slices.ContainsFunc(t.filters, func(f filter) bool { return fmt.Sprint(row.FieldByIndex(f.column.Index)) != f.value }) {
			matching = append(matching, row)
		}
	}
	return matching
}

func (t *dataTable) Render() *ui.Node {
	head, body := ui.El("tr", ""), ui.El("tbody", "")
	for _, column := range t.columns {
		head.Add(ui.Tag("th", "", column.Label).Attr("scope", "col"))
	}
	for _, row := range t.rows() {
		identity := row.Interface().(data.Entry).Identity()
		line := ui.El("tr", "").ID(t.name + "-" + identity.ID)
		for i, column := range t.columns {
			content := rolling.Prose(t.wording(column, row.FieldByIndex(column.Index)), identity.Name)
			if i == 0 {
				line.Add(ui.El("th", "", content, t.env.Marks(t.book, identity)).Attr("scope", "row"))
			} else {
				line.Add(ui.El("td", "", content).Attr("data-column", column.Label))
			}
		}
		body.Add(line)
	}
	const fitsAPhone = 3
	return ui.El("table", "", ui.El("thead", "", head), body).ClassIf(len(t.columns) > fitsAPhone, "folding").Static()
}

func (t *dataTable) wording(column data.Column, value reflect.Value) string {
	if !column.Required && value.IsZero() {
		return ""
	}
	value = reflect.Indirect(value)
	var parts []string
	switch column.Kind {
	case data.Number:
		return ui.Number(int(value.Int()))
	case data.Flag:
		if value.Bool() {
			return "yes"
		}
		return "no"
	case data.List:
		for i := range value.Len() {
			parts = append(parts, t.wording(*column.Element, value.Index(i)))
		}
		return strings.Join(parts, ", ")
	case data.Group:
		for _, field := range column.Columns {
			if text := t.wording(field, value.FieldByIndex(field.Index)); text != "" {
				parts = append(parts, field.Label+" "+text)
			}
		}
		return strings.Join(parts, "; ")
	default:
		return t.referredName(column.Ref, fmt.Sprint(value))
	}
}

func (t *dataTable) referredName(table, id string) string {
	if table == "" {
		return id
	}
	_, rows, _ := t.env.Rows(t.book, table)
	for i := range rows.Len() {
		if identity := rows.Index(i).Interface().(data.Entry).Identity(); identity.ID == id {
			return identity.Name
		}
	}
	return id
}
