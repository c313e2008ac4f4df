// Package search is the search page. It looks through the index that the build
// wrote, and through the user's homebrew and saved things.
package search

import (
	"net/url"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/search/index"
	"wasteland/app/ui"
)

// Part registers the page's widget.
func Part() book.Part {
	shared := newCatalogue()
	return book.Part{Widgets: map[string]book.Widget{"search": book.Simple(func(env *book.Env) ui.View {
		p := &page{env: env, catalogue: shared, shown: firstResults}
		if ui.Live {
			shared.env, shared.changed = env, p.catalogueChanged
			p.text, p.book = env.Query("q"), env.Query("in")
			shared.refresh()
			p.search()
		}
		return p
	})}}
}

const (
	firstResults = 6
	moreResults  = 20
	fieldID      = "search-field"
)

type page struct {
	env        *book.Env
	catalogue  *catalogue
	text, book string
	results    index.Results
	shown      int
	stop       func()
}

// Mounted implements ui.Mounter.
func (p *page) Mounted() {
	p.stop = p.env.Store.Watch(func(string, string) { p.catalogue.refresh() })
	if p.text == "" {
		browser.Focus(browser.ByID(fieldID))
	}
}

// Unmounted implements ui.Unmounter.
func (p *page) Unmounted() { p.stop() }

func (p *page) catalogueChanged() {
	p.search()
	ui.Update(p)
}

// search looks up only the label of a roll: the 1 of 2d6+1 is not worth finding.
// A query that names a book by its number is about that book.
func (p *page) search() {
	text := p.text
	if expr, isDice := p.dice(); isDice {
		text = expr.Label()
	}
	within := p.book
	for word := range strings.FieldsSeq(text) {
		if within == "" && strings.Trim(word, "0123456789") == "" && p.env.Book(word) != nil {
			within = word
		}
	}
	p.results = p.catalogue.search(text, within)
}

func (p *page) ask(text, bookID string) {
	p.text, p.book, p.shown = text, bookID, firstResults
	p.search()
	address := "/search/?q=" + url.QueryEscape(text)
	if bookID != "" {
		address += "&in=" + url.QueryEscape(bookID)
	}
	p.env.Replace(address)
}

func (p *page) Render() *ui.Node {
	if ui.Live && p.catalogue.rulesRevision != p.env.RulesRevision() {
		p.catalogue.refresh()
	}
	field := ui.TextInput(p.text, func(text string) { p.ask(text, p.book) }).ID(fieldID).Label("Search").
		Attr("type", "search").Attr("placeholder", "A rule, a weapon, a monster, 2d6").Attr("enterkeyhint", "search").
		Attr("autocapitalize", "none").Attr("autocorrect", "off").Attr("spellcheck", "false").Flag("autofocus", ui.Live && p.text == "")
	return ui.Div("search",
		ui.El("form", "search-form", ui.Icon("search"), field).Attr("role", "search").OnSubmit(p.submit),
		p.drawBooks(),
		p.drawRoll(),
		ui.P("search-count", p.count()).Attr("aria-live", "polite"),
		p.drawFault(),
		ui.Div("search-results", p.drawHits(), p.drawAdvice()).Flag("aria-busy", p.catalogue.busy()),
	).On("keydown", moveThroughHits)
}

// submit rolls dice. For anything else it puts the phone's keyboard away and
// leaves the best result one more Enter off.
func (p *page) submit() {
	if expr, isDice := p.dice(); isDice {
		rolling.Request{Dice: expr.String()}.Roll(p.env)
		return
	}
	ui.AfterFrame(func() { browser.Focus(browser.First(".hit-link")) })
}

func moveThroughHits(event ui.Event) {
	step := map[string]int{"ArrowDown": 1, "ArrowUp": -1}[event.Key()]
	if step == 0 {
		return
	}
	stops := event.Element.Call("querySelectorAll", "input, .hit-link")
	at := browser.Window().Get("Array").Call("from", stops).Call("indexOf", event.Native.Get("target")).Int()
	if next := at + step; at >= 0 && 0 <= next && next < stops.Length() {
		event.PreventDefault()
		stops.Index(next).Call("focus")
	}
}

func (p *page) drawBooks() *ui.Node {
	options := []ui.Option{{Text: "All"}}
	for _, contents := range p.env.Site.Books {
		words := strings.Fields(contents.Cover.Title)
		options = append(options, ui.Option{Value: contents.ID, Text: words[len(words)-1]})
	}
	options = append(options, ui.Option{Value: savedBook, Text: "Saved"})
	return ui.Choices("Search in", p.book, options, func(bookID string) { p.ask(p.text, bookID) }).Static()
}

func (p *page) count() string {
	_, isDice := p.dice()
	switch found := len(p.results.Docs); {
	case strings.TrimSpace(p.text) == "" || found == 0 && (isDice || p.catalogue.fault != nil):
		return ""
	case found == 0 && p.catalogue.busy():
		return "Searching…"
	case found == 0 && p.book != "":
		return "Nothing found here. Try All, or other words."
	case found == 0:
		return "Nothing found. Try another word for it, or fewer letters."
	case found == 1:
		return "1 result"
	default:
		return strconv.Itoa(found) + " results"
	}
}

func (p *page) drawFault() *ui.Node {
	if p.catalogue.fault == nil {
		return nil
	}
	return ui.Div("note bad",
		ui.P("", "The books cannot be searched: "+p.catalogue.fault.Error()+"."),
		ui.Button("small", "Try again", p.catalogue.refresh),
	).Attr("role", "alert")
}

func (p *page) drawAdvice() *ui.Node {
	if strings.TrimSpace(p.text) != "" {
		return ui.If(len(p.results.Docs) > p.shown, ui.Button("wide more", "Show more", func() { p.shown += moreResults }))
	}
	examples := ui.Div("row")
	for example := range strings.SplitSeq("range,DR,shotgun,rad dog,wounds,3d6+2", ",") {
		examples.Add(ui.Button("small", example, func() { p.ask(example, "") }))
	}
	return ui.Div("search-advice stack",
		ui.P("", "This searches all three books, your homebrew and whatever you have saved. It needs no signal, and it does not mind your spelling."),
		examples,
	).Static()
}
