// Package saved lists, backs up and imports what the user has saved.
package saved

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// Part is what this package adds to the manual.
func Part() book.Part {
	return book.Part{
		Start: []func(*book.Env){persistAtFirstSave, announceUnsaved, func(*book.Env) { ui.SettleOnLeaving() }},
		Widgets: map[string]book.Widget{
			"saved":         book.Simple(newPage),
			"receive":       book.Simple(newReceiver),
			"install-first": book.Simple(func(*book.Env) ui.View { return ui.Func(installFirst) }),
		},
	}
}

// persistAtFirstSave waits for something worth keeping, since Firefox asks the user.
func persistAtFirstSave(env *book.Env) {
	var stop func()
	stop = env.Store.Watch(func(kindID, _ string) {
		if kind := env.Store.Kind(kindID); kind != nil && !kind.Singleton {
			stop()
			browser.Persist(func(bool) {})
		}
	})
}

// announceUnsaved speaks up at once, since the page's warning may be scrolled
// away or under a sheet.
func announceUnsaved(env *book.Env) {
	was := false
	env.Store.Watch(func(string, string) {
		is := env.Store.Unsaved()
		if is && !was {
			ui.AfterFrame(func() {
				env.Notify("Not saved: this browser has no room, or blocks saving. Download a backup under Saved.", nil)
			})
		}
		was = is
	})
}
