package table

import (
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// MaxCalls bounds the rolls that one result can set off.
const MaxCalls = 200

// A call is "[[2d6]]" or "[[Table name]]" in a row's text. It is rolled along
// with the row, where bare dice wait to be tapped.
func cutCall(text string) (before, call, after string, found bool) {
	before, rest, opened := strings.Cut(text, "[[")
	call, after, closed := strings.Cut(rest, "]]")
	if !opened || !closed {
		return text, "", "", false
	}
	return before, strings.TrimSpace(call), after, true
}

// callable finds tables by id, or by name in any letter case.
type callable map[string]int

func index(tables []Table) callable {
	found := make(callable, 2*len(tables))
	for i := range tables {
		found[strings.ToLower(tables[i].Name)] = i
	}
	for i := range tables {
		found[tables[i].ID] = i
	}
	return found
}

func (c callable) find(call string) (int, bool) {
	i, ok := c[strings.ToLower(call)]
	return i, ok
}

// Expand replaces each call in a row's text with its result.
func Expand(text string, tables []Table, source random.Source) string {
	if !strings.Contains(text, "[[") {
		return text
	}
	names := index(tables)
	var done strings.Builder
	for range MaxCalls {
		before, call, after, found := cutCall(text)
		if !found {
			break
		}
		done.WriteString(before)
		text = after
		if i, ok := names.find(call); ok {
			text = tables[i].Lookup(tables[i].Dice.Total(source)).Text + after
		} else if roll, err := dice.Parse(call); err == nil {
			done.WriteString(strconv.Itoa(roll.Total(source)))
		} else {
			done.WriteString(call)
		}
	}
	return done.String() + text
}

// Unrolled writes a row's text for reading: "[[2d6]]" as "2d6", and a call to
// a table as its name in brackets.
func Unrolled(text string, tables []Table) string {
	if !strings.Contains(text, "[[") {
		return text
	}
	names := index(tables)
	var done strings.Builder
	for {
		before, call, after, found := cutCall(text)
		if i, ok := names.find(call); found && ok {
			call = "[" + tables[i].Name + "]"
		}
		done.WriteString(before + call)
		if text = after; !found {
			return done.String()
		}
	}
}

// CallProblems reports calls that lead nowhere, round in a circle, or to more
// than MaxCalls rolls. The tables are the rows of the data table tableName.
func CallProblems(tables []Table, tableName string) []data.Problem {
	w := callWalk{tables: tables, names: index(tables), tableName: tableName, calls: make([]int, len(tables))}
	for i := range tables {
		w.visit(i)
	}
	return w.problems
}

type callWalk struct {
	tables    []Table
	names     callable
	tableName string
	// calls is the most rolls that each table can take, or 0 before its visit.
	calls    []int
	path     []step
	problems []data.Problem
}

type step struct{ table, row int }

func (w *callWalk) report(at step, message string) {
	w.problems = append(w.problems, data.Problem{
		Table: w.tableName, Row: w.tables[at.table].ID, Field: "rows." + strconv.Itoa(at.row) + ".text", Message: message,
	})
}

func (w *callWalk) visit(table int) int {
	if w.calls[table] > 0 {
		return w.calls[table]
	}
	for i, earlier := range w.path {
		if earlier.table == table {
			w.reportCircle(w.path[i:])
			return 1
		}
	}
	if len(w.path) > MaxCalls {
		return MaxCalls + 1
	}
	most := 0
	for row := range w.tables[table].Rows {
		w.path = append(w.path, step{table, row})
		most = max(most, w.visitRow(step{table, row}))
		w.path = w.path[:len(w.path)-1]
	}
	w.calls[table] = 1 + most
	return 1 + most
}

func (w *callWalk) visitRow(at step) (calls int) {
	for _, call, rest, found := cutCall(w.tables[at.table].Rows[at.row].Text); found; _, call, rest, found = cutCall(rest) {
		if next, ok := w.names.find(call); ok {
			calls += w.visit(next)
		} else if _, err := dice.Parse(call); err == nil {
			calls++
		} else {
			w.report(at, "[["+call+"]] is neither dice nor the name of a table")
		}
	}
	if calls > MaxCalls {
		w.report(at, "this result can set off more than "+strconv.Itoa(MaxCalls)+" rolls")
	}
	return min(calls, MaxCalls+1)
}

func (w *callWalk) reportCircle(circle []step) {
	names := ""
	for _, at := range circle {
		names += w.tables[at.table].Name + " → "
	}
	for _, at := range circle {
		w.report(at, "tables cannot call each other in a circle: "+names+w.tables[circle[0].table].Name)
	}
}
