package encounter

import (
	"encoding/json"
	"reflect"
	"slices"

	"wasteland/app/rolllog"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// session is the encounter in progress, and what has happened in it.
type session struct {
	w2201.Encounter
	Log []line `json:"log,omitempty"`
	// rolls waits for the roll log, until the step that made them is committed.
	rolls []rolllog.Entry
	// encoded holds each fighter's JSON as last saved, by key. It may be nil.
	encoded map[int]encodedFighter
}

type encodedFighter struct {
	fighter *w2201.Fighter
	json    []byte
}

var saved = store.Define(
	store.Kind{ID: "2201/encounter", Label: "2201 encounter", Plural: "2201 encounters", Address: func(string) string { return game.EncounterPath }, Singleton: true},
	store.Codec[session]{
		Title: func(s *session) (string, string) {
			return "The encounter", ui.Dotted(stepTitles[s.Step], ui.Count(len(s.Fighters), "fighter", "fighters"))
		},
		Check:   func(s *session) error { return s.Check() },
		Marshal: (*session).marshal,
	},
)

// copy returns a session that is safe to change until it is saved.
func (s *session) copy() *session {
	return &session{Encounter: s.Clone(), Log: slices.Clip(s.Log), encoded: s.encoded}
}

// marshal encodes again only the fighters that have changed, since every tap
// saves the whole encounter and most change only one or two of them.
func (s *session) marshal() ([]byte, error) {
	rest := *s
	rest.Fighters = nil
	text, err := json.Marshal(rest)
	if err != nil {
		return nil, err
	}
	size := 0
	for _, last := range s.encoded {
		size += len(last.json) + 1
	}
	text = append(slices.Grow(text[:len(text)-1], size+size/8), `,"fighters":[`...)
	for i := range s.Fighters {
		f := &s.Fighters[i]
		last := s.encoded[f.Key]
		if !reflect.DeepEqual(last.fighter, f) {
			if last.json, err = json.Marshal(f); err != nil {
				return nil, err
			}
		}
		if s.encoded != nil {
			s.encoded[f.Key] = encodedFighter{f, last.json}
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, last.json...)
	}
	return append(text, "]}"...), nil
}
