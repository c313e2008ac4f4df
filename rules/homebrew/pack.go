// Package homebrew lays packs of a table's own rows over the books' tables.
// docs/homebrew.md describes the format.
package homebrew

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/data"
)

// Limits on one pack.
const (
	MaxEntries  = 5_000
	MaxRowBytes = 200_000
)

// Pack is a named set of changes to any books' tables.
type Pack struct {
	Name    string  `json:"name"`
	About   string  `json:"about,omitempty"`
	Entries []Entry `json:"entries"`
}

// Key names one row of one book.
type Key struct {
	Book  string `json:"book"`
	Table string `json:"table"`
	ID    string `json:"id"`
}

// Entry adds a row, replaces the row that has its id, or with no Row hides it.
type Entry struct {
	Key
	Row Row `json:"row,omitempty"`
}

// Row is a row as compact JSON, in the schema of its table.
type Row string

// MarshalJSON returns the row itself.
func (r Row) MarshalJSON() ([]byte, error) { return []byte(r), nil }

// UnmarshalJSON keeps an object as text.
func (r *Row) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return errors.New("a row must be a set of named columns")
	}
	var compact, escaped bytes.Buffer
	err := json.Compact(&compact, text)
	json.HTMLEscape(&escaped, compact.Bytes()) // as encoding/json would, so that equal rows are equal text
	*r = Row(escaped.String())
	return err
}

// Hides reports whether the entry takes a row out of its table.
func (e Entry) Hides() bool { return e.Row == "" }

// Name reads the name in the row, or failing that returns the id.
func (e Entry) Name() string {
	var row data.Row
	if json.Unmarshal([]byte(e.Row), &row) != nil || row.Name == "" {
		return e.ID
	}
	return row.Name
}

// Find returns the position of the entry for a row, or -1.
func (p *Pack) Find(key Key) int {
	return slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Key == key })
}

// Put adds entries, each in the place of any that has its key.
func (p *Pack) Put(entries ...Entry) {
	p.Entries = slices.Clone(p.Entries)
	for _, entry := range entries {
		if at := p.Find(entry.Key); at >= 0 {
			p.Entries[at] = entry
		} else {
			p.Entries = append(p.Entries, entry)
		}
	}
}

// Remove drops the entry for a row.
func (p *Pack) Remove(key Key) {
	p.Entries = slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool { return e.Key == key })
}

// Check tests the pack's outline. Its rows are tested when it is applied, so
// that one bad row never locks its author out of the rest.
func (p *Pack) Check() error {
	if strings.TrimSpace(p.Name) == "" {
		return errors.New("a pack needs a name")
	}
	if len(p.Entries) > MaxEntries {
		return fmt.Errorf("a pack holds at most %d entries, and this has %d", MaxEntries, len(p.Entries))
	}
	for i, e := range p.Entries {
		if !data.IsID(e.Book) || !data.IsID(strings.ToLower(e.Table)) || !data.IsID(e.ID) {
			return fmt.Errorf("entry %d needs a book, a table and an id of small letters, digits and hyphens", i+1)
		}
		if len(e.Row) > MaxRowBytes {
			return fmt.Errorf("the entry %s is over %d KB", e.ID, MaxRowBytes/1000)
		}
	}
	return nil
}

// Marshal is json.Marshal for a checked pack, without scanning every row again.
func (p *Pack) Marshal() ([]byte, error) {
	text, err := json.Marshal(Pack{Name: p.Name, About: p.About, Entries: []Entry{}})
	if err != nil {
		return nil, err
	}
	text = bytes.TrimSuffix(text, []byte("]}"))
	for i, e := range p.Entries {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, `{"book":"`+e.Book+`","table":"`+e.Table+`","id":"`+e.ID+`"`...)
		if !e.Hides() {
			text = append(append(text, `,"row":`...), e.Row...)
		}
		text = append(text, '}')
	}
	return append(text, "]}"...), nil
}
