package store

import (
	"errors"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
)

// These errors read as the end of a sentence that begins with a record's name.
var (
	ErrMissing  = errors.New("is not saved on this device")
	ErrDamaged  = errors.New("is damaged")
	ErrNewer    = errors.New("was made by a newer version of the manual")
	ErrConflict = errors.New("was changed in another tab")
)

// Ref names a record, and the save of it that the holder has seen.
type Ref struct {
	ID       string
	Revision int
	sum      uint32
}

// Header is what a list shows of a record, read without decoding its body.
type Header struct {
	Ref
	Kind         string
	Version      int
	Updated      time.Time
	Name, Detail string
	// Size is the length in bytes of the stored text.
	Size int
	// Fault is ErrDamaged or ErrNewer when the record cannot be opened.
	Fault error
	// Binned is zero unless the record is in the bin.
	Binned Binned

	key string
}

// Binned says when and why a record went to the bin.
type Binned struct {
	Reason Reason    `json:"reason"`
	At     time.Time `json:"at"`
}

// Reason is why a record is in the bin.
type Reason string

// The ways into the bin.
const (
	Deleted    Reason = "deleted"
	Replaced   Reason = "replaced"
	Conflicted Reason = "conflict"
	Unreadable Reason = "unreadable"
)

// Record is a header and its JSON body. When the stored text itself is broken,
// Version is 0 and Body is all of that text.
type Record struct {
	Header
	Body string
	// Partial marks a record that came in a kind's compact form.
	Partial bool
}

// Title is the record's name, or failing that its id.
func (h Header) Title() string {
	if h.Name == "" {
		return "Unnamed (" + h.ID + ")"
	}
	return h.Name
}

const (
	livePrefix   = "record/"
	binPrefix    = "bin/"
	layout       = "1"
	headerFields = 7
)

func liveKey(kind, id string) string { return livePrefix + kind + "/" + id }

// binKey holds all that the bin adds, so the stored text moves there unchanged.
func binKey(h Header, slot string) string {
	return binPrefix + h.Kind + "/" + strings.Join([]string{
		h.ID, string(h.Binned.Reason), strconv.FormatInt(h.Binned.At.Unix(), 10), slot,
	}, "~")
}

func parseKey(key string) Header {
	_, path, _ := strings.Cut(key, "/")
	slash := strings.LastIndexByte(path, '/')
	h := Header{Kind: path[:max(slash, 0)], key: key}
	h.ID = path[slash+1:]
	if parts := strings.Split(h.ID, "~"); len(parts) == 4 {
		at, _ := strconv.ParseInt(parts[2], 10, 64)
		h.ID, h.Binned = parts[0], Binned{Reason(parts[1]), time.Unix(at, 0).UTC()}
	}
	return h
}

// text is the stored form: one line of tab-separated fields, then the body.
func (r Record) text() string {
	if r.Version == 0 {
		return r.Body
	}
	return strings.Join(append(r.numbers(), strconv.Quote(r.Name), strconv.Quote(r.Detail)), "\t") + "\n" + r.Body
}

// numbers are the fields that the stored form starts with.
func (h Header) numbers() []string {
	return []string{
		layout, strconv.Itoa(h.Version), strconv.Itoa(h.Revision), strconv.FormatInt(h.Updated.Unix(), 10), strconv.FormatUint(uint64(h.sum), 10),
	}
}

// parseRecord salvages what it can of a broken record, so that it can be named.
func parseRecord(key, text string) Record {
	r := Record{Header: parseKey(key), Body: text}
	r.Size, r.Fault = len(text), ErrDamaged
	line, body, _ := strings.Cut(text, "\n")
	fields := strings.Split(line, "\t")
	if n, err := strconv.Atoi(fields[0]); err == nil && n > 1 && len(fields) > 1 {
		r.Fault = ErrNewer
		return r
	}
	if len(fields) != headerFields || fields[0] != layout {
		return r
	}
	r.Name, _ = strconv.Unquote(fields[5])
	r.Detail, _ = strconv.Unquote(fields[6])
	var numbers [4]int64
	for i := range numbers {
		var err error
		if numbers[i], err = strconv.ParseInt(fields[i+1], 10, 64); err != nil {
			return r
		}
	}
	r.Revision, r.Updated = int(numbers[1]), time.Unix(numbers[2], 0).UTC()
	if sum := crc32.ChecksumIEEE([]byte(body)); numbers[0] >= 1 && int64(sum) == numbers[3] {
		r.Version, r.Body, r.sum, r.Fault = int(numbers[0]), body, sum, nil
	}
	return r
}
