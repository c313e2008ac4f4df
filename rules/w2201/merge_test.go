package w2201

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"wasteland/rules/random"
)

// played is a copy after some harm, trade and time.
func played(d *Data, c Character, src random.Source) Character {
	party, catalogue := Party{c.Clone()}, d.Catalogue()
	for range src.Roll(4) {
		c := &party[0]
		c.Hurt(d, src.Roll(12), Melee)
		c.Take(catalogue[src.Roll(len(catalogue))-1].Times(src.Roll(3)))
		c.Gear = c.Gear.Without(c.Gear[src.Roll(len(c.Gear))-1].Times(1))
		c.SetSkill(d.Skills[src.Roll(len(d.Skills))-1].At(src.Roll(4)-1, "Navajo"))
		party.Advance(d, Plan{Hours: src.Roll(60), Pace: Resting, Rads: src.Roll(3) - 1}, src)
	}
	return party[0]
}

func inOrder(c Character) string {
	c = c.Clone()
	slices.SortFunc(c.Gear, func(a, b Gear) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(c.Skills, func(a, b Learned) int { return cmp.Compare(a.Title(), b.Title()) })
	slices.SortFunc(c.Wounds, func(a, b Wound) int {
		return cmp.Or(a.Days-b.Days, a.Dressed-b.Dressed, a.Dressing.Failed-b.Dressing.Failed)
	})
	text, _ := json.Marshal(c)
	return string(text)
}

func TestAMergeWithOneCopyUntouchedGivesTheOther(t *testing.T) {
	d := load(t)
	for seed := range 200 {
		src := random.Seeded(strconv.Itoa(seed), "merge")
		base := played(d, d.Generate(src), src)
		a, b := played(d, base, src), played(d, base, src)
		same(t, "theirs alone", inOrder(base.Merge(d, &base, &a)), inOrder(a))
		same(t, "mine alone", inOrder(a.Merge(d, &base, &base)), inOrder(a))
		both := a.Merge(d, &base, &b)
		same(t, "both", both.Check(), nil)
	}
}

func TestAMergeKeepsWhatEachCopyChanged(t *testing.T) {
	d := load(t)
	base := person(d, "wristwatch", "gold-ring")
	base.Take(goods(d, "food", 5))
	base.Notes, base.Wounds, base.Life = "Owes Bex.", []Wound{{Days: 3}}, base.Life-4
	mine, theirs := base.Clone(), base.Clone()

	mine.Name, mine.Notes, mine.Life = "Juno", "Owes Bex. Paid.", mine.Life-1
	mine.Gear = mine.Gear.Without(goods(d, "gold-ring", 1), goods(d, "food", 1)).With(goods(d, "handgun", 1))
	mine.SetSkill(Learned{ID: Medic, Level: 2})
	mine.Wounds[0].Dress(d)

	theirs.Name, theirs.Notes, theirs.Life, theirs.Dose = "June", "Owes Bex. Cursed.", theirs.Life-9, 4000
	theirs.Gear = theirs.Gear.Without(goods(d, "food", 2)).With(goods(d, "silver-spoon", 3))
	theirs.SetSkill(Learned{ID: Brawling, Level: 1})
	theirs.Wounds, theirs.Mutations = []Wound{{Days: 2}, {Days: 5}}, d.Mutations[:1]

	m := mine.Merge(d, &base, &theirs)
	same(t, "words", m.Name+"|"+m.Notes, "Juno|Owes Bex. Paid.\n\nCursed.")
	same(t, "life lost and dose", [2]int{base.Life - m.Life, m.Dose}, [2]int{10, 4000})
	for id, count := range map[string]int{"wristwatch": 1, "gold-ring": 0, "food": 2, "handgun": 1, "silver-spoon": 3} {
		same(t, id, m.Gear.Find(id).Count, count)
	}
	same(t, "skills and mutations", [3]int{m.Level(Medic), m.Level(Brawling), len(m.Mutations)}, [3]int{2, 1, 1})
	same(t, "a wound that both changed is still one", slices.Equal(m.Wounds, theirs.Wounds), true)

	mine, theirs = base.Clone(), base.Clone()
	mine.Life, theirs.Life, theirs.Notes = base.Life+4, base.Life+4, ""
	m = mine.Merge(d, &base, &theirs)
	same(t, "rest on both", m.Life, base.Traits(d).Life)
	same(t, "notes that a code left out", m.Notes, base.Notes)
}
