// Package history gives undo and redo to any state that is replaced whole,
// never changed in place.
package history

// Depth is how many steps can be undone.
const Depth = 1000

// History holds the present state, with the steps behind and ahead of it.
type History[State any] struct {
	Now          State
	past, future []step[State]
}

type step[State any] struct {
	label string
	state State
}

// Do makes next the present. The label says what the step did.
func (h *History[State]) Do(label string, next State) {
	if len(h.past) == Depth {
		h.past = h.past[1:]
	}
	h.past = append(h.past, step[State]{label, h.Now})
	h.Now, h.future = next, nil
}

// Precede adds a step before all the others, such as one from an earlier visit.
func (h *History[State]) Precede(label string, before State) {
	h.past = append([]step[State]{{label, before}}, h.past...)
}

// Behind gives the label of the step that is so many before the latest, and
// the state that undoing it would bring back.
func (h *History[State]) Behind(steps int) (label string, before State, found bool) {
	if at := len(h.past) - 1 - steps; at >= 0 {
		return h.past[at].label, h.past[at].state, true
	}
	return "", before, false
}

// Undo steps back, and reports whether it could.
func (h *History[State]) Undo() bool { return h.move(&h.past, &h.future) }

// Redo steps forward again, and reports whether it could.
func (h *History[State]) Redo() bool { return h.move(&h.future, &h.past) }

// UndoLabel names the step that Undo would take back; it is empty if none.
func (h *History[State]) UndoLabel() string { return lastLabel(h.past) }

// RedoLabel names the step that Redo would repeat; it is empty if none.
func (h *History[State]) RedoLabel() string { return lastLabel(h.future) }

func (h *History[State]) move(from, to *[]step[State]) bool {
	if len(*from) == 0 {
		return false
	}
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, step[State]{last.label, h.Now})
	h.Now = last.state
	return true
}

func lastLabel[State any](steps []step[State]) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}
