package combat_test

import (
	"sync"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

var (
	printed     w2145.Data
	printedOnce sync.Once
)

// scene is a fight under the printed rules, played with scripted dice.
type scene struct {
	*combat.Fight
	t      *testing.T
	events []combat.Event
}

func newScene(t *testing.T) *scene {
	printedOnce.Do(func() { datatest.Load(t, "2145", &printed) })
	return &scene{Fight: combat.New(&printed, w2145.Switches{}), t: t}
}

func row[T any, P data.Pointer[T]](t *testing.T, rows []T, id string) *T {
	t.Helper()
	found := data.Find[T, P](rows, id)
	if found == nil {
		t.Fatalf("there is no row %q", id)
	}
	return found
}

func (s *scene) add(f combat.Fighter) int {
	s.Fighters = append(s.Fighters, f)
	return len(s.Fighters) - 1
}

// hero adds one of the party, with 20 HP and loaded weapons at target 8.
func (s *scene) hero(weapons ...string) int {
	s.t.Helper()
	f := combat.Person(s.Data, "Hero", 20)
	for _, id := range weapons {
		weapon := row(s.t, s.Data.Weapons, id)
		f.AddWeapon(s.Data, weapon, 8, combat.OneLoad(weapon))
	}
	return s.add(f)
}

// thug adds an unarmed foe with 100 HP.
func (s *scene) thug(dr, position int) int {
	f := combat.Person(s.Data, "Thug", 100)
	f.Side, f.DR, f.Position = combat.Foes, dr, position
	return s.add(f)
}

// monster adds a foe whose every die came up 2.
func (s *scene) monster(id string, position int) int {
	s.t.Helper()
	f := combat.Monster(s.Data, row(s.t, s.Data.Monsters, id), always(2))
	f.Position = position
	return s.add(f)
}

type always int

func (face always) Roll(int) int { return int(face) }

// with plays something on exactly these faces.
func (s *scene) with(play func(), faces ...int) {
	s.t.Helper()
	script := random.Script(faces...)
	journal := combat.NewJournal(script)
	s.Record(journal)
	play()
	if s.events = journal.Events; script.Err() != nil || len(script.Unused()) > 0 {
		s.t.Fatalf("faces %v: %v, and %v unused, after %+v", faces, script.Err(), script.Unused(), s.events)
	}
}

func (s *scene) attack(a combat.Attack, faces ...int) {
	s.t.Helper()
	s.with(func() { s.t.Helper(); want(s.t, "obstacle", s.Attack(&a), combat.Clear) }, faces...)
}

func (s *scene) target(a combat.Attack) int {
	s.t.Helper()
	var terms combat.Terms
	want(s.t, "obstacle", s.Aim(&a, a.Weapon, &terms), combat.Clear)
	return terms.Check().Target
}

// begin starts the first round in the order that the fighters were added.
func (s *scene) begin() {
	s.Phase, s.Round, s.Turn, s.Order = combat.Turns, 1, 0, nil
	for i := range s.Fighters {
		s.Order = append(s.Order, i)
	}
}

func (s *scene) wantHP(fighter, hp int) {
	s.t.Helper()
	want(s.t, s.Fighters[fighter].Name+"'s HP", s.Fighters[fighter].HP, hp)
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}
