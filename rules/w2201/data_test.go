package w2201

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
)

func load(t testing.TB) *Data {
	t.Helper()
	d := new(Data)
	datatest.Load(t, "2201", d)
	return d
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// script gives dice that fail the test unless exactly those faces are used.
func script(t *testing.T, faces ...int) random.Source {
	t.Helper()
	scripted := random.Script(faces...)
	recorder := random.Record(scripted)
	t.Cleanup(func() {
		if !slices.Equal(recorder.Faces, faces) || scripted.Err() != nil {
			t.Errorf("rolled %v, scripted %v (%v)", recorder.Faces, faces, scripted.Err())
		}
	})
	return recorder
}

// person is average in everything, with 30 life, and the gear named.
func person(d *Data, ids ...string) Character {
	c := Character{Name: "Someone", Bought: d.Average()}
	for _, id := range ids {
		c.Take(goods(d, id, 1))
	}
	c.Restore(d)
	return c
}

func goods(d *Data, id string, count int) Gear {
	gear, found := d.Gear(id)
	if !found {
		panic("no such gear: " + id)
	}
	return gear.Times(count)
}

func skill(d *Data, id string, level int) Learned { return data.Find(d.Skills, id).At(level, "") }

func skilled(d *Data, id string, level int, gear ...string) Character {
	c := person(d, gear...)
	c.SetSkill(skill(d, id, level))
	return c
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestPrintedFigures(t *testing.T) {
	var printed struct {
		AttributePoints, Bleeding, TreatmentDays int
		Mutations                                [2]int
		Thresholds                               [3]int
		Alignments                               struct{ Governmental, Ethical []string }
		SubTables, Skills                        map[string]int
		Weapons                                  map[string]struct {
			Skill    string
			Examples []string
		}
		Armour []string
	}
	text, err := os.ReadFile("testdata/printed.json")
	if err == nil {
		err = json.Unmarshal(text, &printed)
	}
	if err != nil {
		t.Fatal(err)
	}
	d := load(t)
	f := d.Core()
	same(t, "attribute points", f.AttributePoints, printed.AttributePoints)
	same(t, "mutations", [2]int{f.FewestMutations, f.MostMutations}, printed.Mutations)
	same(t, "thresholds", [3]int{f.Unconscious, f.Critical, f.Dead}, printed.Thresholds)
	same(t, "bleeding", f.Bleeding, printed.Bleeding)
	same(t, "treatment", f.DressingHours, printed.TreatmentDays*Day)

	same(t, "skills", len(d.Skills), len(printed.Skills))
	for _, skill := range d.Skills {
		same(t, skill.Name, skill.Minimum, printed.Skills[skill.Name])
	}
	same(t, "attributes", len(d.Attributes), len(printed.SubTables))
	for _, attribute := range d.Attributes {
		columns := slices.DeleteFunc(slices.Clone(d.Traits), func(trait Trait) bool { return string(trait.Attribute) != attribute.ID })
		same(t, attribute.Name+" sub-tables", len(columns), printed.SubTables[attribute.Name])
	}
	same(t, "alignments", len(d.Alignments), 9)
	for _, law := range printed.Alignments.Governmental {
		for _, ethics := range printed.Alignments.Ethical {
			same(t, law+" "+ethics, slices.ContainsFunc(d.Alignments, func(a Topic) bool { return a.Name == law+" "+ethics }), true)
		}
	}
	for category, want := range printed.Weapons {
		for _, example := range want.Examples {
			same(t, category+" includes "+example, slices.ContainsFunc(d.Weapons, func(w Weapon) bool {
				return strings.EqualFold(w.Category, category) && data.Find(d.Skills, w.Skill).Name == want.Skill &&
					strings.Contains(strings.ToLower(w.Name+w.Ammo+w.Text), strings.ToLower(example))
			}), true)
		}
	}
	same(t, "armours", len(d.Armour), len(printed.Armour))
	for i, name := range printed.Armour {
		same(t, "armour", d.Armour[i].Name, strings.Replace(name, "Armor", "Armour", 1))
	}
}

func TestEachTraitFollowsItsOwnAttributeAndNeverWorsens(t *testing.T) {
	d := load(t)
	for _, trait := range d.Traits {
		better := 1
		if trait.ID == "markup" || trait.ID == "regeneration" || trait.ID == "healing" {
			better = -1
		}
		at := func(score int) int { return better * d.TraitsOf(Even(5).With(trait.Attribute, score)).Value(trait.ID) }
		for score := 2; score <= HighestScore; score++ {
			if at(score) < at(score-1) {
				t.Errorf("%s worsens at %d", trait.ID, score)
			}
		}
		if at(HighestScore) <= at(LowestScore) {
			t.Errorf("%s does not follow %s", trait.ID, trait.Attribute)
		}
	}
}

func TestBandsInAnyOrder(t *testing.T) {
	d := load(t)
	for range 2 {
		for total, want := range map[int]string{-7: "hostile", 2: "hostile", 3: "wary", 4: "wary", 5: "indifferent", 8: "friendly", 9: "helpful", 40: "helpful"} {
			same(t, "reaction", d.ReactionTo(total).ID, want)
		}
		slices.Reverse(d.Reactions)
	}
}

func TestValidateRefusesTablesThatTheRulesCannotRunOn(t *testing.T) {
	for table, spoil := range map[string]func(*Data){
		"figures":   func(d *Data) { d.Figures = nil },
		"scores":    func(d *Data) { d.Scores = d.Scores[1:] },
		"healing":   func(d *Data) { d.Healing = nil },
		"reactions": func(d *Data) { d.Reactions = nil },
		"items":     func(d *Data) { d.Items[0].ID = "handgun" },
	} {
		d := load(t)
		spoil(d)
		if problems := d.Validate(); len(problems) != 1 || problems[0].Table != table {
			t.Errorf("%s: %v", table, problems)
		}
	}
}
