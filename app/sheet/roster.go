package sheet

import (
	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// rosterPage is how many records a roster shows before it is asked for more.
const rosterPage = 30

type roster struct {
	env     *book.Env
	kind    *store.Kind
	empty   string
	shown   int
	unwatch func()
}

// Roster lists the saved records of a kind as links, latest first. Empty is
// what it says when there are none.
func Roster(env *book.Env, kind *store.Kind, empty string) ui.View {
	return &roster{env: env, kind: kind, empty: empty, shown: rosterPage}
}

func (v *roster) Mounted()   { v.unwatch = v.env.Store.Watch(func(string, string) { ui.Update(v) }) }
func (v *roster) Unmounted() { v.unwatch() }

func (v *roster) Render() *ui.Node {
	var saved []store.Header
	if ui.Live {
		saved = v.env.Store.List(v.kind.ID)
	}
	if len(saved) == 0 {
		return ui.Div("", ui.P("empty", v.empty))
	}
	list, shown := ui.Div("lines"), ui.Listed(len(saved), v.shown)
	for _, header := range saved[:shown] {
		detail := header.Detail
		if header.Fault != nil {
			detail = "This " + header.Fault.Error() + "."
		}
		list.Add(ui.Link("line", v.kind.Address(header.ID), lineText(ui.Text(header.Title()), detail)))
	}
	return ui.Div("stack", list.Static(), ui.If(len(saved) > shown, ui.Button("more", "Show more", func() { v.shown *= 4 })))
}
