package browser

// Composed joins letters to their accents (NFC), which some Mac programs keep apart.
func Composed(text string) string {
	return Window().Get("String").Get("prototype").Get("normalize").Call("call", text).String()
}
