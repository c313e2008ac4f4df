// Package home holds the widgets of the front door: the first roll, the
// shelf of books, the list of tools, and the settings.
package home

import (
	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
)

// Part holds the widgets.
func Part() book.Part {
	drawing := func(draw func(*book.Env) *ui.Node) book.Widget {
		return book.Simple(func(env *book.Env) ui.View { return ui.Func(func() *ui.Node { return draw(env).Static() }) })
	}
	return book.Part{Widgets: map[string]book.Widget{
		"first-roll": firstRollWidget,
		"shelf":      drawing(shelf),
		"tools":      drawing(tools),
		"install":    book.Simple(newInstaller),
		"settings":   book.Simple(newSettings),
	}}
}

func firstRollWidget(env *book.Env, args *book.Args) (ui.View, error) {
	bookID, target, label := args.Text("book"), args.Number("target", 0), args.Text("label")
	return ui.Func(func() *ui.Node {
		request := rolling.CheckRequest(env, bookID, target, 0, label)
		return request.Button("first-roll",
			ui.El("span", "first-roll-dice", rolling.Die(6, 5), rolling.Die(6, 2)).Attr("aria-hidden", "true"),
			ui.El("span", "", ui.Tag("strong", "", label+" "), ui.Span("", "Roll "+request.Dice+": "+rolling.CheckWording(env, bookID, target, 0))),
		).Static()
	}), nil
}

func shelf(env *book.Env) *ui.Node {
	books := ui.El("ul", "shelf")
	for _, contents := range env.Site.Books {
		books.Add(ui.El("li", "", ui.Link("", contents.Cover.Path,
			ui.Div("plate", ui.Raw(contents.Plate)).Attr("aria-hidden", "true"),
			ui.Div("", ui.Tag("strong", "", contents.Cover.Title), ui.Span("", contents.Cover.Summary)),
		)).Attr("data-book", contents.ID))
	}
	return books
}
