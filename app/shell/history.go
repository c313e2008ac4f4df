package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// navigator keeps the browser's history in step with the page and its
// sheets. A visit to a page is one entry, and each open sheet adds another.
type navigator struct {
	here  address
	visit string
	// depth counts the sheet entries that stand above the visit's own.
	depth int
	// unwinding is set while the browser steps back at our request, and
	// unwound is what to do once it has.
	unwinding bool
	unwound   func()
	scrolls   map[string]int
	// request numbers the page loads, so that only the latest is shown.
	request      int
	recentWrites int
	addressDue   bool
}

// entry is what a history entry remembers.
type entry struct {
	visit         string
	depth, scroll int
}

func history() app.Value { return browser.Window().Get("history") }

func scrollY() int { return browser.Window().Get("scrollY").Int() }

func currentEntry() entry {
	state := history().Get("state")
	if !state.Truthy() || !state.Get("visit").Truthy() {
		return entry{visit: browser.RandomID(), scroll: -1}
	}
	return entry{state.Get("visit").String(), state.Get("depth").Int(), state.Get("scroll").Int()}
}

func currentAddress() address {
	location := browser.Window().Get("location")
	path := location.Get("pathname").String()
	return parseAddress(path[min(len(ui.Base)-1, len(path)):]+location.Get("search").String()+location.Get("hash").String(), address{path: "/"})
}

// write calls pushState or replaceState. Safari throws if either is called
// too often, which costs only the address shown.
func (n *navigator) write(method string, scroll int) {
	state := browser.Object("visit", n.visit)
	state.Set("depth", n.depth)
	state.Set("scroll", scroll)
	_ = browser.Try(func() { history().Call(method, state, "", n.here.href()) })
}

func (s *Shell) startNavigation() {
	first := currentEntry()
	s.here, s.visit, s.depth, s.scrolls = currentAddress(), first.visit, first.depth, map[string]int{first.visit: first.scroll}
	window := browser.Window()
	browser.Listen(window, "popstate", func(app.Value) { s.traversed() })
	browser.Listen(window, "click", s.linkTapped)
	// The browser cannot restore the scroll of a page that we have yet to
	// draw, but it does so sooner than we could after a reload.
	history().Set("scrollRestoration", "manual")
	browser.Listen(window, "pageshow", func(app.Value) { history().Set("scrollRestoration", "manual") })
	browser.Listen(window, "pagehide", func(app.Value) { history().Set("scrollRestoration", "auto") })
}

func (s *Shell) settleFirstPage() {
	if scroll := s.scrolls[s.visit]; scroll > 0 && scrollY() == 0 && s.here.fragment == "" {
		browser.Window().Call("scrollTo", 0, scroll)
	}
	// The element that the address points at has just been replaced.
	markTarget(browser.ByID(s.here.fragment))
	s.write("replaceState", 0)
	s.matchHistoryToSheets()
}

// Replace implements book.Shell.
func (s *Shell) Replace(text string) {
	s.here = parseAddress(text, s.here)
	s.showAddress()
}

// showAddress rations its writes: fields call Replace for each key, and
// Safari refuses all history changes after 100 in 30 seconds.
func (n *navigator) showAddress() {
	const burst, refill = 20, 10 * time.Second
	if n.addressDue = n.recentWrites == burst; n.addressDue {
		return
	}
	n.write("replaceState", 0)
	n.recentWrites++
	browser.After(refill, func() {
		if n.recentWrites--; n.addressDue {
			n.showAddress()
		}
	})
}

func (s *Shell) matchHistoryToSheets() {
	if s.unwinding {
		return
	}
	if s.depth == 0 && len(s.sheets) > 0 {
		s.write("replaceState", scrollY())
	}
	for s.depth < len(s.sheets) {
		s.depth++
		s.write("pushState", scrollY())
	}
	if s.depth > len(s.sheets) {
		s.unwinding = true
		history().Call("go", len(s.sheets)-s.depth)
		return
	}
	if next := s.unwound; next != nil {
		s.unwound = nil
		next()
	}
}

// traversed follows Back, Forward, or a fragment typed into the address bar.
func (s *Shell) traversed() {
	reached, requested := currentEntry(), s.unwinding
	s.depth, s.unwinding = reached.depth, false
	if reached.visit == s.visit {
		for !requested && len(s.sheets) > reached.depth {
			s.popSheet()
		}
		s.write("replaceState", scrollY())
		s.matchHistoryToSheets()
		return
	}
	s.scrolls[s.visit] = scrollY()
	scroll, remembered := s.scrolls[reached.visit]
	if !remembered {
		scroll = reached.scroll
	}
	from, to := s.here, currentAddress()
	s.here, s.visit, s.sheets, s.unwound = to, reached.visit, nil, nil
	s.load(to, "replace", func(page *site.Page) {
		s.show(from, page, scroll)
		s.write("replaceState", max(scroll, 0))
		s.matchHistoryToSheets()
	})
}

// Go implements book.Shell.
func (s *Shell) Go(text string) {
	to := parseAddress(text, s.here)
	s.load(to, "assign", func(page *site.Page) {
		s.sheets = nil
		ui.Update(s)
		s.unwound = func() {
			from, method := s.here, "pushState"
			s.scrolls[s.visit] = scrollY()
			s.write("replaceState", scrollY())
			if to == from {
				method = "replaceState"
			}
			s.here, s.visit = to, browser.RandomID()
			s.write(method, 0)
			s.show(from, page, -1)
		}
		s.matchHistoryToSheets()
	})
}
