// Package reader draws compiled pages: their prose and widgets, contents,
// and previews of linked rules.
package reader

import (
	"wasteland/app/book"
	"wasteland/app/browser"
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
	// opening lasts until the first screens have been painted.
	opening bool
	cancel  func()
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

// OpenAtTop draws a chapter's first screens at once, and the rest as soon as
// those have been painted.
func OpenAtTop(env *book.Env, compiled *site.Page) *Page {
	if compiled.Kind != site.Chapter {
		return Open(env, compiled, nil)
	}
	return &Page{Page: compiled, env: env, blocks: open(env, compiled.Book, compiled.Blocks[:firstScreens(compiled.Blocks)], nil), opening: true}
}

// firstScreens counts the blocks that fill about two screens of a phone.
func firstScreens(blocks []site.Block) int {
	const enough, widgetWorth = 2000, 1200 // In bytes of prose.
	filled := 0
	for i, block := range blocks {
		if filled += len(block.HTML); block.Widget != "" {
			filled += widgetWorth
		}
		if filled >= enough {
			return i + 1
		}
	}
	return len(blocks)
}

// Mounted implements ui.Mounter.
func (p *Page) Mounted() {
	if p.opening {
		p.cancel = browser.AfterPaint(func() {
			p.blocks = append(p.blocks, open(p.env, p.Book, p.Blocks[len(p.blocks):], nil)...)
			p.opening = false
			ui.Update(p)
		})
	}
}

// Unmounted implements ui.Unmounter.
func (p *Page) Unmounted() {
	if p.cancel != nil {
		p.cancel()
	}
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
	top := firstScreens(p.Blocks)
	page := ui.El("article", "page page-"+string(p.Kind),
		p.heading(contents).Static(),
		draw(p.env, p.Book, p.blocks[:top]),
		ui.If(p.Kind == site.Chapter, ui.Div("end-of-top")),
		draw(p.env, p.Book, p.blocks[top:]),
	).Attr("data-path", p.Path)
	if p.opening {
		return page.Flag("aria-busy", true)
	}
	return page.Add(p.ending(contents).Static())
}
