package ui

import (
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// screen knows which views are on the page and which need drawing.
var screen display

type display struct {
	byView   map[View]*component
	byNumber map[string]*component
	// moved holds the views that entered or left since the last frame, and
	// whether each was on the page before it.
	moved             map[View]bool
	clock, everything int
	context           *app.Context
	scheduled         bool
	afterFrame        []func()
	collector         collector
}

// Run replaces the prerendered page with the live view, and never returns.
func Run(view View) {
	screen.byView, screen.byNumber, screen.moved = map[View]*component{}, map[string]*component{}, map[View]bool{}
	listen()
	opened, focused := browser.OpenDetails(), browser.FocusedPlace()
	AfterFrame(func() {
		browser.ReopenDetails(opened)
		focused.Refocus()
	})
	app.Route("/", func() app.Composer { return &root{view: view} })
	app.RunWhenOnBrowser()
}

type root struct {
	app.Compo
	view View
}

func (r *root) Render() app.UI {
	return &component{view: r.view, Revision: screen.revision(r.view)}
}

func (r *root) OnMount(context app.Context) {
	screen.context = &context
	screen.schedule()
}

// Update redraws a view and those that embed it. Handlers do this by
// themselves for their own view.
func Update(view View) {
	screen.clock++
	for c := screen.byView[view]; c != nil; c = c.outer {
		c.changed = screen.clock
	}
	screen.schedule()
}

// Refresh redraws every view, after a change that any of them might show.
func Refresh() {
	screen.clock++
	screen.everything = screen.clock
	screen.schedule()
}

// AfterFrame runs do once the pending changes are in the page.
func AfterFrame(do func()) {
	if Live {
		screen.afterFrame = append(screen.afterFrame, do)
		screen.schedule()
	}
}

// Guard runs do, and turns a panic into the crash banner instead of a dead page.
func Guard(do func()) {
	if !Live {
		do() // The build should fail loudly.
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			browser.ReportCrash(fmt.Sprint(fault), string(debug.Stack()))
		}
	}()
	do()
}

func (d *display) revision(view View) int {
	if c := d.byView[view]; c != nil {
		return max(c.changed, d.everything)
	}
	return d.everything
}

func (d *display) enter(c *component) {
	d.noteMove(c.view)
	d.clock++
	c.number, c.changed = strconv.Itoa(d.clock), c.Revision
	d.byView[c.view], d.byNumber[c.number] = c, c
}

func (d *display) leave(c *component) {
	d.noteMove(c.view)
	delete(d.byNumber, c.number)
	if d.byView[c.view] == c {
		delete(d.byView, c.view)
	}
}

func (d *display) noteMove(view View) {
	if _, noted := d.moved[view]; !noted {
		d.moved[view] = d.byView[view] != nil
	}
}

func (d *display) schedule() {
	if d.scheduled || d.context == nil {
		return
	}
	d.scheduled = true
	d.context.Dispatch(func(context app.Context) {
		d.scheduled = false
		focused := browser.FocusedPlace()
		context.Defer(func(app.Context) {
			focused.Refocus()
			d.finishFrame()
		})
	})
}

func (d *display) finishFrame() {
	if d.scheduled {
		return // Another frame is already on its way, with the latest changes.
	}
	syncFields()
	d.collector.frameDrawn()
	moved, waiting := d.moved, d.afterFrame
	d.moved, d.afterFrame = map[View]bool{}, nil
	for view, wasPresent := range moved {
		if leaver, wants := view.(Unmounter); wants && wasPresent && d.byView[view] == nil {
			Guard(leaver.Unmounted)
		}
	}
	for view, wasPresent := range moved {
		if comer, wants := view.(Mounter); wants && !wasPresent && d.byView[view] != nil {
			Guard(comer.Mounted)
		}
	}
	for _, do := range waiting {
		Guard(do)
	}
}
