package fight_test

import (
	"encoding/json"
	"errors"
	"strconv"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

func luckyHero(t *testing.T, r character.Rules) *fight.Record {
	hero := combat.Person(r.Data, "Hero", 9)
	hero.Luck = 2
	hero.AddWeapon(r.Data, data.Find(r.Weapons, "katana"), 8, 0)
	record, err := (&fight.Encounter{Foes: monsters(r, "hyena", 1, random.Script(6, 6, 6))}).Stage(r, []fight.Recruit{{Fighter: hero}})
	must(t, err)
	return record
}

func TestAnAttackStandsAndLuckCanThenReplaceIt(t *testing.T) {
	r := rules(t)
	record := luckyHero(t, r)
	must(t, record.Do(r.Data, fight.Action{Verb: fight.Attack, On: 1}, random.Script(2, 2, 1)))
	offers := record.Offers()
	if len(offers) != 1 || record.Latest().Events[offers[0]].Kind != combat.DamageRoll || record.Now.Fighters[1].HP != 13 {
		t.Fatalf("offers %v, with the hyena at %d HP", offers, record.Now.Fighters[1].HP)
	}
	must(t, errors.Join(record.Do(r.Data, fight.Action{Verb: fight.Hurt, Value: 1}, nil), record.Undo()))
	step, err := record.Retry(r.Data, combat.NewJournal(random.Script(6), combat.Reroll(record.Latest().Events, record.Offers()[0])...))
	must(t, errors.Join(err, record.Amend(step)))
	if now := record.Now.Fighters; now[0].Luck != 1 || now[1].HP != 8 || len(record.Steps) != 1 || len(record.Offers()) != 0 {
		t.Fatalf("after the reroll: Luck %d, HP %d, %d steps, offers %v", now[0].Luck, now[1].HP, len(record.Steps), record.Offers())
	}
	must(t, record.Undo())
	if now := record.Now.Fighters; now[0].Luck != 2 || now[1].HP != 18 {
		t.Fatalf("after undo: Luck %d, HP %d", now[0].Luck, now[1].HP)
	}
}

func TestAStepSavedWhileHeldLandsAndIsStillOffered(t *testing.T) {
	r := rules(t)
	record, opened := luckyHero(t, r), &fight.Record{}
	var err error
	record.Held, err = record.Try(r.Data, fight.Action{Verb: fight.Attack, On: 1}, combat.NewJournal(random.Script(2, 2, 1)))
	must(t, errors.Join(err, json.Unmarshal([]byte(text(t, record)), opened), opened.Land()))
	if opened.Held != nil || opened.Now.Fighters[1].HP != 13 || len(opened.Offers()) != 1 {
		t.Fatalf("the hyena has %d HP, and the offers are %v", opened.Now.Fighters[1].HP, opened.Offers())
	}
}

func TestAnyRerollSpendsOnePointAndUndoesWithItsStep(t *testing.T) {
	r, rerolls := rules(t), 0
	for seed := range 12 {
		source := random.Seeded(strconv.Itoa(seed), "luck")
		party := fight.People(r, character.Wish{}, 3, combat.Party, source)
		for i := range party {
			party[i].Fighter.Luck = 50
		}
		record, err := (&fight.Encounter{Distance: 5, Foes: monsters(r, "giant-centipede", 6, source)}).Stage(r, party)
		must(t, errors.Join(err, record.Do(r.Data, fight.Action{Verb: fight.Start}, source)))
		for range 30 {
			before, steps := text(t, record.Now), len(record.Done())
			if record.Do(r.Data, anyAction(r, record, source), source) != nil || len(record.Offers()) == 0 {
				continue
			}
			events, roll := record.Latest().Events, record.Offers()[0]
			luck := record.Now.Fighters[events[roll].By].Luck
			step, err := record.Retry(r.Data, combat.NewJournal(source, combat.Reroll(events, roll)...))
			must(t, errors.Join(err, record.Amend(step), record.Check()))
			if left := record.Now.Fighters[events[roll].By].Luck; left != luck-1 || len(record.Steps) != steps+1 {
				t.Fatalf("a reroll of %s left %d of %d Luck, and %d steps", events[roll].Kind, left, luck, len(record.Steps)-steps)
			}
			if must(t, record.Undo()); text(t, record.Now) != before {
				t.Fatalf("undoing a reroll of %s does not restore the fight", events[roll].Kind)
			}
			must(t, record.Redo())
			rerolls++
		}
	}
	if rerolls < 20 {
		t.Errorf("only %d rerolls were tried", rerolls)
	}
}
