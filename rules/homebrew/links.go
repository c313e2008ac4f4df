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

// linksIn is onlyLinks for the rows of a table.
func (b *Book) linksIn(table *data.Column) *data.Column {
	if b.linking[table.Name] == nil {
		links, _ := onlyLinks(*table.Element)
		b.linking[table.Name] = &links
	}
	return b.linking[table.Name]
}

// linksOf returns the links in a row, given its table's linksIn.
func linksOf(links *data.Column, row reflect.Value) (found []link) {
	links.EachText(row, func(at data.Path, column *data.Column, id string) {
		found = append(found, link{at.String(), column.Ref, id})
	})
	return found
}

// brokenLinks checks the packs' own rows. The book's were checked when it was built.
func (t *trial) brokenLinks() (problems []data.Problem) {
	ids := map[string]map[string]bool{}
	for i := range t.changes {
		c := &t.changes[i]
		for _, l := range c.links {
			known := ids[l.table]
			if known == nil {
				known = map[string]bool{}
				for _, row := range t.Rows(l.table) {
					known[row.Identity().ID] = true
				}
				ids[l.table] = known
			}
			if !known[l.id] && !c.overruled {
				message := "there is no " + strconv.Quote(l.id) + " in " + l.table
				problems = append(problems, data.Problem{Table: c.entry.Table, Row: c.entry.ID, Field: l.field, Message: message})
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
		links := t.linksIn(&column)
		old := t.slice(column)
		rows := reflect.MakeSlice(column.Type, 0, old.Len())
		for i, entry := range t.Rows(column.Name) {
			rows = reflect.Append(rows, old.Index(i))
			row, identity := rows.Index(rows.Len()-1), entry.Identity()
			if t.winners[column.Name][identity.ID] != nil {
				continue // its author is told instead, by brokenLinks
			}
			pruneLists(links, row, gone)
			if needs := slices.DeleteFunc(linksOf(links, row), func(l link) bool { return !gone(l.table, l.id) }); len(needs) > 0 {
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
func pruneLists(links *data.Column, row reflect.Value, gone func(table, id string) bool) {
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
