package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Limits on what is imported.
const (
	MaxBytes   = 5_000_000
	maxColumns = 1_000
	// The header must come within this many lines of the top.
	maxPreamble = 30
)

// ErrTooBig is for callers that can check a file's size before reading it.
var ErrTooBig = errors.New("it is over 5 MB; split it into smaller sheets")

var errNoHeader = errors.New("no header row")

// line is one row of a sheet, with the number of the line that it starts on.
type line struct {
	number int
	cells  []string
}

func (l line) cell(i int) string {
	if i < 0 || i >= len(l.cells) {
		return ""
	}
	return l.cells[i]
}

type grid struct {
	separator rune
	header    line
	rows      []line
}

// clean refuses what is not text, and settles line ends and spaces.
func clean(text string) (string, error) {
	switch {
	case len(text) > MaxBytes:
		return "", ErrTooBig
	case strings.HasPrefix(text, "PK\x03\x04") || strings.HasPrefix(text, "%PDF") || strings.Contains(text, "\x00"):
		return "", errors.New("it is not plain text: save the sheet as CSV UTF-8, or copy its cells and paste them")
	case strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark)) == "":
		return "", errors.New("there is nothing in it")
	}
	for _, swap := range [][2]string{{byteOrderMark, ""}, {"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	if at := strings.IndexRune(text, '\ufffd'); at >= 0 {
		return "", fmt.Errorf("line %d has letters that are not UTF-8: save the sheet as CSV UTF-8, or copy its cells and paste them", 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}

// readGrid takes as the header the line that scores best under any separator.
func readGrid(text string, score func(cells []string) int) (grid, error) {
	var found grid
	best := 0
	for _, separator := range "\t,;|" {
		top, _ := split(text, separator, true, maxPreamble)
		for _, l := range top {
			if points := score(l.cells[:min(len(l.cells), maxColumns)]); points > best {
				found, best = grid{separator: separator, header: l}, points
			}
		}
	}
	if best == 0 {
		return found, errNoHeader
	}
	if len(found.header.cells) > maxColumns {
		return found, fmt.Errorf("it has over %d columns", maxColumns)
	}
	lines, err := split(text, found.separator, false, len(text))
	if errors.Is(err, csv.ErrBareQuote) { // 6" Knife, as cells are pasted
		lines, err = split(text, found.separator, true, len(text))
	}
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		return found, fmt.Errorf("a cell on line %d starts with a quotation mark and does not end with one", fault.StartLine)
	}
	for _, l := range lines {
		if l.number > found.header.number && !slices.Equal(l.cells, found.header.cells) {
			found.rows = append(found.rows, l)
		}
	}
	return found, nil
}

// split returns up to limit lines that are not blank or only rules.
func split(text string, separator rune, lazy bool, limit int) (lines []line, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, lazy, -1
	reader.TrimLeadingSpace = separator != '\t'
	for len(lines) < limit {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return lines, err
		}
		blank := true
		for i, cell := range cells {
			cells[i] = unguard(strings.TrimSpace(cell))
			blank = blank && strings.Trim(cells[i], "-:`") == ""
		}
		if number, _ := reader.FieldPos(0); !blank {
			lines = append(lines, line{number, cells})
		}
	}
	return lines, nil
}
