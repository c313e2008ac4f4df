package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// Media follows a media query for as long as the app runs, so that a phone
// need not draw what only a wide screen shows.
func Media(query string) (matches func() bool) {
	matching := browser.Matches(query)
	browser.Listen(browser.Window().Call("matchMedia", query), "change", func(app.Value) {
		matching = browser.Matches(query)
		Refresh()
	})
	return func() bool { return matching }
}
