package sheet

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func TestTextStaysText(t *testing.T) {
	html := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
	renderer := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough))
	for _, text := range []string{
		`<img src=x> "Ёж" & 雪 🦂`, "# one #", "- two", "+ 3", "12. four", "5) five", "> six", "---", "===", "a | b", `\*a*`,
		"**a** _b_ `c` ~~d~~", "[a](b) ![c](d)", "&amp;", "1d6+2",
	} {
		var m Markdown
		m.Heading(1, text)
		m.Paragraphs("    " + text + "\r\n" + text)
		m.List("List", []string{text})
		m.Table([]string{text}, []string{text + "\n"})
		var out strings.Builder
		if err := renderer.Convert([]byte(m.String()), &out); err != nil {
			t.Fatal(err)
		}
		for tag, count := range map[string]int{"h1": 1, "p": 2, "li": 1, "th": 1, "td": 1} {
			if strings.Count(out.String(), "<"+tag+">"+html.Replace(text)+"</"+tag+">") != count {
				t.Errorf("%q did not stay text in <%s>:\n%s", text, tag, out.String())
			}
		}
	}
}
