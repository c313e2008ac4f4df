package verdict

import (
	"time"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

// A slice of work leaves the page free to answer a tap within 50 ms, and
// drawing the results so far takes a small share of the whole.
const (
	sliceLength = 20 * time.Millisecond
	showEvery   = 200 * time.Millisecond
)

// Worker does long work in slices, between which the page is free.
type Worker struct{ cancel func() }

// Start replaces any work under way. It calls step until that reports false,
// and redraws the view now and then, and at the end.
func (w *Worker) Start(view ui.View, step func() bool) {
	w.Stop()
	if !ui.Live {
		return
	}
	shown := time.Now()
	var slice func()
	slice = func() {
		w.cancel = nil
		for began := time.Now(); time.Since(began) < sliceLength; {
			if !step() {
				ui.Update(view)
				return
			}
		}
		if time.Since(shown) >= showEvery {
			shown = time.Now()
			ui.Update(view)
		}
		w.cancel = browser.After(0, slice)
	}
	w.cancel = browser.After(0, slice)
}

// Stop abandons the work.
func (w *Worker) Stop() {
	if w.cancel != nil {
		w.cancel()
		w.cancel = nil
	}
}

// Busy reports whether there is work under way.
func (w *Worker) Busy() bool { return w.cancel != nil }
