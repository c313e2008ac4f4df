package ui

import (
	"runtime"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// mostPrinted is how many rows of one list go on paper: about fifty pages.
const mostPrinted = 2000

// printPatience is how long a print may wait for the longer lists to be drawn.
const printPatience = 5 * time.Second

var printer struct{ watched, printing bool }

// Listed is how many rows to draw of a list that shows only so many on screen.
// Paper has no "Show more", so the list is whole while the page is printed.
func Listed(rows, onScreen int) int {
	if rows > onScreen && Live && !printer.watched {
		printer.watched = true
		browser.Listen(browser.Window(), "beforeprint", func(app.Value) { drawForPrint() })
		browser.Listen(browser.Window(), "afterprint", func(app.Value) {
			printer.printing = false
			Refresh()
		})
	}
	if printer.printing {
		onScreen = max(onScreen, mostPrinted)
	}
	return min(rows, onScreen)
}

// drawForPrint waits for the frame, because the browser lays out its pages as
// soon as this returns. It cannot sleep: that would need the browser's timers.
func drawForPrint() {
	printer.printing = true
	drawn := false
	Refresh()
	AfterFrame(func() { drawn = true })
	for start := time.Now(); !drawn && time.Since(start) < printPatience; {
		runtime.Gosched()
	}
}
