// Package store keeps everything that any book saves: one key a record, written
// at once, and never lost to another tab, a full disk or a bad import.
// docs/saved-data.md describes the formats.
package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
)

// Store is one tab's view of the saved records. It reads nothing until asked.
type Store struct {
	backend Backend
	now     func() time.Time
	newID   func() string
	kinds   []*Kind

	// listed holds headers in the order of lists. Unread is nil until the first
	// list, and then holds the keys that listed lacks or has out of date.
	listed []*Header
	unread map[string]bool
	// faults holds what only decoding a body revealed.
	faults  map[string]error
	unsaved map[string]unsaved
	notice  string

	watchers   []*func(kind, id string)
	generation int
}

// New returns a Store. newID makes ids of letters and digits that no other
// device will make.
func New(backend Backend, now func() time.Time, newID func() string) *Store {
	return &Store{
		backend: backend,
		now:     func() time.Time { return now().UTC().Truncate(time.Second) },
		newID:   newID,
		faults:  map[string]error{},
		unsaved: map[string]unsaved{},
	}
}

// Register makes kinds known to lists, imports and links.
func (s *Store) Register(kinds ...*Kind) { s.kinds = append(s.kinds, kinds...) }

// Kinds returns the registered kinds in order.
func (s *Store) Kinds() []*Kind { return s.kinds }

// Kind returns the registered kind with that id, or nil.
func (s *Store) Kind(id string) *Kind {
	for _, kind := range s.kinds {
		if kind.ID == id {
			return kind
		}
	}
	return nil
}

// Watch calls changed after any record changes, in this tab or another. Kind
// and id are empty when all may have changed, or only the Warning has.
func (s *Store) Watch(changed func(kind, id string)) (stop func()) {
	s.watchers = append(s.watchers, &changed)
	return func() {
		s.watchers = slices.DeleteFunc(slices.Clone(s.watchers), func(w *func(string, string)) bool { return w == &changed })
	}
}

// Generation rises with every change.
func (s *Store) Generation() int { return s.generation }

// Changed tells the store that another tab wrote a key, or with "" cleared all.
func (s *Store) Changed(key string) {
	switch {
	case key == "":
		s.listed, s.unread = nil, nil
		clear(s.faults)
	case key != lastBackupKey && !strings.HasPrefix(key, livePrefix) && !strings.HasPrefix(key, binPrefix):
		return
	}
	s.touch(key)
	s.Retry()
	s.announce(key)
}

func (s *Store) touch(key string) {
	delete(s.faults, key)
	if s.unread != nil {
		s.unread[key] = true
	}
}

func (s *Store) announce(key string) {
	s.generation++
	h := parseKey(key)
	for _, changed := range s.watchers {
		(*changed)(h.Kind, h.ID)
	}
}

// Get returns a record as it is stored.
func (s *Store) Get(kind, id string) (Record, bool) { return s.read(liveKey(kind, id)) }

// Open returns the record behind a header from any list.
func (s *Store) Open(h Header) (Record, bool) { return s.read(h.key) }

// Stale reports whether a record has changed, come or gone since ref was read.
func (s *Store) Stale(kind string, ref Ref) bool {
	r, ok := s.Get(kind, ref.ID)
	return ok && r.Ref != ref || !ok && ref.Revision != 0
}

func (s *Store) read(key string) (Record, bool) {
	text, ok := s.text(key)
	if !ok {
		return Record{}, false
	}
	return s.parse(key, text), true
}

func (s *Store) parse(key, text string) Record {
	r := parseRecord(key, text)
	if kind := s.Kind(r.Kind); r.Fault == nil && kind != nil && r.Version > kind.Version() {
		r.Fault = ErrNewer
	}
	r.Fault = cmp.Or(r.Fault, s.faults[key])
	return r
}

func (s *Store) load(kind *Kind, id string, value any) (Ref, error) {
	r, ok := s.Get(kind.ID, id)
	if !ok {
		if kind.Singleton {
			return Ref{ID: id}, nil
		}
		return Ref{ID: id}, ErrMissing
	}
	err := kind.decode(r, value)
	if err != nil {
		s.touch(r.key)
		s.faults[r.key] = err
	}
	return r.Ref, err
}

// next makes the record that follows ref.
func (s *Store) next(kind *Kind, ref Ref, value any) (Record, error) {
	if err := kind.codec.check(value); err != nil {
		return Record{}, err
	}
	r, err := kind.encode(value)
	if ref.ID == "" {
		ref.ID = s.newID()
	}
	r.ID, r.Revision, r.Updated = ref.ID, min(ref.Revision+1, maxRevision), s.now()
	return r, err
}

func (s *Store) save(kind *Kind, ref *Ref, value any) error {
	r, err := s.next(kind, *ref, value)
	if err != nil {
		s.tell("A change to this " + kind.Label + " was not saved: " + err.Error() + ". The last save is untouched.")
		return err
	}
	var stored Record
	exists := false
	if r.sum == ref.sum || !s.isStill(kind, *ref) {
		stored, exists = s.Get(kind.ID, r.ID)
	}
	switch {
	case !exists:
	case errors.Is(stored.Fault, ErrNewer) || stored.Version > kind.Version():
		s.tell("“" + stored.Title() + "” " + ErrNewer.Error() + ", so this change was not saved. Reload to update.")
		return ErrNewer
	case stored.Fault != nil:
		s.toBin(stored, Unreadable)
		s.notice = "“" + stored.Title() + "” was damaged. It is kept in the bin."
	case stored.Body == r.Body:
		*ref = stored.Ref
		return nil
	case stored.Ref != *ref:
		s.conflict(r)
		s.announce(stored.key)
		return ErrConflict
	}
	*ref = r.Ref
	s.put(r)
	return nil
}

// isStill reports whether ref is surely the latest save, from the start of its
// stored text alone. A large record then need not be read back at each edit.
func (s *Store) isStill(kind *Kind, ref Ref) bool {
	key := liveKey(kind.ID, ref.ID)
	if s.Unsaved() || s.faults[key] != nil {
		return false
	}
	const numbersLength = 64
	fields := strings.SplitN(s.backend.Start(key, numbersLength), "\t", 6)
	if len(fields) < 6 {
		return false
	}
	current := Header{Ref: ref, Version: kind.Version()}.numbers()
	current[3] = fields[3] // A Ref holds no time.
	return slices.Equal(fields[:5], current)
}

func (s *Store) put(r Record) {
	key := liveKey(r.Kind, r.ID)
	s.write(key, r.text())
	s.announce(key)
}

func (s *Store) conflict(loser Record) {
	s.copyToBin(loser, Conflicted)
	s.notice = "“" + loser.Title() + "” " + ErrConflict.Error() + ". That version is shown; this tab’s is kept in the bin."
}
