package clock

import (
	"encoding/json"
	"slices"

	"wasteland/app/browser"
	"wasteland/app/store"
	"wasteland/app/w2201/characters"
)

// undoNote keeps the latest stretches for the tab's next visit.
const undoNote = browser.TabNote("undo/2201/clock")

const mostResumed = 5

type resumption struct {
	// Bodies are the party's records as the stretches left them.
	Bodies []string
	Passed []stretch
}

func (v *view) bodies() []string {
	var bodies []string
	for _, ref := range v.refs {
		r, _ := v.env.Store.Get(characters.Saved.ID, ref.ID)
		bodies = append(bodies, r.ID+r.Body)
	}
	return bodies
}

func (v *view) leave() {
	// A frozen tab can have missed a change.
	stale := func(ref store.Ref) bool { return v.env.Store.Stale(characters.Saved.ID, ref) }
	if len(v.passed) == 0 || slices.ContainsFunc(v.refs, stale) {
		undoNote.Write("")
		return
	}
	passed := slices.Clone(v.passed[max(len(v.passed)-mostResumed, 0):])
	// Only the latest keeps its report, which can run to thousands of events.
	for i := range len(passed) - 1 {
		passed[i] = stretch{Before: passed[i].Before}
	}
	text, _ := json.Marshal(resumption{v.bodies(), passed}) // Characters and events always encode.
	undoNote.Write(string(text))
}

// resume gives no undo for a party that has changed since, because it would
// wipe that change out.
func (v *view) resume() {
	var last resumption
	if json.Unmarshal([]byte(undoNote.Read()), &last) == nil && slices.Equal(last.Bodies, v.bodies()) {
		v.passed = last.Passed
	}
}
