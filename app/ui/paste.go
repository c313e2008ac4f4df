package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// PasteArea is a TextArea for thousands of lines. Text that a keyboard inserts
// arrives as one event for each line, so it reports once, after the last. It
// keeps its own text, and Changed runs outside any handler: call Update.
type PasteArea struct {
	Rows    string
	Changed func(text string)

	id      string
	stop    func()
	waiting bool
}

// Render implements View.
func (p *PasteArea) Render() *Node {
	if Live && p.id == "" {
		p.id = "paste-" + browser.RandomID()
	}
	return El("textarea", "paste").ID(p.id).Attr("rows", p.Rows).Attr("wrap", "off").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Flag("disabled", !Live)
}

// Mounted listens directly, since a handler would redraw at every line.
func (p *PasteArea) Mounted() {
	field := browser.ByID(p.id)
	p.stop = browser.Listen(field, "input", func(app.Value) {
		if p.waiting {
			return
		}
		p.waiting = true
		browser.After(0, func() {
			p.waiting = false
			p.Changed(field.Get("value").String())
		})
	})
}

// Unmounted implements Unmounter.
func (p *PasteArea) Unmounted() { p.stop() }

// Clear empties the field.
func (p *PasteArea) Clear() {
	if field := browser.ByID(p.id); field.Truthy() {
		field.Set("value", "")
	}
}
