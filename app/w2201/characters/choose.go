package characters

import (
	"slices"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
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

// Survivor is a saved character with their record's id.
type Survivor struct {
	ID string
	*w2201.Character
}

// Living opens the few characters last played, and leaves out the dead.
func Living(env *book.Env) []Survivor {
	var living []Survivor
	saved := List(env)
	for _, header := range saved[:min(len(saved), few)] {
		if c, _, err := Load(env, header.ID); err == nil && c.State(game.Data(env)) != w2201.Dead {
			living = append(living, Survivor{header.ID, c})
		}
	}
	return living
}

// Everyone is a button that passes on the id of each living character. It is nil
// if there are none, or too many to be one party.
func Everyone(env *book.Env, add func(ids []string)) *ui.Node {
	if len(List(env)) > few {
		return nil
	}
	var ids, names []string
	for _, c := range Living(env) {
		ids, names = append(ids, c.ID), append(names, c.Name)
	}
	if ids == nil {
		return nil
	}
	text := ui.Either(len(ids) == 1, "Add "+names[0], "Add all "+ui.Number(len(ids))+" characters")
	return ui.IconTextButton("primary", "person", text, func() { add(ids) })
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
			for _, c := range Living(env) {
				if !chosen(c.ID) {
					choose(c.ID, true)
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
