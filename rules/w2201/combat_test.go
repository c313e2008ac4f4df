package w2201

import (
	"math"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
)

// meet puts the first character on the players' side and the rest against
// them. Keys count from 1.
func meet(t testing.TB, player Character, others ...Character) *Encounter {
	t.Helper()
	e := new(Encounter)
	for i, c := range append([]Character{player}, others...) {
		if err := e.Join(c, Side(min(i, 1)), ""); err != nil {
			t.Fatal(err)
		}
	}
	return e
}

func TestAttacks(t *testing.T) {
	d := load(t)
	for _, test := range []struct {
		name, weapon, armour string
		level                int
		faces                []int
		life, woundDays      int
	}{
		{"one short misses", "pipe", "", 2, []int{3}, 30, 0},
		{"7 from a club only bruises", "pipe", "", 2, []int{4, 7}, 23, 0},
		{"8 from a club wounds", "pipe", "", 2, []int{4, 8}, 22, 7},
		{"untrained needs an 8", "pipe", "", 0, []int{7}, 30, 0},
		{"a 1 misses for a master", "pipe", "", 5, []int{1}, 30, 0},
		{"damage is at least 1", "broken-bottle", "", 2, []int{9, 1}, 29, 0},
		{"riot armour blunts a club", "pipe", "riot-armour", 2, []int{4, 10}, 23, 0},
		{"a vest does not", "pipe", "bulletproof-vest", 2, []int{4, 7}, 23, 0},
		{"a club has no vital hit", "pipe", "", 2, []int{10, 1}, 29, 0},
		{"any bullet wounds", "handgun", "bulletproof-vest", 2, []int{4, 5, 4}, 29, 3},
		{"15 is grave", "handgun", "riot-armour", 2, []int{4, 10, 5}, 15, 14},
		{"a stopped bullet is never vital", "handgun", "bulletproof-vest", 2, []int{10, 3, 3}, 30, 0},
		{"a vital roll of 7", "handgun", "", 2, []int{10, 1, 1, 7}, 28, 3},
		{"a vital roll of 8", "handgun", "", 2, []int{10, 1, 1, 8}, -20, 3},
		{"flak against a blast", "grenade", "flak-jacket", 2, []int{10, 2, 2, 2, 2}, 28, 3},
		{"an arrow's vital roll of 9", "bow", "", 2, []int{10, 1, 9}, 27, 3},
		{"an arrow's vital roll of 10", "bow", "", 2, []int{10, 1, 10}, -20, 3},
	} {
		t.Run(test.name, func(t *testing.T) {
			attacker, target := skilled(d, data.Find(d.Weapons, test.weapon).Skill, test.level, test.weapon, "pistol-rounds", "arrows"), person(d)
			if test.armour != "" {
				target.Take(goods(d, test.armour, 1))
			}
			e := meet(t, attacker, target)
			attack, err := e.Attack(d, Order{Attacker: 1, Weapon: test.weapon, Targets: []int{2}}, script(t, test.faces...))
			if err != nil {
				t.Fatal(err)
			}
			same(t, "life", e.Fighter(2).Life, test.life)
			same(t, "wound", attack.Strikes[0].WoundDays, test.woundDays)
		})
	}
}

func TestShownOddsMatchEveryRoll(t *testing.T) {
	d := load(t)
	for level := range HighestLevel + 1 {
		for _, dexterity := range []int{1, 5, 10} {
			attacker, target := skilled(d, "unarmed-combat", level), person(d)
			target.Bought.Dexterity, target.Bought.Perception = dexterity, dexterity
			e := meet(t, attacker, target)
			fists := attacker.Ready(d)
			exact := func(what string, shown int, happens func(*Encounter, random.Source) bool) {
				var happened bool
				var chance float64
				random.Enumerate(func(src random.Source) {
					trial := e.Clone()
					happened = happens(&trial, src)
				}, func(p float64) {
					if happened {
						chance += p
					}
				})
				same(t, what, shown, int(math.Round(100*chance)))
			}
			exact("hit", attacker.Aim(d, fists, 0, 0).Percent(target.Defence(d)), func(e *Encounter, src random.Source) bool {
				attack, err := e.Attack(d, Order{Attacker: 1, Weapon: fists.ID, Targets: []int{2}}, src)
				return err == nil && attack.Strikes[0].Hit
			})
			exact("flee", e.FleePercent(d, e.Fighter(1)), func(e *Encounter, src random.Source) bool {
				e.Flee(d, e.Fighter(1), src)
				return e.Fighter(1).Fled
			})
			exact("surprise", e.SurprisePercent(d, Players), func(e *Encounter, src random.Source) bool {
				e.RollSurprise(d, src)
				return e.Turn == 1
			})
		}
	}
}

