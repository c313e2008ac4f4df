// Package reader draws compiled pages: their prose and widgets, contents,
// and previews of linked rules.
package reader

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// Part holds the widgets that any page can embed.
func Part() book.Part {
	return book.Part{Widgets: map[string]book.Widget{
		"contents": contentsWidget,
		"data":     dataWidget,
	}}
}

// Page is the view of one page.
type Page struct {
	*site.Page
	env    *book.Env
	blocks []block
}

type block struct {
	site.Block
	widget ui.View
}

// Open makes a page's widgets. One that fails is reported to fault, if that
// is not nil, and draws its error.
func Open(env *book.Env, compiled *site.Page, fault func(site.Block, error)) *Page {
	return &Page{Page: compiled, env: env, blocks: open(env, compiled.Book, compiled.Blocks, fault)}
}

func open(env *book.Env, bookID string, compiled []site.Block, fault func(site.Block, error)) []block {
	blocks := make([]block, len(compiled))
	for i, source := range compiled {
		blocks[i].Block = source
		if source.Widget == "" {
			continue
		}
		ui.Guard(func() {
			view, err := env.Widget(bookID, source.Widget, source.Args)
			if err != nil {
				view = ui.Func(func() *ui.Node { return ui.Problem(err) })
				if fault != nil {
					fault(source, err)
				}
			}
			blocks[i].widget = view
		})
	}
	return blocks
}

func draw(env *book.Env, bookID string, blocks []block) *ui.Node {
	drawn := ui.Group()
	for _, block := range blocks {
		if block.widget != nil {
			drawn.Add(ui.Div("embed", ui.Embed(block.widget)))
		} else {
			drawn.Add(ui.Raw(rolling.RewordChecks(env, bookID, block.HTML, block.Checks)))
		}
	}
	return drawn
}

// Title is the page's title in a browser tab.
func Title(index *site.Index, page *site.Page) string {
	if contents := index.Book(page.Book); contents != nil && page.Kind != site.Cover {
		return page.Title + " · " + contents.Cover.Title
	}
	if page.Path == "/" {
		return site.Name
	}
	return page.Title + " · " + site.Name
}

// Render implements ui.View.
func (p *Page) Render() *ui.Node {
	contents := p.env.Site.Book(p.Book)
	return ui.El("article", "page page-"+string(p.Kind),
		p.heading(contents).Static(),
		draw(p.env, p.Book, p.blocks),
		p.ending(contents).Static(),
	).Attr("data-path", p.Path)
}

func (p *Page) heading(contents *site.Contents) *ui.Node {
	header := ui.El("header", "page-head")
	title := ui.Tag("h1", "", p.Title)
	if p.Path == "/" {
		title = ui.El("h1", "", ui.Icon("wordmark"), ui.Span("unseen", p.Title))
	}
	if contents == nil {
		return header.Add(title, ui.If(p.Kind != site.Tool, ui.P("summary", p.Summary)))
	}
	if p.Kind == site.Cover {
		header.Add(ui.Div("plate", ui.Raw(contents.Plate)))
	} else if number := p.chapterNumber(contents); number > 0 {
		header.Add(ui.P("eyebrow", "Chapter "+strconv.Itoa(number)))
	} else if parent, found := contents.Parent(p.Path); found {
		header.Add(ui.Link("eyebrow back", parent.Path, ui.Icon("previous"), ui.Text(parent.Title)))
	}
	return header.Add(title, ui.If(p.Kind == site.Cover || p.Kind == site.Chapter, ui.P("summary", p.Summary)), p.outline())
}

func (p *Page) chapterNumber(contents *site.Contents) int {
	return 1 + slices.IndexFunc(contents.Chapters, func(link site.Link) bool { return link.Path == p.Path })
}

func (p *Page) outline() *ui.Node {
	const worthListing = 4
	var links []*ui.Node
	for _, block := range p.blocks {
		if heading := block.Heading; heading != nil && heading.Level == 2 {
			links = append(links, ui.El("li", "", ui.Link("", "#"+heading.ID, ui.Text(heading.Text))))
		}
	}
	if p.Kind != site.Chapter || len(links) < worthListing {
		return nil
	}
	return ui.Details("In this chapter", ui.El("ul", "", links...)).Class("outline")
}

func (p *Page) ending(contents *site.Contents) *ui.Node {
	ending := ui.El("footer", "page-end")
	if contents != nil && p.Kind == site.Cover {
		ending.Add(coverContents(contents))
	} else if contents != nil && p.Kind == site.Chapter {
		sequence := append([]site.Link{contents.Cover}, contents.Chapters...)
		number := p.chapterNumber(contents)
		turn := ui.El("nav", "turn", turnLink("prev", "Previous", sequence[number-1])).Label("Previous and next chapter")
		if number+1 < len(sequence) {
			turn.Add(turnLink("next", "Next", sequence[number+1]))
		}
		ending.Add(turn)
	}
	return ending.Add(ui.El("p", "colophon", ui.Text("An unofficial companion. "), ui.Link("", "/about/", ui.Text("About and credits")), ui.Text(" · "), ui.Link("", "/help/", ui.Text("Help"))))
}

func turnLink(relation, caption string, link site.Link) *ui.Node {
	return ui.Link("turn-"+relation, link.Path, ui.Span("caption", caption), ui.Span("", link.Title)).Attr("rel", relation)
}
