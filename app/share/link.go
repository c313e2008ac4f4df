// Package share packs a record into a link's fragment or a QR code, and reads
// it back. docs/saved-data.md describes the format.
package share

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"
	"time"

	"wasteland/app/store"
)

// Path is the page that receives links.
const Path = "/saved/receive/"

// Limits, in bytes. A link's packed bytes make 64,000 characters.
const (
	MaxLink     = 48_000
	MaxQR       = 1_000
	MaxUnpacked = 2_000_000
)

// These errors read as the end of a sentence about a link.
var (
	ErrNotALink = errors.New("it is not a share link from the Wasteland Field Manual")
	ErrCutOff   = errors.New("it is cut off")
	ErrAltered  = errors.New("some of its letters were changed on the way; ask for it again, or for a file")
	ErrTooBig   = errors.New("it is too big for a link; send a file instead")
)

const (
	mark        = "w1."
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	frameBytes  = 6 // a 16-bit length and a CRC-32
	wholeForm   = "j"
	compactForm = "c"
)

// Fragment returns what follows the "#" in a link that carries all of a record.
func Fragment(r store.Record) (string, error) {
	return pack(r, wholeForm, []byte(r.Body), MaxLink)
}

// SmallFragment returns a fragment that fits a QR code: the kind's compact form
// if it has one, and otherwise the whole record.
func SmallFragment(kind *store.Kind, r store.Record) (fragment string, leavesOut []string, err error) {
	small, leavesOut := kind.Compact(r)
	if small == nil {
		fragment, err = pack(r, wholeForm, []byte(r.Body), MaxQR)
		return fragment, nil, err
	}
	r.Version = kind.Version()
	fragment, err = pack(r, compactForm, small, MaxQR)
	return fragment, leavesOut, err
}

func pack(r store.Record, form string, body []byte, limit int) (string, error) {
	envelope := fmt.Appendf(nil, "%s %s %s %d %d %d\n%s", form, r.Kind, r.ID, r.Version, r.Revision, r.Updated.Unix(), body)
	if len(envelope) > MaxUnpacked {
		return "", ErrTooBig
	}
	packed := deflate(envelope)
	if frameBytes+len(packed) > limit {
		return "", ErrTooBig
	}
	return frame(packed), nil
}

// deflate cannot fail: the level is valid, and a Buffer takes every write.
func deflate(plain []byte) []byte {
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return packed.Bytes()
}

func frame(packed []byte) string {
	framed := binary.BigEndian.AppendUint16(nil, uint16(len(packed)))
	framed = binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(packed))
	fragment := mark + base64.RawURLEncoding.EncodeToString(append(framed, packed...))
	if strings.HasSuffix(fragment, "-") || strings.HasSuffix(fragment, "_") {
		fragment += "0" // chat apps leave trailing punctuation out of a link
	}
	return fragment
}

// Read takes whatever a user pastes or opens, a link or a file, and returns
// its records for the store's Preview.
func Read(s *store.Store, text string) ([]store.Record, error) {
	text = unfenced(text)
	if start := strings.TrimLeft(text, "\ufeff \t\r\n"); start == "" || start[0] == '{' || !looksLikeLink(start) {
		return store.ParseFile(text)
	}
	r, err := ReadLink(s, text)
	if err != nil {
		return nil, err
	}
	return []store.Record{r}, nil
}

// unfenced takes off the backticks that chat apps want round pasted code.
func unfenced(text string) string {
	if inner, fenced := strings.CutPrefix(strings.TrimSpace(text), "```"); fenced {
		return strings.TrimSuffix(strings.TrimPrefix(inner, "json"), "```")
	}
	return text
}

func looksLikeLink(text string) bool {
	return strings.Contains(text, "://") || strings.Contains(text, "#w") || strings.HasPrefix(text, mark)
}

