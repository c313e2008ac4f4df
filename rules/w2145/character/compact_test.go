package character_test

import (
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	. "wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

func TestSavedFormsChangeNothing(t *testing.T) {
	r := withRayGun(printedRules(t))
	for seed := range 2000 {
		source := seeded(seed)
		c := Random(r, Wish{}, source)
		c.Name += ` "<b>" Ёж 雪 🦂`
		if c.Irradiate(r, source.Roll(150)); c.MutationDue(r) {
			must(t, c.Mutate(r, combat.NewJournal(source)))
		}
		c.Gear[0].Progress, c.Gear[0].Thrown = seed%3, seed%2
		c.HP, c.Treated, c.Fights = c.MaxHP-source.Roll(20), seed%2 == 0, []string{"a1", "b2"}
		if seed%10 == 0 {
			c.Add(r, thing(Weapon, "ray-gun"), 2)
		}
		want := asJSON(t, c)

		var loaded Character
		must(t, json.Unmarshal([]byte(want), &loaded))
		small, leavesOut := c.Compact()
		expanded, err := Expand(small)
		must(t, err)
		if asJSON(t, &loaded) != want || asJSON(t, expanded) != want || asJSON(t, c) != want || leavesOut != nil {
			t.Fatalf("seed %d, leaving out %v:\n%s\n%s\n%s", seed, leavesOut, want, asJSON(t, &loaded), asJSON(t, expanded))
		}
	}
}

func TestCompactSaysWhatItLeavesOut(t *testing.T) {
	saved := plain()
	saved.Notes, saved.History, saved.Fights = "secret", strings.Repeat("雪", MaxHistory), []string{"a", "b", "c", "d", "e"}
	small, leavesOut := saved.Compact()
	if want := []string{"notes", "history"}; !slices.Equal(leavesOut, want) {
		t.Errorf("leaves out %v, want %v", leavesOut, want)
	}
	received, err := Expand(small)
	must(t, err)
	received.Refill(saved)
	expect(t, "refilled", asJSON(t, received), asJSON(t, saved))
}

// printedCode is a small form as it may be on paper. It must read for ever.
const printedCode = "0106416461000a01000e0e0e0e0e141400000002c801000426000236000006fa010204fe016204e80282020400"

func TestReadsPrintedCodes(t *testing.T) {
	r, want := printedRules(t), plain()
	for _, item := range []Thing{thing(Weapon, "gatling-gun"), thing(Armour, "leather"), thing(Goods, "deathblade-claw")} {
		want.Add(r, item, 2)
	}
	small, err := hex.DecodeString(printedCode)
	must(t, err)
	got, err := Expand(small)
	must(t, err)
	expect(t, "character", asJSON(t, got), asJSON(t, want))
	for cut := range len(small) {
		if _, err := Expand(small[:cut]); err == nil {
			t.Errorf("read a code cut to %d bytes", cut)
		}
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	for patch, fault := range map[string]string{
		`{"hp":11}`:                    "HP must be",
		`{"str":-1}`:                   "STR must be",
		`{"class":"<b>"}`:              "not the id of any class",
		`{"mutation":{"attribute":5}}`: "mutated attribute",
		`{"gear":[{"kind":"hats","id":"a","count":1}]}`:                                              "not a kind of item",
		`{"homebrew":{"weapons":[{"id":"a","name":"A","skill":"rifle","cost":1,"bullets":100000}]}}`: "weapons/a/bullets",
	} {
		c := plain()
		must(t, json.Unmarshal([]byte(patch), c))
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: %v, want %q", patch, err, fault)
		}
	}
}

func FuzzExpand(f *testing.F) {
	r := withRayGun(printedRules(f))
	for seed := range 4 {
		c := Random(r, Wish{}, seeded(seed))
		c.Add(r, thing(Weapon, "ray-gun"), seed)
		small, _ := c.Compact()
		f.Add(small)
	}
	f.Fuzz(func(t *testing.T, small []byte) {
		c, err := Expand(small)
		if err != nil {
			return
		}
		again, _ := c.Compact()
		if _, err := Expand(again); err != nil {
			t.Errorf("accepted a character that it cannot read back: %v", err)
		}
	})
}
