package fight

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"slices"
)

// A long log is saved with all but its latest steps deflated, a page at a time.
// That makes it a tenth of the size, and a page is packed only once.
const (
	pageSteps = 16
	// maxUnpacked bounds what the pages of one save may inflate to, in bytes.
	maxUnpacked = 64 << 20
)

// page is some steps, and the JSON string that they are packed into.
type page struct {
	steps   []*Step
	encoded []byte
}

// fresh reports whether the page still stands for these steps.
func (p *page) fresh(steps []*Step) bool {
	return slices.Equal(p.steps, steps) && !slices.ContainsFunc(steps, func(s *Step) bool { return s.encoded == nil })
}

// paginate brings the pages up to date, and returns the steps that follow them.
// It packs a new page only where at least so many steps would be left loose.
func (e *encodings) paginate(steps []*Step, loose int, w *writer) (latest []*Step) {
	old := e.pages
	if len(old) > 0 && len(steps) > 0 && old[0].steps[0] != steps[0] {
		old = old[1:] // The oldest page has left the log.
	}
	for e.pages = nil; len(steps) > pageSteps; steps = steps[pageSteps:] {
		switch at := len(e.pages); {
		case at < len(old) && old[at].fresh(steps[:pageSteps]):
			e.pages = append(e.pages, old[at])
		case len(steps) >= pageSteps+loose:
			e.pages = append(e.pages, e.pack(steps[:pageSteps], w))
		default:
			return steps
		}
	}
	return steps
}

// Tidy packs the log ahead of need. Call it between taps, so that none waits
// for a page to be packed: Encode packs only if the log has got well ahead.
func (r *Record) Tidy() { r.encoded.paginate(r.Steps, pageSteps, &writer{}) }

func (e *encodings) pack(steps []*Step, w *writer) page {
	var packed bytes.Buffer
	if e.deflater == nil {
		e.deflater, _ = flate.NewWriter(nil, flate.BestSpeed) // Only a bad level fails.
	}
	e.deflater.Reset(&packed)
	list, separator := []byte(nil), byte('[')
	for _, step := range steps {
		list, separator = append(append(list, separator), w.step(step)...), ','
	}
	_, err := e.deflater.Write(append(list, ']'))
	w.err = errors.Join(w.err, err, e.deflater.Close())
	return page{slices.Clone(steps), w.encode(packed.Bytes())}
}

// UnmarshalJSON reads what Encode wrote.
func (r *Record) UnmarshalJSON(encoded []byte) error {
	type plain Record
	saved := struct {
		*plain
		Archive []json.RawMessage `json:"archive"`
	}{plain: (*plain)(r)}
	if err := json.Unmarshal(encoded, &saved); err != nil {
		return err
	}
	var earlier []*Step
	room := maxUnpacked
	for _, text := range saved.Archive {
		steps, err := unpack(text, &room)
		if err != nil || len(steps) == 0 || len(earlier) > MaxSteps {
			return errors.New("the early part of its log cannot be read")
		}
		earlier, r.encoded.pages = append(earlier, steps...), append(r.encoded.pages, page{steps, text})
	}
	r.Steps = append(earlier, r.Steps...)
	return nil
}

func unpack(text []byte, room *int) (steps []*Step, err error) {
	var packed []byte
	if err = json.Unmarshal(text, &packed); err != nil {
		return nil, err
	}
	list, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(*room)))
	if *room -= len(list); err != nil {
		return nil, err
	}
	err = json.Unmarshal(list, &steps)
	return steps, err
}
