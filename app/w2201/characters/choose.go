package characters

import (
	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
)

// Choose opens the saved characters over the page, each with a switch.
func Choose(env *book.Env, title string, chosen func(id string) bool, choose func(id string, on bool)) {
	load := func() listing.Contents {
		var saved []store.Header
		for _, header := range env.Store.List(Saved.ID) {
			if header.Fault == nil {
				saved = append(saved, header)
			}
		}
		return listing.Contents{
			Count: len(saved),
			Name:  func(i int) string { return saved[i].Name },
			Draw: func(i int) *ui.Node {
				on := chosen(saved[i].ID)
				return sheet.LineButton(ui.Text(saved[i].Title()), saved[i].Detail, game.When(on, "Chosen")+game.When(!on, "Add"), func() { choose(saved[i].ID, !on) }).Pressed(on)
			},
		}
	}
	first := load()
	list := &listing.List{Plural: "characters", Revision: func() int { return 0 }, Load: func() listing.Contents { return first }}
	env.OpenSheet(title, ui.Func(func() *ui.Node {
		// A short list needs no search.
		const few = 12
		body := ui.Embed(list)
		if first.Count <= few {
			body = ui.Div("lines")
			for i := range first.Count {
				body.Add(first.Draw(i))
			}
		}
		return ui.Div("stack",
			ui.If(first.Count == 0, ui.P("empty", "No 2201 characters are saved on this device. Make one, or open a link that a player has shared.")),
			body,
			ui.Div("row", ui.Link("button", game.NewPath, ui.Text("New character")), ui.Button("primary grow", "Done", env.CloseSheet)),
		)
	}))
}
