package home

import (
	"path"

	"wasteland/app/book"
	"wasteland/app/site"
	"wasteland/app/ui"
)

// tools is the Play page.
func tools(env *book.Env) *ui.Node {
	all := ui.Div("tools")
	for _, contents := range env.Site.Books {
		if len(contents.Tools) > 0 {
			all.Add(ui.El("section", "", ui.Tag("h2", "", contents.Cover.Title), tiles(contents.Tools)).Attr("data-book", contents.ID))
		}
	}
	return all.Add(ui.El("section", "", ui.Tag("h2", "", "For any game"), tiles(env.Site.Tools)))
}

func tiles(links []site.Link) *ui.Node {
	list := ui.El("ul", "tool-tiles")
	for _, link := range links {
		list.Add(ui.El("li", "", ui.Link("", link.Path,
			ui.Icon(toolIcon(link.Path)), ui.Tag("strong", "", link.Title), ui.Tag("small", "", link.Summary),
		)))
	}
	return list
}

// toolIcon goes by the end of a tool's address, which books have in common.
func toolIcon(address string) string {
	switch name := path.Base(address); name {
	case "dice", "search", "saved", "clock":
		return name
	case "characters":
		return "person"
	case "new":
		return ui.Either(path.Base(path.Dir(path.Clean(address))) == "characters", "plus", "map")
	case "fight", "encounter":
		return "target"
	case "lab":
		return "chart"
	case "barter":
		return "scales"
	case "homebrew":
		return "edit"
	}
	return "play"
}
