package shell

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/reader"
	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/site"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/random"
)

// Run takes the page over from the boot script, or serves as one of its threads.
func Run(books []*book.Book, shared book.Part) {
	if name := browser.ThreadName(); name != "" {
		runThread(books, name)
		return
	}
	browser.Guard = ui.Guard
	browser.Yield()
	var index site.Index
	var page site.Page
	mustRead(site.IndexFile, &index)
	mustRead(site.PageFile, &page)
	ui.Base = index.Base

	storage := browser.Storage{Prefix: browser.Boot().Get("storagePrefix").String()}
	env := &book.Env{
		Site: &index, Books: books, Shared: shared,
		Device: storage,
		Store:  store.New(storage, time.Now, browser.RandomID),
		Log:    rolllog.New(storage),
		Dice:   random.Seeded(browser.RandomID()+browser.RandomID(), "dice"),
	}
	env.ReadBook = func(book, file string) []byte { return preloaded(book + "/" + file) }
	env.Store.Register(env.Kinds()...)

	if page.Book != "" && page.Kind != site.Cover {
		browser.Yield()
		env.Printed(page.Book)
	}
	// This is the last pause: once Go listens, it must also have the page.
	browser.Yield()

	s := New(env)
	s.pages[page.Path] = &page
	s.startNavigation()
	s.watch(storage)
	for _, start := range env.Starts() {
		ui.Guard(func() { start(env) })
	}
	s.page = reader.Open(env, &page, nil)
	ui.AfterFrame(func() {
		s.settleFirstPage()
		browser.Root().Call("setAttribute", "data-ready", "")
		rolling.TakeOver(env)
		readAhead(env, books)
	})
	ui.Run(s)
}

// readAhead decodes the books' tables in quiet moments, so that no first page of a book has to.
func readAhead(env *book.Env, books []*book.Book) {
	if len(books) > 0 {
		ui.WhenQuiet(func() {
			env.Printed(books[0].ID)
			browser.After(0, func() { readAhead(env, books[1:]) })
		})
	}
}

func (s *Shell) watch(storage browser.Storage) {
	env := s.env
	env.Log.Added = func(entry rolllog.Entry, shown bool, again func()) {
		s.toasts.announce(entry, shown, again)
		rolling.MarkRow(entry.Row)
	}
	env.Store.Watch(func(string, string) { ui.Update(s.warning) })
	storage.Watch(func(key string) {
		env.Store.Changed(key)
		env.Log.Changed(key)
	})
	browser.Listen(browser.Window(), "beforeunload", func(event app.Value) {
		if env.Store.Unsaved() {
			event.Call("preventDefault")
		}
	})
	browser.Listen(browser.Window(), "keydown", s.keyPressed)
}

func (s *Shell) keyPressed(event app.Value) {
	switch key := browser.Text(event.Get("key")); {
	case event.Get("defaultPrevented").Bool() || modified(event):
	case key == "Escape" && len(s.sheets) > 0:
		s.CloseSheet()
	case key == "Escape":
		s.toasts.dismiss()
	case key == "/" && !browser.Closest(event, "input, textarea, select").Truthy():
		event.Call("preventDefault")
		if !strings.HasPrefix(s.Path(), searchPath) {
			s.Go(searchPath)
			return
		}
		browser.Focus(browser.First("main input"))
	}
}

func modified(event app.Value) bool {
	return event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy()
}

// preloaded returns a file that the boot script fetched beside the wasm.
func preloaded(name string) []byte { return browser.Bytes(browser.Boot().Get("files").Get(name)) }

func mustRead(name string, into any) {
	if err := json.Unmarshal(preloaded(name), into); err != nil {
		panic(err)
	}
}
