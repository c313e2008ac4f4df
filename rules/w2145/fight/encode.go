package fight

import (
	"compress/flate"
	"encoding/json"

	"wasteland/rules/w2145/combat"
)

// encodings keeps the pieces of the last save.
type encodings struct {
	fighters []encodedFighter
	pages    []page
	deflater *flate.Writer
	buffer   []byte
}

type encodedFighter struct {
	was             combat.Fighter
	origin          *Origin
	fighter, source []byte
}

// Encode gives the record's JSON. It is called at every tap, so it encodes only
// the fighters and steps that have changed. The bytes last until the next call.
func (r *Record) Encode() ([]byte, error) {
	head, now := *r, r.Now
	head.Now, head.Steps, now.Fighters, now.Origins = State{}, nil, nil, nil
	w := writer{out: r.encoded.buffer[:0]}
	w.open("", &head)
	w.open(`,"now":`, &now)

	for len(r.encoded.fighters) < len(r.Now.Fighters) {
		r.encoded.fighters = append(r.encoded.fighters, encodedFighter{})
	}
	kept := r.encoded.fighters[:len(r.Now.Fighters)]
	w.list("fighters", len(kept), func(i int) []byte {
		if fighter := &r.Now.Fighters[i]; !fighter.Same(&kept[i].was) {
			kept[i].was, kept[i].fighter = *fighter, w.encode(fighter)
		}
		return kept[i].fighter
	})
	w.list("origins", len(kept), func(i int) []byte {
		if origin := r.Now.Origins[i]; origin != kept[i].origin {
			kept[i].origin, kept[i].source = origin, w.encode(origin)
		}
		return kept[i].source
	})
	w.out = append(w.out, '}')

	latest := r.encoded.paginate(r.Steps, 2*pageSteps, &w)
	w.list("archive", len(r.encoded.pages), func(i int) []byte { return r.encoded.pages[i].encoded })
	w.list("steps", len(latest), func(i int) []byte { return w.step(latest[i]) })
	r.encoded.buffer = append(w.out, '}')
	return r.encoded.buffer, w.err
}

// UnmarshalJSON keeps each step's bytes, so that the first save after opening
// a long fight is as quick as the rest.
func (s *Step) UnmarshalJSON(encoded []byte) error {
	type plain Step
	s.encoded = append([]byte(nil), encoded...)
	return json.Unmarshal(encoded, (*plain)(s))
}

type writer struct {
	out []byte
	err error
}

func (w *writer) encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		w.err = err
	}
	return encoded
}

func (w *writer) step(step *Step) []byte {
	if step.encoded == nil {
		step.encoded = w.encode(step)
	}
	return step.encoded
}

// open writes an object without its closing brace.
func (w *writer) open(prefix string, object any) {
	encoded := w.encode(object)
	w.out = append(append(w.out, prefix...), encoded[:max(0, len(encoded)-1)]...)
}

func (w *writer) list(name string, count int, item func(int) []byte) {
	separator := `,"` + name + `":[`
	for i := range count {
		w.out, separator = append(append(w.out, separator...), item(i)...), ","
	}
	if count > 0 {
		w.out = append(w.out, ']')
	}
}
