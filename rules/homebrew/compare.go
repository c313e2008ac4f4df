package homebrew

import (
	"cmp"
	"reflect"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// A figure is compared only if this many printed rows have it.
const fewestToCompare = 4

// Mark is one row's value of a figure.
type Mark struct {
	Name  string
	Value float64
}

// Standing is where a row falls among the printed ones, by one figure.
type Standing struct {
	data.Measure
	// Printed is in rising order; Below and Level count those under and at the value.
	Printed      []Mark
	Below, Level int
}

// Nearest returns the printed row that is closest in value.
func (s Standing) Nearest() Mark {
	return slices.MinFunc(s.Printed, func(a, b Mark) int {
		return cmp.Compare(max(a.Value-s.Value, s.Value-a.Value), max(b.Value-s.Value, s.Value-b.Value))
	})
}

// Scale holds the figures of a printed table.
type Scale struct {
	table data.Column
	marks map[string][]Mark
}

// Scale measures every row of a table.
func (b Book) Scale(table data.Column) Scale {
	scale := Scale{table, map[string][]Mark{}}
	for _, row := range b.Rows(table.Name) {
		for _, m := range b.measures(table, row) {
			scale.marks[m.Label] = append(scale.marks[m.Label], Mark{row.Identity().Name, m.Value})
		}
	}
	for _, marks := range scale.marks {
		slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Value, b.Value) })
	}
	return scale
}

// Place compares a row of the book in with the scale's rows.
func (s Scale) Place(in Book, row data.Entry) (standings []Standing) {
	for _, m := range in.measures(s.table, row) {
		standing := Standing{Measure: m, Printed: s.marks[m.Label]}
		for _, mark := range standing.Printed {
			if mark.Value < m.Value-1e-9 {
				standing.Below++
			} else if mark.Value < m.Value+1e-9 {
				standing.Level++
			}
		}
		if len(standing.Printed) >= fewestToCompare {
			standings = append(standings, standing)
		}
	}
	return standings
}

// measures gives the book's own figures, each number, and the mean of any dice.
func (b Book) measures(table data.Column, row data.Entry) (found []data.Measure) {
	if IsRandomTables(table) {
		return nil
	}
	if measurer, ok := b.Set.(data.Measurer); ok {
		found = measurer.Measures(row)
	}
	for _, column := range table.Element.Columns {
		switch value := reflect.ValueOf(row).Elem().FieldByIndex(column.Index); {
		case value.IsZero() || value.Kind() == reflect.Pointer:
		case column.Kind == data.Number && value.CanInt():
			found = append(found, data.Measure{Label: column.Label, Value: float64(value.Int())})
		case column.Type == reflect.TypeFor[dice.Expr]():
			if odds, err := value.Interface().(dice.Expr).Odds(); err == nil {
				found = append(found, data.Measure{Label: column.Label + ", on average", Value: odds.Mean()})
			}
		}
	}
	return slices.DeleteFunc(found, func(m data.Measure) bool { return m.Value == 0 })
}
