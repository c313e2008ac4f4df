package lab

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
)

// bench runs a page's trials side by side, and draws their progress.
type bench struct {
	env    *book.Env
	form   *form
	trials []*trial
	// page is redrawn as results come in.
	page   ui.View
	worker verdict.Worker
	// err is why nothing can run.
	err error
}

func (b *bench) resume() {
	b.worker.Stop()
	if b.err == nil {
		b.worker.Start(b.page, b.step)
	}
}

func (b *bench) step() (more bool) {
	for _, t := range b.trials {
		more = t.step() || more
	}
	return more
}

// played is the number of fights that every trial has reached.
func (b *bench) played() int {
	played := b.form.fights
	for _, t := range b.trials {
		played = min(played, t.tally().Fights)
	}
	return played
}

// progress shows how far the run is, and offers to stop it or take it further.
func (b *bench) progress(extended func()) *ui.Node {
	played, wanted := b.played(), b.form.fights
	action := ui.Button("small", "Run "+verdict.Thousands(min(10*wanted, maxFights)), func() {
		b.form.fights = min(10*wanted, maxFights)
		for _, t := range b.trials {
			t.want(b.form.fights)
		}
		b.resume()
		extended()
	}).Flag("disabled", wanted == maxFights)
	if b.worker.Busy() {
		action = ui.Button("small", "Stop", b.worker.Stop)
	} else if played < wanted {
		action = ui.Button("small", "Continue", b.resume)
	}
	return ui.Div("lab-progress no-print",
		ui.Div("",
			ui.El("progress", "").Attr("max", strconv.Itoa(wanted)).Attr("value", strconv.Itoa(played)).Label("Fights played"),
			ui.Span("lab-margin", verdict.Thousands(played)+" of "+verdict.Thousands(wanted)+" fights"),
		).Static(),
		action,
	)
}

// pending reports whether results are still to come by themselves.
func (b *bench) pending() bool { return b.worker.Busy() }

// rulesNote warns that this table's own rules are in the results, and not in a link to them.
func rulesNote(env *book.Env) *ui.Node {
	if playsAsPrinted(env) {
		return nil
	}
	return ui.P("note", "These figures follow your table's ruling switches and homebrew. A link carries neither, so another table may see other figures.")
}
