package store

import (
	"encoding/json"
	"errors"
	"reflect"
)

// These are generic in a pointer, because Go compiles one copy of the code for
// all pointer types, and another for each struct.
type (
	// Codec tells the store about the Go type of a kind, which is saved as JSON.
	Codec[T any] = CodecOf[*T]
	// Type loads and saves the records of one kind.
	Type[T any] = TypeOf[*T]
)

// CodecOf is the Codec for what P points to.
type CodecOf[P any] struct {
	// Title gives the name and the one line under it that lists show. It is
	// the only required field.
	Title func(P) (name, detail string)
	// Check refuses a value that would break the app. It runs on every load,
	// save and import, so it must be quick and must not depend on table rows.
	Check func(P) error
	// Marshal replaces json.Marshal, for a large value that caches its JSON.
	Marshal func(P) ([]byte, error)
	// Reread replaces json.Unmarshal, for a large value, where the body is one
	// that this device saved in this format and its checksum holds.
	Reread func(value P, body string)
	// Lines gives the facts that previews show and compare.
	Lines func(P) []Line
	// Compact and Expand are the small form that QR codes carry. Printed codes
	// last, so Expand reads every form that Compact has ever written.
	Compact func(P) (small []byte, leavesOut []string)
	Expand  func(small []byte) (P, error)
	// Refill copies what Compact leaves out, such as notes, from the saved
	// value into one that a QR code is about to replace it with.
	Refill func(received, saved P)
}

// TypeOf is the Type for what P points to.
type TypeOf[P any] struct{ *Kind }

// Define joins a kind to its Go type.
func Define[P any](kind Kind, c CodecOf[P]) TypeOf[P] {
	pointer := reflect.TypeFor[P]()
	kind.codec = codec{
		blank:   func() any { return reflect.New(pointer.Elem()).Interface() },
		marshal: json.Marshal,
		title:   func(v any) (string, string) { return c.Title(v.(P)) },
		check:   func(any) error { return nil },
		lines:   func(any) []Line { return nil },
	}
	if c.Check != nil {
		kind.codec.check = func(v any) error { return c.Check(v.(P)) }
	}
	if c.Marshal != nil {
		kind.codec.marshal = func(v any) ([]byte, error) { return c.Marshal(v.(P)) }
	}
	if c.Reread != nil {
		kind.codec.reread = func(v any, body string) { c.Reread(v.(P), body) }
	}
	if c.Lines != nil {
		kind.codec.lines = func(v any) []Line { return c.Lines(v.(P)) }
	}
	if c.Compact != nil {
		kind.codec.compact = func(v any) ([]byte, []string) { return c.Compact(v.(P)) }
		kind.codec.expand = func(small []byte) (any, error) { return c.Expand(small) }
	}
	if c.Refill != nil {
		kind.codec.refill = func(received, saved any) { c.Refill(received.(P), saved.(P)) }
	}
	return TypeOf[P]{&kind}
}

// Load reads a record. The value is never nil: after an error it is the zero
// value. Keep the Ref to save with.
func (t TypeOf[P]) Load(s *Store, id string) (P, Ref, error) {
	value := t.codec.blank()
	ref, err := s.load(t.Kind, id, value)
	if err != nil {
		value = t.codec.blank()
	}
	return value.(P), ref, err
}

// Save writes a value and advances ref; a zero Ref makes a new record. Full or
// blocked storage is not an error: the value stays in memory, under a Warning.
//
// If another tab has saved since ref was read, the value goes to the bin, value
// and ref become the other tab's, and the error is ErrConflict.
func (t TypeOf[P]) Save(s *Store, ref *Ref, value P) error {
	err := s.save(t.Kind, ref, value)
	if errors.Is(err, ErrConflict) {
		if theirs, current, loadErr := t.Load(s, ref.ID); loadErr == nil {
			reflect.ValueOf(value).Elem().Set(reflect.ValueOf(theirs).Elem())
			*ref = current
		}
	}
	return err
}

// Update changes the latest save of a record, and so cannot conflict. A damaged
// singleton moves to the bin and starts again.
func (t TypeOf[P]) Update(s *Store, id string, change func(P)) (P, error) {
	value, ref, err := t.Load(s, id)
	if err != nil && (!t.Singleton || !errors.Is(err, ErrDamaged)) {
		return value, err
	}
	change(value)
	return value, t.Save(s, &ref, value)
}

// Record wraps a value that is not saved, to be shared or exported. A zero Ref
// gives it a new id.
func (t TypeOf[P]) Record(s *Store, ref Ref, value P) (Record, error) {
	return s.next(t.Kind, ref, value)
}

// Decode reads the value in a record.
func (t TypeOf[P]) Decode(r Record) (P, error) {
	value := t.codec.blank()
	return value.(P), t.decode(r, value)
}
