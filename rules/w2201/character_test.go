package w2201

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
)

func generated(d *Data, seed int) Character {
	return d.Generate(random.Seeded(strconv.Itoa(seed), "character"))
}

func TestEveryRandomCharacterIsLegal(t *testing.T) {
	d := load(t)
	for seed := range 2000 {
		c := generated(d, seed)
		if faults, err := c.Faults(d), c.Check(); len(faults) > 0 || err != nil {
			t.Fatalf("seed %d: %v, %v", seed, faults, err)
		}
		spent, seen := 0, map[string]bool{}
		for _, skill := range c.Skills {
			spent += []int{0, 1, 3, 6, 10, 15}[skill.Level]
			same(t, "within Intelligence", data.Find(d.Skills, skill.ID).Minimum+skill.Level-1 <= c.Attributes().Intelligence, true)
		}
		for _, mutation := range c.Mutations {
			seen[mutation.ID] = true
		}
		same(t, "points", c.Bought.Total(), 30)
		same(t, "skills paid for", spent <= 3*c.Attributes().Intelligence, true)
		same(t, "different mutations", len(seen), len(c.Mutations))
		same(t, "armed", len(c.Weapons(d)) > 1, true)
		same(t, "overloaded", c.Overloaded(d), false)
		same(t, "life", c.Life, c.Traits(d).Life)
	}
}

func TestGenerateSurvivesHiddenRows(t *testing.T) {
	d := load(t)
	d.Backgrounds, d.Tables, d.Skills, d.Alignments, d.Mutations, d.Items, d.Weapons = nil, nil, nil, nil, nil, nil, nil
	c := generated(d, 1)
	same(t, "faults", len(c.Faults(d)), 0)
}

func TestMutations(t *testing.T) {
	d := load(t)
	_, sides := d.MutationRanges()
	same(t, "die", sides, 100)
	rolled := d.RollMutations(2, script(t, 5, 8, 100))
	same(t, "first", rolled[0].ID, "dense-muscle")
	same(t, "the repeat is rerolled", rolled[1].ID, "glowing-teeth")
	same(t, "dice that never change", len(d.RollMutations(4, random.Script())), 4)

	c := person(d)
	c.Bought.Strength, c.Mutations = 10, []Mutation{rolled[0], *data.Find(d.Mutations, "bird-bones")}
	same(t, "kept on the scale", c.Attributes().Strength, 10)
	same(t, "dodge at Dexterity 6", c.Traits(d).Dodge, 1)
	same(t, "life", c.Traits(d).Life, 26)
}

func TestSkillGatesSayWhy(t *testing.T) {
	d := load(t)
	c := person(d)
	same(t, "Medic 2", c.CanBuy(d, skill(d, Medic, 2)), nil)
	same(t, "Medic 3", c.CanBuy(d, skill(d, Medic, 3)).Error(), "Level 3 needs Intelligence 6; you have 5.")
	c.SetSkill(skill(d, Brawling, 5))
	same(t, "no points", c.CanBuy(d, skill(d, Medic, 1)).Error(), "Level 1 costs 1; you have 0 left.")
	language := data.Find(d.Skills, "foreign-language")
	c.SetSkill(language.At(1, "Spanish"))
	c.SetSkill(language.At(1, "Navajo"))
	same(t, "a known language", c.CanLearn(d, language.At(2, "Navajo")), nil)
	same(t, "a fourth language", c.CanLearn(d, language.At(1, "Tamil")) != nil, true)
}

func TestFaultsNameTheirStage(t *testing.T) {
	d := load(t)
	for stage, spoil := range map[Stage]func(*Character){
		AppearanceStage: func(c *Character) { c.Name = " " },
		AlignmentStage:  func(c *Character) { c.Alignment = "" },
		AttributesStage: func(c *Character) { c.Bought.Allure++ },
		MutationsStage:  func(c *Character) { c.Mutations, c.Skills = nil, nil },
		SkillsStage:     func(c *Character) { c.SetSkill(skill(d, "physics", 5)) },
		EquipmentStage:  func(c *Character) { c.Take(goods(d, "military-kevlar", 1)) },
	} {
		c := generated(d, 3)
		spoil(&c)
		if faults := c.Faults(d); len(faults) == 0 || faults[0].Stage != stage {
			t.Errorf("stage %d: %v", stage, faults)
		}
	}
}

