package sheet

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
	"wasteland/app/store"
)

// How much of its undo a record keeps once its page is left.
const (
	trailSteps = 20
	trailBytes = 200_000
)

// trail holds the steps of earlier visits, latest first. Each stays encoded
// until it is undone, so that a page opens no slower for having them.
type trail []trailStep

type trailStep struct {
	label  string
	before store.Record
}

// separator cannot occur in JSON.
const separator = "\x1e"

func (t trail) label() string {
	if len(t) == 0 {
		return ""
	}
	return t[0].label
}

func (t trail) full() bool {
	size := 0
	for _, step := range t {
		size += len(step.before.Body)
	}
	return len(t) >= trailSteps || size > trailBytes
}

// encode writes as many steps as fit, after the body that they led to.
func (t trail) encode(now store.Record) string {
	if len(t) == 0 {
		return ""
	}
	fields := []string{now.Body}
	for i := 0; i < len(t) && !t[:i].full(); i++ {
		fields = append(fields, strings.ReplaceAll(t[i].label, separator, " "), strconv.Itoa(t[i].before.Version), t[i].before.Body)
	}
	return strings.Join(fields, separator)
}

// readTrail gives no steps for a record that has changed since they were
// written, because undoing one would wipe that change out.
func readTrail(text string, now store.Record) (t trail) {
	fields := strings.Split(text, separator)
	if fields[0] != now.Body {
		return nil
	}
	for fields = fields[1:]; len(fields) >= 3; fields = fields[3:] {
		before := now
		before.Version, _ = strconv.Atoi(fields[1]) // A bad one is refused when the step is decoded.
		before.Body = fields[2]
		t = append(t, trailStep{fields[0], before})
	}
	return t
}

// WhenHidden calls do as the tab is hidden, which may be the last that a phone lets it run.
func WhenHidden(do func()) (stop func()) {
	return browser.Listen(browser.Document(), "visibilitychange", func(app.Value) {
		if browser.Document().Get("hidden").Bool() {
			do()
		}
	})
}
