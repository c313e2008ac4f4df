package reader

import (
	"slices"
	"strconv"

	"wasteland/app/site"
	"wasteland/app/ui"
)

func (p *Page) heading(contents *site.Contents) *ui.Node {
	header := ui.El("header", "page-head")
	title := ui.Tag("h1", "", p.Title)
	if p.Path == "/" {
		title = ui.El("h1", "", ui.El("span", "wordmark"), ui.Span("unseen", p.Title))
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
	for _, block := range p.Blocks {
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
