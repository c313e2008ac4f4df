package settlements

import (
	"bytes"
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"wasteland/rules/settlements/townmap"
)

func TestPlayersSeeNoSecrets(t *testing.T) {
	d := book(t)
	for seed := range 50 {
		town := rolled(d, seed)
		town.Notes = "The mayor did it"
		shown := func(audience Audience) string {
			svg, _ := townmap.Lay(town.MapSpec()).SVG(town.Sheet(audience, true))
			file, _ := town.Report(audience).JSON()
			return svg + string(file) + town.Report(audience).Markdown()
		}
		gm, players := shown(GM), shown(Players)
		for _, secret := range []string{town.Trouble.Name, town.People[0].Secret.Name, town.Hooks[0].Name, town.Rumours[0].Text, town.Hideaways[1].Name, "#hideaway-1", town.Notes} {
			if secret = town.Say(secret); !strings.Contains(gm, secret) || strings.Contains(players, secret) {
				t.Fatalf("seed %d: %q should be for the GM alone", seed, secret)
			}
		}
	}
}

func FuzzUsersTextStaysText(f *testing.F) {
	for _, text := range []string{`<b>"Tom" & 'Co'</b>`, "# [a](b) *c* | `d`", "1. list", "- list", "===", "{town}{", "\uffff\x00?", "&amp;"} {
		f.Add(text)
	}
	d := book(f)
	f.Fuzz(func(t *testing.T, text string) {
		town := rolled(d, 1)
		elements := func() (svgCount, htmlCount int) {
			svg, _ := townmap.Lay(town.MapSpec()).SVG(town.Sheet(GM, true))
			for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
				token, err := decoder.Token()
				if errors.Is(err, io.EOF) {
					break
				} else if err != nil {
					t.Fatal(err)
				}
				if _, starts := token.(xml.StartElement); starts {
					svgCount++
				}
			}
			var html bytes.Buffer
			if err := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Convert([]byte(town.Report(GM).Markdown()), &html); err != nil {
				t.Fatal(err)
			}
			return svgCount, strings.Count(html.String(), "<")
		}
		town.Notes = "plain"
		wantSVG, wantHTML := elements()
		for _, id := range []string{"name", "trouble", "hook-1"} {
			edited, err := d.Set(town, id, text)
			if err != nil {
				return
			}
			town = edited
		}
		town.Notes = town.Name.Name
		if svg, html := elements(); svg != wantSVG || html != wantHTML {
			t.Errorf("%q became markup", text)
		}
	})
}

func TestABriefRebuildsTheTown(t *testing.T) {
	d := book(t)
	for seed := range 100 {
		town := rolled(d, seed)
		if seed%2 == 1 {
			town = d.Next(d.Lock(must(d.Set(town, "name", "Ünïcode Wells")), "trouble", true), "later")
			town = d.Reroll(d.Reroll(must(d.Set(town, "wealth", "77")), "asset-1"), "person-1")
		}
		brief, _ := d.Brief(town)
		back := must(d.FromBrief(brief))
		if back.Report(GM).Markdown() != town.Report(GM).Markdown() || drawn(back) != drawn(town) || back.Name.Locked != town.Name.Locked {
			t.Fatalf("seed %d: %v differ", seed, moved(town, back))
		}
		elsewhere := must((&Data{}).FromBrief(brief))
		if elsewhere.Name.Name != town.Name.Name || elsewhere.Headcount() < town.Population() || elsewhere.Wealth.Value != town.Wealth.Value || elsewhere.Adults.Value != town.Adults.Value {
			t.Fatalf("seed %d lost its name or figures with its tables", seed)
		}
	}
}

func FuzzFromBrief(f *testing.F) {
	d := book(f)
	brief, _ := d.Brief(rolled(d, 1))
	f.Add(brief)
	f.Add([]byte(`{"n":[1,-1,0,0]}`))
	f.Fuzz(func(t *testing.T, brief []byte) {
		if town, err := d.FromBrief(brief); err == nil {
			if err := town.Check(); err != nil {
				t.Error(err)
			}
			drawn(d.Reroll(town, "site"))
		}
	})
}

var update = flag.Bool("update", false, "rewrite the golden town")

// A browser test holds the wasm to these same files. After a change to the
// tables or the art, run this test with -update.
func TestTheGoldenTown(t *testing.T) {
	town := must(book(t).Generate(Options{Seed: "golden", Modifier: -20}))
	svg, _ := townmap.Lay(town.MapSpec()).SVG(town.Sheet(GM, false))
	report, _ := town.Report(GM).JSON()
	for path, got := range map[string][]byte{"testdata/golden.json": report, "testdata/golden.svg": []byte(svg)} {
		if *update {
			if err := os.WriteFile(path, got, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s has changed (%v)", path, err)
		}
	}
}

func TestHomebrewIsMarkedOnTheMap(t *testing.T) {
	printed := must(book(t).Generate(Options{Seed: "golden", Modifier: -20}))
	marks := func(town *Town) int {
		svg, _ := townmap.Lay(town.MapSpec()).SVG(town.Sheet(GM, false))
		return strings.Count(svg, "homebrew")
	}
	if marks(printed) != 0 {
		t.Error("a printed town is marked")
	}
	for _, id := range []string{"name", "background", "site", "hall", "asset-1", "asset-2.place", "hideaway-1", "hideaway-2"} {
		town := printed.Clone()
		if town.Part(id).Pack = "pack"; marks(town) != 1 {
			t.Errorf("a homebrew %s leaves %d marks", id, marks(town))
		}
	}
}

func TestAnyRowCanArmTheMilitia(t *testing.T) {
	d := book(t)
	plain := must(d.Generate(Options{Seed: "golden", Modifier: -20}))
	brewed := plain.Clone()
	brewed.Site.Facts += " weaponry"
	if printed := must(d.Set(plain, "asset-1", "weaponry")); plain.WellArmed() || !printed.WellArmed() || !brewed.WellArmed() {
		t.Errorf("well armed: plain %t, by asset %t, by fact %t", plain.WellArmed(), printed.WellArmed(), brewed.WellArmed())
	}
}

func TestHomebrewIsMarkedInMarkdownAndJSON(t *testing.T) {
	town := rolled(book(t), 1)
	plain := town.Report(GM)
	town.Government.Pack, town.Assets[0].Place.Pack, town.Hooks[1].Pack = "Dust", "Dust", "Plots"
	town.Shop.Stock = []Ware{{Name: "Zapper", Pack: "Dust", Price: 1, Count: 1}}
	gm, players := town.Report(GM), town.Report(Players)
	if want := []Brewed{{"government", "Dust"}, {"assets.0", "Dust"}, {"hooks.1", "Plots"}}; !slices.Equal(gm.Homebrew, want) || !slices.Equal(players.Homebrew, want[:2]) {
		t.Errorf("the GM is told of %v, and the players of %v", gm.Homebrew, players.Homebrew)
	}
	if gm.Government != plain.Government {
		t.Errorf("the JSON's own text became %q", gm.Government)
	}
	for want, report := range map[int]Report{0: plain, 3: players, 4: gm} {
		if text := report.Markdown(); strings.Count(text, "homebrew") != want {
			t.Errorf("want %d marks in %s", want, text)
		}
	}
}
