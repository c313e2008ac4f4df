package index_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"wasteland/app/search/index"
)

func sample() *index.Index {
	var b index.Builder
	for _, doc := range []index.Doc{
		{Title: "Reloading", Text: "One action refills a magazine.", Minor: true, Place: "Rulings"},
		{Title: "Reloading a gun", Text: "A rifle takes an action."},
		{Title: "Gauss Rifle", Aliases: []string{"Coilgun"}, Text: "Hums."},
		{Title: "Rifle", Text: "A skill."},
		{Title: "Combat Knife"}, {Title: "Power Armor"}, {Title: "Old Power Armor"}, {Title: "Minigun"}, {Title: "EYE-Bot"},
		{Title: "Doctor’s Bag"}, {Title: "Zoë Łukasz Straße"}, {Title: "Scavenger"}, {Title: "Battery"}, {Title: "東京タワー"},
		{Title: "Taking a hit", Text: "Subtract damage resistance."}, {Title: "Falling", Text: "It does damage."},
		{Title: "Wounds", Book: "2145"}, {Title: "Wounds and healing", Book: "2201"},
	} {
		b.Add(doc)
	}
	return b.Index(index.Synonyms{"DR", "damage resistance"})
}

func all(*index.Doc) bool { return true }

var firstResults = map[string]string{
	"RIFLE": "Rifle", "rifles": "Rifle", "gauss": "Gauss Rifle", "gau": "Gauss Rifle", "coilgun": "Gauss Rifle",
	"guass": "Gauss Rifle", "guas": "Gauss Rifle", "hauss rifle": "Gauss Rifle", "scavangers": "Scavenger", "scvenger": "Scavenger",
	"knives": "Combat Knife", "batteries": "Battery", "power armour": "Power Armor", "armor, old": "Old Power Armor",
	"mini gun": "Minigun", "mini-g": "Minigun", "eyebot": "EYE-Bot", "doctors": "Doctor’s Bag", "doctor's": "Doctor’s Bag",
	"zoe lukasz strasse": "Zoë Łukasz Straße", "ZOE\u0308": "Zoë Łukasz Straße", "rïfle": "Rifle", "東京": "東京タワー",
	"dr": "Taking a hit", "how do I reload": "Reloading a gun", "2201 wounds": "Wounds and healing", "rifle xyzzy": "Rifle",
	"": "", "?!": "", "xyzzy": "",
}

func TestForgiveness(t *testing.T) {
	x, err := index.Decode(sample().Encode())
	if err != nil {
		t.Fatal(err)
	}
	for query, want := range firstResults {
		got := ""
		if docs := index.Search(query, all, x).Docs; len(docs) > 0 {
			got = docs[0].Title
		}
		if got != want {
			t.Errorf("%q found %q first, want %q", query, got, want)
		}
	}
}

func TestSeveralIndexes(t *testing.T) {
	var own index.Builder
	own.Add(index.Doc{Title: "Rifle", Place: "mine"})
	own.Add(index.Doc{Title: "Shield", Text: "Adds DR 2."})
	indexes := []*index.Index{own.Index(), sample()}
	if docs := index.Search("rifle", all, indexes...).Docs; docs[0].Place != "mine" || docs[1].Text != "A skill." {
		t.Errorf("a tie went to %+v", docs[0])
	}
	notPrinted := func(doc *index.Doc) bool { return doc.Title == "Shield" }
	if docs := index.Search("damage resistance", notPrinted, indexes...).Docs; len(docs) != 1 {
		t.Errorf("one index's synonyms found %d documents in another", len(docs))
	}
}

func marked(pieces []index.Piece) string {
	var text strings.Builder
	for _, piece := range pieces {
		if piece.Matched {
			piece.Text = "«" + piece.Text + "»"
		}
		text.WriteString(piece.Text)
	}
	return text.String()
}

func TestExcerpt(t *testing.T) {
	results := index.Search("rifles action", all, sample())
	text := "A rifle is long. " + strings.Repeat("Dust blows about. ", 9) + "So a Rifle takes an action to fill, and more dust gets into it every time that you do."
	if got, want := marked(results.Excerpt(text, 60)), "So a «Rifle» takes an «action» to fill, and more dust gets into it…"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestDamagedFileIsRefused(t *testing.T) {
	file := sample().Encode()
	if !bytes.Equal(file, sample().Encode()) {
		t.Error("the same documents gave two files")
	}
	for size := range file {
		if _, err := index.Decode(file[:size]); err == nil {
			t.Fatalf("the first %d bytes were accepted", size)
		}
	}
}

func FuzzSearch(f *testing.F) {
	for query := range firstResults {
		f.Add(query, strings.Repeat("Zoë’s rifle. 東京", 9))
	}
	printed := sample()
	f.Fuzz(func(t *testing.T, query, text string) {
		var own index.Builder
		own.Add(index.Doc{Title: query, Text: text})
		indexes := []*index.Index{own.Index(), printed}
		if decoded, err := index.Decode([]byte(text)); err == nil {
			indexes = append(indexes, decoded)
		}
		results, whole := index.Search(query, all, indexes...), ""
		for _, piece := range results.Highlight(text) {
			whole += piece.Text
		}
		if excerpt := marked(results.Excerpt(text, 40)); whole != text || utf8.ValidString(text) && !utf8.ValidString(excerpt) {
			t.Errorf("highlighted %q, excerpt %q", whole, excerpt)
		}
	})
}

func TestBestLine(t *testing.T) {
	var b index.Builder
	b.Add(index.Doc{Title: "Night modifiers", Text: "Fog and rain make it worse.", Lines: []index.Line{
		{Anchor: "1", Text: "Half cover at night"}, {Anchor: "2", Text: "Full cover"}, {Anchor: "3", Text: "Fog"},
	}})
	x, err := index.Decode(b.Index().Encode())
	if err != nil {
		t.Fatal(err)
	}
	for query, want := range map[string]string{
		"cover": "1", "full cover": "2", "ful covr": "2", "night fog": "3", "night": "", "fog rain": "", "rain": "",
	} {
		results := index.Search(query, all, x)
		if line, _ := results.BestLine(results.Docs[0]); line.Anchor != want {
			t.Errorf("%q leads to row %q, not %q", query, line.Anchor, want)
		}
	}
}
