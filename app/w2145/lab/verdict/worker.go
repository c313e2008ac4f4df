package verdict

import (
	"time"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

// A slice of work leaves the page free to answer a tap, or a thread that wants
// more work. Drawing the results so far takes a small share of the whole.
const (
	sliceLength = 5 * time.Millisecond
	showEvery   = 300 * time.Millisecond
)

// Worker does long work in slices, between which the page is free.
type Worker struct {
	cancel   func()
	reported bool
}

// Start replaces any work under way. It calls step until that reports false,
// and redraws the view now and then, and at the end, in turns of its own.
func (w *Worker) Start(view ui.View, step func() bool) {
	w.Stop()
	if w.reported = false; !ui.Live {
		return
	}
	var next func()
	shown, more := time.Now(), true
	next, w.cancel = browser.Turns(func() {
		switch began := time.Now(); {
		case !more:
			w.Stop()
			ui.Update(view)
			return
		case began.Sub(shown) >= showEvery:
			shown, w.reported = began, true
			ui.Update(view)
		default:
			for more = step(); more && time.Since(began) < sliceLength; {
				more = step()
			}
		}
		next()
	})
	next()
}

// Stop abandons the work.
func (w *Worker) Stop() {
	if w.cancel != nil {
		w.cancel()
		w.cancel = nil
	}
}

// Reported reports whether the work under way has yet asked for a drawing.
func (w *Worker) Reported() bool { return w.reported }

// Busy reports whether there is work under way.
func (w *Worker) Busy() bool { return w.cancel != nil }