func TestThresholds(t *testing.T) {
	d := load(t)
	for life, want := range map[int]State{1: Conscious, 0: Unconscious, -9: Unconscious, -10: Critical, -19: Critical, -20: Dead, -50: Dead} {
		same(t, "state", (&Body{Life: life}).State(d), want)
	}
}

func TestStrengthAddsOnlyHandToHand(t *testing.T) {
	d := load(t)
	c := person(d)
	c.Bought.Strength = 10
	for id, want := range map[string]int{"fists": 3, "pipe": 3, "throwing-knife": 0, "sling": 0, "bow": 0} {
		same(t, id, c.DamageBonus(d, data.Find(d.Weapons, id)), want)
	}
}

func TestBurstsSpendRoundsAndStopWhenShort(t *testing.T) {
	d := load(t)
	c := person(d, "sub-machinegun")
	c.Take(goods(d, "pistol-rounds", 5))
	e, order := meet(t, c, person(d)), Order{Attacker: 1, Weapon: "sub-machinegun", Targets: []int{2}}
	_, err := e.Attack(d, order, script(t, 1))
	same(t, "first burst", err, nil)
	_, err = e.Attack(d, order, script(t))
	same(t, "second burst refused", err != nil, true)
	same(t, "rounds", e.Fighter(1).Gear.Find("pistol-rounds").Count, 2)
	same(t, "falls back on", e.Fighter(1).Ready(d).ID, "fists")
}

func TestABlastRollsOnceAgainstEachDodge(t *testing.T) {
	d := load(t)
	nimble := person(d)
	nimble.Bought.Dexterity = 10
	e := meet(t, skilled(d, "pyrotechnics", 1, "grenade"), person(d), nimble, person(d), person(d))
	caught := e.Caught(d, data.Find(d.Weapons, "grenade"), e.Fighter(2))
	_, err := e.Attack(d, Order{Attacker: 1, Weapon: "grenade", Targets: caught}, script(t, 5, 1, 2, 3, 4))
	same(t, "error", err, nil)
	same(t, "lives", [4]int{e.Fighter(2).Life, e.Fighter(3).Life, e.Fighter(4).Life, e.Fighter(5).Life}, [4]int{20, 30, 20, 30})
	same(t, "grenade spent", len(e.Fighter(1).Gear), 0)
}

func TestBrawlingCancelsExtraFoes(t *testing.T) {
	d := load(t)
	for level, want := range []int{-2, -1, 0, 0} {
		e := meet(t, skilled(d, Brawling, level), person(d), person(d), person(d), person(d, "bow", "arrows"))
		for key := 2; key <= 5; key++ {
			weapon := e.Fighter(key).Ready(d).ID
			if _, err := e.Attack(d, Order{Attacker: key, Weapon: weapon, Targets: []int{1}}, script(t, 1)); err != nil {
				t.Fatal(err)
			}
		}
		attack, _ := e.Attack(d, Order{Attacker: 1, Weapon: "fists", Targets: []int{2}}, script(t, 1))
		same(t, "penalty", attack.Aim.Crowd, want)
	}
}

func TestTheFiveSteps(t *testing.T) {
	d := load(t)
	sharp := person(d)
	sharp.Bought.Perception, sharp.Bought.Allure = 8, 1
	e := meet(t, person(d), sharp, sharp)
	e.Expecting[Players] = true
	e.RollSurprise(d, script(t, 5, 3))
	same(t, "a tie at 7 moves on", e.Step, ReactionStep)
	e.RollSurprise(d, script(t, 5, 4))
	for _, key := range []int{2, 3} {
		same(t, "free action", e.Turn, key)
		e.Next(d)
	}
	same(t, "after the free actions", e.Step, ReactionStep)
	e.RollReaction(d, script(t, 7, 6))
	same(t, "the players seem", d.ReactionTo(e.Reaction[Players].Total()).ID, "friendly")
	same(t, "the others, at -4, seem", d.ReactionTo(e.Reaction[Others].Total()).ID, "hostile")
	same(t, "after reactions", e.Step, ActionsStep)

	e.RollInitiative(d, script(t, 4, 9, 4, 5))
	for _, key := range []int{2, 3, 1} {
		same(t, "turn", [2]int{e.Round, e.Turn}, [2]int{1, key})
		e.Fighter(2).Life = 0
		e.Next(d)
	}
	same(t, "the fallen are skipped", [2]int{e.Round, e.Turn}, [2]int{2, 3})
	e.Leave(d, 3)
	same(t, "leaving passes the turn", e.Turn, 1)
	same(t, "decided", e.Decided(d), true)
}

