package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/homebrew"
	"wasteland/rules/table"
)

// pasted is a random table as it was written, before any checks.
type pasted struct {
	id, name, dice, ruling string
	results                []result
	faults                 []Fault
}

type result struct {
	line           int
	span, text, id string
}

func readTables(book homebrew.Book, column data.Column, title, text string) (Preview, error) {
	var preview Preview
	var tables []*pasted
	g, err := readGrid(text, func(cells []string) int { return matchResults(cells).score() })
	switch {
	case errors.Is(err, errNoHeader):
		tables = []*pasted{readLines(text)}
		for i, r := range tables[0].results {
			tables[0].results[i].text = unquote(r.text)
		}
	case err != nil:
		return preview, err
	default:
		tables, preview.Ignored = readResults(g)
	}
	if len(tables) == 0 || len(tables[0].results) == 0 {
		return preview, errors.New("there are no results in it")
	}
	if len(tables) > homebrew.MaxEntries {
		return preview, errTooManyRows(len(tables))
	}
	known := namesakesIn(book, column.Name)
	for _, t := range tables {
		if len(tables) == 1 {
			t.name = cmp.Or(strings.TrimSpace(title), t.name)
		}
		t.name = cmp.Or(oneLine(t.name), known.free("Random table"))
		t.id = cmp.Or(t.id, known.id(t.name))
		entry := book.Entry(column, t.draft(*column.Element))
		preview.Rows = append(preview.Rows, Row{t.results[0].line, t.name, entry, t.faults})
	}
	preview.check(book, func(row int, p data.Problem) Fault {
		if path := strings.Split(p.Field, "."); len(path) == 3 {
			at, _ := strconv.Atoi(path[1])
			return Fault{tables[row].results[at].line, strings.Replace(path[2], "text", "result", 1), p.Message}
		}
		return Fault{preview.Rows[row].Line, p.Field, p.Message}
	})
	return preview, nil
}

// resultColumns holds the position of each column of a sheet of results, or -1.
type resultColumns struct {
	id, name, dice, span, low, high, text, resultID, ruling int
	// roll is the dice that head the ranges' column, as in "d20, Result".
	roll    string
	ignored []string
}

func matchResults(cells []string) resultColumns {
	c := resultColumns{id: -1, name: -1, dice: -1, span: -1, low: -1, high: -1, text: -1, resultID: -1, ruling: -1}
	var unknown []int
	for i, cell := range cells {
		switch fold(cell) {
		case "":
		case "id":
			c.id = i
		case "resultid":
			c.resultID = i
		case "ruling":
			c.ruling = i
		case "name", "table", "title":
			c.name = i
		case "dice", "die":
			c.dice = i
		case "range", "roll":
			c.span = i
		case "low", "min", "from":
			c.low = i
		case "high", "max", "to":
			c.high = i
		case "result", "results", "text", "entry":
			c.text = i
		default:
			if isDice(cell) && c.span < 0 {
				c.span, c.roll = i, cell
			} else {
				unknown = append(unknown, i)
			}
		}
	}
	if c.span < 0 && c.low < 0 && c.name < 0 { // "Dice, Result" heads ranges
		c.span, c.dice = c.dice, -1
	}
	if ranged := c.span >= 0 || c.low >= 0; ranged && c.text < 0 {
		if len(unknown) > 0 && (c.roll == "" || c.span == 0) { // "d20, Encounter"
			c.text, unknown = unknown[0], unknown[1:]
		} else {
			c.text, c.name = c.name, -1
		}
	}
	for _, i := range unknown {
		c.ignored = append(c.ignored, cells[i])
	}
	return c
}

func (c resultColumns) score() (points int) {
	for _, at := range []int{c.id, c.name, c.dice, c.span, c.low, c.high} {
		if at >= 0 && c.text >= 0 {
			points++
		}
	}
	return points
}

func isDice(text string) bool {
	roll, err := dice.Parse(text)
	return err == nil && roll.HasDice() && roll.Label() == ""
}

// readResults starts a new table wherever the id or the name changes.
func readResults(g grid) (tables []*pasted, ignored []string) {
	c := matchResults(g.header.cells)
	byName := map[[2]string]*pasted{}
	var t *pasted
	for _, l := range g.rows {
		if key := [2]string{l.cell(c.id), homebrew.SameName(l.cell(c.name))}; t == nil || key != [2]string{} {
			if t = byName[key]; t == nil {
				t = &pasted{id: key[0], name: l.cell(c.name), dice: c.roll, ruling: l.cell(c.ruling)}
				byName[key], tables = t, append(tables, t)
			}
		}
		t.dice = cmp.Or(t.dice, l.cell(c.dice))
		span := cmp.Or(l.cell(c.span), l.cell(c.low))
		if l.cell(c.high) != "" {
			span += "-" + l.cell(c.high)
		}
		if strings.Join(l.cells[min(len(l.cells), len(g.header.cells)):], "") != "" {
			t.faults = append(t.faults, Fault{l.number, "", "it has more cells than the header"})
		}
		t.results = append(t.results, result{l.number, span, l.cell(c.text), l.cell(c.resultID)})
	}
	return tables, c.ignored
}

func (t *pasted) draft(group data.Column) *homebrew.Draft {
	if !slices.ContainsFunc(t.results, func(r result) bool { return r.span != "" }) {
		first := 1
		if roll, err := dice.Parse(t.dice); err == nil {
			first = roll.Min()
		}
		for i := range t.results {
			t.results[i].span = strconv.Itoa(first + i)
		}
	}
	d := homebrew.Blank(group)
	d.Part(group, "id").Text, d.Part(group, "name").Text = t.id, t.name
	d.Part(group, "dice").Text = cmp.Or(t.dice, t.likelyDice())
	d.Part(group, "ruling").Text = t.ruling
	list, _ := group.Column("rows")
	rows := d.Part(group, "rows")
	for _, r := range t.results {
		if span, err := table.ParseRange(r.span); err == nil {
			r.span = span.String()
		}
		row := homebrew.Blank(*list.Element)
		row.Part(*list.Element, "range").Text, row.Part(*list.Element, "text").Text = r.span, r.text
		row.Part(*list.Element, "id").Text = r.id
		rows.Parts = append(rows.Parts, row)
	}
	return d
}

// likelyDice picks the dice that the ranges span: 2 to 12 is 2d6. A table with
// percentile ranges such as "01" is d100 even if its last line is missing.
func (t *pasted) likelyDice() string {
	low, high, padded := dice.Unbounded, 1, false
	for _, r := range t.results {
		if span, err := table.ParseRange(r.span); err == nil {
			if span.High == dice.Unbounded {
				span.High = span.Low
			}
			low, high = min(low, max(span.Low, 1)), max(high, span.High)
			padded = padded || strings.HasPrefix(r.span, "01")
		}
	}
	switch {
	case padded && high > 20 && high < 100:
		high = 100
	case low > 1 && low <= 4 && high%low == 0 && slices.Contains([]int{4, 6, 8, 10, 12}, high/low):
		return strconv.Itoa(low) + "d" + strconv.Itoa(high/low)
	}
	return "1d" + strconv.Itoa(high)
}
