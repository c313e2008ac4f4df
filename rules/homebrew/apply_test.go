package homebrew_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145"
)

func printed(t testing.TB) homebrew.Book {
	var d w2145.Data
	datatest.Load(t, "2145", &d)
	return homebrew.NewBook("2145", &d)
}

func key(table, id string) homebrew.Key { return homebrew.Key{Book: "2145", Table: table, ID: id} }

func entry(table, id, columns string) homebrew.Entry {
	return homebrew.Entry{Key: key(table, id), Row: homebrew.Row(fmt.Sprintf(`{"id":%q,"name":%[1]q,%s}`, id, columns))}
}

func club(id string, cost int) homebrew.Entry {
	return entry("weapons", id, fmt.Sprintf(`"skill":"blunt","damage":"2d6","cost":%d`, cost))
}

func hide(table, id string) homebrew.Entry { return homebrew.Entry{Key: key(table, id)} }

func pack(name string, entries ...homebrew.Entry) *homebrew.Pack {
	return &homebrew.Pack{Name: name, Entries: entries}
}

// apply also holds every outcome to the checks that the build gives content/.
func apply(t testing.TB, book homebrew.Book, packs ...*homebrew.Pack) (homebrew.Outcome, *w2145.Data) {
	t.Helper()
	before, _ := json.Marshal(book.Set)
	outcome := book.Apply(packs...)
	if after, _ := json.Marshal(book.Set); string(after) != string(before) {
		t.Fatal("the printed tables changed")
	}
	var tables data.Tables
	text, _ := json.Marshal(outcome.Set)
	if err := json.Unmarshal(text, &tables); err != nil {
		t.Fatal(err)
	}
	if problems := data.Decode(tables, new(w2145.Data)); len(problems) > 0 {
		t.Fatal(problems)
	}
	return outcome, outcome.Set.(*w2145.Data)
}

func TestAPackAddsReplacesAndHides(t *testing.T) {
	book := printed(t)
	count := len(book.Rows("weapons"))
	outcome, d := apply(t, book, pack("Mine", club("bat", 7), club("brass-knuckles", 9), hide("weapons", "key-ring")))
	first, last := d.Weapons[0], d.Weapons[len(d.Weapons)-1]
	if len(outcome.Faults) > 0 || len(d.Weapons) != count || data.Find(d.Weapons, "key-ring") != nil {
		t.Fatal(outcome.Faults, len(d.Weapons))
	}
	if first.ID != "brass-knuckles" || first.Cost != 9 || first.Pack != "Mine" || last.ID != "bat" || last.Pack != "Mine" || d.Weapons[1].Pack != "" {
		t.Fatal(first, last)
	}
}

func TestTheLastPackWinsAConflict(t *testing.T) {
	outcome, d := apply(t, printed(t), pack("A", club("bat", 1)), pack("B", club("oar", 2)), pack("C", club("bat", 3)))
	want := []homebrew.Conflict{{Key: key("weapons", "bat"), Packs: []int{0, 2}}}
	if bat := data.Find(d.Weapons, "bat"); bat.Cost != 3 || bat.Pack != "C" || !reflect.DeepEqual(outcome.Conflicts, want) {
		t.Fatal(bat, outcome.Conflicts)
	}
}

func TestHidingTakesAlongWhatNeedsTheRow(t *testing.T) {
	outcome, d := apply(t, printed(t), pack("Low tech", hide("ammo", "ec"), hide("skills", "energy-weapons"), hide("classes", "mutant")))
	if len(outcome.Faults) > 0 || data.Find(d.Weapons, "power-fist") != nil || len(data.Find(d.Classes, "soldier").Skills) != 5 {
		t.Fatal(outcome.Faults)
	}
	if want := (homebrew.Casualty{Name: "Power Fist", Needs: key("ammo", "ec")}); !strings.Contains(fmt.Sprint(outcome.AlsoHidden), fmt.Sprint(want)) {
		t.Fatal(outcome.AlsoHidden)
	}
}

func randomTable(id, text string) homebrew.Entry {
	return entry("tables", id, fmt.Sprintf(`"dice":"1d2","rows":[{"range":"1-2","text":%q}]`, text))
}

