package shell

import (
	"slices"
	"strings"

	"wasteland/app/reader"
	"wasteland/app/site"
	"wasteland/app/ui"
)

const searchPath = "/search/"

func (s *Shell) topBar() *ui.Node {
	bar := ui.El("header", "top", ui.Link("brand", "/", ui.Icon("mark"), ui.Span("", "Field Manual")).Label(site.Name+", home"))
	if contents := s.env.Site.Book(s.page.Book); contents != nil {
		bar.Add(ui.Link("book-tab", contents.Cover.Path, ui.Text(contents.Cover.Title)))
	}
	return bar.Add(
		ui.El("span", "offline-mark", ui.Icon("offline"), ui.Span("", "Ready offline")),
		ui.IconButton("settings", "Display and install", func() { s.openWidget("Display and install", "settings") }),
	).Static()
}

func (s *Shell) sideContents() *ui.Node {
	side := ui.El("nav", "side").Label("Contents").Static()
	if !ui.Live || s.roomForSide() {
		side.Add(reader.Contents(s.env.Site, s.page.Book, s.here.path))
	}
	return side
}

// tabBar is made of links, so that it works before the wasm and without it.
func (s *Shell) tabBar() *ui.Node {
	cover := "/"
	if s.page.Book != "" {
		cover = "/" + s.page.Book + "/"
	}
	playing := s.isAtATool()
	reading := s.page.Kind == site.Cover || s.page.Book != "" && !playing
	return ui.El("nav", "tabs",
		s.tab("book", "Contents", cover, reading, func() { s.openWidget("Contents", "contents") }),
		s.tab("search", "Search", searchPath, false, nil),
		s.tab("dice", "Dice", "/dice/", false, func() { s.openWidget("Dice", "tray") }),
		s.tab("play", "Play", "/play/", playing || s.here.path == "/homebrew/", nil),
		s.tab("saved", "Saved", "/saved/", false, nil),
	).Label("Main").Static()
}

// isAtATool is true on a book's tool, and on the pages under one, such as a character's sheet.
func (s *Shell) isAtATool() bool {
	contents := s.env.Site.Book(s.page.Book)
	return contents != nil && slices.ContainsFunc(contents.Tools, func(tool site.Link) bool { return strings.HasPrefix(s.page.Path, tool.Path) })
}

func (s *Shell) tab(icon, text, path string, current bool, open func()) *ui.Node {
	link := ui.Link("tab", path, ui.Icon(icon), ui.Span("", text))
	if current || icon != "book" && strings.HasPrefix(s.here.path, path) {
		link.Attr("aria-current", "true")
	}
	if open != nil {
		link.Attr("aria-haspopup", "dialog").On("click", func(event ui.Event) {
			event.PreventDefault()
			open()
		})
	}
	return link
}

func (s *Shell) openWidget(title, name string) {
	view, err := s.env.Widget(s.page.Book, name, nil)
	if err != nil {
		s.Notify(err.Error(), nil)
		return
	}
	s.OpenSheet(title, view)
}
