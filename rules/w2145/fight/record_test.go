package fight_test

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

var (
	printed     w2145.Data
	printedOnce sync.Once
)

func rules(t testing.TB) character.Rules {
	printedOnce.Do(func() { datatest.Load(t, "2145", &printed) })
	return character.Rules{Data: &printed}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(t testing.TB, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	return string(encoded)
}

func monsters(r character.Rules, id string, count int, source random.Source) []fight.Recruit {
	return fight.Monsters(r.Data, data.Find(r.Monsters, id), count, combat.Foes, source)
}

// anyAction picks an action at random, sensible or not.
func anyAction(r character.Rules, record *fight.Record, source random.Source) fight.Action {
	pick := func(count int) int { return source.Roll(max(1, count)) - 1 }
	f := record.Now.View(r.Data)
	if current := f.Current(); current != combat.Nobody && pick(3) == 0 {
		return record.Now.Plan(r.Data, record.Suggest(r.Data, current)).Action
	}
	if prompts := fight.Prompts(f); prompts != nil && pick(2) == 0 {
		return prompts[pick(len(prompts))]
	}
	verbs := []fight.Verb{
		fight.Join, fight.Distance, fight.Surprise, fight.Rules, fight.Start, fight.Start, fight.Attack, fight.Attack, fight.Suppress,
		fight.Reload, fight.Run, fight.Place, fight.Pack, fight.Pack, fight.Next, fight.Move, fight.Trip, fight.Medicate, fight.Suffer,
		fight.Morale, fight.Sneak, fight.Hurt, fight.Irradiate, fight.Arm, fight.Arm, fight.Edit, fight.Edit,
	}
	figures := []fight.Figure{
		fight.Name, fight.HP, fight.MaxHP, fight.DR, fight.Speed, fight.Initiative, fight.Loaded, fight.Target, fight.Stock,
		fight.Foe, fight.Fearless, fight.Fled, fight.Removed, fight.Poisoned, fight.Luck,
	}
	action := fight.Action{
		Verb: verbs[pick(len(verbs))], By: pick(len(f.Fighters) + 1), On: pick(len(f.Fighters)), Item: pick(4) - 1, Value: pick(30) - 3,
		Figure: figures[pick(len(figures))], Text: "<Zoë>", Opening: fight.FoesAmbush,
	}
	switch action.Verb {
	case fight.Join:
		action.Recruits = monsters(r, r.Monsters[pick(len(r.Monsters))].ID, 1+pick(2), source)
	case fight.Arm:
		action.Weapon = &r.Weapons[pick(len(r.Weapons))]
	case fight.Rules:
		action.Switches = &w2145.Switches{TwoAttacks: pick(2) == 0, InitiativeEachRound: pick(2) == 0}
	}
	return action
}

// playAtRandom gives a finished fight, and its state before and after each step.
func playAtRandom(t testing.TB, r character.Rules, seed string) (*fight.Record, []string) {
	source, record := random.Seeded(seed, "fight"), &fight.Record{Key: seed}
	states := []string{text(t, record.Now)}
	take := func(action fight.Action) {
		if record.Do(r.Data, action, source) == nil {
			states = append(states, text(t, record.Now))
		} else if text(t, record.Now) != states[len(states)-1] {
			t.Fatalf("seed %s: the refused %+v changed the fight", seed, action)
		}
		for _, fighter := range record.Now.Fighters {
			for i, arm := range fighter.Arms {
				if arm.Loaded < 0 || fighter.Shots(i) < 0 {
					t.Fatalf("seed %s: %+v left %s with negative ammunition", seed, action, fighter.Name)
				}
			}
		}
	}
	take(fight.Action{Verb: fight.Join, Recruits: fight.Militia(r, 3, 1, true, combat.Party, source)})
	take(fight.Action{Verb: fight.Join, Recruits: fight.People(r, character.Wish{}, 2, combat.Foes, source)})
	for range 70 {
		take(anyAction(r, record, source))
	}
	take(fight.Action{Verb: fight.End})
	return record, states
}

func TestRandomFightsUndoRedoSaveAndReplay(t *testing.T) {
	r := rules(t)
	for n := range 25 {
		seed := strconv.Itoa(n)
		record, states := playAtRandom(t, r, seed)

		replayed := &fight.Record{}
		for i, step := range record.Steps {
			noDice := random.Script()
			if err := errors.Join(replayed.Repeat(r.Data, step, noDice), noDice.Err()); err != nil || text(t, replayed.Now) != states[i+1] {
				t.Fatalf("seed %s: step %d, %s, replays differently: %v", seed, i, step.Action.Verb, err)
			}
		}

		must(t, record.Seek(len(record.Steps)/2))
		opened := reopen(t, record)
		must(t, opened.Seek(len(opened.Steps)))
		for done := len(opened.Steps); done >= 0; done-- {
			if text(t, opened.Now) != states[done] {
				t.Fatalf("seed %s: undoing to step %d gives another state", seed, done)
			}
			must(t, opened.Undo())
		}
	}
}

// A refusal by the record's own checks would hide negative ammunition from the test above.
func TestNoActionIsRefusedForBreakingTheState(t *testing.T) {
	r := rules(t)
	for n := range 150 {
		source := random.Seeded(strconv.Itoa(n), "sound")
		record, err := (&fight.Encounter{Distance: 10, Foes: monsters(r, r.Monsters[n%len(r.Monsters)].ID, 3, source)}).
			Stage(r, fight.Militia(r, 3, 0, true, combat.Party, source))
		must(t, err)
		for range 100 {
			if err := record.Do(r.Data, anyAction(r, record, source), source); errors.Is(err, fight.ErrUnsound) {
				t.Fatalf("seed %d: %v", n, err)
			}
		}
	}
}

// reopen saves and opens a record, and checks that nothing has changed.
func reopen(t *testing.T, record *fight.Record) *fight.Record {
	t.Helper()
	encoded, err := record.Encode()
	opened, plainly := &fight.Record{}, &fight.Record{}
	must(t, errors.Join(err, json.Unmarshal(encoded, opened), opened.Check(), json.Unmarshal([]byte(text(t, record)), plainly)))
	// Either way of saving turns an empty list into none.
	if text(t, opened) != text(t, plainly) {
		t.Fatalf("a record of %d steps opens changed", len(record.Steps))
	}
	return opened
}

func TestEncodeFollowsEveryChange(t *testing.T) {
	r, source := rules(t), random.Seeded("encode", "fight")
	record, _ := playAtRandom(t, r, "encode")
	for i := range 60 {
		if i%6 == 0 {
			must(t, record.Seek(len(record.Steps)-source.Roll(40)))
		} else if i%6 > 1 && record.Do(r.Data, anyAction(r, record, source), source) != nil {
			continue
		}
		if i%4 == 0 {
			record.Tidy()
		}
		if opened := reopen(t, record); i%10 == 0 {
			record = opened
		}
	}
}

func TestALongLogIsPackedBetweenTapsOrElseInTheEnd(t *testing.T) {
	r, source := rules(t), random.Seeded("pack", "fight")
	packedAfter := func(steps int, tidied bool) bool {
		record := luckyHero(t, r)
		for range steps {
			must(t, record.Do(r.Data, fight.Action{Verb: fight.Sneak}, source))
		}
		if tidied {
			record.Tidy()
		}
		encoded, err := record.Encode()
		must(t, err)
		return strings.Contains(string(encoded), `"archive"`)
	}
	if packedAfter(40, false) || !packedAfter(40, true) || !packedAfter(48, false) {
		t.Error("a log of 40 steps should be packed only by Tidy, and one of 48 by Encode too")
	}
}

func TestASavedFightOutlivesItsTables(t *testing.T) {
	r, source := rules(t), random.Seeded("bare", "fight")
	record, err := (&fight.Encounter{Foes: monsters(r, "protectron", 2, source)}).Stage(r, fight.Militia(r, 6, 0, true, combat.Party, source))
	must(t, err)
	bare := &w2145.Data{Core: r.Core, Bands: r.Bands}
	for _, verb := range []fight.Verb{fight.Start, fight.Pack, fight.End} {
		must(t, record.Do(bare, fight.Action{Verb: verb}, source))
	}
	if len(record.Steps[1].Events) == 0 {
		t.Error("nobody could attack without the tables")
	}
}

func TestASimulatedFightReplaysExactly(t *testing.T) {
	r, tactics := rules(t), combat.Tactics{StimAt: 50, FleeAt: 75}
	for _, monster := range r.Monsters {
		source := random.Seeded(monster.ID, "sides")
		staged, err := (&fight.Encounter{Distance: 25, Foes: monsters(r, monster.ID, 3, source)}).Stage(r, fight.People(r, character.Wish{}, 4, combat.Party, source))
		must(t, err)
		played := staged.Now.Fight(r.Data)
		record, err := fight.Replay(played, tactics, random.Seeded(monster.ID, "play"))
		must(t, errors.Join(err, record.Seek(len(record.Steps)-1)))
		played.Use(random.Seeded(monster.ID, "play"))
		for played.Start(); played.Step(&tactics); {
		}
		if text(t, played.Fighters) != text(t, record.Now.Fighters) || played.Round != record.Now.Field.Round {
			t.Errorf("the fight against %s replays differently", monster.Name)
		}
	}
}

func TestLimits(t *testing.T) {
	r, source := rules(t), random.Seeded("limits", "fight")
	record := &fight.Record{}
	if err := record.Do(r.Data, fight.Action{Verb: fight.Join, Recruits: monsters(r, "hyena", 1e9, source)}, source); !errors.Is(err, fight.ErrTooMany) {
		t.Errorf("a billion hyenas: %v", err)
	}
	for i := range fight.MaxSteps + 5 {
		must(t, record.Do(r.Data, fight.Action{Verb: fight.Distance, Value: i}, source))
		if i == fight.MaxSteps-1 {
			reopen(t, record)
		}
	}
	if steps := reopen(t, record).Steps; len(steps) > fight.MaxSteps || steps[len(steps)-1].Action.Value != fight.MaxSteps+4 {
		t.Errorf("%d steps, ending in %+v", len(steps), steps[len(steps)-1].Action)
	}
}

// FuzzSavedRecord checks that whatever passes Check can be played, undone and saved.
func FuzzSavedRecord(f *testing.F) {
	r, source := rules(f), random.Seeded("fuzz", "fight")
	record, err := (&fight.Encounter{Foes: monsters(r, "giant-centipede", 1, source)}).Stage(r, fight.Militia(r, 1, 0, true, combat.Party, source))
	must(f, err)
	for _, verb := range []fight.Verb{fight.Start, fight.Pack, fight.Next, fight.End} {
		must(f, record.Do(r.Data, fight.Action{Verb: verb}, source))
		f.Add(text(f, record))
	}
	for range 40 {
		must(f, record.Do(r.Data, fight.Action{Verb: fight.Sneak}, source))
	}
	record.Tidy()
	archived, err := record.Encode()
	must(f, err)
	f.Add(string(archived))
	f.Fuzz(func(t *testing.T, saved string) {
		var record fight.Record
		if json.Unmarshal([]byte(saved), &record) != nil || record.Check() != nil {
			return
		}
		source := random.Seeded("fuzz", "play")
		record.Offers()
		_, _, _ = record.Land(), record.Undo(), record.Redo() // A damaged step may be refused, as may any action.
		for range 10 {
			_ = record.Do(r.Data, anyAction(r, &record, source), source)
		}
		_, err := record.Encode()
		must(t, errors.Join(err, record.Check()))
	})
}
