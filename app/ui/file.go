package ui

import (
	"strconv"

	"wasteland/app/browser"
)

// FileButton reads a chosen file as text. One over limit bytes is not read, and
// gives tooBig. Chosen may run outside the handler, so it must call Update.
func FileButton(label string, limit int, tooBig error, chosen func(name, text string, err error)) *Node {
	input := El("input", "").Attr("type", "file").On("change", func(e Event) {
		file := e.Element.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		name := file.Get("name").String()
		if file.Get("size").Int() > limit {
			chosen(name, "", tooBig)
		} else {
			browser.ReadText(file, func(text string, err error) { chosen(name, text, err) })
		}
		e.Element.Set("value", "") // so that the same file, once mended, can be chosen again
	})
	return El("label", "button file-button", Icon("upload"), Text(label), input)
}

// Count words an amount: "1 entry", "3 entries".
func Count(amount int, one, many string) string {
	if amount == 1 {
		return "1 " + one
	}
	return strconv.Itoa(amount) + " " + many
}
