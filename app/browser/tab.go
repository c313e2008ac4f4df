package browser

// TabNote is the key of a text that outlasts a reload, and goes when the tab is
// closed. It takes no room from saved data. Where the browser refuses, it reads
// as empty.
type TabNote string

func (n TabNote) call(method string, value string) (text string) {
	_ = Try(func() {
		storage := Window().Get("Reflect").Call("get", Window(), "sessionStorage")
		text = Text(storage.Call(method, Boot().Get("storagePrefix").String()+string(n), value))
	})
	return text
}

// Read returns the text, or "".
func (n TabNote) Read() string { return n.call("getItem", "") }

// Write replaces the text. One that does not fit leaves the note empty.
func (n TabNote) Write(text string) {
	n.call("removeItem", "")
	if text != "" {
		n.call("setItem", text)
	}
}
