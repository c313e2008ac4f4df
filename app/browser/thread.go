package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Thread is a copy of this program in a Web Worker, with a memory of its own.
type Thread struct {
	worker        app.Value
	stopListening func()
}

// Cores is how many threads can run at once.
func Cores() int { return Window().Get("navigator").Get("hardwareConcurrency").Int() }

// StartThread calls hear with each answer, after an empty one that says the
// thread is ready. A thread that cannot start never answers.
func StartThread(name string, hear func(answer []byte)) *Thread {
	t := &Thread{}
	if Try(func() { t.worker = Boot().Call("startThread", name) }) == nil {
		t.stopListening = listenForText(t.worker, hear)
	}
	return t
}

// Ask sends the thread a question, in UTF-8.
func (t *Thread) Ask(question []byte) { t.worker.Call("postMessage", string(question)) }

// Close ends the thread at once.
func (t *Thread) Close() {
	if t.worker != nil {
		t.stopListening()
		t.worker.Call("terminate")
	}
}

// ThreadName is the name that this copy of the program was started with, or "" in the page.
func ThreadName() string {
	if Document().Truthy() {
		return ""
	}
	return Window().Get("name").String()
}

// AnswerPage is the whole life of a thread, and never returns.
func AnswerPage(answer func(question []byte) []byte) {
	say := func(text []byte) { Window().Call("postMessage", string(text)) }
	listenForText(Window(), func(question []byte) { say(answer(question)) })
	say(nil)
	select {}
}

func listenForText(port app.Value, hear func([]byte)) (stop func()) {
	return Listen(port, "message", func(event app.Value) { hear([]byte(event.Get("data").String())) })
}
