package reference

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

// amended opens the book as it stands after a homebrew pack.
func amended(t testing.TB, amend func(*w2145.Data)) *book.Env {
	t.Helper()
	var d w2145.Data
	printed, err := json.Marshal(datatest.Load(t, bookID, &d))
	if err != nil {
		t.Fatal(err)
	}
	amend(&d)
	env := &book.Env{Books: []*book.Book{book.New(bookID, func() data.Set { return &w2145.Data{} }, Part())}}
	env.ReadBook = func(string, string) []byte { return printed }
	env.Amend = func(string) data.Set { return &d }
	return env
}

func draw(t *testing.T, env *book.Env, widget string, args map[string]string) string {
	t.Helper()
	view, err := env.Widget(bookID, widget, args)
	if err != nil {
		t.Fatalf("%s: %v", widget, err)
	}
	return view.Render().HTML()
}

func holds(t *testing.T, html string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(html, want) {
			t.Errorf("%q is missing from %.600s", want, html)
		}
	}
}

func TestHomebrewGetsTheSameWordsAndStaysText(t *testing.T) {
	row := data.Row{ID: "spitter", Name: "<i>Spitter", Pack: "mine"}
	effects := w2145.Effects{Blast: 5, Poison: &w2145.Poison{Save: -1, Damage: dice.MustParse("2d4")}}
	env := amended(t, func(d *w2145.Data) {
		d.Weapons = append(d.Weapons, w2145.Weapon{Row: row, Skill: "rifle", Damage: dice.MustParse("1d8"), Range: 7, Bullets: 4, Effects: effects})
		d.Monsters = append(d.Monsters, w2145.Monster{Row: row, HP: dice.MustParse("9"), Attacks: []w2145.Attack{{Name: "Spit", Damage: dice.MustParse("1"), Effects: effects}}})
	})
	for _, widget := range []string{"weapon", "monster"} {
		holds(t, draw(t, env, widget, map[string]string{"id": row.ID}), "&lt;i&gt;Spitter", "Homebrew", "within 5 yards", "END −1", `data-roll="2d4"`)
	}
	holds(t, draw(t, env, "data:weapons", nil), "/2145/weapons/homebrew/?id=spitter", "Att 4 · 7 yd · blast · poison")
	holds(t, draw(t, env, "data:monsters", nil), "/2145/bestiary/homebrew/?id=spitter", "<h3>Other</h3>")
	if strings.Contains(draw(t, env, "monster-summary", nil), "Spitter") {
		t.Error("homebrew lengthened the GM screen")
	}
}

func TestDrawsWithEveryRowHidden(t *testing.T) {
	env := amended(t, func(d *w2145.Data) { *d = w2145.Data{Core: d.Core} })
	args := map[string]map[string]string{"data:goods": {"edible": "yes"}, "weapon": {"id": "katana"}, "monster": {"id": "hyena"}}
	for widget := range Part().Widgets {
		if widget != "stats" && draw(t, env, widget, args[widget]) == "" {
			t.Errorf("%s drew nothing", widget)
		}
	}
	holds(t, draw(t, env, "weapon", args["weapon"]), "not in play")
}

func TestWorkedTablesMatchTheBook(t *testing.T) {
	env := amended(t, func(*w2145.Data) {})
	cells := func(figures string) string { return "<td>" + strings.ReplaceAll(figures, " ", "</td><td>") + "</td>" }
	holds(t, draw(t, env, "burst-table", nil), cells("1 1 1 2 2 2"), cells("1 1 2 2 3 3"), cells("1 2 3 4 5 6"), cells("2 4 6 8 10 12"))
	holds(t, draw(t, env, "rad-track", nil), "100–149</th><td>Mutate, then −2", "200</th><td>Death")
	holds(t, draw(t, env, "level-table", nil), ">2</th><td>50<", ">4</th><td>300<")
}

func BenchmarkFirstSearchAndSortOf2000Weapons(b *testing.B) {
	env := amended(b, func(d *w2145.Data) {
		for i := range 2000 {
			copied := d.Weapons[i]
			copied.ID, copied.Pack = "copy-"+strconv.Itoa(i), "big"
			d.Weapons = append(d.Weapons, copied)
		}
	})
	for b.Loop() {
		list := weaponList(env).(*listing.List)
		list.Query = listing.Query{Text: "rifle", Sort: "damage"}
		list.Render().HTML()
	}
}
