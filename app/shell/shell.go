// Package shell is the frame around every page: navigation, sheets, the
// result card and the reader's settings.
package shell

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/reader"
	"wasteland/app/rolling"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// Shell is the root view, and the book.Shell of its pages.
type Shell struct {
	env  *book.Env
	page *reader.Page
	// pages holds the compiled pages fetched so far, by path.
	pages map[string]*site.Page

	navigator
	sheets []*sheet
	toasts *toasts

	top, side, tabs, warning, log ui.View
	roomForSide                   func() bool
}

// New frames env's pages, and becomes its Shell.
func New(env *book.Env) *Shell {
	s := &Shell{env: env, pages: map[string]*site.Page{}, toasts: &toasts{env: env}, log: rolling.Panel(env)}
	s.top, s.side, s.tabs, s.warning = ui.Func(s.topBar), ui.Func(s.sideContents), ui.Func(s.tabBar), ui.Func(s.storageWarning)
	s.roomForSide = ui.Media("(min-width: 980px)")
	env.Shell = s
	return s
}

// Prerender draws a page inside the frame. It reports each faulty widget to fault.
func (s *Shell) Prerender(page *site.Page, fault func(block site.Block, err error)) string {
	s.here = address{path: page.Path}
	s.page = reader.Open(s.env, page, fault)
	return ui.Prerender(s)
}

// Render implements ui.View.
func (s *Shell) Render() *ui.Node {
	return ui.Div("app",
		ui.Div("frame",
			ui.Link("skip", "#main", ui.Text("Skip to the text")),
			ui.Embed(s.top),
			ui.Embed(s.side),
			ui.El("main", "", ui.Embed(s.warning), ui.Embed(s.page)).ID("main").Attr("data-kind", string(s.page.Kind)).Attr("tabindex", "-1"),
			ui.Embed(s.log),
			ui.Embed(s.tabs),
		).Flag("inert", len(s.sheets) > 0),
		s.drawSheets(),
		ui.Embed(s.toasts),
	).Attr("data-book", s.page.Book)
}

// Notify implements book.Shell.
func (s *Shell) Notify(message string, undo func()) { s.toasts.notify(message, undo) }

// Fetch implements book.Shell.
func (s *Shell) Fetch(path string, done func([]byte, error)) {
	if outdated() {
		done(nil, errOutdated)
		return
	}
	browser.Fetch(ui.Href(path), done)
}

func (s *Shell) storageWarning() *ui.Node {
	store := s.env.Store
	warning := store.Warning()
	if warning == "" {
		return ui.Div("")
	}
	return ui.Div("note bad storage-warning",
		ui.P("", warning).Attr("role", "alert"),
		ui.Div("row",
			ui.Link("button small", "/saved/", ui.Text("Saved things and backups")),
			ui.If(!store.Unsaved(), ui.Button("small quiet", "Dismiss", store.Dismiss)),
		),
	)
}
