package lab

import (
	"strconv"
	"time"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/w2145/lab"
)

// rig runs a page's trials side by side, and draws their progress.
type rig struct {
	env    *book.Env
	form   *form
	trials []*trial
	// page is redrawn as results come in.
	page   ui.View
	worker verdict.Worker
	crew   crew
	began  time.Time
	// err is why nothing can run.
	err error
}

func (r *rig) resume() {
	r.worker.Stop()
	if r.err == nil {
		r.crew.runs, r.began = r.runs, time.Now()
		r.worker.Start(r.page, r.step)
		// Threads can be at work while the page draws the edit.
		for range r.crew.deputies {
			r.step()
		}
	}
}

// Unmounted stops the work, and frees the memory of its threads.
func (r *rig) Unmounted() {
	r.worker.Stop()
	r.crew.dismiss()
}

// hireAfter spares a fast device the cost of threads, until a long run needs them.
const hireAfter = 100 * time.Millisecond

func (r *rig) step() (more bool) {
	for _, t := range r.trials {
		more = t.step() || more
	}
	if time.Since(r.began) > hireAfter {
		r.crew.hire()
	}
	r.crew.employAnother()
	return more
}

// runs lists the runs that are being played now.
func (r *rig) runs() (runs []*lab.Run) {
	for _, t := range r.trials {
		if t.run != nil && r.worker.Busy() {
			runs = append(runs, t.run)
		}
	}
	return runs
}

// played is the number of fights that every trial has reached.
func (r *rig) played() int {
	played := r.form.fights
	for _, t := range r.trials {
		played = min(played, t.tally().Fights)
	}
	return played
}

// progress shows how far the run is, and offers to stop it or take it further.
func (r *rig) progress(extended func()) *ui.Node {
	played, wanted := r.played(), r.form.fights
	action := ui.Button("small", "Run "+verdict.Thousands(min(10*wanted, maxFights)), func() {
		r.form.fights = min(10*wanted, maxFights)
		for _, t := range r.trials {
			t.want(r.form.fights)
		}
		r.resume()
		extended()
	}).Flag("disabled", wanted == maxFights)
	if r.worker.Busy() {
		action = ui.Button("small", "Stop", r.worker.Stop)
	} else if played < wanted {
		action = ui.Button("small", "Continue", r.resume)
	}
	return ui.Div("lab-progress no-print",
		ui.Div("",
			ui.El("progress", "").Attr("max", strconv.Itoa(wanted)).Attr("value", strconv.Itoa(played)).Label("Fights played"),
			ui.Span("lab-margin", verdict.Thousands(played)+" of "+verdict.Thousands(wanted)+" fights"),
		).Static(),
		action,
	)
}

// rulesNote warns that this table's own rules are in the results, and not in a link to them.
func rulesNote(env *book.Env) *ui.Node {
	if playsAsPrinted(env) {
		return nil
	}
	return ui.P("note", "These figures follow your table's ruling switches and homebrew. A link carries neither, so another table may see other figures.")
}
