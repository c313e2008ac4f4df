package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wasteland/app/browser"
)

// Event is a DOM event on its way to a handler.
type Event struct {
	// Native is the browser's event, and Element is the one that has the handler.
	Native, Element app.Value
}

// Value is the text of the field.
func (e Event) Value() string { return e.Element.Get("value").String() }

// Key names the key that was pressed.
func (e Event) Key() string { return e.Native.Get("key").String() }

// PreventDefault stops the browser's own response.
func (e Event) PreventDefault() { e.Native.Call("preventDefault") }

type handler struct {
	event string
	run   func(Event)
}

// listening holds the events that the document passes on to handlers.
var listening = map[string]bool{}

// On handles an event that bubbles, then redraws the view. Only the innermost
// handler runs. It runs at once, so it may share, copy or prevent the default.
//
//go:noinline
func (n *Node) On(event string, run func(Event)) *Node {
	if Live && !listening[event] {
		listenFor(event)
	}
	n.handlers = append(n.handlers, handler{event, run})
	return n
}

// OnClick handles a tap.
//
//go:noinline
func (n *Node) OnClick(run func()) *Node { return n.On("click", func(Event) { run() }) }

// OnInput handles each keystroke in a field.
//
//go:noinline
func (n *Node) OnInput(run func(value string)) *Node {
	return n.On("input", func(e Event) { run(e.Value()) })
}

// OnChange handles a field's value once it is settled.
//
//go:noinline
func (n *Node) OnChange(run func(value string)) *Node {
	return n.On("change", func(e Event) { run(e.Value()) })
}

// OnSubmit handles a form's Enter key or submit button.
//
//go:noinline
func (n *Node) OnSubmit(run func()) *Node {
	return n.On("submit", func(e Event) {
		e.PreventDefault()
		run()
	})
}

func listen() {
	listenFor("input")
	listenFor("change")
	// Typing in a number field should replace the number, not extend it.
	browser.Listen(browser.Document(), "focusin", func(event app.Value) {
		if field := browser.Closest(event, "input.number"); field.Truthy() {
			field.Call("select")
		}
	})
}

func listenFor(name string) {
	listening[name] = true
	attribute := "data-" + name
	browser.Listen(browser.Document(), name, func(event app.Value) {
		noteTyping(name, event)
		element := browser.Closest(event, "["+attribute+"]")
		if !element.Truthy() {
			return
		}
		number, position, _ := strings.Cut(element.Call("getAttribute", attribute).String(), ":")
		index, err := strconv.Atoi(position)
		if owner := screen.byNumber[number]; owner != nil && err == nil && index < len(owner.handlers) {
			defer Update(owner.view)
			owner.handlers[index].run(Event{Native: event, Element: element})
		}
	})
}
