package homebrew

import (
	"reflect"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/table"
)

// Outcome is a book with packs applied. Its tables are always valid.
type Outcome struct {
	Book
	// Faults says why each entry that is not in play was left out.
	Faults map[Source][]data.Problem
	// Conflicts are rows that several packs change.
	Conflicts []Conflict
	// AlsoHidden are rows that went because they need a hidden row.
	AlsoHidden []Casualty
}

// Source names an entry: its pack's position among those applied, and its key.
type Source struct {
	Pack int
	Key
}

// Conflict lists the packs that change one row. The last of them wins.
type Conflict struct {
	Key
	Packs []int
}

// Casualty is a row that was hidden along with the row that it needs.
type Casualty struct {
	Name  string
	Needs Key
}

// Leaving an entry out can strand others that name it. Past this many rounds
// of that, no entry is trusted.
const maxRounds = 12

type change struct {
	*decodedRow
	pack     int
	packName string
	// overruled is set when a later change has the same key.
	overruled bool
	// replaces is set when the book has a row with its key.
	replaces bool
}

func (c *change) source() Source { return Source{c.pack, c.entry.Key} }

// Apply lays packs over the book in order. An entry that would break the
// book's own checks is left out, and the rest still apply.
func (b Book) Apply(packs ...*Pack) Outcome {
	faults := map[Source][]data.Problem{}
	var changes []change
	for i, pack := range packs {
		changes = slices.Grow(changes, len(pack.Entries))
		for at := range pack.Entries {
			e := &pack.Entries[at]
			if e.Book != b.ID {
				continue
			}
			if row := b.decode(e); row.problems != nil {
				faults[Source{i, e.Key}] = row.problems
			} else {
				changes = append(changes, change{decodedRow: row, pack: i, packName: pack.Name})
			}
		}
	}
	for round := 1; len(changes) > 0; round++ {
		trial := newTrial(b, changes)
		problems := trial.problems()
		if problems == nil {
			return Outcome{trial.Book, faults, trial.conflicts, trial.casualties}
		}
		trial.blame(problems, faults, round == maxRounds)
		changes = slices.DeleteFunc(changes, func(c change) bool { return faults[c.source()] != nil })
	}
	return Outcome{Book: b, Faults: faults}
}

// Try reports what would keep each of some entries out of play.
func (b Book) Try(entries ...Entry) [][]data.Problem { return b.TryIn("Draft", entries...) }

// TryIn is Try for a named pack, since a book may hold rows of one pack to
// rules that it waives between packs, such as that ranges never overlap.
func (b Book) TryIn(pack string, entries ...Entry) [][]data.Problem {
	faults := b.Apply(&Pack{Name: pack, Entries: entries}).Faults
	problems := make([][]data.Problem, len(entries))
	for i, e := range entries {
		problems[i] = faults[Source{Key: e.Key}]
	}
	return problems
}

// trial is one attempt at applying changes.
type trial struct {
	Book
	changes []change
	// winners holds, by table and id, the last change to each row.
	winners    map[string]map[string]*change
	hidden     map[Key]bool
	conflicts  []Conflict
	casualties []Casualty
}

func newTrial(b Book, changes []change) *trial {
	t := &trial{Book: b.copied(), changes: changes, winners: map[string]map[string]*change{}, hidden: map[Key]bool{}}
	contested := map[Key]int{}
	for i := range changes {
		c := &changes[i]
		key, winners := c.entry.Key, t.winners[c.entry.Table]
		if winners == nil {
			winners = make(map[string]*change, runLength(changes[i:]))
			t.winners[key.Table] = winners
		}
		earlier := winners[key.ID]
		if winners[key.ID], c.overruled, c.replaces = c, false, false; earlier == nil {
			continue
		}
		if earlier.overruled = true; earlier.pack != c.pack {
			if _, listed := contested[key]; !listed {
				contested[key] = len(t.conflicts)
				t.conflicts = append(t.conflicts, Conflict{key, []int{earlier.pack}})
			}
			conflict := &t.conflicts[contested[key]]
			conflict.Packs = append(conflict.Packs, c.pack)
		}
	}
	for _, column := range t.schema.Columns {
		if t.winners[column.Name] != nil {
			t.rebuild(column)
		}
	}
	for len(t.hidden) > 0 && t.hideDependants() {
	}
	return t
}

// runLength counts the changes in a row that are to the first one's table.
func runLength(changes []change) (count int) {
	for count < len(changes) && changes[count].entry.Table == changes[0].entry.Table {
		count++
	}
	return count
}

// rebuild keeps a replaced row in its place, and puts new rows last.
func (t *trial) rebuild(column data.Column) {
	old, winners := t.slice(column), t.winners[column.Name]
	most := old.Len() + len(winners)
	rows := reflect.MakeSlice(column.Type, most, most)
	mark, _ := column.Element.Column("pack")
	count := 0
	place := func(c *change) {
		if c.entry.Hides() {
			t.hidden[c.entry.Key] = true
			return
		}
		row := rows.Index(count)
		row.Set(c.value)
		row.FieldByIndex(mark.Index).SetString(c.packName)
		count++
	}
	copied := 0
	copyUpTo := func(end int) { count += reflect.Copy(rows.Slice(count, most), old.Slice(copied, end)) }
	for i, row := range t.Rows(column.Name) {
		if c := winners[row.Identity().ID]; c != nil {
			copyUpTo(i)
			place(c)
			copied, c.replaces = i+1, true
		}
	}
	copyUpTo(old.Len())
	for i := range t.changes {
		if c := &t.changes[i]; c.entry.Table == column.Name && !c.overruled && !c.replaces {
			place(c)
		}
	}
	old.Set(rows.Slice3(0, count, count))
}

func (t *trial) problems() []data.Problem {
	if problems := t.brokenLinks(); problems != nil {
		return problems
	}
	problems := t.Set.Validate()
	for _, column := range t.schema.Columns {
		if IsRandomTables(column) {
			problems = append(problems, table.CallProblems(t.slice(column).Interface().([]table.Table), column.Name)...)
		}
	}
	if len(problems) == 0 {
		return nil
	}
	return problems
}

// IsRandomTables reports whether a table's rows are plain random tables.
func IsRandomTables(column data.Column) bool { return column.Type == reflect.TypeFor[[]table.Table]() }

// blame faults at least one change. A problem in a row that no pack wrote is
// put down to the changes in its table, or else to hiding, or else to all.
func (t *trial) blame(problems []data.Problem, faults map[Source][]data.Problem, everything bool) {
	named := false
	for _, p := range problems {
		if c := t.winners[p.Table][p.Row]; c != nil {
			source := c.source()
			faults[source], named = append(faults[source], p), true
		}
	}
	first := problems[0]
	suspects := []func(change) bool{
		func(c change) bool { return c.entry.Table == first.Table },
		func(c change) bool { return c.entry.Hides() },
		func(change) bool { return true },
	}
	if everything {
		suspects = suspects[2:]
	} else if named {
		return
	}
	for _, suspect := range suspects {
		if !slices.ContainsFunc(t.changes, suspect) {
			continue
		}
		for _, c := range t.changes {
			if suspect(c) && faults[c.source()] == nil {
				faults[c.source()] = []data.Problem{{Table: c.entry.Table, Row: c.entry.ID, Message: "it would break " + first.Error()}}
			}
		}
		return
	}
}
