package character_test

import (
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	. "wasteland/rules/w2145/character"
)

// breaks restates the creation rules, so that it does not lean on Problems.
func breaks(r Rules, d *Draft) string {
	c := d.Character(r)
	class := data.Find(r.Classes, c.Class)
	for _, a := range AllAttributes {
		if want := min(max(d.Scores[a].Total+Modifier(class.Modifiers, a), 2), 12); *c.Score(a) != want {
			return a.String()
		}
	}
	fromClass, ranks, worth := 0, 0, 0
	for i, skill := range c.Skills {
		if slices.Contains(class.Skills, skill.ID) {
			fromClass++
		}
		ranks += c.Rank(r, skill)
		if needs := skill.ID == "craft-skill" || skill.ID == "knowledge"; needs != (skill.Speciality != "") || slices.ContainsFunc(c.Skills[:i], skill.Is) {
			return "skill " + skill.ID
		}
	}
	for _, item := range c.Gear {
		worth += c.Ware(r, item.Thing).Cost * item.Count
		if item.Loaded > 0 {
			worth += c.AmmoRow(r, c.WeaponRow(r, item.ID).Ammo).Cost * item.Loaded
		}
	}
	switch die := c.MaxHP - d.Scores[END].Total - class.Modifiers.HP; {
	case die < 1 || die > 6 || c.HP != c.MaxHP:
		return "HP"
	case len(c.Skills) != 4 || fromClass < 3 || ranks != 5:
		return "skills"
	case c.Caps < 0 || c.Caps+worth != d.Caps.Total || d.Caps.Total%20 != 0 || d.Caps.Total > 240:
		return "caps"
	case c.Luck != 0 || c.XP != 0 || c.Level != 1 || c.Rads < 2 || c.Rads > 24:
		return "Luck, XP, level or rads"
	case c.Name == "" || c.History == "":
		return "name or history"
	}
	return ""
}

func armed(r Rules, c *Character) bool {
	return slices.ContainsFunc(c.Carried(Weapon), func(item Item) bool {
		weapon := c.WeaponRow(r, item.ID)
		_, trained := c.Trained(weapon.Skill)
		loaded, spare := c.Rounds(weapon)
		return trained && loaded+spare >= weapon.ShotCost() && (weapon.Capacity == 0 || loaded > 0)
	})
}

func TestRandomCharactersAreLegalAndArmed(t *testing.T) {
	r := printedRules(t)
	classes, names := map[string]bool{}, map[string]bool{}
	for seed := range 5000 {
		var d Draft
		d.Fill(r, seeded(seed))
		c := d.Character(r)
		if fault := breaks(r, &d); fault != "" || len(d.Problems(r)) > 0 || c.Check() != nil || !armed(r, c) {
			t.Fatalf("seed %d: breaks %q, problems %v, check %v, armed %v\n%s", seed, fault, d.Problems(r), c.Check(), armed(r, c), asJSON(t, c))
		}
		classes[c.Class], names[c.Name] = true, true
	}
	expect(t, "classes seen", len(classes), 10)
	if len(names) < 1500 {
		t.Errorf("only %d different names", len(names))
	}
}

func TestRandomCharactersAreLegalUnderRivalReadings(t *testing.T) {
	r := printedRules(t)
	r.Switches.AmmoInBoxes, r.Switches.SkillsStartAtZero = true, true
	for seed := range 500 {
		var d Draft
		d.Fill(r, seeded(seed))
		if problems := d.Problems(r); len(problems) > 0 || !armed(r, d.Character(r)) {
			t.Fatalf("seed %d: %v\n%s", seed, problems, asJSON(t, d))
		}
	}
}

func partOf(r Rules, d *Draft, part Part) any {
	if made, _ := d.Dice(r, part); made != nil {
		return made
	}
	return map[Part]any{NamePart: d.Name, HistoryPart: d.History, ClassPart: d.Class, SkillsPart: d.Skills, GearPart: d.Gear}[part]
}

func TestLockedPartsStayAndTheRestStaysLegal(t *testing.T) {
	r := printedRules(t)
	for seed := range 1500 {
		source := seeded(seed)
		var d Draft
		d.Fill(r, source)
		for _, part := range Parts {
			d.Lock(part, source.Roll(3) == 1)
		}
		before := d.Clone()
		if part := Parts[source.Roll(len(Parts))-1]; seed%2 == 0 && !d.IsLocked(part) {
			d.Reroll(r, part, source)
		} else {
			d.RollAll(r, source)
		}
		for _, part := range d.Locked {
			if was, is := asJSON(t, partOf(r, before, part)), asJSON(t, partOf(r, &d, part)); was != is {
				t.Fatalf("seed %d: locked %s went from %s to %s", seed, part, was, is)
			}
		}
		if fault := breaks(r, &d); fault != "" || len(d.Problems(r)) > 0 {
			t.Fatalf("seed %d: breaks %q, problems %v", seed, fault, d.Problems(r))
		}
	}
}

