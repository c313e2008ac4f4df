package shell

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
	"wasteland/app/reader"
	"wasteland/app/site"
	"wasteland/app/ui"
)

var errOutdated = errors.New("the manual has been updated; reload this page")

// outdated reports whether another tab has switched to a newer version.
func outdated() bool { return browser.Boot().Get("outdated").Truthy() }

// fetchPage calls done unless another page has been asked for since.
func (s *Shell) fetchPage(path string, done func(*site.Page, error)) {
	s.request++
	request := s.request
	if page := s.pages[path]; page != nil && !outdated() {
		done(page, nil)
		return
	}
	s.Fetch(path+site.PageFile, func(content []byte, err error) {
		page := &site.Page{}
		if err == nil {
			err = json.Unmarshal(content, page)
		}
		if err == nil && page.Edition != s.env.Site.Edition(page.Book) {
			err = errOutdated
		}
		if err == nil {
			s.pages[path] = page
		}
		if request == s.request {
			done(page, err)
		}
	})
}

// load fetches a page. Whatever stops that, the browser gets to try, by
// location.assign or location.replace: it has the 404 page and the new version.
func (s *Shell) load(to address, fallback string, loaded func(*site.Page)) {
	s.fetchPage(to.path, func(page *site.Page, err error) {
		switch location := browser.Window().Get("location"); {
		case err == nil:
			loaded(page)
		case currentAddress() == to:
			location.Call("reload")
		default:
			location.Call(fallback, to.href())
		}
	})
}

// show draws the page, then scrolls to scroll or, if that is negative, to the
// address's fragment.
func (s *Shell) show(from address, page *site.Page, scroll int) {
	to := s.here
	isPlace := func(fragment string) bool { return fragment == "" || browser.ByID(fragment).Truthy() }
	samePage := s.page.Path == to.path && from.query == to.query && isPlace(from.fragment) && isPlace(to.fragment)
	if !samePage {
		if scroll <= 0 && to.fragment == "" {
			s.page = reader.OpenAtTop(s.env, page)
		} else {
			s.page = reader.Open(s.env, page, nil)
		}
		s.toasts.dismiss()
		// The link is about to go, and finding its focus a new home would force a layout.
		if link := browser.First("a:focus"); link.Truthy() {
			link.Call("blur")
		}
		browser.Document().Set("title", reader.Title(s.env.Site, page))
	}
	ui.Refresh()
	ui.AfterFrame(func() {
		target := browser.ByID(to.fragment)
		markTarget(target)
		if scroll < 0 && target.Truthy() {
			target.Call("scrollIntoView")
		} else {
			browser.Window().Call("scrollTo", 0, max(scroll, 0))
		}
		if !target.Truthy() {
			target = browser.First("main [autofocus]")
		}
		if target.Truthy() {
			browser.Land(target)
		} else {
			landOnTitle()
		}
	})
}

// landOnTitle waits for the paint, since moving the focus now would add the
// page's layout to the task that drew it.
func landOnTitle() {
	focused := browser.Document().Get("activeElement")
	browser.AfterPaint(func() {
		if now := browser.Document().Get("activeElement"); now.Equal(focused) || now.Equal(browser.Document().Get("body")) {
			browser.Land(browser.First("h1"))
		}
	})
}

// markTarget stands in for :target, which pushState does not move.
func markTarget(target app.Value) {
	for marked := range browser.All("[data-target]") {
		marked.Call("removeAttribute", "data-target")
	}
	if !target.Truthy() {
		return
	}
	target.Call("setAttribute", "data-target", "")
	if fold := target.Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true)
	}
}

func (s *Shell) linkTapped(event app.Value) {
	link := browser.Closest(event, "a[href]:not([download], [target], .skip)")
	if !link.Truthy() || event.Get("defaultPrevented").Bool() || modified(event) || event.Get("shiftKey").Truthy() {
		return
	}
	href := browser.Attribute(link, "href")
	if within, ours := strings.CutPrefix(href, ui.Base); ours {
		href = "/" + within
	} else if !strings.HasPrefix(href, "#") && !strings.HasPrefix(href, "?") {
		return
	}
	to := parseAddress(href, s.here)
	if strings.Contains(to.path, ".") {
		return // A file, not a page.
	}
	event.Call("preventDefault")
	if !link.Call("matches", ".rule, .stamp").Bool() {
		s.Go(href)
		return
	}
	s.fetchPage(to.path, func(page *site.Page, err error) {
		if err != nil {
			s.Go(href)
			return
		}
		s.OpenSheet(reader.Preview(s.env, page, to.fragment))
	})
}