func TestWriteBackKeepsSheetEditsAndHappensOnce(t *testing.T) {
	d := load(t)
	saved, e := person(d, "handgun", "pistol-rounds"), new(Encounter)
	same(t, "join", e.Join(saved, Players, "abc"), nil)
	same(t, "joining twice", e.Join(saved, Players, "abc") != nil, true)
	same(t, "join", e.Join(data.Find(d.Opponents, "road-bandit").Character(d), Others, ""), nil)
	hero := e.Fighter(1)
	_, err := e.Attack(d, Order{Attacker: 1, Weapon: "handgun", Targets: []int{2}}, script(t, 10, 5, 5, 9))
	same(t, "attack", err, nil)
	hero.Hurt(d, 9, Melee)
	e.Claim(d, "pipe", hero)
	same(t, "loot left", len(e.Loot(d)), 2)

	saved.Life--
	saved.Take(goods(d, "rope", 1))
	for _, unsettled := range []bool{true, false} {
		same(t, "unsettled", hero.Unsettled(), unsettled)
		hero.WriteBack(d, &saved)
		hero.Settle()
		same(t, "life", saved.Life, 20)
		same(t, "wounds", len(saved.Wounds), 1)
		same(t, "gear", asJSON(t, saved.Compact().Gear), `[{"id":"handgun","count":1},{"id":"rope","count":1},{"id":"pipe","count":1}]`)
	}
}

func TestAThrownKnifeIsFoundAgainAndAGrenadeIsNot(t *testing.T) {
	d := load(t)
	e := meet(t, person(d, "throwing-knife", "grenade"), person(d))
	for _, weapon := range []string{"throwing-knife", "grenade"} {
		_, err := e.Attack(d, Order{Attacker: 1, Weapon: weapon, Targets: []int{2}}, random.Script(1))
		same(t, "error", err, nil)
	}
	same(t, "lines of loot", len(e.Loot(d)), 1)
	e.Claim(d, "throwing-knife", e.Fighter(1))
	same(t, "knives held and lines left", [2]int{e.Fighter(1).Gear.Find("throwing-knife").Count, len(e.Loot(d))}, [2]int{1, 0})
}

func TestASettlementHasAMilitia(t *testing.T) {
	d := load(t)
	same(t, "defenders", d.Militia(false).ID+" "+d.Militia(true).ID, "caravan-guard stronghold-soldier")
}

func BenchmarkAttackWithUndo(b *testing.B) {
	d, src := load(b), random.Seeded("bench", "attack")
	crowd := make([]Character, 59)
	for i := range crowd {
		crowd[i] = generated(d, i)
	}
	e := meet(b, person(d, "pipe"), crowd...)
	for b.Loop() {
		next := e.Clone()
		if _, err := next.Attack(d, Order{Attacker: 1, Weapon: "pipe", Targets: []int{2}}, src); err != nil {
			b.Fatal(err)
		}
	}
}

func TestMendKeepsAnOrderPossible(t *testing.T) {
	d := load(t)
	e := meet(t, skilled(d, "guns", 2, "handgun", "pipe"), person(d), person(d), person(d))
	e.Fighter(2).Life, e.Fighter(4).Facing = 0, 1
	stale := Order{Attacker: 1, Weapon: "handgun", Targets: []int{2}}
	mended := e.Mend(d, stale)
	same(t, "with no rounds", mended.Weapon, "pipe")
	same(t, "turns on whoever is attacking", mended.Targets[0], 4)
	stale.Merciless = true
	same(t, "unless told otherwise", e.Mend(d, stale).Targets[0], 2)
}

func TestAFightSpoilsADayOfHealing(t *testing.T) {
	d := load(t)
	patient := shot(d, 7)
	patient.Wounds[0].Dress(d)
	e := meet(t, patient, person(d))
	e.RollInitiative(d, script(t, 2, 1))
	party := Party{e.Fighter(1).Character}
	party.Advance(d, rest(Day), script(t))
	same(t, "days", party[0].Wounds[0].Days, 3)
}

func TestAfreshLosesNoUnwrittenChange(t *testing.T) {
	d, e := load(t), new(Encounter)
	for _, record := range []string{"alive", "buried", "unburied"} {
		same(t, "join", e.Join(person(d), Players, record), nil)
	}
	same(t, "join", e.Join(person(d), Others, ""), nil)
	e.Fighter(2).Life, e.Fighter(3).Life = -20, -20
	e.Fighter(2).Settle()
	next := e.Afresh(d)
	same(t, "fighters", len(next.Fighters), 2)
	same(t, "still to write back", next.Fighter(3).Unsettled(), true)
}
