package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"wasteland/rules/data"
)

// Limits on what is imported. A browser stores about 5 MB in all.
const (
	MaxFileBytes = 20_000_000
	MaxRecords   = 20_000
	MaxDepth     = 64
)

const (
	fileFormat  = "wasteland-field-manual"
	fileVersion = 1
	maxRevision = 1_000_000_000
)

// ErrFileTooBig is for callers that can check a file's size before reading it.
var ErrFileTooBig = errors.New("this is over 20 MB, which is more than any backup holds")

type fileEntry struct {
	Kind     string          `json:"kind"`
	ID       string          `json:"id"`
	Name     string          `json:"name,omitempty"`
	Version  int             `json:"version"`
	Revision int             `json:"revision"`
	Updated  time.Time       `json:"updated,omitzero"`
	Bin      Binned          `json:"bin,omitzero"`
	Data     json.RawMessage `json:"data,omitempty"`
	// Unreadable stands in for Data when the stored text is broken.
	Unreadable string `json:"unreadable,omitempty"`
}

// Backup returns a file of every record: unsaved, damaged and binned ones too.
func (s *Store) Backup() string {
	var records []Record
	for _, h := range slices.Concat(s.All(), s.Bin()) {
		if r, ok := s.Open(h); ok {
			records = append(records, r)
		}
	}
	return File(records...)
}

// File writes records as a JSON file, one to a line.
func File(records ...Record) string {
	lines := make([]string, len(records))
	for i, r := range records {
		entry := fileEntry{r.Kind, r.ID, r.Name, r.Version, r.Revision, r.Updated, r.Binned, json.RawMessage(r.Body), ""}
		line, err := json.Marshal(entry)
		// One record that ParseFile would refuse must not cost the whole file.
		if err != nil || r.CheckEnvelope() != nil || BodyTooDeep(r.Body) {
			line, _ = json.Marshal(fileEntry{Kind: r.Kind, ID: r.ID, Name: r.Name, Unreadable: r.text()})
		}
		lines[i] = string(line)
	}
	return fmt.Sprintf("{\"format\":%q,\"version\":%d,\"records\":[\n%s\n]}\n", fileFormat, fileVersion, strings.Join(lines, ",\n"))
}

// ParseFile reads what File wrote. The records' bodies are checked by Preview.
func ParseFile(text string) ([]Record, error) {
	if len(text) > MaxFileBytes {
		return nil, ErrFileTooBig
	}
	text = strings.TrimRight(strings.TrimPrefix(text, "\ufeff"), " \t\r\n")
	switch start := strings.TrimSpace(text); {
	case start == "":
		return nil, errors.New("there is nothing in it")
	case start[0] != '{':
		return nil, errNotOurs
	case tooDeep(text, 0):
		return nil, fmt.Errorf("it is nested more than %d levels deep, which no backup is", MaxDepth)
	}
	if !json.Valid([]byte(text)) {
		return nil, syntaxFault(text)
	}
	// Unmarshalling it whole would scan each record's data four times more.
	envelope, list := without(text, "records")
	var file struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	switch err := json.Unmarshal(envelope, &file); {
	case file.Format != fileFormat:
		return nil, errNotOurs
	case file.Version > fileVersion:
		return nil, fmt.Errorf("it %w: update, then try again", ErrNewer)
	case err != nil:
		return nil, plainJSONError(err)
	case !strings.HasPrefix(list, "["):
		return nil, errors.New(`it has no "records" list`)
	}
	var entries []string
	for parts := data.PartsOf(list); parts.Next(); {
		entries = append(entries, parts.Value)
	}
	if len(entries) > MaxRecords {
		return nil, fmt.Errorf("it holds %d records, and the limit is %d", len(entries), MaxRecords)
	}
	records := make([]Record, len(entries))
	for i, entry := range entries {
		var err error
		if records[i], err = parseEntry(entry); err != nil {
			return nil, fmt.Errorf("record %d: %w", i+1, err)
		}
	}
	return records, nil
}

// without cuts a member's value out of a valid JSON object, and leaves null there.
func without(object, name string) (rest []byte, value string) {
	object = strings.TrimSpace(object)
	for parts := data.PartsOf(object); object[0] == '{' && parts.Next(); {
		if strings.EqualFold(parts.Name, name) {
			before, after := parts.Around(object)
			return []byte(before + "null" + after), parts.Value
		}
	}
	return []byte(object), ""
}

var errNotOurs = errors.New("it is not a backup or a share from the Wasteland Field Manual")

func syntaxFault(text string) error {
	syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{})))
	if int(syntax.Offset) >= len(text) && strings.HasPrefix(syntax.Error(), "unexpected end") {
		return errors.New("it is cut off before its end: copy or download all of it again")
	}
	return fmt.Errorf("line %d is not valid JSON: %w", 1+strings.Count(text[:syntax.Offset], "\n"), syntax)
}

func parseEntry(text string) (Record, error) {
	var e fileEntry
	envelope, body := without(text, "data")
	if err := json.Unmarshal(envelope, &e); err != nil {
		return Record{}, plainJSONError(err)
	}
	r := Record{Body: body}
	r.Kind, r.ID, r.Name, r.Version, r.Revision = e.Kind, e.ID, e.Name, e.Version, e.Revision
	r.Updated, r.Binned = e.Updated.UTC().Truncate(time.Second), e.Bin
	if e.Unreadable != "" || e.Version == 0 && body == "" {
		r.Version, r.Body, r.Fault = 0, e.Unreadable, ErrDamaged
		return r, nil
	}
	return r, r.CheckEnvelope()
}

// CheckEnvelope checks everything but the body of a record from outside.
func (r Record) CheckEnvelope() error {
	const (
		idLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
		latest    = 1 << 37 // seconds; JSON cannot write a year past 9999
	)
	switch {
	case r.ID == "" || len(r.ID) > 100 || strings.Trim(r.ID, idLetters) != "":
		return fmt.Errorf("%.40q cannot be an id", r.ID)
	case r.Version < 1 || r.Revision < 0 || r.Revision > maxRevision:
		return errors.New("its version or revision is impossible")
	case !r.Updated.IsZero() && (r.Updated.Unix() < 0 || r.Updated.Unix() > latest):
		return errors.New("its date is impossible")
	case !slices.Contains([]Reason{"", Deleted, Replaced, Conflicted, Unreadable}, r.Binned.Reason):
		return fmt.Errorf("%.40q is not a reason to be in the bin", r.Binned.Reason)
	case r.Body == "" || r.Body == "null":
		return errors.New("it has no data")
	}
	return nil
}

// BodyTooDeep reports whether a record would nest past MaxDepth within a file.
func BodyTooDeep(body string) bool { return tooDeep(body, len(`{[{`)) }

// tooDeep reads JSON that starts at some depth. Phones have small stacks.
func tooDeep(text string, depth int) bool {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			if depth++; depth > MaxDepth {
				return true
			}
		case c == ']' || c == '}':
			depth--
		}
	}
	return false
}
