package settlements

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/settlements/townmap"
)

// Collecting a tiny heap over and over would take a third of these tests' time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1600)
	m.Run()
}

func TestTenThousandTowns(t *testing.T) {
	t.Parallel()
	d := book(t)
	for seed := range 10_000 {
		town := rolled(d, seed)
		checkArithmetic(t, town)
		checkLife(t, town)
		// A lock carries one part, a different one each time, into another town.
		slots := town.Slots()
		slot := slots[seed%len(slots)]
		if strings.Contains(slot.ID, ".") || strings.HasPrefix(slot.ID, "trait") {
			continue
		}
		kept := d.Next(d.Lock(town, slot.ID, true), "next").Part(slot.ID)
		if kept == nil || kept.Row != slot.Row || kept.Name != slot.Name || kept.Value != slot.Value {
			t.Fatalf("seed %d: locked %s went from %v to %v", seed, slot.ID, slot.Part, kept)
		}
	}
}

func checkLife(t *testing.T, town *Town) {
	fail := func(format string, args ...any) { t.Fatalf("seed %s: %s", town.Seed, fmt.Sprintf(format, args...)) }
	if len(town.People) > min(town.Adults.Value, 6) || len(town.People) == 0 {
		fail("%d notables among %d adults", len(town.People), town.Adults.Value)
	}
	for _, slot := range town.Slots() {
		if IsFigure(slot.ID) {
			continue
		}
		said := town.Say(slot.Name + " " + slot.Text)
		if slot.Name == "" || strings.ContainsAny(said, "{}[]|") {
			fail("%s reads %q", slot.ID, said)
		}
		for _, tag := range personTags[len(town.People):] {
			if strings.Contains(slot.Name+slot.Text, tag) {
				fail("%s mentions %s, who does not exist", slot.ID, tag)
			}
		}
		if town.Site.Row == "cave" && strings.Contains(said, "cattle") || town.Adults.Value < 10 && strings.Contains(said, "council") {
			fail("%s does not suit the town: %q", slot.ID, said)
		}
	}
	for _, asset := range town.Assets {
		if asset.Place.Symbol == "" {
			fail("%s has no place", asset.Kind.Row)
		}
	}
	for i, person := range town.People {
		if person.Mutant && town.Mutants.Value == 0 || !person.Mutant && town.Mutants.Value == town.Population() {
			fail("%s is of a kind that the town lacks", person.Name.Name)
		}
		if strings.Contains(person.Want.Name+person.Secret.Name, personTags[i]) {
			fail("%s has designs on themselves", person.Name.Name)
		}
	}
	if town.Tolerance.Row == "hostile" && town.Demographics.Row == "purebred" && !strings.Contains(town.Arrival[1].When, "hostile") && town.Adults.Value > 1 {
		fail("a hostile town greets visitors with %q", town.Arrival[1].Name)
	}
}

// A mistyped fact would silently keep its phrase out of every town.
func TestConditionsNameRealFacts(t *testing.T) {
	d := book(t)
	known := rolled(d, 1).facts()
	for _, fact := range strings.Fields("mutant human in-charge leads trades works cache passage") {
		known[fact] = true
	}
	for _, name := range RolledTables() {
		for _, row := range d.Table(name) {
			for _, fact := range append(strings.Fields(row.Facts), row.ID) {
				known[fact] = true
			}
		}
	}
	phrases := slices.Concat(d.Names, d.Approaches, d.Scenes, d.Greetings, d.Customs, d.Halls, d.Traits, d.Places,
		d.Callings, d.Looks, d.Wants, d.Secrets, d.Rumours, d.Hooks, d.Hideaways)
	for _, trouble := range d.Troubles {
		phrases = append(phrases, Phrase{Row: trouble.Row, When: trouble.When})
	}
	for _, phrase := range phrases {
		for _, fact := range strings.FieldsFunc(phrase.When, func(r rune) bool { return strings.ContainsRune(" |!", r) }) {
			if _, ok := known[fact]; !ok {
				t.Errorf("%s asks for %q, which is never true", phrase.ID, fact)
			}
		}
	}
}

