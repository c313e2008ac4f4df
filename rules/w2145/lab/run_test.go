package lab

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"reflect"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

func (d duellist) troop(r character.Rules, side combat.Side) Troop {
	f := combat.Person(r.Data, "Duellist", d.HP)
	f.Side, f.DR, f.Fearless = side, d.DR, true
	f.AddWeapon(r.Data, &w2145.Weapon{Damage: d.Damage}, d.Target, 0)
	return Fixed(f)
}

func TestDuelsAgreeWithTheExactChances(t *testing.T) {
	const fights = 40_000
	r := printed(t)
	r.Figures().SurpriseOn = 0
	for _, duel := range readExact(t).Duels {
		tally := Simulate(&Scenario{Rules: r, Troops: []Troop{duel.A.troop(r, combat.Party), duel.B.troop(r, combat.Foes)}, Seed: "duel"}, fights)
		if got := tally.Chance(Win).Value; math.Abs(got-duel.Wins) > 3.5*math.Sqrt(duel.Wins*(1-duel.Wins)/fights) {
			t.Errorf("%+v: wins %v", duel, got)
		}
		if stalemates := tally.Endings[Stalemate].Fights; duel.Wins == 0 && stalemates != fights || duel.Wins > 0 && stalemates > 0 {
			t.Errorf("%+v: %d stalemates", duel, stalemates)
		}
	}
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const runs = 400
	r, duel, held := printed(t), readExact(t).Duels[2], 0
	r.Figures().SurpriseOn = 0
	for seed := range runs {
		s := &Scenario{Rules: r, Troops: []Troop{duel.A.troop(r, combat.Party), duel.B.troop(r, combat.Foes)}, Seed: string(rune('a' + seed))}
		if wins := Simulate(s, 200).Chance(Win); wins.Low <= duel.Wins && duel.Wins <= wins.High {
			held++
		}
	}
	if held < 0.92*runs || held > 0.98*runs {
		t.Errorf("%d of %d intervals hold the exact chance", held, runs)
	}
}

func against(recruits *Recruits, id string, count int) *Scenario {
	d := recruits.Rules.Data
	return recruits.Against(Monsters(d, data.Find(d.Monsters, id), count, UsualDistance))
}

func TestALongerRunGoesOnFromAShorterOne(t *testing.T) {
	scenario := against(Recruit(printed(t), Kit{}, "seed"), "rad-dog", 0)
	run := NewRun(scenario, 300)
	for run.Step() {
	}
	early := run.Death().Margin()
	for run.Wanted = 3000; run.Step(); {
	}
	if whole := Simulate(scenario, 3000); !reflect.DeepEqual(&run.Tally, whole) || whole.Death().Margin() > early/2 {
		t.Errorf("in two parts %+v, at once %+v", run.Tally, whole)
	}
}

func TestTacticsChangeTheFight(t *testing.T) {
	scenario := against(Recruit(printed(t), Kit{Caps: 100}, "seed"), "wild-boar", 5)
	with := func(tactics combat.Tactics) *Tally {
		scenario.Tactics = tactics
		return Simulate(scenario, 3000)
	}
	usual := with(UsualTactics)
	if usual.Stims().Value == 0 || with(combat.Tactics{}).Stims().Value >= usual.Stims().Value {
		t.Error("a party that waits for zero HP should use fewer stims")
	}
	if fleeing := with(combat.Tactics{FleeAt: 25}); usual.Endings[Retreat].Fights > 0 || fleeing.Endings[Retreat].Fights == 0 || fleeing.Chance(Wipe).High > usual.Chance(Wipe).Low {
		t.Error("fleeing should turn wipes into retreats")
	}
	if with(combat.Tactics{Spread: true, StimAt: 50}).Chance(Win).Value >= usual.Chance(Win).Value {
		t.Error("spread fire should win less often")
	}
}

func TestAmmunitionIsCountedAndPriced(t *testing.T) {
	tally := Simulate(against(Recruit(printed(t), Kit{Weapon: "ak-94", Armour: "power-armor"}, "seed"), "wild-boar", 6), 500)
	if tally.Ammo().Value < 6 || !near(tally.AmmoCaps().Value, 10*tally.Ammo().Value) {
		t.Errorf("%v rounds at 10 caps came to %v", tally.Ammo().Value, tally.AmmoCaps().Value)
	}
}

