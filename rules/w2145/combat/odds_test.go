package combat_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wasteland/rules/odds"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

func near(t *testing.T, what string, got, wanted float64) {
	t.Helper()
	if math.Abs(got-wanted) > 1e-8 {
		t.Errorf("%s: got %.9f, want %.9f", what, got, wanted)
	}
}

// enumerate plays something on every sequence of faces, and gives the HP that a fighter loses.
func (s *scene) enumerate(on int, play func(*combat.Fight)) odds.Dist {
	var losses odds.Tally
	trial := s.Clone()
	random.Enumerate(func(source random.Source) {
		trial.Reset(s.Fight)
		trial.Use(source)
		play(trial)
	}, func(p float64) { losses.Add(s.Fighters[on].HP-trial.Fighters[on].HP, p) })
	return losses.Dist()
}

func TestEveryWeaponMatchesTheReference(t *testing.T) {
	var reference struct {
		Weapons []struct {
			Name string
			Loss map[string]float64
		}
	}
	encoded, err := os.ReadFile("testdata/mean-loss.json")
	if err == nil {
		err = json.Unmarshal(encoded, &reference)
	}
	if err != nil {
		t.Fatal(err)
	}
	weapons := newScene(t).Data.Weapons
	want(t, "weapons", len(reference.Weapons), len(weapons))
	for _, entry := range reference.Weapons {
		named := func(name string) bool { return strings.EqualFold(name, entry.Name) }
		at := slices.IndexFunc(weapons, func(w w2145.Weapon) bool { return named(w.Name) || slices.ContainsFunc(w.Aliases, named) })
		if at < 0 {
			t.Fatalf("no weapon is called %q", entry.Name)
		}
		for key, loss := range entry.Loss {
			if weapons[at].Detonator {
				near(t, entry.Name, 0, loss)
				continue
			}
			dr, _ := strconv.Atoi(key)
			s := newScene(t)
			a := combat.Attack{By: s.hero(weapons[at].ID, "detonator"), On: s.add(combat.Dummy(dr)), Band: row(t, s.Data.Bands, "normal"), Caught: []int{}}
			s.Fighters[a.On].Robot = true
			exact, err := s.OddsWithBurns(&a)
			if err != nil {
				t.Fatal(entry.Name, err)
			}
			near(t, entry.Name+" by odds against DR "+key, exact.Loss.Mean(), loss)
			// Big dice make up to a million sequences, so those are played out against one DR.
			if dr == 10 || weapons[at].Damage.Max() < 18 {
				played := s.enumerate(a.On, func(f *combat.Fight) { want(t, "obstacle", f.Attack(&a), combat.Clear); f.End() })
				near(t, entry.Name+" by enumeration against DR "+key, played.Mean(), loss)
			}
		}
	}
}

func TestOddsMatchTheAttackCode(t *testing.T) {
	monster := func(id string) func(*scene) combat.Attack {
		return func(s *scene) combat.Attack { return routine(s.monster(id, 0), 0) }
	}
	for name, stage := range map[string]func(*scene) combat.Attack{
		"poison": monster("giant-centipede"), "swallowing": monster("giant-frog"),
		"two fists": monster("carnivorous-ape"), "three attacks": monster("gargoyle"),
		"homebrew": func(s *scene) combat.Attack { return routine(s.add(combat.Monster(s.Data, horror(), always(1))), 0) },
		"a short burst from behind": func(s *scene) combat.Attack {
			by := s.hero("tek-9")
			s.Fighters[by].Arms[0].Loaded = 4
			return combat.Attack{By: by, Surprise: true, Behind: true}
		},
		"two attacks, with no naturals": func(s *scene) combat.Attack {
			s.Switches = w2145.Switches{TwoAttacks: true, NaturalsOnAttributesOnly: true}
			return combat.Attack{By: s.hero("blowgun"), Modifier: -3}
		},
		"no charge": func(s *scene) combat.Attack {
			by := s.hero("power-fist")
			s.Fighters[by].Arms[0].Loaded = 0
			return combat.Attack{By: by}
		},
		"EMP on flesh": func(s *scene) combat.Attack { return combat.Attack{By: s.hero("emp-grenade")} },
	} {
		s := newScene(t)
		const hp = 3
		s.Fighters[s.thug(1, 0)].HP = hp
		a := stage(s)
		exact, err := s.Odds(&a)
		if err != nil {
			t.Fatal(name, err)
		}
		played := s.enumerate(a.On, func(f *combat.Fight) { want(t, "obstacle", f.Attack(&a), combat.Clear) })
		for loss := range max(played.Max(), exact.Loss.Max()) + 1 {
			near(t, name+", losing "+strconv.Itoa(loss), exact.Loss.P(loss), played.P(loss))
		}
		near(t, name+", drop", exact.Drop, played.AtLeast(hp))
		near(t, name+", kill", exact.Kill, played.AtLeast(hp+1))
	}
}

func TestTheChanceToHitCountsEveryStrike(t *testing.T) {
	s := newScene(t)
	exact, _ := s.Odds(new(routine(s.monster("yeo-guai", 0), s.hero())))
	near(t, "two claws at 7 and a bite at 8", exact.Hit, 1-15.0*15*10/(36*36*36))
}
