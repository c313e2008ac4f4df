package lab

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// cue holds a part of a page back for a frame. The first time that a browser
// draws something costs it several times as much as the next.
type cue struct{ given, asked bool }

// ready reports whether the part may be drawn. If not, it has the view redrawn once it may.
func (c *cue) ready(view ui.View) bool {
	if !c.given && !c.asked {
		c.asked = true
		browser.AfterPaint(func() {
			c.given = true
			ui.Update(view)
		})
	}
	return c.given
}

// mustDrawAtOnce is true where the page replaces what the build drew, which
// would flash, or where a link jumps to a place within it.
func mustDrawAtOnce(env *book.Env) bool {
	return !ui.Live || !browser.Root().Call("hasAttribute", "data-ready").Bool() || env.Fragment() != ""
}

// later makes a page a frame after its title and tabs.
func later(make func(*book.Env) ui.View) book.Widget {
	return book.Simple(func(env *book.Env) ui.View {
		if mustDrawAtOnce(env) {
			return make(env)
		}
		var start cue
		var holder, page ui.View
		holder = ui.Func(func() *ui.Node {
			if !start.ready(holder) {
				return placeholder()
			}
			if page == nil {
				page = make(env)
			}
			return ui.Div("", ui.Embed(page))
		})
		return holder
	})
}

func placeholder() *ui.Node { return ui.Div("lab-late").Attr("aria-busy", "true") }
