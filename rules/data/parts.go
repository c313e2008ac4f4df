package data

import (
	"encoding/json"
	"strings"
)

// Parts walks the members of a JSON object, or the items of a list, without
// copying them. It is several times faster than encoding/json because it checks
// nothing: given text that is not JSON, it yields nonsense.
type Parts struct {
	// Name is empty in a list. Value is still JSON.
	Name, Value string
	rest        string
}

// PartsOf starts before the first part of an object or a list.
func PartsOf(text string) Parts { return Parts{rest: skipSpace(text)} }

// Next moves to the next part, and reports whether there is one.
func (p *Parts) Next() bool {
	if p.rest == "" || p.rest[0] == '}' || p.rest[0] == ']' {
		return false
	}
	if p.take(); strings.HasPrefix(p.rest, ":") {
		p.Name = Unquote(p.Value)
		p.take()
	}
	return p.Value != ""
}

// Around returns what lies on either side of Value in the text being walked.
func (p *Parts) Around(text string) (before, after string) {
	through := strings.TrimRight(text[:len(text)-len(p.rest)], " \t\r\n")
	return through[:len(through)-len(p.Value)], p.rest
}

// take passes one punctuation mark, and the value after it.
func (p *Parts) take() {
	text := skipSpace(p.rest[1:])
	end := valueLength(text)
	p.Value, p.rest = text[:end], skipSpace(text[end:])
}

func skipSpace(text string) string {
	for text != "" && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}

func valueLength(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case c == '{' || c == '[':
			depth++
		case depth == 0 && (c == ',' || c == ':' || c == '}' || c == ']' || c <= ' '):
			return i
		case c == '}' || c == ']':
			depth--
		}
	}
	return len(text)
}

// Unquote returns the text of a JSON string, and any other value as it is.
func Unquote(value string) string {
	if len(value) < 2 || value[0] != '"' {
		return value
	}
	if strings.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // Parts is given only JSON.
	return text
}
