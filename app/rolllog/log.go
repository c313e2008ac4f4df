// Package rolllog remembers the latest rolls across reloads and tabs.
package rolllog

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/store"
)

// Limit is how many rolls are kept.
const Limit = 200

// MaxFaces is how many of a roll's dice are kept, and drawn.
const MaxFaces = 24

const storageKey = "log"

// Entry is one roll. The boot script writes the same fields.
type Entry struct {
	Label string `json:"label,omitempty"`
	// Dice is the expression, such as "2d6+1".
	Dice  string `json:"dice,omitempty"`
	Total int    `json:"total"`
	Faces []Face `json:"faces,omitempty"`
	// Working says in words how the total came about, or what it had to be.
	Working string `json:"working,omitempty"`
	// Verdict is a word or two, such as "Pass" or "Miss", coloured by Tone.
	Verdict string `json:"verdict,omitempty"`
	Tone    Tone   `json:"tone,omitempty"`
	// Text is what the roll gave, such as a table's row.
	Text string `json:"text,omitempty"`
	// Row names the table's row, so that it can be lit up.
	Row string `json:"row,omitempty"`
	// Real marks faces that were read off real dice.
	Real bool `json:"real,omitempty"`
}

// Face is one die as it fell.
type Face struct {
	// Sides is 0 for a die that is not numbered from 1, such as a Fudge die.
	Sides   int  `json:"sides"`
	Value   int  `json:"value"`
	Dropped bool `json:"dropped,omitempty"`
}

// Tone is whether a verdict is good news for whoever rolled.
type Tone string

// The tones.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
)

// String words the entry on one line.
func (e Entry) String() string {
	line := strings.TrimSpace(e.Dice + " = " + strconv.Itoa(e.Total))
	if e.Label != "" {
		line = e.Label + ": " + line
	}
	if e.Working != "" {
		line += " (" + e.Working + ")"
	}
	for _, part := range []string{e.Verdict, e.Text} {
		if part != "" {
			line += " — " + part
		}
	}
	if e.Real {
		line += " [real dice]"
	}
	return line
}

// Log keeps one line of JSON a roll, newest first, so that adding a roll
// encodes only that roll.
type Log struct {
	// Added is told of each new entry, and whether to show it or only speak it.
	Added func(entry Entry, shown bool, again func())

	storage  store.Backend
	lines    []string
	loaded   bool
	decoded  map[string]Entry
	watchers []*func()
}

// New opens the log that storage holds.
func New(storage store.Backend) *Log {
	return &Log{storage: storage}
}

// Show logs a roll and raises the result card. Again, if not nil, repeats it.
func (l *Log) Show(entry Entry, again func()) { l.add(entry, true, again) }

// Record logs a roll that its tool displays itself. Screen readers still hear it.
func (l *Log) Record(entry Entry) { l.add(entry, false, nil) }

func (l *Log) add(entry Entry, shown bool, again func()) {
	entry.Faces = entry.Faces[:min(len(entry.Faces), MaxFaces)]
	line, _ := json.Marshal(entry) // Strings and numbers always encode.
	l.load()
	l.save(append([]string{string(line)}, l.lines[:min(len(l.lines), Limit-1)]...))
	if l.Added != nil {
		l.Added(entry, shown, again)
	}
}

// Latest returns up to count entries, newest first.
func (l *Log) Latest(count int) []Entry {
	l.load()
	var entries []Entry
	decoded := map[string]Entry{}
	for _, line := range l.lines[:min(len(l.lines), count)] {
		entry, known := l.decoded[line]
		if known || json.Unmarshal([]byte(line), &entry) == nil {
			entries, decoded[line] = append(entries, entry), entry
		}
	}
	l.decoded = decoded
	return entries
}

// Text is the whole log, oldest first, for pasting elsewhere.
func (l *Log) Text() string {
	var text strings.Builder
	entries := l.Latest(Limit)
	for i := len(entries) - 1; i >= 0; i-- {
		text.WriteString(entries[i].String() + "\n")
	}
	return text.String()
}

// Clear empties the log, and returns a way to bring it back.
func (l *Log) Clear() (undo func()) {
	l.load()
	cleared := l.lines
	l.save(nil)
	return func() { l.save(append(l.lines, cleared...)) }
}

// Changed takes note that another tab wrote to storage.
func (l *Log) Changed(key string) {
	if key == storageKey || key == "" {
		l.loaded = false
		l.notify()
	}
}

// Watch calls changed whenever the entries change, until stop is called.
func (l *Log) Watch(changed func()) (stop func()) {
	l.watchers = append(l.watchers, &changed)
	return func() {
		l.watchers = slices.DeleteFunc(l.watchers, func(watcher *func()) bool { return watcher == &changed })
	}
}

func (l *Log) notify() {
	for _, changed := range l.watchers {
		(*changed)()
	}
}

func (l *Log) load() {
	if l.loaded {
		return
	}
	text, _ := l.storage.Get(storageKey)
	l.lines, l.loaded = strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }), true
}

func (l *Log) save(lines []string) {
	l.lines = lines
	_ = l.storage.Set(storageKey, strings.Join(lines, "\n")) // Without storage the log lasts until the tab closes.
	l.notify()
}
