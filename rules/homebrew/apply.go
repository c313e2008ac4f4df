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
	Source
	packName string
	// row is the zero Value for an entry that hides.
	row reflect.Value
}

// Apply lays packs over the book in order. An entry that would break the
// book's own checks is left out, and the rest still apply.
func (b Book) Apply(packs ...*Pack) Outcome {
	faults := map[Source][]data.Problem{}
	var changes []change
	for i, pack := range packs {
		changes = slices.Grow(changes, len(pack.Entries))
		for _, e := range pack.Entries {
			if e.Book != b.ID {
				continue
			}
			if row := b.decode(e); row.problems != nil {
				faults[Source{i, e.Key}] = row.problems
			} else {
				changes = append(changes, change{Source{i, e.Key}, pack.Name, row.value})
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
		changes = slices.DeleteFunc(changes, func(c change) bool { return faults[c.Source] != nil })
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
	// winners holds the position in changes of the last change to each row.
	winners map[Key]int
	hidden  map[Key]bool
	// touched counts the changes to each table.
	touched    map[string]int
	conflicts  []Conflict
	casualties []Casualty
}

func newTrial(b Book, changes []change) *trial {
	t := &trial{Book: b.copied(), changes: changes, winners: make(map[Key]int, len(changes)), hidden: map[Key]bool{}, touched: map[string]int{}}
	contested := map[Key]int{}
	for i, c := range changes {
		if earlier, ok := t.winners[c.Key]; ok && changes[earlier].Pack != c.Pack {
			if _, listed := contested[c.Key]; !listed {
				contested[c.Key] = len(t.conflicts)
				t.conflicts = append(t.conflicts, Conflict{c.Key, []int{changes[earlier].Pack}})
			}
			conflict := &t.conflicts[contested[c.Key]]
			conflict.Packs = append(conflict.Packs, c.Pack)
		}
		t.winners[c.Key] = i
		t.touched[c.Table]++
	}
	for _, column := range t.schema.Columns {
		if t.touched[column.Name] > 0 {
			t.rebuild(column)
		}
	}
	for len(t.hidden) > 0 && t.hideDependants() {
	}
	return t
}

// rebuild keeps a replaced row in its place, and puts new rows last.
func (t *trial) rebuild(column data.Column) {
	old := t.slice(column)
	most := old.Len() + t.touched[column.Name]
	rows := reflect.MakeSlice(column.Type, most, most)
	mark, _ := column.Element.Column("pack")
	count, placed := 0, make([]bool, len(t.changes))
	place := func(at int) {
		c := t.changes[at]
		if placed[at] = true; !c.row.IsValid() {
			t.hidden[c.Key] = true
			return
		}
		rows.Index(count).Set(c.row)
		rows.Index(count).FieldByIndex(mark.Index).SetString(c.packName)
		count++
	}
	copied := 0
	copyUpTo := func(end int) { count += reflect.Copy(rows.Slice(count, most), old.Slice(copied, end)) }
	for i, row := range t.Rows(column.Name) {
		if at, changed := t.winners[Key{t.ID, column.Name, row.Identity().ID}]; changed {
			copyUpTo(i)
			place(at)
			copied = i + 1
		}
	}
	copyUpTo(old.Len())
	for at, c := range t.changes {
		if c.Table == column.Name && !placed[at] && t.winners[c.Key] == at {
			place(at)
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
		if at, ok := t.winners[Key{t.ID, p.Table, p.Row}]; ok {
			source := t.changes[at].Source
			faults[source], named = append(faults[source], p), true
		}
	}
	first := problems[0]
	suspects := []func(change) bool{
		func(c change) bool { return c.Table == first.Table },
		func(c change) bool { return !c.row.IsValid() },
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
			if suspect(c) && faults[c.Source] == nil {
				faults[c.Source] = []data.Problem{{Table: c.Table, Row: c.ID, Message: "it would break " + first.Error()}}
			}
		}
		return
	}
}
