package shell

import (
	"strconv"
	"time"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/ui"
)

const (
	resultLingers = 15 * time.Second
	noticeLingers = 4 * time.Second
	undoLingers   = 12 * time.Second
)

// toasts floats the latest result and the latest notice above the page.
type toasts struct {
	env *book.Env

	result      *rolllog.Entry
	resultShown bool
	again       func()
	rolls       int

	notice  string
	undo    func()
	notices int
}

func (t *toasts) announce(entry rolllog.Entry, shown bool, again func()) {
	t.result, t.resultShown, t.again = &entry, shown, again
	t.rolls++
	if roll := t.rolls; shown {
		browser.After(resultLingers, func() {
			if roll == t.rolls && !browser.First(".result-card:focus-within").Truthy() {
				t.dismiss()
			}
		})
	}
	ui.Update(t)
}

func (t *toasts) dismiss() {
	if t.resultShown {
		t.resultShown = false
		ui.Update(t)
	}
}

func (t *toasts) notify(message string, undo func()) {
	t.notice, t.undo = message, undo
	t.notices++
	notice, lingers := t.notices, noticeLingers+time.Duration(len(message))*40*time.Millisecond
	if undo != nil {
		lingers = undoLingers
	}
	browser.After(lingers, func() {
		if notice == t.notices {
			t.notice = ""
			ui.Update(t)
		}
	})
	ui.Update(t)
}

func (t *toasts) Render() *ui.Node {
	status := ui.Div("").Attr("role", "status").ID("status")
	if t.result != nil {
		// The count makes a screen reader speak a result that equals the last.
		status.Add(rolling.Result(*t.result).Attr("data-count", strconv.Itoa(t.rolls)).Static())
	}
	card := ui.Div("result-card", status).ClassIf(!t.resultShown, "unseen")
	if t.resultShown {
		card.Add(ui.Div("result-actions",
			ui.IconButton("close", "Hide the result", t.dismiss),
			ui.If(t.again != nil, ui.IconButton("again", "Roll again", t.again)),
		))
	}
	return ui.El("section", "toasts", ui.Div("", t.drawNotice()).Attr("aria-live", "polite"), card).Label("Results and notices")
}

func (t *toasts) drawNotice() *ui.Node {
	if t.notice == "" {
		return nil
	}
	undo := t.undo
	return ui.Div("notice", ui.Span("", t.notice), ui.If(undo != nil, ui.Button("small", "Undo", func() {
		t.notice = ""
		undo()
		ui.Refresh()
	})))
}
