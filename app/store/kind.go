package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"time"
	"unicode/utf8"
)

// Kind describes one sort of record. Make one with Define.
type Kind struct {
	// ID is permanent, such as "2145/character".
	ID string
	// Label and Plural name it to the user: "2145 character", "2145 characters".
	Label, Plural string
	// Migrations[n] turns a body of format version n+1 into version n+2. Every
	// change of format adds one, so that an older release leaves the record
	// alone; it is nil when old bodies decode as they are.
	Migrations []func(body []byte) ([]byte, error)
	// Address is the site path that opens a record, without the base path.
	Address func(id string) string
	// Singleton marks records with fixed ids, such as drafts and settings.
	// One that was never saved reads as its zero value.
	Singleton bool
	// ReceivedAt is the site path of a page that acts on this kind's links
	// itself. Such a record is a message: it is applied, and never kept.
	ReceivedAt string
	// Idle, if set, tells from a record's detail line why it is not in use, as
	// "finished", or gives "". Lists fold each such group away, and offer to bin it.
	Idle func(detail string) string
	// Kept, if set, is told of a record that came alone from another device, once
	// this one holds the same.
	Kept func(s *Store, id string)

	codec codec
}

// Line is one labelled fact about a record. Two versions of a record are
// compared label by label.
type Line struct{ Label, Value string }

// codec is a Codec with its type erased, so that the store is compiled once.
type codec struct {
	blank   func() any
	marshal func(any) ([]byte, error)
	reread  func(value any, body string)
	title   func(any) (name, detail string)
	check   func(any) error
	lines   func(any) []Line
	compact func(any) ([]byte, []string)
	expand  func([]byte) (any, error)
	refill  func(received, saved any)
}

// Version is the format version that this release writes.
func (k *Kind) Version() int { return len(k.Migrations) + 1 }

// decode fills value from a record's body, of this or any earlier version.
func (k *Kind) decode(r Record, value any) error {
	if r.Version > k.Version() {
		return ErrNewer
	}
	if r.Fault != nil {
		return r.Fault
	}
	if saved := r.key != ""; saved && r.Version == k.Version() && k.codec.reread != nil {
		k.codec.reread(value, r.Body)
	} else if err := k.unmarshal(r, value); err != nil {
		return damage(err)
	}
	if err := k.codec.check(value); err != nil {
		return damage(err)
	}
	return nil
}

func (k *Kind) unmarshal(r Record, value any) error {
	body := []byte(r.Body)
	for _, migrate := range k.Migrations[r.Version-1:] {
		if migrate == nil {
			continue
		}
		var err error
		if body, err = migrate(body); err != nil {
			return err
		}
	}
	return plainJSONError(json.Unmarshal(body, value))
}

// encode makes a record, without id, revision or time, of a checked value.
func (k *Kind) encode(value any) (Record, error) {
	body, err := k.codec.marshal(value)
	if err != nil {
		return Record{}, err
	}
	if !utf8.Valid(body) { // the browser would store other bytes, and the checksum would fail
		return Record{}, errors.New("it holds text that is not UTF-8")
	}
	r := Record{Body: string(body)}
	r.Kind, r.Version, r.sum = k.ID, k.Version(), crc32.ChecksumIEEE(body)
	r.Name, r.Detail = k.codec.title(value)
	return r, nil
}

// Current checks a record and returns it in this release's format.
func (k *Kind) Current(r Record) (_ Record, err error) {
	defer refuseOnPanic(&err)
	value := k.codec.blank()
	if err := k.decode(r, value); err != nil {
		return r, err
	}
	return k.rewrite(r, value)
}

// refuseOnPanic guards the doors by which other people's data comes in.
func refuseOnPanic(err *error) {
	if recover() != nil {
		*err = damage(errors.New("its contents make no sense"))
	}
}

func (k *Kind) rewrite(old Record, value any) (Record, error) {
	k.codec.lines(value) // a preview will call this, outside refuseOnPanic
	r, err := k.encode(value)
	r.ID, r.Revision, r.Updated, r.Binned, r.Partial = old.ID, old.Revision, old.Updated, old.Binned, old.Partial
	return r, err
}

// Lines summarises a record. An unreadable record has none.
func (k *Kind) Lines(r Record) []Line {
	value := k.codec.blank()
	if k.decode(r, value) != nil {
		return nil
	}
	return k.codec.lines(value)
}

// Compact returns the small form of a record for a QR code, and names what
// that form leaves out. It returns nil when the kind has no such form.
func (k *Kind) Compact(r Record) (small []byte, leavesOut []string) {
	value := k.codec.blank()
	if k.codec.compact == nil || k.decode(r, value) != nil {
		return nil, nil
	}
	return k.codec.compact(value)
}

// Expand gives r the body that Compact's small form stands for.
func (k *Kind) Expand(r Record, small []byte) (_ Record, err error) {
	defer refuseOnPanic(&err)
	r.Partial = true
	if r.Version > k.Version() || k.codec.expand == nil {
		return r, ErrNewer
	}
	value, err := k.codec.expand(small)
	if err == nil {
		err = k.codec.check(value)
	}
	if err == nil {
		r, err = k.rewrite(r, value)
	}
	if err != nil {
		return r, damage(err)
	}
	return r, nil
}

// refill completes a partial record from the saved one.
func (k *Kind) refill(partial, saved Record) Record {
	received, kept := k.codec.blank(), k.codec.blank()
	if k.codec.refill == nil || k.decode(partial, received) != nil || k.decode(saved, kept) != nil {
		return partial
	}
	k.codec.refill(received, kept)
	if whole, err := k.rewrite(partial, received); err == nil && k.codec.check(received) == nil {
		return whole
	}
	return partial
}

func damage(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// plainJSONError keeps Go's type names out of what users read.
func plainJSONError(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("a JSON %s is not what belongs here", wrong.Value)
		}
		return fmt.Errorf("%q cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	if date, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("%.40q is not a date in the form 2027-01-31T20:00:00Z", date.Value)
	}
	return err
}
