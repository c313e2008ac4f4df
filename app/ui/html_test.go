package ui

import (
	"strings"
	"testing"

	"golang.org/x/net/html"
)

func TestUsersTextStaysTextWhenPrerendered(t *testing.T) {
	const hostile = "\"><script>'x' &amp;\n\u00a0é 🎲"
	view := Func(func() *Node {
		return Div("", Embed(Func(func() *Node { return Span("", hostile).Attr("title", hostile) })))
	})
	page, err := html.Parse(strings.NewReader(Prerender(view)))
	if err != nil {
		t.Fatal(err)
	}
	span := page.FirstChild.LastChild.FirstChild.FirstChild
	if span.Data != "span" || len(span.Attr) != 1 || span.Attr[0].Val != hostile || span.FirstChild.Data != hostile || span.NextSibling != nil {
		t.Errorf("read back %+v from %s", span, Prerender(view))
	}
}

func TestMarkup(t *testing.T) {
	for want, node := range map[string]*Node{
		`<p>Fire<b>,</b> ice</p>`:         El("p", "", Text("Fire"), nil, Group(Tag("b", "", ",")), Text(" ice")),
		`<details class="a b"></details>`: El("details", "a").ClassIf(true, "b").ClassIf(false, "c").Flag("open", false),
		`<input type="text" autocomplete="off" value="x" data-waiting="true" disabled="true">`: TextInput("x", func(string) {}),
	} {
		if got := node.HTML(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPercentNeverClaimsACertaintyThatIsNot(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.005: "1%", 21.0 / 36: "58%", 0.996: ">99%", 1 - 1e-15: "100%"} {
		if got := Percent(chance); got != want {
			t.Errorf("Percent(%v) = %s, want %s", chance, got, want)
		}
	}
}
