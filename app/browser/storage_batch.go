package browser

import "strings"

// GetAll returns each key's value, or "" where it has none. One string crosses
// into Go far faster than hundreds.
func (s Storage) GetAll(keys []string) []string {
	storage, err := local()
	if err != nil || !storage.Truthy() || len(keys) == 0 {
		return make([]string, len(keys))
	}
	between := "\x00" + RandomID() // No value holds this.
	joined := s.Prefix + strings.Join(keys, between+s.Prefix)
	list := Window().Get("String").Get("prototype").Get("split").Call("call", joined, between)
	return strings.Split(list.Call("map", storage.Get("getItem"), storage).Call("join", between).String(), between)
}
