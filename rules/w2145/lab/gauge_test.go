package lab

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/dice"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

func printed(t testing.TB) character.Rules {
	r := character.Rules{Data: &w2145.Data{}}
	datatest.Load(t, "2145", r.Data)
	return r
}

type duellist struct {
	HP, Target, DR int
	Damage         dice.Expr
}

// exact holds figures that were worked out apart from this code, at target 8.
type exact struct {
	Weapons []struct {
		Name string
		Loss map[int]float64
	}
	Duels []struct {
		A, B duellist
		Wins float64
	}
}

func readExact(t *testing.T) (figures exact) {
	text, err := os.ReadFile("testdata/exact.json")
	if err == nil {
		err = json.Unmarshal(text, &figures)
	}
	if err != nil {
		t.Fatal(err)
	}
	return figures
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-8 }

func gauge(r character.Rules, id string) *Gauge { return Measure(r, data.Find(r.Weapons, id), 8) }

func TestEveryWeaponMatchesItsExactLoss(t *testing.T) {
	gauges, reference := MeasureAll(printed(t), 8), readExact(t).Weapons
	if len(gauges) != len(reference) {
		t.Fatalf("%d weapons, want %d", len(gauges), len(reference))
	}
	for _, want := range reference {
		named := func(name string) bool { return strings.EqualFold(name, want.Name) }
		at := slices.IndexFunc(gauges, func(g *Gauge) bool { return named(g.Name) || slices.ContainsFunc(g.Aliases, named) })
		if at < 0 {
			t.Fatalf("no weapon is called %s", want.Name)
		}
		for dr, loss := range want.Loss {
			if g := gauges[at]; !near(g.Mean(dr), loss) || !near(g.Loss(dr).Mean(), loss) || g.Err != nil {
				t.Errorf("%s against DR %d: %v and %v (%v), want %v", g.Name, dr, g.Mean(dr), g.Loss(dr).Mean(), g.Err, loss)
			}
		}
	}
}

// The gauge's sums must agree with a shooter who really fires and reloads.
func TestSustainedRateAndCapsMatchPlay(t *testing.T) {
	const actions, dr = 6000, 3
	r := printed(t)
	for _, r.Switches = range []w2145.Switches{{}, {TwoAttacks: true, KnucklesIgnoreDR: true}} {
		for _, g := range MeasureAll(r, 8) {
			if g.SingleUse || g.BreaksOn > 0 {
				continue
			}
			f := g.trial.Clone()
			f.Use(random.Seeded("sustain", g.ID))
			f.Fighters[1].DR = dr
			for spent := 0; spent < actions; {
				if f.Fighters[0].Shots(0) > 0 && f.Attack(&combat.Attack{On: 1, Band: &levelBand}) == combat.Clear {
					spent++
					continue
				}
				for f.Reload(0, 0) == combat.Clear {
					spent++
				}
			}
			played := float64(f.Fighters[1].MaxHP-f.Fighters[1].HP) / actions
			if want := g.Sustained(dr); math.Abs(played-want) > 0.07*want+0.02 {
				t.Errorf("%s with %+v: %.3f in play, %.3f by the gauge", g.Name, r.Switches, played, want)
			}
		}
	}
}

func TestRunningCosts(t *testing.T) {
	r := printed(t)
	for id, want := range map[string]float64{"gatling-laser": 216, "sledgehammer": 0, "javelin": 0, "frag-grenade": 50, "c-4": 130, "tesla-gun": 90} {
		if got := gauge(r, id).Caps; got != want {
			t.Errorf("%s spends %v caps, want %v", id, got, want)
		}
	}
	if r.Switches.AmmoInBoxes = true; !near(gauge(r, "gatling-laser").Caps, 21.6) {
		t.Errorf("by the box, a burst costs %v", gauge(r, "gatling-laser").Caps)
	}
}

func TestChanceToDrop(t *testing.T) {
	r := printed(t)
	centipede, _ := QuarryOf(data.Find(r.Monsters, "giant-centipede"))
	if got := gauge(r, "brass-knuckles").Drops(centipede); !near(got, 26.0/36*5/6) {
		t.Errorf("1d6 drops 2 HP with chance %v", got)
	}
	robot, _ := QuarryOf(data.Find(r.Monsters, "eye-bot"))
	if emp := gauge(r, "emp-grenade"); emp.Drops(centipede) != 0 || emp.Drops(robot) < 0.5 {
		t.Errorf("EMP drops a centipede with chance %v, and a robot with %v", emp.Drops(centipede), emp.Drops(robot))
	}
}

func TestDominatedWeapons(t *testing.T) {
	r := printed(t)
	gauges := MeasureAll(r, 8)
	for id, want := range map[string]string{
		"crowbar": "sledgehammer", "police-baton": "sledgehammer", "baseball-bat": "sledgehammer",
		"switchblade": "bowie-knife", "meat-cleaver": "bowie-knife", "tribal-knife": "bowie-knife",
		"shotgun": "military-surplus-bolt-action", "combat-shotgun": "military-surplus-bolt-action", "sawed-off-shotgun": "military-surplus-bolt-action",
		"tesla-gun": "laser-pistol", "crossbow": "short-bow",
		"sledgehammer": "", "gatling-laser": "", "frag-grenade": "", "anti-personnel-mine": "", "salvaged-detonator": "",
	} {
		got := ""
		if beater := Beater(gauge(r, id), gauges, Ladder(r.Data)); beater != nil {
			got = beater.ID
		}
		if got != want {
			t.Errorf("%s is beaten by %q, want %q", id, got, want)
		}
	}
}

func TestBestBuys(t *testing.T) {
	gauges := MeasureAll(printed(t), 8)
	var got []string
	for i, best := range BestBuys(gauges, 10) {
		if best {
			got = append(got, gauges[i].ID)
		}
	}
	if want := []string{"sledgehammer", "power-baton", "foot-bow", "military-surplus-bolt-action", "wasteland-rifle", "gatling-laser"}; !slices.Equal(got, want) {
		t.Errorf("best buys against DR 10: %v, want %v", got, want)
	}
}
