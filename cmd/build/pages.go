package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/net/html"

	"wasteland/app/book"
	"wasteland/app/reader"
	"wasteland/app/rolling"
	"wasteland/app/shell"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/cmd/build/markdown"
	"wasteland/rules/random"
)

// drawnPage is a page as it is shipped, and what was found in its markup.
type drawnPage struct {
	*markdown.Document
	// Body is the prerendered app.
	Body       string
	html, json []byte
	ids        map[string]int
	links      []string
	faults     []error
}

// drawPages prerenders each document. Context is a fingerprint of all else
// that a page depends on.
func (b *builder) drawPages(documents []*markdown.Document, assets assets, context string) ([]*drawnPage, error) {
	var pages []*drawnPage
	var faults []error
	drawn, paths := map[string]*drawnPage{}, map[string]string{}
	outcomes := map[rolling.Request][]rolling.Outcome{}
	for _, document := range documents {
		if other, taken := paths[document.Path]; taken {
			faults = append(faults, fmt.Errorf("%s: %s already has the address %s", document.File, other, document.Path))
		}
		paths[document.Path] = document.File
		document.Edition = b.library.env.Site.Edition(document.Book)
		compiled := compactJSON(document.Page)
		key := fingerprint([]byte(context), compiled)
		page := b.drawn[key]
		if page == nil || len(page.faults) > 0 {
			page = drawPage(b.library.env, document, assets, outcomes)
		}
		page.Document, page.json = document, compiled
		drawn[key], pages, faults = page, append(pages, page), append(faults, page.faults...)
	}
	b.drawn = drawn
	return pages, errors.Join(faults...)
}

func drawPage(env *book.Env, document *markdown.Document, assets assets, known map[rolling.Request][]rolling.Outcome) *drawnPage {
	page := &drawnPage{Document: document, ids: map[string]int{}}
	env.Dice = random.Seeded(document.Path, "build")
	page.Body = shell.New(env).Prerender(&document.Page, func(block site.Block, err error) { page.fail(block.Line, err) })
	outcomes := map[string][]rolling.Outcome{}
	page.scan(env, func(attribute func(string) string) {
		request := rolling.ReadRequest(attribute)
		request.Label = ""
		if known[request] == nil {
			known[request] = request.Outcomes(env)
		}
		outcomes[attribute("data-roll")+"|"+attribute("data-rule")] = known[request]
	})
	page.html = page.document(env, assets, outcomes)
	return page
}

func (p *drawnPage) fail(line int, err error) {
	p.faults = append(p.faults, markdown.Fault{File: p.File, Line: max(line, 1), Err: err})
}

// scan notes the page's ids and links, and shows each chip to chip.
func (p *drawnPage) scan(env *book.Env, chip func(attribute func(name string) string)) {
	tokens := html.NewTokenizer(strings.NewReader(p.Body))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		token := tokens.Token()
		attribute := func(name string) string {
			for _, a := range token.Attr {
				if a.Key == name {
					return a.Val
				}
			}
			return ""
		}
		if id := attribute("id"); id != "" {
			if p.ids[id]++; p.ids[id] == 2 {
				p.fail(p.lineHolding(env, ` id="`+ui.Escape(id)+`"`), fmt.Errorf("two things on this page have the id %q", id))
			}
		}
		if attribute("style") != "" {
			p.fail(p.lineHolding(env, ` style=`), fmt.Errorf("a <%s> has a style attribute, which the content security policy blocks", token.Data))
		}
		if token.Data == "a" {
			p.links = append(p.links, attribute("href"))
		}
		if attribute("data-roll") != "" {
			chip(attribute)
		}
	}
}

// revisionSlot is replaced by the page's fingerprint, by which the service
// worker knows that it was sent the page it asked for.
const revisionSlot = "0000-revision"

func (p *drawnPage) document(env *book.Env, assets assets, outcomes map[string][]rolling.Outcome) []byte {
	meta := func(key, name, content string) *ui.Node {
		return ui.El("meta", "").Attr(key, name).Attr("content", content)
	}
	link := func(relation, file string) *ui.Node {
		return ui.El("link", "").Attr("rel", relation).Attr("href", ui.Base+file)
	}
	preloads := []string{site.IndexFile}
	for _, book := range env.Books {
		preloads = append(preloads, book.ID+"/"+site.DataFile, book.ID+"/"+site.ComputedFile)
	}
	title := reader.Title(env.Site, &p.Page)
	firstRolls, _ := json.Marshal(outcomes) // It escapes <, so no text can close the script.
	document := "<!doctype html>\n" + ui.El("html", "",
		ui.El("head", "",
			ui.El("meta", "").Attr("charset", "utf-8"),
			meta("name", "viewport", "width=device-width, initial-scale=1, viewport-fit=cover"),
			ui.Tag("title", "", title),
			link("stylesheet", assets.Styles),
			ui.El("script", "").Attr("src", ui.Base+assets.Boot).Attr("data-base", ui.Base).Attr("data-page", p.Path[1:]+site.PageFile).
				Attr("data-wasm", assets.Wasm).Attr("data-thread", assets.Thread).Attr("data-preload", strings.Join(preloads, " ")),
			ui.If(assets.Reload != "", ui.El("script", "").Attr("src", ui.Base+assets.Reload).Flag("defer", true)),
			meta("name", "description", p.Summary),
			meta("property", "og:title", title),
			meta("property", "og:description", p.Summary),
			meta("name", "theme-color", themeColour),
			meta("name", "revision", revisionSlot),
			link("manifest", manifestFile),
			link("icon", assets.Favicon),
			link("apple-touch-icon", assets.AppleIcon),
		),
		ui.El("body", "",
			ui.Raw(p.Body),
			ui.El("noscript", "", ui.P("banner", "The text reads fine without JavaScript. Dice and tools need it.")),
			ui.El("script", "", ui.Raw(string(firstRolls))).Attr("type", "application/json").Flag("data-outcomes", true),
		),
	).Attr("lang", "en").HTML()
	return []byte(strings.Replace(document, revisionSlot, fingerprint([]byte(document)), 1))
}

func (p *drawnPage) addTo(files output) {
	folder := p.Path[1:]
	files[folder+"index.html"], files[folder+site.PageFile] = p.html, p.json
	if p.Path == site.NotFoundPath {
		files[notFoundFile] = p.html
	}
}
