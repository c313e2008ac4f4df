package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// SettleOnLeaving hands a half-typed field to its OnChange when the page is
// hidden, closed or left by Back, since a phone may never show that tab again.
func SettleOnLeaving() {
	settle := func(app.Value) {
		if unsettled != nil {
			unsettled.Call("dispatchEvent", browser.Window().Get("Event").New("change", browser.Object("bubbles", true)))
		}
	}
	browser.Listen(browser.Document(), "visibilitychange", settle)
	browser.Listen(browser.Window(), "pagehide", settle)
	browser.Listen(browser.Window(), "popstate", settle)
}
