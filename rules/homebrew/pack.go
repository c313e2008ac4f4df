// Package homebrew lays packs of a table's own rows over the books' tables.
// docs/homebrew.md describes the format.
package homebrew

import (
	"bytes"
	"cmp"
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
	for row := data.PartsOf(string(e.Row)); row.Next(); {
		if row.Name == "name" && row.Value[0] == '"' {
			return cmp.Or(data.Unquote(row.Value), e.ID)
		}
	}
	return e.ID
}

// Find returns the position of the entry for a row, or -1. A pack written by
// hand may have two, and then the later one plays.
func (p *Pack) Find(key Key) int {
	for i := len(p.Entries) - 1; i >= 0; i-- {
		if p.Entries[i].is(&key) {
			return i
		}
	}
	return -1
}

// is compares ids first, since a pack's entries mostly share book and table.
func (e *Entry) is(key *Key) bool { return e.ID == key.ID && e.Key == *key }

// Put adds entries, each in the place of any that has its key. It returns the
// rows that were written over with something different.
func (p *Pack) Put(entries ...Entry) (displaced []Entry) {
	arriving := make(map[Key]Entry, len(entries))
	for _, e := range entries {
		arriving[e.Key] = e
	}
	p.Entries = append(make([]Entry, 0, len(p.Entries)+len(entries)), p.Entries...)
	for i, old := range slices.Backward(p.Entries) {
		if e, replaces := arriving[old.Key]; replaces {
			if p.Entries[i] = e; e != old && !old.Hides() {
				displaced = append(displaced, old)
			}
			delete(arriving, e.Key)
		}
	}
	slices.Reverse(displaced)
	for _, given := range entries {
		if e, isNew := arriving[given.Key]; isNew {
			p.Entries = append(p.Entries, e)
			delete(arriving, e.Key)
		}
	}
	return displaced
}

// Remove drops the entry for a row.
func (p *Pack) Remove(key Key) {
	p.Entries = slices.Clone(p.Entries)
	for at := p.Find(key); at >= 0; at = p.Find(key) {
		p.Entries = slices.Delete(p.Entries, at, at+1)
	}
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
	for i := range p.Entries {
		e := &p.Entries[i]
		asBefore := i > 0 && e.Book == p.Entries[i-1].Book && e.Table == p.Entries[i-1].Table
		if !data.IsID(e.ID) || !asBefore && (!data.IsID(e.Book) || !data.IsID(strings.ToLower(e.Table))) {
			return fmt.Errorf("entry %d needs a book, a table and an id of small letters, digits and hyphens", i+1)
		}
		if len(e.Row) > MaxRowBytes {
			return fmt.Errorf("the entry %s is over %d KB", e.ID, MaxRowBytes/1000)
		}
	}
	return nil
}

// Reread is json.Unmarshal for what Marshal wrote, without checking it again.
func (p *Pack) Reread(text string) {
	for pack := data.PartsOf(text); pack.Next(); {
		switch pack.Name {
		case "name":
			p.Name = data.Unquote(pack.Value)
		case "about":
			p.About = data.Unquote(pack.Value)
		case "entries":
			p.Entries = make([]Entry, 0, strings.Count(pack.Value, `{"book":`))
			for entries := data.PartsOf(pack.Value); entries.Next(); {
				p.Entries = append(p.Entries, rereadEntry(entries.Value))
			}
		}
	}
}

func rereadEntry(text string) (e Entry) {
	for entry := data.PartsOf(text); entry.Next(); {
		switch entry.Name {
		case "book":
			e.Book = data.Unquote(entry.Value)
		case "table":
			e.Table = data.Unquote(entry.Value)
		case "id":
			e.ID = data.Unquote(entry.Value)
		case "row":
			e.Row = Row(entry.Value)
		}
	}
	return e
}

// Marshal is json.Marshal for a checked pack, without scanning every row again.
func (p *Pack) Marshal() ([]byte, error) {
	text, err := json.Marshal(Pack{Name: p.Name, About: p.About, Entries: []Entry{}})
	if err != nil {
		return nil, err
	}
	size := 0
	for i := range p.Entries {
		e := &p.Entries[i]
		size += len(`{"book":"","table":"","id":"","row":},`) + len(e.Book) + len(e.Table) + len(e.ID) + len(e.Row)
	}
	text = slices.Grow(bytes.TrimSuffix(text, []byte("]}")), size+len("]}"))
	var last Key
	var opening string
	for i := range p.Entries {
		e := &p.Entries[i]
		if i > 0 {
			text = append(text, ',')
		}
		if e.Book != last.Book || e.Table != last.Table {
			last, opening = e.Key, `{"book":"`+e.Book+`","table":"`+e.Table+`","id":"`
		}
		text = append(append(append(text, opening...), e.ID...), '"')
		if !e.Hides() {
			text = append(append(text, `,"row":`...), e.Row...)
		}
		text = append(text, '}')
	}
	return append(text, "]}"...), nil
}
