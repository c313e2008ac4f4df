package shell

import (
	"encoding/json"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

// runThread serves the book with that name. Any other name is the boot script's, and asks for a rehearsal.
func runThread(books []*book.Book, name string) {
	for _, b := range books {
		if b.ID == name {
			browser.AnswerPage(b.Thread())
		}
	}
	rehearse()
}

// rehearse calls what every start calls, so that the browser compiles it here and not in the page.
func rehearse() {
	var sample struct {
		site.Page
		Dice dice.Expr
	}
	_ = json.Unmarshal([]byte(`{"title": "\u00e9", "blocks": [{"heading": {"level": 2}, "args": {"a": "b"}}], "dice": "2d6+1"}`), &sample)
	_, _ = sample.Dice.Odds()
	ui.Div("sample", ui.Link("", "/", ui.Text(sample.Title)), ui.Text(ui.Percent(0.5))).HTML()
}
