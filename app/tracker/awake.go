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
	holding := func() bool { return held != nil && !held.Get("released").Bool() }
	request := func(app.Value) {
		if browser.Document().Get("hidden").Bool() || holding() {
			return
		}
		// A refusal, as in battery saver, only lets the screen dim as usual.
		browser.Await(locks.Call("request", "screen"), func(lock app.Value, err error) {
			if err != nil {
				return
			}
			if stopped || holding() {
				lock.Call("release")
				return
			}
			held = lock
		})
	}
	request(nil)
	// Hiding the page releases the lock, and Safari grants one only after a tap.
	stopVisibility := browser.Listen(browser.Document(), "visibilitychange", request)
	stopTaps := browser.Listen(browser.Document(), "click", request)
	return func() {
		stopVisibility()
		stopTaps()
		if stopped = true; held != nil {
			held.Call("release")
		}
	}
}
