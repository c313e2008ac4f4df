package store

import (
	"encoding/json"
	"errors"
)

// Codec tells the store about the Go type of a kind, which is saved as JSON.
type Codec[T any] struct {
	// Title gives the name and the one line under it that lists show. It is
	// the only required field.
	Title func(*T) (name, detail string)
	// Check refuses a value that would break the app. It runs on every load,
	// save and import, so it must be quick and must not depend on table rows.
	Check func(*T) error
	// Marshal replaces json.Marshal, for a large value that caches its JSON.
	Marshal func(*T) ([]byte, error)
	// Reread replaces json.Unmarshal, for a large value, where the body is one
	// that this device saved in this format and its checksum holds.
	Reread func(value *T, body string)
	// Lines gives the facts that previews show and compare.
	Lines func(*T) []Line
	// Compact and Expand are the small form that QR codes carry. Printed codes
	// last, so Expand reads every form that Compact has ever written.
	Compact func(*T) (small []byte, leavesOut []string)
	Expand  func(small []byte) (*T, error)
	// Refill copies what Compact leaves out, such as notes, from the saved
	// value into one that a QR code is about to replace it with.
	Refill func(received, saved *T)
}

// Type loads and saves the records of one kind.
type Type[T any] struct{ *Kind }

// Define joins a kind to its Go type.
func Define[T any](kind Kind, c Codec[T]) Type[T] {
	kind.codec = codec{
		blank:   func() any { return new(T) },
		marshal: json.Marshal,
		title:   func(v any) (string, string) { return c.Title(v.(*T)) },
		check:   func(any) error { return nil },
		lines:   func(any) []Line { return nil },
	}
	if c.Check != nil {
		kind.codec.check = func(v any) error { return c.Check(v.(*T)) }
	}
	if c.Marshal != nil {
		kind.codec.marshal = func(v any) ([]byte, error) { return c.Marshal(v.(*T)) }
	}
	if c.Reread != nil {
		kind.codec.reread = func(v any, body string) { c.Reread(v.(*T), body) }
	}
	if c.Lines != nil {
		kind.codec.lines = func(v any) []Line { return c.Lines(v.(*T)) }
	}
	if c.Compact != nil {
		kind.codec.compact = func(v any) ([]byte, []string) { return c.Compact(v.(*T)) }
		kind.codec.expand = func(small []byte) (any, error) { return c.Expand(small) }
	}
	if c.Refill != nil {
		kind.codec.refill = func(received, saved any) { c.Refill(received.(*T), saved.(*T)) }
	}
	return Type[T]{&kind}
}

// Load reads a record. The value is never nil: after an error it is the zero
// value. Keep the Ref to save with.
func (t Type[T]) Load(s *Store, id string) (*T, Ref, error) {
	value := new(T)
	ref, err := s.load(t.Kind, id, value)
	if err != nil {
		value = new(T)
	}
	return value, ref, err
}

// Save writes a value and advances ref; a zero Ref makes a new record. Full or
// blocked storage is not an error: the value stays in memory, under a Warning.
//
// If another tab has saved since ref was read, the value goes to the bin, value
// and ref become the other tab's, and the error is ErrConflict.
func (t Type[T]) Save(s *Store, ref *Ref, value *T) error {
	err := s.save(t.Kind, ref, value)
	if errors.Is(err, ErrConflict) {
		if theirs, current, loadErr := t.Load(s, ref.ID); loadErr == nil {
			*value, *ref = *theirs, current
		}
	}
	return err
}

// Update changes the latest save of a record, and so cannot conflict. A damaged
// singleton moves to the bin and starts again.
func (t Type[T]) Update(s *Store, id string, change func(*T)) (*T, error) {
	value, ref, err := t.Load(s, id)
	if err != nil && (!t.Singleton || !errors.Is(err, ErrDamaged)) {
		return value, err
	}
	change(value)
	return value, t.Save(s, &ref, value)
}

// Record wraps a value that is not saved, to be shared or exported. A zero Ref
// gives it a new id.
func (t Type[T]) Record(s *Store, ref Ref, value *T) (Record, error) {
	return s.next(t.Kind, ref, value)
}

// Decode reads the value in a record.
func (t Type[T]) Decode(r Record) (*T, error) {
	value := new(T)
	return value, t.decode(r, value)
}
