package reader

import (
	"wasteland/app/book"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// Contents lists one book's pages, and the way to the others.
func Contents(index *site.Index, bookID, here string) *ui.Node {
	item := func(link site.Link) *ui.Node {
		anchor := ui.Link("", link.Path, ui.Text(link.Title))
		if link.Path == here {
			anchor.Attr("aria-current", "page")
		}
		return ui.El("li", "", anchor)
	}
	list := func(tag string, links []site.Link) *ui.Node {
		items := ui.El(tag, "")
		for _, link := range links {
			items.Add(item(link))
		}
		return ui.If(len(links) > 0, items)
	}
	contents := ui.Div("contents")
	for _, listed := range index.Books {
		contents.Add(ui.El("details", "",
			ui.Tag("summary", "", listed.Cover.Title),
			list("ul", append([]site.Link{{Path: listed.Cover.Path, Title: "Cover"}}, listed.Tools...)),
			list("ol", listed.Chapters),
		).Attr("data-book", listed.ID).Flag("open", listed.ID == bookID))
	}
	return contents.Add(list("ul", index.Tools))
}

func contentsWidget(env *book.Env, args *book.Args) (ui.View, error) {
	return ui.Func(func() *ui.Node { return Contents(env.Site, args.Book, env.Path()).Static() }), nil
}

func coverContents(contents *site.Contents) *ui.Node {
	return ui.El("nav", "",
		ui.If(len(contents.Tools) > 0, ui.Group(ui.Tag("h2", "", "At the table"), Cards("ul", contents.Tools))),
		ui.Tag("h2", "", "Chapters"), Cards("ol", contents.Chapters),
	).Label("In this book")
}

// Cards lists links with their summaries, in a ul or a numbered ol.
func Cards(tag string, links []site.Link) *ui.Node {
	list := ui.El(tag, "link-cards")
	for _, link := range links {
		list.Add(ui.El("li", "", ui.Link("", link.Path, ui.Tag("strong", "", link.Title), ui.Span("", link.Summary))))
	}
	return list
}
