package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Reveal scrolls as little as will bring an element, if there is one, into view.
func Reveal(element app.Value) {
	if element.Truthy() {
		element.Call("scrollIntoView", Object("block", "nearest"))
	}
}