func TestThoseAlreadyDeadAreNotCountedAgain(t *testing.T) {
	r := printed(t)
	hero, corpse := duellist{HP: 10, Target: 8, DR: 99, Damage: r.Figures().UnarmedDamage}.troop(r, combat.Party), combat.Person(r.Data, "Late", -3)
	dog := combat.Monster(r.Data, data.Find(r.Monsters, "wild-dog"), loadedDie(3))
	tally := Simulate(FromFight(combat.New(r.Data, r.Switches, hero.Pool[0].Fighter, corpse, dog), UsualTactics, ""), 100)
	if tally.Deaths.Fights != 0 || len(tally.Risks) != 1 || tally.Endings[Win].Fights != 100 {
		t.Errorf("%+v", tally)
	}
}

func TestFairFindsTheLargestGroupWithinTheRisk(t *testing.T) {
	recruits := Recruit(printed(t), Kit{}, "seed")
	search := func(id string) *Fair {
		scenario, troop, _ := against(recruits, id, 3).Regroup()
		fair := NewFair(scenario, troop, 25, 400)
		for fair.Step() {
		}
		return fair
	}
	dogs := search("rad-dog")
	if dogs.Count < 2 || dogs.Tried[dogs.Count].Death().Value > 0.25 || dogs.Tried[dogs.Count+1].Death().Value <= 0.25 {
		t.Errorf("%d rad dogs", dogs.Count)
	}
	if none, all := search("deathblade").Count, search("ant-queen").Count; none != 0 || all != MaxGroup {
		t.Errorf("%d Deathblades and %d queens", none, all)
	}
}

func TestNoPlaceInThePartyIsSafer(t *testing.T) {
	r := printed(t)
	scenario := &Scenario{Rules: r, Tactics: UsualTactics}
	for range UsualParty {
		scenario.Troops = append(scenario.Troops, duellist{HP: 8, Target: 8, Damage: r.Figures().StartingHP}.troop(r, combat.Party))
	}
	scenario.Troops = append(scenario.Troops, Monsters(r.Data, data.Find(r.Monsters, "giant-gar"), 1, UsualDistance))
	risks := Simulate(scenario, 8000).Risks
	for _, risk := range risks {
		if ratio := float64(risk.Dead) / float64(risks[0].Dead); ratio < 0.88 || ratio > 1.12 {
			t.Errorf("four alike characters die unalike: %v", risks)
		}
	}
}

// The browser must count the same, so this also runs in WebAssembly.
func TestGoldenTally(t *testing.T) {
	r := printed(t)
	party := &Recruits{Rules: r, Seed: UsualSeed}
	for dr, id := range []string{"sledgehammer", "wasteland-rifle", "molotov-cocktail", "foot-bow"} {
		f, weapon := combat.Person(r.Data, id, 11), data.Find(r.Weapons, id)
		f.DR = dr
		f.AddWeapon(r.Data, weapon, 8, 4)
		f.AddWeapon(r.Data, combat.BareHands(r.Data), 5, 0)
		f.AddMedicine(data.Find(r.Medicine, "health-stim"), 1, 0, 0)
		party.Pool = append(party.Pool, Member{f, id})
	}
	tally := Simulate(against(party, "rad-dog", 6), 1000)
	got := [...]int{tally.Endings[Win].Fights, tally.Deaths.Fights, tally.Sums[roundsSum].Sum, tally.Sums[shotPriceSum].Sum, tally.Sums[dosesSum].Sum}
	if want := [...]int{828, 409, 6153, 1143520, 1686}; got != want {
		t.Errorf("wins, deaths, rounds, ammunition and doses are %v, want %v; a change to the rules or tactics moves these", got, want)
	}
}

// e2e/engines.test.mjs expects the same count from each browser.
func TestTheBrowsersReferenceRunIsCurrent(t *testing.T) {
	var want struct {
		Monster               string
		Count, Fights, Deaths int
	}
	content, err := os.ReadFile("testdata/browsers.json")
	if err = errors.Join(err, json.Unmarshal(content, &want)); err != nil {
		t.Fatal(err)
	}
	if got := Simulate(against(Recruit(printed(t), Kit{}, UsualSeed), want.Monster, want.Count), want.Fights).Deaths.Fights; got != want.Deaths {
		t.Errorf("someone dies in %d fights, not %d; a change to the rules, tactics or shopping moves this", got, want.Deaths)
	}
}