func TestABadEntryIsLeftOutAndNamed(t *testing.T) {
	book := printed(t)
	for want, bad := range map[string][]homebrew.Entry{
		"cost: -1 is outside":        {club("x", -1)},
		`no "lasers" in skills`:      {entry("weapons", "x", `"skill":"lasers","damage":"1d6","cost":1`)},
		"only a detonator":           {entry("weapons", "x", `"skill":"blunt","cost":1`)},
		"no table spells":            {entry("spells", "x", `"cost":1`)},
		"no table rulings":           {hide("rulings", "movement")},
		"exactly one row":            {hide("figures", "core")},
		"differs from":               {{Key: key("weapons", "y"), Row: club("x", 1).Row}},
		"a → b → a":                  {randomTable("a", "[[b]]"), randomTable("b", "[[a]]")},
		`attacks.0.weapon: there is`: {entry("monsters", "m", `"hp":"1d6","attacks":[{"weapon":"x"}]`), club("x", -1)},
	} {
		outcome, d := apply(t, book, pack("Mine", append(bad, club("bat", 1))...))
		if got := fmt.Sprint(outcome.Faults[homebrew.Source{Key: bad[0].Key}]); !strings.Contains(got, want) || len(outcome.Faults) != len(bad) {
			t.Errorf("got %v, want %q", outcome.Faults, want)
		}
		if data.Find(d.Weapons, "bat") == nil {
			t.Errorf("%s: the sound entry went too", want)
		}
	}
}

func TestMarshalAgreesWithEncodingJSON(t *testing.T) {
	var p homebrew.Pack
	text := `{"name":"<Zoë>","entries":[{"book":"2145","table":"weapons","id":"a","row":{ "name": "<b>\"&" }},{"book":"2145","table":"ammo","id":"ec"}]}`
	if err := json.Unmarshal([]byte(text), &p); err != nil || p.Check() != nil {
		t.Fatal(err, p.Check())
	}
	quick, _ := p.Marshal()
	if slow, _ := json.Marshal(p); string(quick) != string(slow) {
		t.Fatalf("%s\n%s", quick, slow)
	}
}

func TestWhereAWeaponFalls(t *testing.T) {
	book := printed(t)
	weapons, _ := book.Table("weapons")
	row, _ := book.Decode(entry("weapons", "x", `"skill":"pistol","damage":"2d6","bullets":3,"cost":5`))
	standings := book.Scale(weapons).Place(book, row)
	cheaper := 0
	for _, w := range book.Set.(*w2145.Data).Weapons {
		if 0 < w.Cost && w.Cost < 5 {
			cheaper++
		}
	}
	burst, cost := standings[0], standings[2]
	if burst.Label != "Damage an attack" || int(burst.Value+.5) != 21 || cost.Label != "Cost" || cost.Below != cheaper || cost.Nearest().Value != 5 {
		t.Fatal(burst.Measure, cost.Measure, cost.Below)
	}
}

func TestSlugsAreIDsAndKeepNamesApart(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range []string{"Zoë", "Zoé", "廃墟", "荒野", "🧟", "!!", "Doctor’s Bag", strings.Repeat("long ", 40), strings.Repeat("long ", 41)} {
		if slug := homebrew.Slug(name); !data.IsID(slug) || seen[slug] {
			t.Errorf("%q gives %q", name, slug)
		}
		seen[homebrew.Slug(name)] = true
	}
	if !seen["doctors-bag"] {
		t.Error(seen)
	}
}

func TestASlugIgnoresTheStyleOfApostrophe(t *testing.T) {
	for _, name := range []string{"O'Brien", "Zoë's Gun", strings.Repeat("it's long ", 9)} {
		for _, mark := range []string{"’", "‘", "ʼ", "´", "`"} {
			if styled := strings.ReplaceAll(name, "'", mark); homebrew.Slug(styled) != homebrew.Slug(name) {
				t.Errorf("%q gives %q, and %q gives %q", styled, homebrew.Slug(styled), name, homebrew.Slug(name))
			}
		}
	}
}

func FuzzPack(f *testing.F) {
	book := printed(f)
	seed, _ := pack("A", club("bat", 1), hide("ammo", "ec"), randomTable("a", "[[2d6]]"), entry("monsters", "m", `"hp":"1d6","attacks":[{"weapon":"bat"}]`)).Marshal()
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		var p homebrew.Pack
		if json.Unmarshal(text, &p) != nil || p.Check() != nil {
			return
		}
		var reread homebrew.Pack
		saved, _ := p.Marshal()
		if reread.Reread(string(saved)); reread.Name != p.Name || reread.About != p.About || !slices.Equal(reread.Entries, p.Entries) {
			t.Fatalf("%s is read back as %+v", saved, reread)
		}
		if problems := book.Apply(&p).Set.Validate(); len(problems) > 0 {
			t.Fatal(problems)
		}
		for _, e := range p.Entries {
			if table, ok := book.Table(e.Table); ok {
				book.Entry(table, homebrew.Reopen(table, e.Row))
			}
		}
	})
}

func BenchmarkApply2000(b *testing.B) {
	book, big := printed(b), pack("Big")
	for i := range 2000 {
		big.Entries = append(big.Entries, club(fmt.Sprint("club-", i), i))
	}
	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			homebrew.NewBook("2145", book.Set).Apply(big)
		}
	})
	b.Run("edit", func(b *testing.B) {
		for b.Loop() {
			book.Apply(big)
		}
	})
}
