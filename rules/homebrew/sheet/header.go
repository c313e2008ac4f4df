package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
)

// maxItems bounds the number in a heading such as "Attack 3 damage".
const maxItems = 200

// synonyms are headings that GMs use, and the column or label that each means.
var synonyms = [...][2]string{
	{"price", "cost"}, {"caps", "cost"}, {"dmg", "damage"}, {"hitpoints", "hp"}, {"speed", "move"},
	{"notes", "description"}, {"desc", "description"}, {"numberappearing", "group"}, {"magazine", "capacity"},
}

// target is the cell of a row that a heading stands for.
type target struct {
	column data.Column
	// steps lead to it: the position of a column in its group, or of an item in its list.
	steps []int
	// field is the path as problems give it.
	field string
}

// place is a cell of the schema, with -1 in steps for each list on the way.
type place struct {
	target
	// spellings are its full paths; nicknames are shorter and yield to them.
	spellings, nicknames []string
}

// fold reduces a heading or a name to its small letters and digits.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func placesOf(table data.Column) []place {
	places := walk(place{target: target{column: *table.Element}, spellings: []string{""}})
	for i := range places {
		if places[i].field == "name" {
			places[i].nicknames = append(places[i].nicknames, "item", "title")
			places[i].nicknames = append(places[i].nicknames, withSingulars(table.Name, table.Label)...)
		}
	}
	return places
}

func withSingulars(name, label string) []string {
	name, label = fold(name), fold(label)
	return slices.Compact([]string{name, label, strings.TrimSuffix(name, "s"), strings.TrimSuffix(label, "s"), strings.TrimSuffix(name, "es")})
}

func walk(at place) (places []place) {
	switch {
	case homebrew.IsCell(at.column):
		return []place{at}
	case at.column.Kind == data.List:
		at.column, at.steps, at.field = *at.column.Element, append(slices.Clip(at.steps), -1), at.field+".#"
		return walk(at)
	}
	for i, field := range at.column.Columns {
		names := []string{fold(field.Name), fold(field.Label)}
		if field.Kind == data.List {
			names = withSingulars(field.Name, field.Label)
		}
		inner := place{target: target{field, append(slices.Clip(at.steps), i), strings.TrimPrefix(at.field+"."+field.Name, ".")}}
		for _, outer := range at.spellings {
			for _, name := range slices.Compact(names) {
				inner.spellings = append(inner.spellings, outer+name)
			}
		}
		if inner.nicknames = names; i == 0 { // "Attack" alone means an attack's first column, its name
			inner.nicknames = slices.Concat(names, at.spellings)
		}
		places = append(places, walk(inner)...)
	}
	return places
}

// match finds the cell that a heading means, by name or by label.
func match(places []place, heading string) (target, bool) {
	heading, _, _ = strings.Cut(heading, "(") // "Cost (caps)"
	whole := fold(heading)
	words := strings.Join(strings.FieldsFunc(whole, unicode.IsDigit), "")
	if words == "" {
		return target{}, false
	}
	numbers := strings.FieldsFunc(heading, func(r rune) bool { return !unicode.IsDigit(r) })
	meant := words
	for _, synonym := range synonyms {
		if words == synonym[0] {
			meant = synonym[1]
		}
	}
	for _, p := range places {
		if p.field == strings.TrimSpace(heading) {
			return p.numbered(nil)
		}
	}
	for _, fits := range []func(place) bool{
		func(p place) bool { return slices.Contains(p.spellings, words) },
		func(p place) bool { return slices.Contains(p.spellings, meant) },
		func(p place) bool { return slices.Contains(p.nicknames, meant) },
	} {
		for _, p := range places {
			if !fits(p) {
				continue
			}
			if found, ok := p.numbered(numbers); ok {
				return found, true
			}
		}
	}
	return target{}, false
}

// numbered fills in which item of each list is meant: the first, unless told.
func (p place) numbered(numbers []string) (target, bool) {
	t := target{p.column, slices.Clone(p.steps), p.field}
	for i, step := range t.steps {
		if step >= 0 {
			continue
		}
		item := 1
		if len(numbers) > 0 {
			item, _ = strconv.Atoi(numbers[0])
			numbers = numbers[1:]
		}
		if item < 1 || item > maxItems {
			return t, false
		}
		t.steps[i], t.field = item-1, strings.Replace(t.field, "#", strconv.Itoa(item-1), 1)
	}
	return t, len(numbers) == 0
}

// in returns the target's cell in a draft, lengthening lists to reach it.
func (t target) in(d *homebrew.Draft, column data.Column) *homebrew.Draft {
	for _, step := range t.steps {
		if column.Kind == data.Group {
			column = column.Columns[step]
		} else {
			for column = *column.Element; len(d.Parts) <= step; {
				d.Parts = append(d.Parts, homebrew.Blank(column))
			}
		}
		d = d.Parts[step]
	}
	return d
}
