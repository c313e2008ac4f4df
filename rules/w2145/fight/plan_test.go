package fight_test

import (
	"fmt"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// skirmish starts a hero, who goes first, 14 yards from three hyenas of 6 HP.
func skirmish(t *testing.T, weapons ...string) *fight.Record {
	r := rules(t)
	hero := combat.Person(r.Data, "Hero", 12)
	for _, id := range weapons {
		row := data.Find(r.Weapons, id)
		hero.AddWeapon(r.Data, row, 8, combat.OneLoad(row))
	}
	hero.AddMedicine(data.Find(r.Medicine, "health-stim"), 1, 0, 0)
	hyenas := monsters(r, "hyena", 3, random.Script(2, 2, 2, 2, 2, 2, 2, 2, 2))
	record, err := (&fight.Encounter{Distance: 14, Opening: fight.NoSurprise, Foes: hyenas}).Stage(r, []fight.Recruit{{Fighter: hero}})
	must(t, err)
	play(t, record, fight.Action{Verb: fight.Start}, 1, 1, 6, 6)
	return record
}

func play(t *testing.T, record *fight.Record, action fight.Action, faces ...int) {
	t.Helper()
	script := random.Script(faces...)
	must(t, record.Do(rules(t).Data, action, script))
	if script.Err() != nil || len(script.Unused()) > 0 {
		t.Fatalf("%s: %v, and %v unused", action.Verb, script.Err(), script.Unused())
	}
}

func TestAnAttackStepsInPassesTheTurnAndIsRemembered(t *testing.T) {
	d, record := rules(t).Data, skirmish(t, "lead-pipe", "katana")
	attack := fight.Action{Verb: fight.Attack, On: 3, Aim: fight.Aim{Modifier: 1}}
	if plan := record.Now.Plan(d, attack); plan.Steps != 12 || plan.Terms.Check().Target != 9 {
		t.Fatalf("plan: %+v", plan)
	}
	play(t, record, attack, 6, 6)
	play(t, record, fight.Action{Verb: fight.Pack}, 6, 6, 6, 6, 6, 6)
	if field := record.Now.Field; field.Round != 2 || field.Turn != 0 || text(t, record.Suggest(d, 0)) != text(t, attack) {
		t.Fatalf("after the pack's turn: %+v, suggesting %+v", field, record.Suggest(d, 0))
	}
	play(t, record, set(3, fight.HP, 0))
	if next := record.Suggest(d, 0); next.On == 3 || next.Item != 0 {
		t.Errorf("with its target down, it suggests %+v", next)
	}
}

func TestThePlanClearsWhatIsInTheWay(t *testing.T) {
	d, record := rules(t).Data, skirmish(t, "katana", "shotgun", "bouncing-betty", "frag-grenade")
	play(t, record, set(1, fight.Position, 15))
	play(t, record, set(3, fight.Position, 19))
	play(t, record, fight.Action{Verb: fight.Edit, Figure: fight.Loaded, Item: 1})
	play(t, record, fight.Action{Verb: fight.Edit, Figure: fight.Stock, Value: 2})
	for item, verb := range []fight.Verb{fight.Run, fight.Reload, fight.Place, fight.Attack} {
		plan := record.Now.Plan(d, fight.Action{Verb: fight.Attack, On: 1, Item: item})
		if plan.Action.Verb != verb || verb == fight.Attack && fmt.Sprint(plan.Caught) != "[1 2]" {
			t.Errorf("weapon %d: %+v", item, plan)
		}
	}
}

func TestTheEndOfARoundPromptsInOrder(t *testing.T) {
	d, record := rules(t).Data, skirmish(t, "molotov-cocktail")
	misses := []int{6, 6, 6, 6, 6, 6}
	play(t, record, fight.Action{Verb: fight.Attack, On: 1}, 1, 1, 1)
	play(t, record, fight.Action{Verb: fight.Pack}, misses...)
	for _, action := range []fight.Action{set(0, fight.HP, 6), set(2, fight.HP, 0), set(3, fight.HP, 0), {Verb: fight.Next}, {Verb: fight.Next}} {
		play(t, record, action)
	}
	var verbs []fight.Verb
	for _, prompt := range fight.Prompts(record.Now.View(d)) {
		verbs = append(verbs, prompt.Verb)
	}
	if fmt.Sprint(verbs) != "[medicate suffer morale]" {
		t.Fatalf("prompts: %v", verbs)
	}
	play(t, record, fight.Action{Verb: fight.Next}, 3, 1, 1)
	if now := record.Now; now.Field.Round != 3 || now.Fighters[1].HP != 4 || now.Fighters[0].HP != 6 {
		t.Errorf("Next should roll the fire and the morale, and leave the stim: %+v", now.Field)
	}
}

func TestAPatientIsOfferedEachMedicineOnceAndItsOwnFirst(t *testing.T) {
	r := rules(t)
	f := combat.New(r.Data, r.Switches)
	for range 3 {
		person := combat.Person(r.Data, "Friend", 10)
		person.AddMedicine(data.Find(r.Medicine, "health-stim"), 1, 0, 0)
		f.Fighters = append(f.Fighters, person)
	}
	f.Phase, f.Fighters[1].HP = combat.RoundEnd, 2
	if prompts := fight.Prompts(f); len(prompts) != 1 || prompts[0].By != 1 || prompts[0].On != 1 {
		t.Errorf("prompts: %+v", prompts)
	}
}
