package tracker

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// KeepAwake stops the screen from dimming until stop is called, where the
// browser allows it.
func KeepAwake() (stop func()) {
	locks := browser.Window().Get("navigator").Get("wakeLock")
	if !locks.Truthy() {
		return func() {}
	}
	var held app.Value
	stopped := false
	request := func(app.Value) {
		if browser.Document().Get("hidden").Bool() {
			return
		}
		// A refusal, as in battery saver, only lets the screen dim as usual.
		browser.Await(locks.Call("request", "screen"), func(lock app.Value, err error) {
			if err != nil {
				return
			}
			if held = lock; stopped {
				lock.Call("release")
			}
		})
	}
	request(nil)
	// Hiding the page releases the lock.
	unlisten := browser.Listen(browser.Document(), "visibilitychange", request)
	return func() {
		unlisten()
		if stopped = true; held != nil {
			held.Call("release")
		}
	}
}
