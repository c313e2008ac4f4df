package sheet

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// CharacterList is a game's page of saved characters, under the ways to get another.
func CharacterList(env *book.Env, kind *store.Kind, newPath, printPath string) ui.View {
	roster := Roster(env, kind, "Nobody here yet. Making someone takes one tap.")
	return ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.Div("choices",
				ui.Link("button primary", newPath, ui.Icon("plus"), ui.Text("New character")),
				ui.Link("button", "/saved/receive/", ui.Text("Receive one")),
				ui.Link("button", printPath, ui.Icon("print"), ui.Text("Blank sheet")),
			),
			ui.Embed(roster),
		)
	})
}

// Bin deletes the record, goes to the list that it was in, and offers to undo it.
func (k *Keeper[T]) Bin(listPath string) {
	binned := k.env.Store.Delete(k.kind.ID, k.id)
	k.env.Go(listPath)
	k.env.Notify(binned.Title()+" is in the bin.", func() { k.env.Store.Restore(binned) })
}

// PrintButton is the widget at the head of a GM screen.
func PrintButton(*book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		return ui.Div("no-print", ui.Button("primary", "Print this page", browser.Print))
	})
}
