package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
)

// Preview is what a sheet would add to a pack.
type Preview struct {
	Rows []Row
	// Ignored lists the headings that match no column.
	Ignored []string
}

// Row is one would-be entry. It is sound if it has no Faults.
type Row struct {
	Line   int
	Name   string
	Entry  homebrew.Entry
	Faults []Fault
}

// Fault is what is wrong with one cell, or with a whole line if Column is "".
type Fault struct {
	Line            int
	Column, Message string
}

func (f Fault) String() string {
	if f.Column == "" {
		return "Line " + strconv.Itoa(f.Line) + ": " + f.Message
	}
	return "Line " + strconv.Itoa(f.Line) + ", " + f.Column + ": " + f.Message
}

// Sound returns the entries that have no faults.
func (p Preview) Sound() []homebrew.Entry {
	entries := make([]homebrew.Entry, 0, len(p.Rows))
	for _, row := range p.Rows {
		if row.Faults == nil {
			entries = append(entries, row.Entry)
		}
	}
	return entries
}

// Read previews CSV, TSV or pasted cells as rows of one of a book's tables.
// Random tables may also be plain lines; title names one that names no title itself.
func Read(book homebrew.Book, table data.Column, title, text string) (Preview, error) {
	text, err := clean(text)
	if err != nil {
		return Preview{}, err
	}
	if homebrew.IsRandomTables(table) {
		return readTables(book, table, title, text)
	}
	places := placesOf(table)
	g, err := readGrid(text, func(cells []string) int { return scoreHeader(places, cells) })
	switch {
	case errors.Is(err, errNoHeader):
		return Preview{}, errors.New("no line near the top names the columns. It needs a header such as: " + ExampleHeader(table))
	case err != nil:
		return Preview{}, err
	case len(g.rows) == 0:
		return Preview{}, errors.New("there are no rows under its header")
	case len(g.rows) > homebrew.MaxEntries:
		return Preview{}, errTooManyRows(len(g.rows))
	}
	im := importer{reader: reader{book, g.separator, map[string]map[string]string{}}, table: table, header: g.header, known: namesakesIn(book, table.Name)}
	if err := im.matchHeader(places); err != nil {
		return Preview{}, err
	}
	im.Rows = make([]Row, 0, len(g.rows))
	for _, l := range g.rows {
		im.Rows = append(im.Rows, im.row(l))
	}
	im.check(book, func(row int, p data.Problem) Fault { return Fault{im.Rows[row].Line, im.heading(p.Field), p.Message} })
	return im.Preview, nil
}

func errTooManyRows(count int) error {
	return fmt.Errorf("it has %d rows, and a pack holds at most %d", count, homebrew.MaxEntries)
}

// scoreHeader counts the columns that a line names. A header must have a name.
func scoreHeader(places []place, cells []string) int {
	fields := map[string]bool{}
	for _, cell := range cells {
		if t, ok := match(places, cell); ok {
			fields[t.field] = true
		}
	}
	if !fields["name"] {
		return 0
	}
	return len(fields)
}

// ExampleHeader names the columns that a sheet must have.
func ExampleHeader(table data.Column) string {
	var names []string
	for _, column := range table.Element.Columns {
		if column.Required && column.Name != "id" {
			names = append(names, column.Name)
		}
	}
	return strings.Join(names, ", ")
}

type importer struct {
	Preview
	reader
	table  data.Column
	header line
	known  namesakes
	// targets has an entry for each heading; its field is "" if it is ignored.
	targets []target
}

func (im *importer) matchHeader(places []place) error {
	for _, heading := range im.header.cells {
		t, ok := match(places, heading)
		if !ok && heading != "" {
			im.Ignored = append(im.Ignored, heading)
		}
		if twin := im.position(t.field); ok && twin >= 0 {
			return fmt.Errorf("the columns %q and %q both mean %s: remove or rename one", im.header.cells[twin], heading, t.field)
		}
		im.targets = append(im.targets, t)
	}
	return nil
}

func (im *importer) position(field string) int {
	return slices.IndexFunc(im.targets, func(t target) bool { return t.field == field })
}

// heading names a problem's column as the sheet does, if the sheet has it.
func (im *importer) heading(field string) string {
	for at := field; at != ""; at = at[:max(0, strings.LastIndexByte(at, '.'))] {
		if i := im.position(at); i >= 0 {
			return im.header.cells[i]
		}
	}
	return homebrew.FieldLabel(im.table, field)
}

func (im *importer) row(l line) Row {
	row, draft := Row{Line: l.number, Name: oneLine(l.cell(im.position("name")))}, homebrew.Blank(*im.table.Element)
	for i, cell := range l.cells {
		switch {
		case cell == "":
		case i >= len(im.targets):
			row.Faults = []Fault{{l.number, "", "it has more cells than the header; put quotation marks round a cell that holds " + strconv.QuoteRune(im.separator)}}
			return row
		case im.targets[i].field != "":
			text, err := im.read(im.targets[i].column, cell)
			if err != nil {
				row.Faults = append(row.Faults, Fault{l.number, im.header.cells[i], err.Error()})
			} else if text != "" {
				im.targets[i].in(draft, *im.table.Element).Text = text
			}
		}
	}
	draft.Part(*im.table.Element, "name").Text = row.Name
	if id := draft.Part(*im.table.Element, "id"); id.Text == "" {
		id.Text = im.known.id(row.Name)
	}
	row.Entry = im.book.Entry(im.table, draft)
	return row
}

// check adds what the book's own checks find, and refuses repeated ids.
func (p *Preview) check(book homebrew.Book, locate func(row int, p data.Problem) Fault) {
	tried, entries := make([]int, 0, len(p.Rows)), make([]homebrew.Entry, 0, len(p.Rows))
	first := make(map[string]int, len(p.Rows))
	for i := range p.Rows {
		row := &p.Rows[i]
		if row.Entry.Row == "" {
			continue
		}
		if line, taken := first[row.Entry.ID]; taken && row.Name != "" {
			row.Faults = append(row.Faults, Fault{row.Line, "", "line " + strconv.Itoa(line) + " has the same name or id"})
		} else if len(row.Entry.Row) > homebrew.MaxRowBytes {
			row.Faults = append(row.Faults, Fault{row.Line, "", "it is over " + strconv.Itoa(homebrew.MaxRowBytes/1000) + " KB"})
		} else {
			first[row.Entry.ID] = row.Line
			tried, entries = append(tried, i), append(entries, row.Entry)
		}
	}
	for i, problems := range book.Try(entries...) {
		row := &p.Rows[tried[i]]
		known := slices.Clone(row.Faults)
		for _, problem := range problems {
			fault := locate(tried[i], problem)
			if !slices.ContainsFunc(known, func(f Fault) bool { return f.Line == fault.Line && f.Column == fault.Column }) {
				row.Faults = append(row.Faults, fault)
			}
		}
	}
}
