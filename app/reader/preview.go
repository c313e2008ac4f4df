package reader

import (
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// Preview shows the part of a page that a link points at, with a way to go there.
func Preview(env *book.Env, page *site.Page, anchor string) (title string, view ui.View) {
	title, section := page.Title, opening(page)
	start := slices.IndexFunc(page.Blocks, func(b site.Block) bool { return b.Heading != nil && b.Heading.ID == anchor })
	if start >= 0 {
		section = sectionAt(page.Blocks, start)
	} else if anchor != "" {
		section = slices.DeleteFunc(slices.Clone(page.Blocks), func(b site.Block) bool { return b.Widget == "" })
	}
	blocks := open(env, page.Book, section, nil)
	for i := range blocks {
		// The page behind may hold the same headings, and the links among them lead there.
		blocks[i].HTML = strings.NewReplacer(` id="`, ` data-id="`, `href="#`, `href="`+ui.Href(page.Path)+"#").Replace(blocks[i].HTML)
	}
	return title, ui.Func(func() *ui.Node {
		shown := draw(env, page.Book, blocks)
		if start < 0 && anchor != "" {
			if shown = shown.Find(anchor); shown != nil {
				shown = inContext(shown.Attr("id", ""))
			}
		}
		return ui.Div("preview stack",
			ui.If(anchor == "" && page.Kind == site.Chapter, ui.P("summary", page.Summary)),
			ui.Div("", shown),
			ui.Link("button wide", strings.TrimSuffix(page.Path+"#"+anchor, "#"), ui.Text("Read it in "+page.Title)),
		).Attr("data-book", page.Book)
	})
}

// opening is a chapter's text up to its second heading, or all of any other page.
func opening(page *site.Page) []site.Block {
	if page.Kind != site.Chapter || len(page.Blocks) == 0 {
		return page.Blocks
	}
	return sectionAt(page.Blocks, 0)
}

// sectionAt runs from a block to the next heading that is not beneath it.
func sectionAt(blocks []site.Block, start int) []site.Block {
	level := 6
	if heading := blocks[start].Heading; heading != nil {
		level = heading.Level
	}
	end := start + 1
	for end < len(blocks) && (blocks[end].Heading == nil || blocks[end].Heading.Level > level) {
		end++
	}
	return blocks[start:end]
}

// inContext gives a lone row or item the parent that HTML requires.
func inContext(node *ui.Node) *ui.Node {
	switch node.TagName() {
	case "tr":
		return ui.El("table", "", ui.El("tbody", "", node))
	case "li":
		return ui.El("ul", "plain", node)
	}
	return node
}
