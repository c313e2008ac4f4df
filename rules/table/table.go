// Package table holds random tables: dice, and a row for each range of totals.
package table

import (
	"strconv"

	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Row is one result of a Table.
type Row struct {
	ID    string `json:"id,omitempty" doc:"Id. Needed only if rules or saves name this row"`
	Range Range  `json:"range" doc:"Range. The totals that give this row, such as 01-35"`
	Text  string `json:"text" doc:"Result"`
}

// Table is a plain rollable table.
type Table struct {
	data.Row
	Dice dice.Expr `json:"dice" doc:"Dice. What is rolled on the table"`
	Rows []Row     `json:"rows" doc:"Rows"`
}

// Index returns the position of the row for total, or -1 if there are no rows.
func (t Table) Index(total int) int {
	return Nearest(len(t.Rows), func(i int) Range { return t.Rows[i].Range }, total)
}

// Lookup returns the row for total. A total past either end gives the row at
// that end, and a table with no rows gives the zero Row.
func (t Table) Lookup(total int) Row {
	if i := t.Index(total); i >= 0 {
		return t.Rows[i]
	}
	return Row{}
}

// Nearest returns which of count ranges holds total or lies closest to it, or
// -1 if count is 0. It serves tables whose rows have columns of their own.
func Nearest(count int, rangeAt func(int) Range, total int) int {
	nearest, least := -1, dice.Unbounded
	for i := range count {
		r := rangeAt(i)
		if r.Contains(total) {
			return i
		}
		edge := min(max(total, r.Low), r.High)
		if distance := max(edge-total, total-edge); distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// Problems reports gaps, overlaps and repeated row ids. The table is itself a
// row of the data table called tableName.
func (t Table) Problems(tableName string) []data.Problem {
	var problems []data.Problem
	report := func(field, message string) {
		problems = append(problems, data.Problem{Table: tableName, Row: t.ID, Field: field, Message: message})
	}
	ranges, ids := make([]Range, len(t.Rows)), map[string]bool{}
	for i, row := range t.Rows {
		ranges[i] = row.Range
		if row.ID != "" && ids[row.ID] {
			report("rows."+strconv.Itoa(i)+".id", "another row already has the id "+strconv.Quote(row.ID))
		}
		ids[row.ID] = true
	}
	for _, fault := range CheckRanges(t.Dice, ranges) {
		if len(t.Rows) == 0 {
			report("rows", fault.Message)
		} else {
			report("rows."+strconv.Itoa(fault.Index)+".range", fault.Message)
		}
	}
	return problems
}