func rolledDraft(r Rules, faces ...int) *Draft {
	d, source := &Draft{Name: "Ada"}, random.Script(faces...)
	for _, part := range []Part{"str", "dex", "end", "int", "cha", RadsPart, HPPart, CapsPart} {
		d.Roll(r, part, source)
	}
	return d
}

func TestClassesChangeTheRolls(t *testing.T) {
	r := printedRules(t)
	d := rolledDraft(r, 6, 5, 3, 4, 1, 1, 1, 2, 4, 4 /* rads */, 3, 3, 3, 4 /* HP */, 1 /* caps */, 2, 3)
	mutant := d.AsClass(r, "mutant")
	expect(t, "Mutant, clamped at both ends", mutant.Attributes, Attributes{STR: 12, DEX: 7, END: 2, INT: 2, CHA: 8})
	expect(t, "Mutant rads", mutant.Rads, 6)
	expect(t, "Raider HP, with its loss counted once", d.AsClass(r, "raider").MaxHP, 2)
	expect(t, "the frailest Scientist", d.AsClass(r, "scientist").MaxHP, 1)
	expect(t, "caps", d.Character(r).Caps, 100)

	d.Swap(STR, END)
	expect(t, "Soldier HP with the 11 in END", d.AsClass(r, "soldier").MaxHP, 16)
}

func TestPickingSkills(t *testing.T) {
	r := printedRules(t)
	d := rolledDraft(r)
	d.ChooseClass(r, "scientist")
	refused := func(id, reason string) {
		t.Helper()
		if err := d.Pick(r, id); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("picking %s: %v, want %q", id, err, reason)
		}
	}
	must(t, d.Pick(r, "sneak"))
	refused("sneak", "already")
	refused("pistol", "outside the Scientist list")
	must(t, d.Pick(r, "knowledge"))
	must(t, d.Pick(r, "knowledge"))
	must(t, d.Pick(r, "jack-of-all-trades"))
	refused("medicine", "All 4")
	expect(t, "problem", d.Problems(r)[0].Message, "Give one skill the extra rank.")
	if d.Raise(r, 3) == nil {
		t.Error("raised Jack of all Trades")
	}
	must(t, d.Raise(r, 1))
	expect(t, "problems", len(d.Problems(r)), 0)

	d.Specialise(2, strings.ToUpper(d.Skills[1].Speciality))
	expect(t, "problem", d.Problems(r)[0].Message, "Knowledge is already picked.")
	d.ChooseClass(r, "scavenger")
	expect(t, "picks that suit a Scavenger", len(d.Skills), 3)
}

func TestWarnsOfSkillsThatCapsCannotArm(t *testing.T) {
	r := printedRules(t)
	var d Draft
	dear := func(skill string) bool { weapon, _ := d.OutOfReach(r, skill); return weapon != nil }
	expect(t, "Pistol, before the roll", dear("pistol"), true)
	expect(t, "Rifle, before the roll", dear("rifle"), false)
	expect(t, "Sneak", dear("sneak"), false)
	d.Roll(r, CapsPart, random.Script(2, 3))
	expect(t, "Rifle, when 100 caps buy a BB gun but no BB", dear("rifle"), true)
}

func TestCreaturesAsCharacters(t *testing.T) {
	r, strongest := printedRules(t), 0
	for seed := range 300 {
		c := Random(r, Wish{Name: "Grond", Creature: "super-mutant"}, seeded(seed))
		must(t, c.Check())
		if c.Name != "Grond" || c.Class != "mutant" || c.MaxHP < 11 || c.DR(r) < 4 || c.STR < 6 || c.INT > 9 {
			t.Fatalf("seed %d: %s", seed, asJSON(t, c))
		}
		strongest = max(strongest, c.STR)
	}
	expect(t, "strongest Super Mutant", strongest, 16)
	expect(t, "a Feral Ghoul's class", Random(r, Wish{Creature: "feral-ghoul"}, seeded(1)).Class, "ghoul")
}
