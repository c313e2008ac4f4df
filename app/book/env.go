package book

import (
	"fmt"
	"maps"
	"strings"

	"wasteland/app/browser"
	"wasteland/app/rolllog"
	"wasteland/app/site"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/random"
)

// Env is everything that a widget can reach.
type Env struct {
	Shell
	Site  *site.Index
	Books []*Book
	// Shared is the sum of the features that belong to no one book.
	Shared Part
	Store  *store.Store
	// Device holds small preferences that need no backup.
	Device store.Backend
	Log    *rolllog.Log
	// Dice is the source of every roll that has no seed.
	Dice random.Source
	library
}

// Shell is what the frame around the page does for it.
type Shell interface {
	// Path is the page's path within the site, such as "/2145/combat/".
	Path() string
	// Query returns a parameter of the address; a name may repeat.
	Query(name string) string
	QueryAll(name string) []string
	// Fragment is what follows the # of the address.
	Fragment() string
	// Replace rewrites the address, such as to "?seed=abc", and nothing else.
	Replace(address string)
	// Go opens a path within the site, closing any sheets.
	Go(address string)

	// OpenSheet slides a view up over the page. Back closes it. Sheets stack.
	OpenSheet(title string, view ui.View)
	// CloseSheet closes the top sheet.
	CloseSheet()
	// Notify shows a short message, with an Undo button if undo is not nil.
	Notify(message string, undo func())
	// Fetch gets one of the site's files by its path.
	Fetch(path string, done func(content []byte, err error))
}

// Book finds a book, or returns nil.
func (e *Env) Book(id string) *Book {
	for _, book := range e.Books {
		if book.ID == id {
			return book
		}
	}
	return nil
}

// Kinds lists every kind of record that can be saved.
func (e *Env) Kinds() []*store.Kind {
	kinds := append([]*store.Kind{}, e.Shared.Kinds...)
	for _, book := range e.Books {
		kinds = append(kinds, book.Kinds...)
	}
	return kinds
}

// Starts lists what must run before the first drawing.
func (e *Env) Starts() []func(*Env) {
	starts := append([]func(*Env){}, e.Shared.Start...)
	for _, book := range e.Books {
		starts = append(starts, book.Start...)
	}
	return starts
}

// NewSeed makes a short seed that is easy to read out.
func (e *Env) NewSeed() string {
	const consonants, vowels = "bdfgkmnprstvz", "aeiou"
	var seed []byte
	for range 4 {
		seed = append(seed, consonants[e.Dice.Roll(len(consonants))-1], vowels[e.Dice.Roll(len(vowels))-1])
	}
	return string(seed)
}

// Address turns a path within the site into a link that works anywhere.
func (e *Env) Address(path string) string {
	return browser.Window().Get("location").Get("origin").String() + ui.Href(path)
}

// Copy puts text on the clipboard, and says whether that worked.
func (e *Env) Copy(what, text string) {
	browser.Copy(text, func(err error) {
		if err != nil {
			e.Notify(what+" could not be copied: "+err.Error(), nil)
			return
		}
		e.Notify(what+" copied.", nil)
	})
}

// Widget makes a widget of that book, or a shared one. A name such as
// "data:weapons" that nobody registers goes to "data", with table=weapons.
func (e *Env) Widget(bookID, name string, values map[string]string) (ui.View, error) {
	args := &Args{Book: bookID, unread: map[string]string{}}
	maps.Copy(args.unread, values)
	widget := e.findWidget(bookID, name)
	if general, table, qualified := strings.Cut(name, ":"); widget == nil && qualified {
		widget, args.unread["table"] = e.findWidget(bookID, general), table
	}
	if widget == nil {
		return nil, fmt.Errorf("there is no widget named %q", name)
	}
	view, err := widget(e, args)
	if err != nil {
		return nil, err
	}
	return view, args.check()
}

func (e *Env) findWidget(bookID, name string) Widget {
	if book := e.Book(bookID); book != nil {
		if widget := book.Widgets[name]; widget != nil {
			return widget
		}
		if widget := book.Build.Baked[name]; widget != nil {
			return widget
		}
	}
	return e.Shared.Widgets[name]
}
