package homebrew

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/data"
)

// Draft is a row, or part of one, as people write it in forms and spreadsheets.
type Draft struct {
	// Text holds a cell's value. A list of plain values has one to a line.
	Text string
	// Parts holds a group's columns in order, or a list's items.
	Parts []*Draft
}

// IsCell reports whether a column is written as one piece of text.
func IsCell(column data.Column) bool {
	if column.Kind == data.List {
		column = *column.Element
	}
	return column.Kind != data.Group && column.Kind != data.List
}

// Blank returns an empty draft for a column.
func Blank(column data.Column) *Draft {
	d := &Draft{}
	d.branch(column.Columns)
	return d
}

// branch allocates a group's parts together, since a sheet makes thousands of drafts.
func (d *Draft) branch(columns []data.Column) {
	parts := make([]Draft, len(columns))
	d.Parts = make([]*Draft, len(columns))
	for i := range parts {
		if d.Parts[i] = &parts[i]; columns[i].Columns != nil {
			parts[i].branch(columns[i].Columns)
		}
	}
}

// DraftOf writes out a row of a table, without the mark of its pack.
func DraftOf(table data.Column, row data.Entry) *Draft {
	d := draftOf(*table.Element, reflect.Indirect(reflect.ValueOf(row)))
	d.Part(*table.Element, "pack").Text = ""
	return d
}

// Figures words the first few numbers and dice that a row has.
func Figures(table data.Column, row data.Entry, most int) (figures []string) {
	value := reflect.Indirect(reflect.ValueOf(row))
	for i := 0; i < len(table.Element.Columns) && len(figures) < most; i++ {
		if column := &table.Element.Columns[i]; column.Kind == data.Number || column.Kind == data.Notation {
			if d := draftOf(*column, value.FieldByIndex(column.Index)); !d.Empty() {
				figures = append(figures, column.Label+" "+strings.Replace(d.Text, "-", "−", 1))
			}
		}
	}
	return figures
}

func draftOf(column data.Column, value reflect.Value) *Draft {
	if value.IsZero() && (!column.Required || value.Kind() == reflect.Pointer) {
		return Blank(column)
	}
	d := &Draft{}
	switch value = reflect.Indirect(value); column.Kind {
	case data.Group:
		for _, field := range column.Columns {
			d.Parts = append(d.Parts, draftOf(field, value.FieldByIndex(field.Index)))
		}
	case data.List:
		element := *column.Element
		element.Required = true
		for i := range value.Len() {
			d.Parts = append(d.Parts, draftOf(element, value.Index(i)))
		}
		return d.folded(column)
	case data.Notation:
		text, _ := value.Interface().(encoding.TextMarshaler).MarshalText()
		d.Text = string(text)
	case data.Number:
		d.Text = strconv.FormatInt(value.Convert(reflect.TypeFor[int64]()).Int(), 10)
	case data.Flag:
		d.Text = FlagText(value.Bool())
	case data.Text:
		d.Text = value.String()
	}
	return d
}

