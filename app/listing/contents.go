// Package listing draws a long list that can be searched, filtered and sorted.
// It knows nothing of any book: rows are numbered, and their owner describes
// and draws them by number.
package listing

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"wasteland/app/ui"
)

// Contents describes the rows, in the order in which their book prints them.
type Contents struct {
	Count int
	Name  func(row int) string
	// Words is any other text that finds the row. It may be nil.
	Words func(row int) string
	// Section heads the row's group until a sort is chosen. It may be nil.
	Section func(row int) string
	// Draw is called only for the rows on show. Row gives the usual layout.
	Draw    func(row int) *ui.Node
	Filters []Filter
	// Sorts follow the two that every list has: the book's order, and by name.
	Sorts []Sort
}

// plain reports whether the rows are only searched, with nothing to sort or filter by.
func (c *Contents) plain() bool { return len(c.Sorts)+len(c.Filters) == 0 }

// Filter narrows the list to one option at a time.
type Filter struct {
	// ID names the filter in the address.
	ID, Label string
	Options   []ui.Option
	// Match is asked at every drawing, so its answer may change.
	Match func(row int, value string) bool
}

// Sort orders the list by a figure.
type Sort struct {
	ID, Label string
	Key       func(row int) float64
	HighFirst bool
}

// Query is what the reader has asked of a list.
type Query struct {
	Text string
	// Chosen holds the value of each filter in use, by its ID.
	Chosen   map[string]string
	Sort     string
	Reversed bool
}

const byName = "name"

// index keeps what is costly to work out, until the rows change.
type index struct {
	Contents
	texts  []string
	orders map[string][]int
}

// find returns the rows that answer the query, in order.
func (x *index) find(query Query) []int {
	words := strings.Fields(Fold(query.Text))
	if len(words) > 0 && x.texts == nil {
		x.foldTexts()
	}
	filters := slices.DeleteFunc(slices.Clone(x.Filters), func(f Filter) bool { return !f.offers(query.Chosen[f.ID]) })
	var found []int
	for _, row := range x.order(query.Sort) {
		lacks := func(word string) bool { return !strings.Contains(x.texts[row], word) }
		refuses := func(f Filter) bool { return !f.Match(row, query.Chosen[f.ID]) }
		if !slices.ContainsFunc(words, lacks) && !slices.ContainsFunc(filters, refuses) {
			found = append(found, row)
		}
	}
	if query.Reversed {
		slices.Reverse(found)
	}
	return found
}

func (f Filter) offers(value string) bool {
	return slices.ContainsFunc(f.Options, func(option ui.Option) bool { return option.Value == value })
}

func (x *index) foldTexts() {
	x.texts = make([]string, x.Count)
	for row := range x.texts {
		text := x.Name(row)
		if x.Words != nil {
			text += " " + x.Words(row)
		}
		x.texts[row] = Fold(text)
	}
}

// Fold drops case and punctuation, so that "ak94" finds the AK-94.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

func (x *index) order(sortID string) []int {
	if rows, known := x.orders[sortID]; known {
		return rows
	}
	rows := make([]int, x.Count)
	for row := range rows {
		rows[row] = row
	}
	compare := x.comparison(sortID)
	slices.SortFunc(rows, func(a, b int) int { return cmp.Or(compare(a, b), a-b) })
	if x.orders == nil {
		x.orders = map[string][]int{}
	}
	x.orders[sortID] = rows
	return rows
}

func (x *index) comparison(sortID string) func(a, b int) int {
	if sortID == byName {
		names := make([]string, x.Count)
		for row := range names {
			names[row] = Fold(x.Name(row))
		}
		return func(a, b int) int { return strings.Compare(names[a], names[b]) }
	}
	sort, found := x.sort(sortID)
	if !found {
		sort = Sort{Key: x.sectionNumbers()}
	}
	keys := make([]float64, x.Count)
	for row := range keys {
		if keys[row] = sort.Key(row); sort.HighFirst {
			keys[row] = -keys[row]
		}
	}
	return func(a, b int) int { return cmp.Compare(keys[a], keys[b]) }
}

func (x *index) sort(id string) (Sort, bool) {
	for _, sort := range x.Sorts {
		if sort.ID == id {
			return sort, true
		}
	}
	return Sort{}, false
}

// sectionNumbers numbers the sections as they first appear, so that a row added
// at the end of its table is listed with its fellows.
func (x *index) sectionNumbers() func(row int) float64 {
	numbers := map[string]int{}
	return func(row int) float64 {
		if x.Section == nil {
			return 0
		}
		section := x.Section(row)
		if numbers[section] == 0 {
			numbers[section] = len(numbers) + 1
		}
		return float64(numbers[section])
	}
}
