package sheet

import (
	"wasteland/app/book"
	"wasteland/app/sharesheet"
	"wasteland/app/ui"
)

// HandBack shares several saved records from one sheet, with a tab for each, so
// that the GM can show each player their code in turn.
func HandBack(env *book.Env, kind string, ids []string) {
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
		if record, found := env.Store.Get(kind, id); found {
			chosen, shown = id, sharesheet.View(env, record)
		}
	}
	show(tabs[0].Value)
	env.OpenSheet("Hand back", ui.Func(func() *ui.Node {
		return ui.Div("stack", ui.Choices("Whose sheet", chosen, tabs, show).Class("names"), ui.Embed(shown))
	}))
}
