package browser

import (
	"errors"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Bytes copies an ArrayBuffer into Go.
func Bytes(buffer app.Value) []byte {
	array := Window().Get("Uint8Array").New(buffer)
	bytes := make([]byte, array.Length())
	app.CopyBytesToGo(bytes, array)
	return bytes
}

// Blob copies bytes into a Blob of that media type.
func Blob(mediaType string, content []byte) app.Value {
	array := Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return Window().Get("Blob").New(Window().Get("Array").Call("of", array), Object("type", mediaType))
}

// ReadAll reads a Blob, File or Response to its end.
func ReadAll(source app.Value, done func(content []byte, err error)) {
	Await(source.Call("arrayBuffer"), func(buffer app.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(Bytes(buffer), nil)
	})
}

// Fetch gets one of the site's own files.
func Fetch(address string, done func(content []byte, err error)) {
	Await(Window().Call("fetch", address), func(response app.Value, err error) {
		if err == nil && !response.Get("ok").Bool() {
			err = fmt.Errorf("the server answered %d", response.Get("status").Int())
		}
		if err != nil {
			done(nil, err)
			return
		}
		ReadAll(response, done)
	})
}

// Download saves content as a file.
func Download(name, mediaType string, content []byte) {
	urls := Window().Get("URL")
	address := urls.Call("createObjectURL", Blob(mediaType, content))
	link := Document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	After(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}

// Copy puts text on the clipboard. Call it from a tap.
func Copy(text string, done func(err error)) {
	clipboard := Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(errors.New("this browser allows copying only on secure sites"))
		return
	}
	Await(clipboard.Call("writeText", text), func(_ app.Value, err error) { done(err) })
}

// Print opens the print dialog.
func Print() { Window().Call("print") }

// RandomID is 80 unpredictable bits, as 16 small letters and digits.
func RandomID() string {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	id := Bytes(Window().Get("crypto").Call("getRandomValues", Window().Get("Uint8Array").New(16)).Get("buffer"))
	for i, random := range id {
		id[i] = alphabet[int(random)%len(alphabet)]
	}
	return string(id)
}