// ReadLink reads a link or its fragment, even amid other words or across lines.
func ReadLink(s *store.Store, text string) (store.Record, error) {
	packed, err := unframe(text)
	if err != nil {
		return store.Record{}, err
	}
	envelope, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxUnpacked+1))
	if err != nil {
		return store.Record{}, ErrAltered
	}
	if len(envelope) > MaxUnpacked {
		return store.Record{}, ErrTooBig
	}
	return open(s, string(envelope))
}

func unframe(text string) ([]byte, error) {
	letters, err := payload(text)
	if err != nil {
		return nil, err
	}
	encoding := base64.RawURLEncoding
	head := encoding.EncodedLen(frameBytes)
	if len(letters) < head {
		return nil, fmt.Errorf("%w: ask for it again, or for a file", ErrCutOff)
	}
	framed, _ := encoding.DecodeString(letters[:head]) // payload returns only letters of the alphabet
	size := frameBytes + int(binary.BigEndian.Uint16(framed))
	want := encoding.EncodedLen(size)
	switch {
	case size > MaxLink:
		return nil, ErrTooBig
	case len(letters) < want:
		return nil, fmt.Errorf("%w, with %d of its %d characters here: ask for it again, or for a file", ErrCutOff, len(letters), want)
	}
	framed, _ = encoding.DecodeString(letters[:want])
	if crc32.ChecksumIEEE(framed[frameBytes:]) != binary.BigEndian.Uint32(framed[2:]) {
		return nil, ErrAltered
	}
	return framed[frameBytes:], nil
}

// payload finds the base64 that follows the mark.
func payload(text string) (string, error) {
	if len(text) > 4*MaxLink {
		return "", ErrTooBig
	}
	text = "#" + strings.Join(strings.Fields(text), "")
	_, letters, found := strings.Cut(text, "#"+mark)
	if found {
		return letters[:len(letters)-len(strings.TrimLeft(letters, alphabet))], nil
	}
	fragment := text[strings.LastIndexByte(text, '#')+1:]
	version, _, dotted := strings.Cut(strings.TrimPrefix(fragment, "w"), ".")
	if n, _ := strconv.Atoi(version); dotted && n > 1 && fragment[0] == 'w' {
		return "", newer()
	}
	if strings.Contains(text, Path) || fragment != "" && strings.HasPrefix(mark, fragment) {
		return "", fmt.Errorf("%w, with nothing after its #: ask for it again, or for a file", ErrCutOff)
	}
	return "", ErrNotALink
}

func newer() error { return fmt.Errorf("it %w: update, then open it again", store.ErrNewer) }

func open(s *store.Store, envelope string) (store.Record, error) {
	line, body, _ := strings.Cut(envelope, "\n")
	fields := strings.SplitN(line, " ", 7)
	if len(fields) != 6 {
		return store.Record{}, ErrAltered
	}
	r := store.Record{Body: body}
	r.Kind, r.ID = fields[1], fields[2]
	var versionErr, revisionErr error
	r.Version, versionErr = strconv.Atoi(fields[3])
	r.Revision, revisionErr = strconv.Atoi(fields[4])
	seconds, timeErr := strconv.ParseInt(fields[5], 10, 64)
	r.Updated = time.Unix(seconds, 0).UTC()
	if errors.Join(versionErr, revisionErr, timeErr, r.CheckEnvelope()) != nil {
		return store.Record{}, ErrAltered
	}
	kind := s.Kind(r.Kind)
	if kind == nil || r.Version > kind.Version() || fields[0] != wholeForm && fields[0] != compactForm {
		return store.Record{}, newer()
	}
	// A compact form may be JSON too.
	if (fields[0] == wholeForm || body[0] == '[' || body[0] == '{') && store.BodyTooDeep(body) {
		return store.Record{}, fmt.Errorf("it is nested more than %d levels deep, which no share is", store.MaxDepth)
	}
	var err error
	if fields[0] == compactForm {
		r, err = kind.Expand(r, []byte(body))
	} else {
		r, err = kind.Current(r)
	}
	if err != nil {
		return store.Record{}, fmt.Errorf("the %s in it %w", kind.Label, err)
	}
	return r, nil
}
