// Package browser wraps the browser's APIs in Go types. Outside the browser
// every call does nothing, so views can be prerendered.
//
// A callback from here runs outside any handler: call ui.Update when it has
// changed what a view shows.
package browser

import (
	"fmt"
	"iter"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Guard wraps every callback, so that one panic does not end the program.
var Guard = func(do func()) { do() }

// Window is the page's window.
func Window() app.Value { return app.Window() }

// Document is the page's document.
func Document() app.Value { return Window().Get("document") }

// Root is the html element.
func Root() app.Value { return Document().Get("documentElement") }

// Boot is the object that the boot script shares with the wasm.
func Boot() app.Value { return Window().Get("wasteland") }

// ByID finds an element; the result is not Truthy if there is none.
func ByID(id string) app.Value { return Document().Call("getElementById", id) }

// First finds the first element that matches; it is not Truthy if none does.
func First(selector string) app.Value { return Document().Call("querySelector", selector) }

// All walks the elements that match.
func All(selector string) iter.Seq[app.Value] {
	return func(yield func(app.Value) bool) {
		found := Document().Call("querySelectorAll", selector)
		for i := range found.Length() {
			if !yield(found.Index(i)) {
				return
			}
		}
	}
}

// Closest finds the innermost match around an event's target.
func Closest(event app.Value, selector string) app.Value {
	target := event.Get("target")
	if !target.Get("closest").Truthy() {
		return app.Null()
	}
	return target.Call("closest", selector)
}

// Attribute reads an attribute, which is empty if it is missing.
func Attribute(element app.Value, name string) string {
	return Text(element.Call("getAttribute", name))
}

// Text reads a string that may be null or undefined.
func Text(value app.Value) string {
	if !value.Truthy() {
		return ""
	}
	return value.String()
}

// Object makes a JavaScript object with one property, as options often are.
func Object[T string | int | bool](name string, value T) app.Value {
	object := Window().Get("Object").New()
	object.Set(name, value)
	return object
}

// Listen calls handle for each event, until stop is called.
func Listen(target app.Value, event string, handle func(event app.Value)) (stop func()) {
	listener := callback(handle)
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// Await calls done when a promise settles.
func Await(promise app.Value, done func(result app.Value, err error)) {
	var kept, broken app.Func
	settle := func(result app.Value, err error) {
		kept.Release()
		broken.Release()
		done(result, err)
	}
	kept = callback(func(result app.Value) { settle(result, nil) })
	broken = callback(func(reason app.Value) { settle(app.Undefined(), rejection(reason)) })
	promise.Call("then", kept, broken)
}

// Rejection is a JavaScript error. Its Name is, for example, "AbortError".
type Rejection struct{ Name, Message string }

func (r Rejection) Error() string { return r.Message }

func rejection(reason app.Value) Rejection {
	if reason.Type() != app.TypeObject {
		return Rejection{Message: Window().Call("String", reason).String()}
	}
	return Rejection{Name: Text(reason.Get("name")), Message: Text(reason.Get("message"))}
}

// Try runs a call that JavaScript may answer with an exception.
func Try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

// After calls do once, later, unless cancel comes first. With no delay it
// lets the browser paint and handle taps between two slices of long work.
func After(delay time.Duration, do func()) (cancel func()) {
	var timeout app.Func
	timeout = callback(func(app.Value) {
		timeout.Release()
		do()
	})
	timer := Window().Call("setTimeout", timeout, delay.Milliseconds())
	return func() {
		Window().Call("clearTimeout", timer)
		timeout.Release()
	}
}

// Turns calls do in a task of its own for each call of next, until stop is called.
// A message, unlike a timer, comes round without a pause of 4 ms.
func Turns(do func()) (next, stop func()) {
	channel := Window().Get("MessageChannel").New()
	inbox := channel.Get("port1")
	stopListening := Listen(inbox, "message", func(app.Value) { do() })
	inbox.Call("start")
	next = func() { channel.Get("port2").Call("postMessage", 0) }
	return next, func() {
		stopListening()
		inbox.Call("close")
	}
}

// Yield lets the browser handle a waiting tap, in the middle of main's long
// work. It blocks, which a callback from JavaScript must not.
func Yield() {
	resumed := make(chan struct{})
	next, stop := Turns(func() { close(resumed) })
	defer stop()
	next()
	<-resumed
}

// AfterPaint calls do once the browser has painted what is in the page now,
// unless cancel comes first.
func AfterPaint(do func()) (cancel func()) {
	cancelled := false
	var frame app.Func
	frame = callback(func(app.Value) {
		frame.Release()
		After(0, func() {
			if !cancelled {
				do()
			}
		})
	})
	Window().Call("requestAnimationFrame", frame)
	return func() { cancelled = true }
}

// Matches tests a media query.
func Matches(query string) bool { return Window().Call("matchMedia", query).Get("matches").Bool() }

// ReportCrash raises the crash banner and writes the stack to the console.
func ReportCrash(message, stack string) {
	Window().Get("console").Call("error", message+"\n"+stack)
	Boot().Call("crashed", message)
}

func callback(handle func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		Guard(func() { handle(append(args, app.Undefined())[0]) })
		return nil
	})
}
