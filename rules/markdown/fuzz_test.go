package markdown

import (
	"html"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func FuzzEscape(f *testing.F) {
	f.Add("1. <b>*a*</b> [b](c) &amp; `d` |")
	renderer := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough))
	f.Fuzz(func(t *testing.T, text string) {
		want := strings.Join(strings.Fields(text), " ")
		if want == "" || !utf8.ValidString(text) || strings.Contains(text, "\x00") {
			return
		}
		var out strings.Builder
		err := renderer.Convert([]byte(Escape(text)), &out)
		inner := strings.TrimSuffix(strings.TrimPrefix(out.String(), "<p>"), "</p>\n")
		if err != nil || strings.Contains(inner, "<") || html.UnescapeString(inner) != want {
			t.Errorf("%q is drawn as %q: %v", text, out.String(), err)
		}
	})
}