func TestOneStarterWeaponIsFree(t *testing.T) {
	d := load(t)
	c := d.Blank()
	c.Take(goods(d, "cooking-knife", 1), goods(d, "handgun", 1), goods(d, "pistol-rounds", 5))
	same(t, "left", c.BudgetLeft(d), 0)
	same(t, "a second starter", c.CanAfford(d, goods(d, "pipe", 1)), false)
}

func TestChecks(t *testing.T) {
	d := load(t)
	c := skilled(d, "climbing", 2)
	check := func() int { return c.SkillCheck(d, c.Skills[0], d.Core().Standard).Percent() }
	same(t, "competent", check(), 70)
	c.Take(goods(d, "rope", 1))
	same(t, "with a rope", check(), 80)
	c.Stamina = 1
	c.Exert("detect")
	same(t, "looking is free", c.Stamina, 1)
	c.Exert("feat")
	same(t, "exhausted", check(), 60)
	same(t, "an 8 at -2", c.TraitCheck(d, "feat", 6).Roll(script(t, 8)).Passed(), true)
	same(t, "a 7 at -2", c.TraitCheck(d, "feat", 6).Roll(script(t, 7)).Passed(), false)
}

func TestTraining(t *testing.T) {
	d := load(t)
	c := skilled(d, Medic, 1)
	same(t, "skipping a level", c.Train(d, skill(d, "guns", 2), true) != nil, true)
	same(t, "alone", c.Train(d, skill(d, Medic, 2), false), nil)
	same(t, "days alone", c.Training.DaysLeft(), 112)
	same(t, "taught", c.Train(d, skill(d, Medic, 2), true), nil)
	same(t, "a day early", c.Study(d, 27*Day), false)
	party := Party{c}
	party.Advance(d, Plan{Hours: Day, Pace: Active}, script(t))
	same(t, "after a day's march", party[0].Level(Medic), 1)
	party.Advance(d, Plan{Hours: Day, Pace: Resting}, script(t))
	same(t, "after a day's study", party[0].Level(Medic), 2)
}

func TestCompactCharactersComeBackWhole(t *testing.T) {
	d := load(t)
	for seed := range 200 {
		c := generated(d, seed)
		var back Character
		if err := json.Unmarshal([]byte(asJSON(t, c.Compact())), &back); err != nil {
			t.Fatal(err)
		}
		back.Refresh(d)
		same(t, "character", asJSON(t, back), asJSON(t, c))
	}
}

func TestHomebrewOutlivesItsPack(t *testing.T) {
	brewed, printed := load(t), load(t)
	gun := data.Find(brewed.Weapons, "handgun")
	gun.Pack, gun.Name = "mine", "Hand Cannon"
	brewed.Armour = append(brewed.Armour, Armour{Goods: Goods{Row: data.Row{ID: "door", Name: "Car Door", Pack: "mine"}}, Shots: 5})
	c := person(brewed, "handgun", "door", "rope").Compact()
	c.Refresh(printed)
	same(t, "replaced row", c.Weapon(printed, "handgun").Name, "Hand Cannon")
	same(t, "added row", c.Protection(Shot), 5)
	printed.Items = nil
	c.Refresh(printed)
	same(t, "hidden row", c.Gear.Find("rope").Goods().Name, "Rope")
}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	d := load(t)
	for want, spoil := range map[string]func(*Character){
		"strength is 11": func(c *Character) { c.Bought.Strength = 11 },
		"level 9":        func(c *Character) { c.Skills[0].Level = 9 },
		"count of":       func(c *Character) { c.Gear[0].Count = -1 },
		"listed twice":   func(c *Character) { c.Gear = append(c.Gear, c.Gear[0]) },
		"out of range":   func(c *Character) { c.Dose = -1 },
	} {
		c := generated(d, 1)
		spoil(&c)
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	d, src := load(b), random.Seeded("bench", "character")
	for b.Loop() {
		d.Generate(src)
	}
}

func TestRerollsLeaveLockedStagesAloneAndTheRestLegal(t *testing.T) {
	d, src := load(t), random.Seeded("draft", "test")
	var draft Draft
	draft.RollAll(d, src)
	name, mutations := draft.Name, asJSON(t, draft.Mutations)
	draft.Locked[AppearanceStage], draft.Locked[MutationsStage] = true, true
	for i := range 100 {
		draft.Reroll(d, Stage(i)%Stages, src)
		same(t, "faults", len(draft.Faults(d)), 0)
	}
	draft.RollAll(d, src)
	same(t, "name", draft.Name, name)
	same(t, "mutations", asJSON(t, draft.Mutations), mutations)
}