func TestTwentyTownsDiffer(t *testing.T) {
	d := book(t)
	const runs = 25
	distinct := map[string]int{}
	for run := range runs {
		seen := map[string]bool{}
		for i := range 20 {
			for _, slot := range rolled(d, 20*run+i).Slots() {
				if key := slot.ID + slot.Name; !seen[key] {
					seen[key] = true
					distinct[slot.ID]++
				}
			}
		}
	}
	for _, id := range []string{"name", "arrival.line-1", "arrival.line-2", "arrival.line-3", "trouble", "custom", "hook-2", "person-1.secret"} {
		if distinct[id] < 16*runs {
			t.Errorf("twenty towns have on average only %.1f different %s", float64(distinct[id])/runs, id)
		}
	}
}

func TestSagesAndDoctorsAreNotables(t *testing.T) {
	d := book(t)
	town := must(d.Set(rolled(d, 1), "adults", "200"))
	for i, row := range []string{"sage", "doctor", "sage", "water"} {
		town = must(d.Set(town, Nth("asset", i), row))
	}
	posts := map[string]int{}
	for _, person := range town.People {
		posts[strings.Fields(person.Calling.When)[0]]++
	}
	if posts["sage"] != 2 || posts["doctor"] != 1 {
		t.Errorf("got %v, want two sages and a doctor", posts)
	}
}

func fingerprint(text []byte) uint32 {
	hash := fnv.New32a()
	_, _ = hash.Write(text)
	return hash.Sum32()
}

// Homebrew can hide any row, and later releases can reword or drop them.
func TestATownOutlivesItsTables(t *testing.T) {
	d := book(t)
	bare := &Data{Steps: d.Steps}
	for seed := range 30 {
		town := rolled(d, seed)
		var reopened Town
		saved, _ := json.Marshal(town)
		if err := json.Unmarshal(saved, &reopened); err != nil || reopened.Check() != nil {
			t.Fatal(err, reopened.Check())
		}
		edited := bare.Lock(&reopened, "wealth", true)
		if edited.Report(GM).Markdown() != town.Report(GM).Markdown() || drawn(edited) != drawn(town) {
			t.Fatalf("seed %d changed when its rows were gone", seed)
		}
		drawn(bare.Next(edited, "empty tables"))
	}
}

func drawn(town *Town) uint32 {
	svg, _ := townmap.Lay(town.MapSpec()).SVG(town.Sheet(GM, true))
	return fingerprint([]byte(svg))
}

func TestWordListsCannotLoopForEver(t *testing.T) {
	d := *book(t)
	d.Words = []Words{{Words: []string{"{person}{person}"}}}
	d.Words[0].ID = "person"
	if name := rolled(&d, 1).People[0].Name.Name; !strings.HasPrefix(name, "Stranger") {
		t.Errorf("got %q", name)
	}
}

func BenchmarkTownWithMap(b *testing.B) {
	d := book(b)
	for seed := 0; b.Loop(); seed++ {
		drawn(rolled(d, seed))
	}
}

func BenchmarkReroll(b *testing.B) {
	d := book(b)
	town := rolled(d, 1)
	for b.Loop() {
		town = d.Reroll(town, "asset-1")
	}
}

func TestPartsRememberTheirPack(t *testing.T) {
	d := *book(t)
	d.Wants = []Phrase{{Row: data.Row{ID: "soup", Name: "Soup.", Pack: "Kitchen"}}}
	if packs := rolled(&d, 1).Packs(); packs["person-1"] != "Kitchen" || packs["site"] != "" {
		t.Errorf("got %v", packs)
	}
}

func TestAPacksAssetWinsItsRangeAndGetsAPlace(t *testing.T) {
	d := *book(t)
	moat := d.Assets[0]
	moat.ID, moat.Name, moat.Text, moat.Pack, moat.Range.High = "moat", "Moat", "It is full of eels.", "castles", 100
	d.Assets = append(slices.Clone(d.Assets), moat)
	if place := rolled(&d, 1).Assets[0].Place; place.Name != moat.Name || place.Text != moat.Text || len(d.Validate()) > 0 {
		t.Errorf("got %+v, with problems %v", place, d.Validate())
	}
	if d.Assets[len(d.Assets)-1].Pack = ""; len(d.Validate()) == 0 {
		t.Error("printed rows may not overlap")
	}
}
