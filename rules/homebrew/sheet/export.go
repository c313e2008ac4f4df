// Package sheet moves table rows to and from spreadsheets and pasted text.
package sheet

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
	"wasteland/rules/table"
)

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\ufeff"

// CSV writes rows of a table, safe to open in a spreadsheet and to import again.
func CSV(column data.Column, rows []data.Entry) string {
	var grid [][]string
	if homebrew.IsRandomTables(column) {
		grid = resultGrid(rows)
	} else {
		drafts := make([]*homebrew.Draft, len(rows))
		for i, row := range rows {
			drafts[i] = homebrew.DraftOf(column, row)
		}
		grid = make([][]string, 1+len(rows))
		addColumns(grid, "", *column.Element, drafts)
	}
	return Write(grid)
}

// Write makes a CSV file of cells. Pass text that users wrote through Guard.
func Write(grid [][]string) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	_ = writer.WriteAll(grid) // a Builder takes every write
	return byteOrderMark + text.String()
}

// addColumns spreads a column over the grid, as "attacks.2.damage" and the like.
// Optional parts of a list's items that no row uses are left out.
func addColumns(grid [][]string, path string, column data.Column, drafts []*homebrew.Draft) {
	parts := func(i int, inner data.Column) []*homebrew.Draft {
		found := make([]*homebrew.Draft, len(drafts))
		for row, d := range drafts {
			if i < len(d.Parts) {
				found[row] = d.Parts[i]
			} else {
				found[row] = homebrew.Blank(inner)
			}
		}
		return found
	}
	switch {
	case path == ".pack":
	case column.Kind == data.Group:
		for i, field := range column.Columns {
			addColumns(grid, path+"."+field.Name, field, parts(i, field))
		}
	case !homebrew.IsCell(column):
		for i := 0; slices.ContainsFunc(drafts, func(d *homebrew.Draft) bool { return i < len(d.Parts) }); i++ {
			addColumns(grid, path+"."+strconv.Itoa(i+1), *column.Element, parts(i, *column.Element))
		}
	case strings.Count(path, ".") == 1 || slices.ContainsFunc(drafts, func(d *homebrew.Draft) bool { return !d.Empty() }):
		grid[0] = append(grid[0], path[1:])
		for row, d := range drafts {
			grid[row+1] = append(grid[row+1], cellText(column, d))
		}
	}
}

func cellText(column data.Column, d *homebrew.Draft) string {
	switch {
	case column.Kind == data.Number:
		return d.Text
	case column.Kind == data.List:
		items := d.Lines()
		for i, item := range items {
			items[i] = strings.ReplaceAll(item, "|", `\|`)
		}
		return Guard(strings.Join(items, " | "))
	case column.Type == reflect.TypeFor[table.Range]():
		return rangeText(d.Text)
	}
	return Guard(d.Text)
}

// rangeText uses a dash that a spreadsheet will not take for a date or a minus.
func rangeText(text string) string { return Guard(strings.ReplaceAll(text, "-", "–")) }

// resultGrid gives random tables a line for each result.
func resultGrid(rows []data.Entry) [][]string {
	grid := [][]string{{"id", "name", "dice", "range", "result", "result id", "ruling"}}
	for _, row := range rows {
		t := row.(*table.Table)
		for _, result := range t.Rows {
			grid = append(grid, []string{
				Guard(t.ID), Guard(t.Name), Guard(t.Dice.String()), rangeText(result.Range.String()), Guard(result.Text), Guard(result.ID), Guard(t.Ruling),
			})
		}
	}
	return grid
}

// Guard puts an apostrophe before text that a spreadsheet would run as a
// formula, or turn into a number or a date, as it does ".22" and "30-06".
func Guard(text string) string {
	if risky(strings.TrimLeft(text, "'")) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if strings.HasPrefix(text, "'") && risky(strings.TrimLeft(text, "'")) {
		return text[1:]
	}
	return text
}

func risky(text string) bool {
	if start := strings.TrimLeftFunc(text, unicode.IsSpace); start != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(start)[0]) {
		return true
	}
	number, err := strconv.Atoi(text)
	unchanged := err == nil && strconv.Itoa(number) == text
	return text != "" && !unchanged && strings.Trim(text, "0123456789.,-/:%") == ""
}
