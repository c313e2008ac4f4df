package store

import (
	"errors"
	"slices"
)

// Verdict says how an arriving record stands to what is saved.
type Verdict int

// The verdicts. Diverged means that revision and date disagree on which is later.
const (
	Fresh Verdict = iota
	Same
	Newer
	Older
	Diverged
	Refused
)

// Choice is what Import does with an arriving record.
type Choice int

// The choices. Take moves the saved record, if there is one, to the bin.
const (
	Skip Choice = iota
	Take
	KeepBoth
)

// Arrival is a record from a file or a link. When it is Refused, Fault says why.
type Arrival struct {
	Record
	Verdict Verdict
	// Saved is the record that has the same id on this device, if any.
	Saved Record
	// Choice starts as the one that loses nothing.
	Choice Choice
}

// Change is one Line that differs. Before or After is "" where it is absent.
type Change struct{ Label, Before, After string }

var errTwice = errors.New("appears twice in the file")

// Preview checks records and compares them with what is saved. It writes nothing.
func (s *Store) Preview(records []Record) []Arrival {
	arrivals, next := make([]Arrival, len(records)), s.Previewer()
	for i, r := range records {
		arrivals[i] = next(r)
	}
	return arrivals
}

// Previewer is Preview for one file's records in turn, so that a page can
// breathe between them.
func (s *Store) Previewer() func(Record) Arrival {
	seen := map[string]bool{}
	return func(r Record) Arrival {
		if key := liveKey(r.Kind, r.ID); r.Binned.Reason == "" && r.Fault == nil {
			if seen[key] {
				r.Fault = errTwice
			}
			seen[key] = true
		}
		return s.judge(r)
	}
}

func (s *Store) judge(arriving Record) Arrival {
	kind := s.Kind(arriving.Kind)
	r, err := arriving, ErrNewer
	if kind != nil {
		r, err = kind.Current(arriving)
	}
	if err != nil {
		arriving.Fault = err
		return Arrival{Record: arriving, Verdict: Refused}
	}
	if kind.ReceivedAt != "" {
		return Arrival{Record: r}
	}
	if r.Binned.Reason != "" {
		if s.holds(binPrefix+r.Kind+"/"+r.ID+"~", r) {
			return Arrival{Record: r, Verdict: Same}
		}
		return Arrival{Record: r, Choice: Take}
	}
	saved, exists := s.Get(r.Kind, r.ID)
	if !exists {
		return Arrival{Record: r, Choice: Take}
	}
	if r.Partial {
		r = kind.refill(r, saved)
	}
	a := Arrival{Record: r, Saved: saved, Verdict: compare(kind, r, saved)}
	switch {
	case a.Verdict == Newer:
		a.Choice = Take
	case a.Verdict == Diverged && !kind.Singleton && !s.holds(livePrefix+r.Kind+"/", r):
		a.Choice = KeepBoth
	}
	return a
}

// holds reports whether an earlier import already left a copy of r under prefix.
func (s *Store) holds(prefix string, r Record) bool {
	return slices.ContainsFunc(s.under(prefix), func(h *Header) bool { return h.sum == r.sum && h.Revision == r.Revision })
}

func compare(kind *Kind, r, saved Record) Verdict {
	if saved.Body == r.Body {
		return Same
	}
	current, err := kind.Current(saved)
	order := r.Updated.Compare(saved.Updated)
	switch {
	case errors.Is(err, ErrNewer):
		return Older
	case err != nil:
		return Newer
	case current.Body == r.Body, r.Partial && r.Revision == saved.Revision && order == 0:
		return Same
	case kind.Singleton: // each device counts its own revisions under the same id
		return Diverged
	case r.Revision > saved.Revision && order >= 0,
		r.Revision == saved.Revision && order == 0: // the whole of what a QR code brought in part
		return Newer
	case r.Revision < saved.Revision && order <= 0:
		return Older
	}
	return Diverged
}

// Import carries out each arrival's Choice, and returns the records as stored.
func (s *Store) Import(arrivals []Arrival) []Header {
	var stored []Header
	for _, a := range arrivals {
		switch {
		case a.Verdict == Refused || a.Choice == Skip:
			continue
		case a.Binned.Reason != "":
			s.write(binKey(a.Header, s.newID()), a.text())
		case a.Choice == KeepBoth:
			a.ID = s.newID()
			fallthrough
		default:
			s.makeWayFor(a.Record)
			s.put(a.Record)
		}
		stored = append(stored, a.Header)
	}
	s.announce("")
	return stored
}

// Changes lists how two versions of a record differ, by name and by Lines.
func (k *Kind) Changes(before, after Record) []Change {
	var changes []Change
	old := k.Lines(before)
	for _, line := range k.Lines(after) {
		change := Change{Label: line.Label, After: line.Value}
		if at := slices.IndexFunc(old, func(l Line) bool { return l.Label == line.Label }); at >= 0 {
			change.Before = old[at].Value
			old = slices.Delete(old, at, at+1)
		}
		if change.Before != change.After {
			changes = append(changes, change)
		}
	}
	for _, line := range old {
		changes = append(changes, Change{Label: line.Label, Before: line.Value})
	}
	if renamed := (Change{"Name", before.Name, after.Name}); before.Name != after.Name && !slices.Contains(changes, renamed) {
		changes = slices.Insert(changes, 0, renamed)
	}
	return changes
}
