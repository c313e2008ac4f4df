package playtest

import (
	"math"
	"slices"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

func printed(t *testing.T) *Study {
	r := character.Rules{Data: &w2145.Data{}}
	datatest.Load(t, "2145", r.Data)
	return New(r)
}

// These figures were worked out apart from this code.
func TestItFindsTheKnownFaults(t *testing.T) {
	s := printed(t)
	var unaffordable, beaten []string
	for _, entry := range s.Unaffordable() {
		unaffordable = append(unaffordable, entry.Skill.ID)
		if entry.Skill.ID == "pistol" && entry.Classes != 5 {
			t.Errorf("%d classes list Pistol", entry.Classes)
		}
	}
	if slices.Sort(unaffordable); !slices.Equal(unaffordable, []string{"energy-weapons", "heavy-weapons", "pistol"}) {
		t.Errorf("out of reach: %v", unaffordable)
	}
	for i := range s.Armour {
		if s.SuitBeater(&s.Armour[i]) != nil {
			beaten = append(beaten, s.Armour[i].ID)
		}
	}
	if !slices.Equal(beaten, []string{"studded-leather", "light-salvaged-armor"}) {
		t.Errorf("dominated armour: %v", beaten)
	}
	if got := s.Drops(data.Find(s.Data.Monsters, "protectron"), 7); math.Abs(got-0.57) > 0.005 {
		t.Errorf("a Protectron drops a character in DR 7 with chance %v", got)
	}
	if got := s.Appraisals()[0].ID; got != "gatling-laser" {
		t.Errorf("the most underpriced weapon is %s", got)
	}
}

func TestArmourThatMakesMonstersHarmless(t *testing.T) {
	s := printed(t)
	for _, test := range []struct {
		monster string
		from    int
	}{{"ant-worker", 6}, {"yeo-guai", 10}, {"giant-centipede", 20}, {"deathblade", 1000}, {"giant-frog", 1000}} {
		monster := data.Find(s.Data.Monsters, test.monster)
		for dr := range 40 {
			harmless := slices.Contains(lab.Harmless(s.Rules, dr), monster)
			if harmless != (dr >= test.from) || harmless != (lab.Bite(s.Rules, monster, dr).Max() == 0) {
				t.Errorf("%s against DR %d: harmless is %v", monster.Name, dr, harmless)
			}
		}
	}
}

func TestThePatchHelps(t *testing.T) {
	s := printed(t)
	patched, err := s.Patched()
	if err != nil {
		t.Fatal(err)
	}
	after := patched.Symptoms()
	for i, before := range s.Symptoms() {
		// The extra HP only pays for the dearer armour, so deaths should hold steady.
		aimedAt := !slices.Contains([]string{"swindles", "class-gap", "deaths"}, before.ID)
		if change := after[i].Less(before.Estimate); change.Low > 0 || aimedAt && change.High >= 0 {
			t.Errorf("%s: %v as printed, %v patched", before.Label, before.Estimate, after[i].Estimate)
		}
	}
}
