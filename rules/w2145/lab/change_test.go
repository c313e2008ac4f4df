package lab

import (
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145"
)

func TestAmendChangesACopy(t *testing.T) {
	d := printed(t).Data
	pack, after, err := Amend(homebrew.NewBook("2145", d), "Trial", []w2145.Change{
		{Figure: "weapons/katana/cost", Value: "99"},
		{Figure: "monsters/yeo-guai/attacks.2.damage", Value: "3d6"},
		{Figure: "weapons/katana/ignoresDR", Value: "yes"},
		{Figure: "classes/soldier/modifiers.hp", Value: "-1"},
	})
	if err != nil {
		t.Fatal(err)
	}
	katana := data.Find(after.Weapons, "katana")
	if len(pack.Entries) != 3 || katana.Cost != 99 || !katana.IgnoresDR || data.Find(after.Classes, "soldier").Modifiers.HP != -1 ||
		data.Find(after.Monsters, "yeo-guai").Attacks[2].Damage.String() != "3d6" || data.Find(d.Weapons, "katana").Cost != 40 {
		t.Errorf("%+v", pack)
	}
}

func TestAmendNamesWhatIsWrong(t *testing.T) {
	book := homebrew.NewBook("2145", printed(t).Data)
	for change, want := range map[w2145.Change]string{
		{Figure: "weapons/katana/damage", Value: "banana"}: "Katana, Damage",
		{Figure: "weapons/katana/cost", Value: "-5"}:       "Katana, Cost",
		{Figure: "weapons/katana/capacity", Value: "5"}:    "ammunition",
		{Figure: "weapons/katana/name", Value: "x"}:        "no figure",
		{Figure: "weapons/spork/cost", Value: "1"}:         "weapons/spork/cost",
		{Figure: "nonsense"}:                               "nonsense",
	} {
		if _, _, err := Amend(book, "Trial", []w2145.Change{change}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", change, err, want)
		}
	}
}

// Whatever change a link holds, the lab refuses it or can play it.
func FuzzAmend(f *testing.F) {
	r := printed(f)
	book := homebrew.NewBook("2145", r.Data)
	f.Add("weapons/katana/damage", "2d6!")
	f.Add("weapons/katana/bullets", "60")
	f.Add("monsters/rad-dog/hp", "1d6-5")
	f.Add("monsters/rad-dog/group", "100")
	f.Add("figures/core/surpriseOn", "6")
	f.Fuzz(func(t *testing.T, figure, value string) {
		rules := r
		var err error
		if _, rules.Data, err = Amend(book, "Trial", []w2145.Change{{Figure: figure, Value: value}}); err != nil {
			return
		}
		gauge(rules, "katana").Sustained(4)
		recruits := &Recruits{Rules: rules, Kit: Kit{Weapon: "katana"}}
		recruits.Step()
		if tally := Simulate(against(recruits, "rad-dog", 0), 3); tally.Fights != 3 {
			t.Errorf("played %d fights", tally.Fights)
		}
	})
}
