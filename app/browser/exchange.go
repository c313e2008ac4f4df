package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func navigator() app.Value { return Window().Get("navigator") }

// CanSend reports whether the device has a share menu.
func CanSend() bool { return navigator().Get("share").Truthy() }

// SendLink opens the device's share menu. Call it from a tap.
func SendLink(title, link string, done func(sent bool, err error)) {
	message := Object("url", link)
	message.Set("title", title)
	send(message, done)
}

// SendText opens the share menu with a text file, the one kind that every
// such menu takes. Call it from a tap.
func SendText(name, text string, done func(sent bool, err error)) {
	list := Window().Get("Array")
	file := Window().Get("File").New(list.Call("of", text), name, Object("type", "text/plain"))
	message := Object("title", name)
	message.Set("files", list.Call("of", file))
	send(message, done)
}

func send(message app.Value, done func(sent bool, err error)) {
	Await(navigator().Call("share", message), func(_ app.Value, err error) {
		if refusal, ok := errors.AsType[Rejection](err); ok && refusal.Name == "AbortError" {
			done(false, nil)
			return
		}
		done(err == nil, err)
	})
}

// ReadText reads a File as UTF-8, or as UTF-16 if it starts with that mark.
func ReadText(file app.Value, done func(text string, err error)) {
	reader := Window().Get("FileReader").New()
	var stop func()
	stop = Listen(reader, "loadend", func(app.Value) {
		stop()
		if failure := reader.Get("error"); failure.Truthy() {
			done("", rejection(failure))
			return
		}
		done(Text(reader.Get("result")), nil)
	})
	reader.Call("readAsText", file)
}

// Persisted reports whether the browser has promised not to clear our storage.
func Persisted(done func(promised bool)) { askStorage("persisted", done) }

// Persist asks for that promise.
func Persist(done func(promised bool)) { askStorage("persist", done) }

func askStorage(method string, done func(bool)) {
	storage := navigator().Get("storage")
	if !storage.Truthy() || !storage.Get(method).Truthy() {
		done(false)
		return
	}
	Await(storage.Call(method), func(answer app.Value, _ error) { done(answer.Truthy()) })
}
