package sheet

import (
	"wasteland/app/book"
	"wasteland/app/sharesheet"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// HandBack shares several saved records from one sheet, with a tab for each, so
// that the GM can show each player their code in turn.
func HandBack(env *book.Env, kind string, ids []string) {
	HandBackAs(env, kind, ids, func(r store.Record) (store.Record, error) { return r, nil })
}

// HandBackAs is HandBack for a kind whose records travel inside a message.
func HandBackAs(env *book.Env, kind string, ids []string, wrap func(store.Record) (store.Record, error)) {
	var tabs []ui.Option
	for _, id := range ids {
		if record, found := env.Store.Get(kind, id); found {
			tabs = append(tabs, ui.Option{Value: id, Text: record.Title()})
		}
	}
	if tabs == nil {
		env.Notify("None of them is saved on this device.", nil)
		return
	}
	var chosen string
	var shown ui.View
	show := func(id string) {
		record, found := env.Store.Get(kind, id)
		err := store.ErrMissing
		if found {
			record, err = wrap(record)
		}
		if chosen = id; err == nil {
			shown = sharesheet.View(env, record)
		} else {
			shown = ui.Func(func() *ui.Node { return Unopened("That sheet", err) })
		}
	}
	show(tabs[0].Value)
	env.OpenSheet("Hand back"+ui.When(len(tabs) == 1, " "+tabs[0].Text), ui.Func(func() *ui.Node {
		return ui.Div("stack", ui.If(len(tabs) > 1, ui.Choices("Whose sheet", chosen, tabs, show).Class("names")), ui.Embed(shown))
	}))
}
