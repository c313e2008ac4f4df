package ui

import (
	"runtime"
	"runtime/debug"
	"time"

	"wasteland/app/browser"
)

// Go's collector shares the page's one thread, and a collection costs as much
// as several taps. So it is given room, and runs while nobody is tapping.
const (
	heapHeadroomPercent = 400
	quietSpell          = 2 * time.Second
	framesPerCollection = 4
)

type collector struct {
	frames   int
	lastUsed time.Time
	waiting  bool
}

func init() {
	if Live {
		debug.SetGCPercent(heapHeadroomPercent)
	}
}

func (c *collector) frameDrawn() {
	c.frames++
	c.lastUsed = time.Now()
	if c.frames >= framesPerCollection && !c.waiting {
		c.waiting = true
		WhenQuiet(func() {
			c.frames, c.waiting = 0, false
			go runtime.GC() // It blocks, which a callback from JavaScript must not.
		})
	}
}

// WhenQuiet calls do once nothing has been drawn for a while.
func WhenQuiet(do func()) {
	if quiet := time.Since(screen.collector.lastUsed); quiet < quietSpell {
		browser.After(quietSpell-quiet+time.Millisecond, func() { WhenQuiet(do) })
		return
	}
	do()
}
