package browser

// Start returns a value's first characters, or "" if there is none. The rest
// never crosses into Go, which is the slow part of reading a large value.
func (s Storage) Start(key string, length int) string {
	value, err := s.call("getItem", s.Prefix+key)
	if err != nil || value.IsNull() {
		return ""
	}
	return Window().Get("String").Get("prototype").Get("slice").Call("call", value, 0, length).String()
}
