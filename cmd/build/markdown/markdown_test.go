package markdown

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"wasteland/app/book"
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

type club struct {
	data.Row
	Damage dice.Expr `json:"damage"`
	Bonus  int       `json:"bonus"`
}

type testData struct {
	Clubs   []club        `json:"clubs"`
	Rulings []data.Ruling `json:"rulings"`
}

func (*testData) Validate() []data.Problem { return nil }

func compile(body string) (*Document, error) {
	env := &book.Env{Books: []*book.Book{book.New("b", func() data.Set { return &testData{} }, book.Part{Check: &book.Check{
		Dice:   dice.MustParse("2d6"),
		Goal:   func(_ *book.Env, target, _ int) string { return fmt.Sprint(target, " or under") },
		Passes: func(_ *book.Env, total, target, _ int) bool { return total <= target },
	}})}}
	env.ReadBook = func(string, string) []byte {
		return []byte(`{"clubs":[{"id":"bat","damage":"1d6+2","bonus":-1}],"rulings":[{"id":"fixed","kind":"house-rule"},{"id":"open","switch":{}}]}`)
	}
	return Compile(env, "page.md", "b", "/b/page/", []byte("---\ntitle: Title\nsummary: S.\nkind: chapter\n---\n"+body))
}

var compiles = map[string]string{
	"Take 1d6+4, twice.":                     `Take <button class="chip" type="button" data-roll="1d6+4" data-label="Title">1d6+4</button>, twice.`,
	"Write `2d6` or [2d6](/x/).":             `Write <code>2d6</code> or <a href="/x/">2d6</a>.`,
	"## Hurt\n{{roll 4d6kh3}}":               `data-roll="4d6kh3" data-label="Hurt"`,
	"{{roll 2d6 | \"Caps\" <b>}}":            `data-label="&#34;Caps&#34; &lt;b&gt;"`,
	"| a |\n|---|\n| {{roll d6 \\| Cell}} |": `data-roll="d6" data-label="Cell"`,
	"{{check 7 | Lock}}":                     `data-rule="check b 7 0"><span class="goal">7 or under, 58%</span>`,
	"{{rule combat#range | the\nbands}}":     `<a class="rule" href="/b/combat/#range">the bands</a>`,
	"*2d6* and **1d4** 10 times":             `<em><button class="chip"`,
	"{{rule #here | x}}":                     `href="/b/page/#here"`,
	"{{rule /other/wounds | x}}":             `href="/other/wounds/"`,
	"{{house fixed}}":                        `<a class="stamp" href="/b/rulings/#fixed">House rule</a>`,
	"{{house open}}":                         `href="/b/rulings/#open">Ruling</a>`,
	"{{figure clubs/bat/bonus}}":             `<p>−1</p>`,
	"{{figure clubs/bat/damage}}":            `data-roll="1d6+2"`,
	"A {{when open}}b{{else}}c{{end}}.":      `A <span data-when="b/open">b</span><span data-unless="b/open">c</span>.`,
	"{{when open}}\nb\n{{end}}":              "<div data-when=\"b/open\"><p>b</p>\n</div>",
	"## It's hot {{house fixed}}":            `<h2 id="its-hot">It’s hot <a class="stamp"`,
	"## Range {#far}":                        `<h2 id="far">Range<a class="anchor" href="#far"`,
	"| a |\n|--:|\n| 1 |":                    `<td class="align-right" data-column="a">1</td>`,
}

func TestTagsCompile(t *testing.T) {
	for source, want := range compiles {
		document, err := compile(source)
		if err != nil {
			t.Errorf("%q: %v", source, err)
		} else if got := document.Blocks[0].HTML; !strings.Contains(got, want) {
			t.Errorf("%q gives\n%s\nwithout\n%s", source, got, want)
		}
	}
}

func TestEmbedsAndHeadingsSplitBlocks(t *testing.T) {
	document, err := compile("Intro\r\n{{data clubs group=big}}\r\n## One\r\n{{stats bat}}\r\n\r\n{{widget w \"label=two words\"}}\r\n{{table t}}")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, block := range document.Blocks {
		args, _ := json.Marshal(block.Args)
		got = append(got, fmt.Sprint(block.Widget, " ", string(args), " ", block.Line))
	}
	want := ` null 0|data:clubs {"group":"big"} 7| null 8|stats {"id":"bat"} 9|w {"label":"two words"} 11|table {"id":"t"} 12`
	if strings.Join(got, "|") != want {
		t.Errorf("got %s\nwant %s", strings.Join(got, "|"), want)
	}
}

var refused = map[string]string{
	"fine\nthen 2d0 here":           "page.md:7: 2d0",
	"\n\n{{roll 1d6/0}}":            "page.md:8: 1d6/0",
	"a 2d6r<7 b":                    "page.md:6: 2d6r",
	"a 2d6*10":                      "page.md:6: 2d6*10 would be cut short",
	"a 2d6 +\n3":                    "page.md:6: 2d6 + 3 would be cut short",
	"{{check high}}":                "page.md:6: a check's target",
	"{{house lost}}":                `page.md:6: there is no ruling with the id "lost"`,
	"{{figure clubs/axe/bonus}}":    `page.md:6: clubs/axe/bonus: there is no "axe"`,
	"{{figure clubs/bat}}":          "page.md:6: clubs/bat is not a single figure",
	"{{rolll 2d6}}":                 `page.md:6: there is no tag "rolll"`,
	"a\n{{roll 2d6\n\nb":            "page.md:7: this {{ is never closed",
	"see {{table t}}":               "page.md:6: {{table}} must stand alone",
	"> {{table t}}":                 "page.md:6: {{table}} cannot stand inside",
	"{{widget w oops}}":             `page.md:6: "oops" should be key=value`,
	"a {{when open}}b\n\nc{{end}}":  "page.md:6: this {{when}} needs its {{end}}",
	"{{when open}}\n## H\n{{end}}":  "page.md:6: this {{when}} needs its {{end}}",
	"a {{when fixed}}b{{end}}":      `page.md:6: the ruling "fixed" has no switch`,
	"## Same\n\n## Same":            "page.md:8: this heading needs an id",
	"# Top":                         "page.md:6: the title is the only top heading",
	"a\nb <script>alert()</script>": "page.md:7: HTML and images are not allowed",
}

func TestFaultsNameTheFileAndLine(t *testing.T) {
	for source, want := range refused {
		if _, err := compile(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", source, err, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, cases := range []map[string]string{compiles, refused} {
		for source := range cases {
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		document, err := compile(source)
		if err != nil {
			return
		}
		for _, block := range document.Blocks {
			depth, tokens := 0, html.NewTokenizer(strings.NewReader(block.HTML))
			for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
				switch name, _ := tokens.TagName(); {
				case string(name) == "script":
					t.Fatalf("a script got into %s", block.HTML)
				case kind == html.StartTagToken && string(name) != "br" && string(name) != "hr":
					depth++
				case kind == html.EndTagToken:
					depth--
				}
			}
			if depth != 0 {
				t.Fatalf("unbalanced: %s", block.HTML)
			}
		}
	})
}