// FlagText is how a draft writes a flag.
func FlagText(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

func (d *Draft) folded(list data.Column) *Draft {
	if !IsCell(list) {
		return d
	}
	lines := make([]string, len(d.Parts))
	for i, item := range d.Parts {
		lines[i] = item.Text
	}
	return &Draft{Text: strings.Join(lines, "\n")}
}

// Reopen drafts an entry's row even if it has faults, so that they can be mended.
func Reopen(table data.Column, row Row) *Draft { return reopen(*table.Element, json.RawMessage(row)) }

func reopen(column data.Column, text json.RawMessage) *Draft {
	d := Blank(column)
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	switch {
	case text == nil:
	case column.Kind == data.Group && json.Unmarshal(text, &fields) == nil:
		for i, field := range column.Columns {
			d.Parts[i] = reopen(field, fields[field.Name])
		}
	case column.Kind == data.List && json.Unmarshal(text, &items) == nil:
		for _, item := range items {
			d.Parts = append(d.Parts, reopen(*column.Element, item))
		}
		return d.folded(column)
	case column.Kind == data.Flag:
		d.Text = FlagText(string(text) == "true")
	case IsCell(column) && json.Unmarshal(text, &d.Text) != nil:
		d.Text = string(text)
	}
	return d
}

// Part returns a group's column by name, or a spare draft if there is none.
func (d *Draft) Part(group data.Column, name string) *Draft {
	for i := range group.Columns {
		if group.Columns[i].Name == name {
			return d.Parts[i]
		}
	}
	return &Draft{}
}

// Empty reports whether nothing is written in the draft.
func (d *Draft) Empty() bool {
	for _, part := range d.Parts {
		if !part.Empty() {
			return false
		}
	}
	return d.Text == "" || strings.TrimSpace(d.Text) == ""
}

// Lines returns the items in a list of plain values.
func (d *Draft) Lines() (lines []string) {
	for line := range strings.Lines(d.Text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Entry turns a draft into an entry, giving it an id from its name if it has
// none. Text that does not fit its column is kept as text, for Try to name.
func (b Book) Entry(table data.Column, d *Draft) Entry {
	id := Slug(cmp.Or(strings.TrimSpace(d.Part(*table.Element, "id").Text), d.Part(*table.Element, "name").Text))
	whole := Draft{Parts: slices.Clone(d.Parts)}
	whole.Parts[slices.Index(d.Parts, d.Part(*table.Element, "id"))] = &Draft{Text: id}
	return Entry{Key{b.ID, table.Name, id}, Row(whole.appendJSON(make([]byte, 0, 128), table.Element))}
}

func (d *Draft) appendJSON(out []byte, column *data.Column) []byte {
	start := len(out) + 1
	comma := func() {
		if len(out) > start {
			out = append(out, ',')
		}
	}
	text := strings.TrimSpace(d.Text)
	switch column.Kind {
	case data.Group:
		out = append(out, '{')
		for i := range column.Columns {
			if field := &column.Columns[i]; d.Parts[i].written(field) {
				comma()
				out = d.Parts[i].appendJSON(append(appendQuoted(out, field.Name), ':'), field)
			}
		}
		return append(out, '}')
	case data.List:
		out = append(out, '[')
		for _, line := range d.Lines() {
			comma()
			out = (&Draft{Text: line}).appendJSON(out, column.Element)
		}
		for _, item := range d.Parts {
			comma()
			out = item.appendJSON(out, column.Element)
		}
		return append(out, ']')
	case data.Flag:
		if text == "" || text == FlagText(false) || text == FlagText(true) {
			return strconv.AppendBool(out, text == FlagText(true))
		}
	case data.Number:
		if number, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 64); err == nil {
			return strconv.AppendInt(out, number, 10)
		}
	default:
	}
	return appendQuoted(out, text)
}

// appendQuoted leaves to encoding/json only the text that may need escapes.
func appendQuoted(out []byte, text string) []byte {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			quoted, _ := json.Marshal(text)
			return append(out, quoted...)
		}
	}
	return append(append(append(out, '"'), text...), '"')
}

func (d *Draft) written(column *data.Column) bool {
	if column.Kind == data.Flag {
		return column.Required || !d.Empty() && d.Text != FlagText(false)
	}
	return !d.Empty() || column.Required && (column.Kind == data.Group || column.Kind == data.List)
}

// FieldLabel words a problem's field: "attacks.1.damage" is "Attacks 2, Damage".
func FieldLabel(table data.Column, field string) string {
	label, column := "", *table.Element
	for step := range strings.SplitSeq(field, ".") {
		if item, err := strconv.Atoi(step); err == nil && column.Kind == data.List {
			label, column = label+" "+strconv.Itoa(item+1), *column.Element
		} else if inner, ok := column.Column(step); ok {
			label, column = label+", "+cmp.Or(inner.Label, step), inner
		} else {
			return field
		}
	}
	return strings.TrimPrefix(label, ", ")
}
