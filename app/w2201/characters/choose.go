package characters

import (
	"slices"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
)

// List is the saved characters that can be opened, latest first.
func List(env *book.Env) []store.Header {
	if !ui.Live {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(env.Store.List(Saved.ID)), func(header store.Header) bool { return header.Fault != nil })
}

// few is the most characters that are listed without a search, or taken all at once.
const few = 12

// Everyone is a button that passes on the id of each saved character. It is nil
// if there are none, or too many to be one party.
func Everyone(env *book.Env, class string, add func(ids []string)) *ui.Node {
	var ids []string
	for _, header := range List(env) {
		ids = append(ids, header.ID)
	}
	text := ui.Either(len(ids) == 1, "Add the saved character", "Add all "+ui.Number(len(ids))+" saved characters")
	return ui.If(len(ids) > 0 && len(ids) <= few, ui.IconTextButton(class, "person", text, func() { add(ids) }))
}

// Choose opens the saved characters over the page, each with a switch.
func Choose(env *book.Env, title string, chosen func(id string) bool, choose func(id string, on bool)) {
	saved := List(env)
	load := func() listing.Contents {
		return listing.Contents{
			Count: len(saved),
			Name:  func(i int) string { return saved[i].Name },
			Draw: func(i int) *ui.Node {
				on := chosen(saved[i].ID)
				return sheet.LineButton(ui.Text(saved[i].Title()), saved[i].Detail, ui.Either(on, "Chosen", "Add"), func() { choose(saved[i].ID, !on) }).Pressed(on)
			},
		}
	}
	first := load()
	list := &listing.List{Plural: "characters", Revision: func() int { return 0 }, Load: func() listing.Contents { return first }}
	env.OpenSheet(title, ui.Func(func() *ui.Node {
		body := ui.Embed(list)
		if first.Count <= few {
			body = ui.Div("lines")
			for i := range first.Count {
				body.Add(first.Draw(i))
			}
		}
		everyone := func() {
			for _, header := range saved {
				if !chosen(header.ID) {
					choose(header.ID, true)
				}
			}
			env.CloseSheet()
		}
		return ui.Div("stack",
			ui.If(first.Count == 0, ui.P("empty", "No 2201 characters are saved on this device. Make one, or open a link that a player has shared.")),
			body,
			ui.Div("row",
				ui.Link("button", game.NewPath, ui.Text("New")).Label("New character"),
				ui.If(first.Count > 1 && first.Count <= few, ui.Button("grow", "Everyone", everyone)),
				ui.Button("primary grow", "Done", env.CloseSheet),
			),
		)
	}))
}
