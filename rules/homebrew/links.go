package homebrew

import (
	"reflect"
	"slices"
	"strconv"

	"wasteland/rules/data"
)

// link is one place where a row names another.
type link struct{ field, table, id string }

// onlyLinks strips a column down to the parts that can hold a link.
func onlyLinks(column data.Column) (data.Column, bool) {
	switch column.Kind {
	case data.List:
		element, linked := onlyLinks(*column.Element)
		column.Element = &element
		return column, linked
	case data.Group:
		var kept []data.Column
		for _, field := range column.Columns {
			if field, linked := onlyLinks(field); linked {
				kept = append(kept, field)
			}
		}
		column.Columns = kept
		return column, kept != nil
	default:
		return column, column.Ref != "" && column.Kind == data.Text
	}
}

// findLinks returns the links in a value for which wanted is true.
func findLinks(column *data.Column, value reflect.Value, wanted func(table, id string) bool) (found []link) {
	within := func(name string, inner []link) {
		for _, l := range inner {
			if l.field != "" {
				l.field = "." + l.field
			}
			found = append(found, link{name + l.field, l.table, l.id})
		}
	}
	switch value = reflect.Indirect(value); {
	case !value.IsValid():
	case column.Kind == data.List:
		for i := range value.Len() {
			within(strconv.Itoa(i), findLinks(column.Element, value.Index(i), wanted))
		}
	case column.Kind == data.Group:
		for i := range column.Columns {
			field := &column.Columns[i]
			within(field.Name, findLinks(field, value.FieldByIndex(field.Index), wanted))
		}
	case value.String() != "" && wanted(column.Ref, value.String()):
		return []link{{"", column.Ref, value.String()}}
	}
	return found
}

// brokenLinks checks the packs' own rows. The book's were checked when it was built.
func (t *trial) brokenLinks() (problems []data.Problem) {
	ids := map[string]map[string]bool{}
	missing := func(table, id string) bool {
		if ids[table] == nil {
			ids[table] = map[string]bool{}
			for _, row := range t.Rows(table) {
				ids[table][row.Identity().ID] = true
			}
		}
		return !ids[table][id]
	}
	for _, column := range t.schema.Columns {
		if t.winners[column.Name] == nil {
			continue
		}
		links, _ := onlyLinks(*column.Element)
		for _, c := range t.changes {
			if c.entry.Table != column.Name || c.entry.Hides() || c.overruled {
				continue
			}
			for _, l := range findLinks(&links, c.value, missing) {
				message := "there is no " + strconv.Quote(l.id) + " in " + l.table
				problems = append(problems, data.Problem{Table: column.Name, Row: c.entry.ID, Field: l.field, Message: message})
			}
		}
	}
	return problems
}

// hideDependants takes hidden ids out of lists, such as a class's skills, and
// hides the other rows that name one. It reports whether it hid any.
func (t *trial) hideDependants() bool {
	before := len(t.casualties)
	gone := func(table, id string) bool { return t.hidden[Key{t.ID, table, id}] }
	for _, column := range t.schema.Columns {
		links, _ := onlyLinks(*column.Element)
		old := t.slice(column)
		rows := reflect.MakeSlice(column.Type, 0, old.Len())
		for i, entry := range t.Rows(column.Name) {
			rows = reflect.Append(rows, old.Index(i))
			row, identity := rows.Index(rows.Len()-1), entry.Identity()
			if t.winners[column.Name][identity.ID] != nil {
				continue // its author is told instead, by brokenLinks
			}
			pruneLists(links, row, gone)
			if needs := findLinks(&links, row, gone); needs != nil {
				rows = rows.Slice(0, rows.Len()-1)
				t.hidden[Key{t.ID, column.Name, identity.ID}] = true
				t.casualties = append(t.casualties, Casualty{identity.Name, Key{t.ID, needs[0].table, needs[0].id}})
			}
		}
		old.Set(rows)
	}
	return len(t.casualties) > before
}

// pruneLists leaves alone a list that it would empty, since an empty list
// often means "any".
func pruneLists(links data.Column, row reflect.Value, gone func(table, id string) bool) {
	for _, field := range links.Columns {
		if field.Type != reflect.TypeFor[[]string]() {
			continue
		}
		list := row.FieldByIndex(field.Index).Addr().Interface().(*[]string)
		if kept := slices.DeleteFunc(slices.Clone(*list), func(id string) bool { return gone(field.Ref, id) }); len(kept) > 0 {
			*list = kept
		}
	}
}
