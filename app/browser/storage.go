package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is the part of localStorage whose keys start with Prefix. When the
// browser blocks storage, it reads as empty and every Set fails.
type Storage struct{ Prefix string }

func local() (storage app.Value, err error) {
	// Reflect.get, because syscall/js cannot catch an exception from a getter.
	err = Try(func() { storage = Window().Get("Reflect").Call("get", Window(), "localStorage") })
	return storage, err
}

func (s Storage) call(method string, args ...any) (result app.Value, err error) {
	storage, err := local()
	if err == nil {
		err = Try(func() { result = storage.Call(method, args...) })
	}
	return result, err
}

// Get returns the value, and whether there is one.
func (s Storage) Get(key string) (string, bool) {
	value, err := s.call("getItem", s.Prefix+key)
	if err != nil || value.IsNull() {
		return "", false
	}
	return value.String(), true
}

// Set fails when storage is full or blocked, leaving the old value.
func (s Storage) Set(key, value string) error {
	_, err := s.call("setItem", s.Prefix+key, value)
	return err
}

// Delete removes a value.
func (s Storage) Delete(key string) {
	_, _ = s.call("removeItem", s.Prefix+key) // Blocked storage holds nothing to remove.
}

// Keys lists the keys, without the prefix.
func (s Storage) Keys() []string {
	storage, err := local()
	if err != nil || !storage.Truthy() {
		return nil
	}
	var keys []string
	// One string crosses into Go far faster than one for each key.
	for key := range strings.SplitSeq(Window().Get("Object").Call("keys", storage).Call("join", "\x00").String(), "\x00") {
		if ours, found := strings.CutPrefix(key, s.Prefix); found {
			keys = append(keys, ours)
		}
	}
	return keys
}

// Watch reports each key that another tab changes, and "" when it clears all.
func (s Storage) Watch(changed func(key string)) {
	Listen(Window(), "storage", func(event app.Value) {
		whole := Text(event.Get("key"))
		if key, ours := strings.CutPrefix(whole, s.Prefix); ours || whole == "" {
			changed(key)
		}
	})
}
