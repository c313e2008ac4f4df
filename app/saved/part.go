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
		Start:   []func(*book.Env){persistAtFirstSave, func(*book.Env) { ui.SettleOnLeaving() }},
		Widgets: map[string]book.Widget{"saved": book.Simple(newPage), "receive": book.Simple(newReceiver)},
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
