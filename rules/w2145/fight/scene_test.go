package fight_test

import (
	"errors"
	"slices"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

func TestASceneGivesItsOwnNumbers(t *testing.T) {
	r, source := rules(t), random.Seeded("scene", "fight")
	var e fight.Encounter
	must(t, errors.Join(e.AddMonsters(r.Data, "wild-dog:party", 5, source), e.AddMonsters(r.Data, "ant-worker:3", 5, source)))
	must(t, e.AddPerson(r.Data, "Duchess:11:5:8:wasteland-rifle:2"))
	if len(e.Foes) != 9 {
		t.Fatalf("%d foes, want 9", len(e.Foes))
	}
	duchess := e.Foes[8].Fighter
	if got := [4]int{duchess.HP, duchess.DR, duchess.Weapons[0].Target, duchess.Shots(0)}; got != [4]int{11, 5, 8, 2} {
		t.Errorf("HP, DR, target and shots are %v", got)
	}
	for _, text := range []string{"", "unicorn", "wild-dog:0", "wild-dog:101", "wild-dog:two", "A:1:1:1:katana", "A:1:-1:1:katana:0", "A:1:1:1:spork:0"} {
		if e.AddMonsters(r.Data, text, 4, source) == nil || e.AddPerson(r.Data, text) == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func FuzzScene(f *testing.F) {
	f.Add("wild-dog:party")
	f.Add("Duchess:11:5:8:wasteland-rifle:2")
	f.Fuzz(func(t *testing.T, text string) {
		r := rules(t)
		var e fight.Encounter
		if e.AddMonsters(r.Data, text, 4, random.Seeded(text, "scene")) == nil || e.AddPerson(r.Data, text) == nil {
			must(t, e.Check())
		}
	})
}

func TestAWeaponHandedOverUsesTheSheetsTarget(t *testing.T) {
	r, source := rules(t), random.Seeded("handed", "fight")
	for _, r.Switches.SkillsStartAtZero = range []bool{false, true} {
		c := character.Random(r, character.Wish{}, source)
		c.Gear, c.Skills = nil, []character.Skill{{ID: "pistol", Raised: 1}, {ID: "jack-of-all-trades"}}
		record, err := (&fight.Encounter{}).Stage(r, []fight.Recruit{fight.Player(r, "saved", c)})
		must(t, err)
		for i, id := range []string{"1911", "katana"} {
			row := data.Find(r.Weapons, id)
			must(t, record.Do(r.Data, fight.Action{Verb: fight.Arm, Weapon: row}, source))
			if got, want := record.Now.Fighters[0].Weapons[1+i].Target, c.SkillTarget(r, character.Skill{ID: row.Skill}); got != want {
				t.Errorf("%s has target %d in the tracker, and %d on the sheet", id, got, want)
			}
		}
	}
}

func TestACureIsOfferedWhenTheLastFoeFallsMidRound(t *testing.T) {
	r, source := rules(t), random.Seeded("cure", "fight")
	victim := combat.Person(r.Data, "Victim", 9)
	victim.AddMedicine(data.Find(r.Medicine, "anti-toxin"), 1, 0, 0)
	f := combat.New(r.Data, r.Switches, victim, combat.Monster(r.Data, data.Find(r.Monsters, "giant-centipede"), source))
	f.Phase, f.Round, f.Order, f.Afflictions = combat.Turns, 2, []int{0, 1}, []combat.Affliction{{By: 1, Due: 2}}
	if prompts := fight.Prompts(f); prompts != nil {
		t.Errorf("while the foe stands: %+v", prompts)
	}
	f.Fighters[1].HP = -1
	if prompts := fight.Prompts(f); len(prompts) != 1 || prompts[0].Verb != fight.Medicate {
		t.Errorf("once it has fallen: %+v", prompts)
	}
}

func TestHomebrewLootKeepsItsFiguresWithoutItsPack(t *testing.T) {
	r := rules(t)
	brewed, zapper := r, *data.Find(r.Weapons, "katana")
	zapper.Row = data.Row{ID: "zapper", Name: "Zapper 9", Pack: "Ours"}
	brewed.Data = new(*r.Data)
	brewed.Weapons = append(slices.Clone(r.Weapons), zapper)

	outcome := character.Outcome{HP: 1}
	outcome.Loot(character.Thing{Kind: character.Goods, ID: "rare-pelt"}, 1)
	outcome.Loot(character.Thing{Kind: character.Weapon, ID: "zapper"}, 1)
	outcome.CopyHomebrew(brewed)
	c := character.Random(r, character.Wish{}, random.Seeded("loot", "fight"))
	must(t, c.Settle(r, "fight", outcome))
	if row := c.WeaponRow(r, "zapper"); row == nil || row.Name != "Zapper 9" || len(c.Homebrew.Weapons) != 1 {
		t.Errorf("the player has %+v", c.Homebrew)
	}
}
