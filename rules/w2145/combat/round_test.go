package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

func (s *scene) wantOrder(order ...int) {
	s.t.Helper()
	want(s.t, "order", fmt.Sprint(s.Order), fmt.Sprint(order))
}

func TestInitiativeIsLowestFirstAndTiesRollAgain(t *testing.T) {
	s := newScene(t)
	a, b, c, dog, pup := s.hero(), s.hero(), s.hero(), s.thug(0, 0), s.thug(0, 0)
	s.with(s.Start, 2, 2 /* alert */, 3, 4, 1, 1, 5, 2, 6, 1 /* 7 2 7 7 */, 4, 4, 3 /* a and c tie again */, 6, 1)
	s.wantOrder(b, dog, pup, c, a)
	s.with(s.EndRound)
	s.Switches.InitiativeEachRound = true
	s.with(s.EndRound, 1, 1, 1, 2, 1, 3, 1, 4)
	s.wantOrder(a, b, c, dog, pup)
}

func TestLatecomersFindTheirPlaceWithoutTakingTheTurn(t *testing.T) {
	s := newScene(t)
	hero, dog := s.hero(), s.thug(0, 0)
	s.with(s.Start, 2, 2, 4, 4, 3, 3)
	friend, pup := s.hero(), s.thug(0, 0)
	s.with(func() { s.Join(friend); s.Join(pup) }, 1, 1)
	s.wantOrder(friend, dog, pup, hero)
	want(t, "current", s.Current(), dog)
}

func TestSurpriseGivesAFreeRoundOfMultipliedDamage(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("ak-knockoff"), On: s.thug(4, 0)}
	s.Ambushed[combat.Foes] = true
	s.with(s.Start, 2, 5)
	s.wantOrder(a.By)
	s.attack(a, 1, 1, 6, 2, 3)
	s.wantHP(a.On, 100-(5*2*2-4))
	a.Behind = true
	s.attack(a, 1, 1, 1, 2, 3)
	s.wantHP(a.On, 84-(5*3-4))
	s.EndTurn()
	s.with(s.EndRound, 1, 1, 2, 2)
	s.attack(a, 1, 1, 1, 2, 3)
	s.wantHP(a.On, 72)
}

func TestMutualSurpriseCancels(t *testing.T) {
	s := newScene(t)
	s.hero()
	s.thug(0, 0)
	s.with(s.Start, 1, 1, 1, 1, 2, 2)
	want(t, "round", s.Round, 1)
}

func TestAFighterMovesAndActsOrMovesDouble(t *testing.T) {
	for start, end := range map[int]int{17: 2, 18: 2, 33: 3, -50: -20} {
		s := newScene(t)
		s.hero()
		dog := s.monster("rad-dog", start)
		var faces []int
		if start == 17 {
			faces = []int{6, 6}
		}
		s.with(func() { s.Act(dog, &combat.Tactics{}) }, faces...)
		want(t, "position", s.Fighters[dog].Position, end)
	}
}

func TestFoesCheckMoraleOnceAtHalf(t *testing.T) {
	for total, flee := range map[int]bool{7: false, 8: true} {
		s := newScene(t)
		s.hero()
		a, b, dog, robot := s.thug(0, 0), s.thug(0, 0), s.thug(0, 0), s.monster("brainbot", 0)
		s.begin()
		s.Fighters[a].HP = 0
		s.with(s.EndRound)
		s.Fighters[b].HP = -1
		s.with(s.EndRound, 6, total-6)
		want(t, "the dog and the robot flee", [2]bool{s.Fighters[dog].Fled, s.Fighters[robot].Fled}, [2]bool{flee, false})
		s.with(s.EndRound)
	}
}

func TestALonerChecksAtHalfHPUnlessFearless(t *testing.T) {
	s := newScene(t)
	loner := &s.Fighters[s.thug(0, 0)]
	loner.HP = 51
	want(t, "above half", s.MoraleDue(), false)
	loner.HP = 50
	want(t, "at half", s.MoraleDue(), true)
	loner.Fearless = true
	want(t, "fearless", s.MoraleDue(), false)
}

func TestStimsWakeTheFallenButNotTheDead(t *testing.T) {
	s := newScene(t)
	medic, friend := s.hero(), s.hero()
	s.Fighters[medic].AddMedicine(row(t, s.Data.Medicine, "health-stim"), 3, 0, 0)
	needed := func() bool { _, on, found := s.Need(medic, 50); return found && on == friend }
	s.Fighters[friend].HP, s.Fighters[friend].Position = 0, 3
	want(t, "out of reach", needed(), false)
	s.Fighters[friend].Position = 2
	want(t, "adjacent", needed(), true)
	s.with(func() { want(t, "obstacle", s.Medicate(medic, 0, friend), combat.Clear) }, 2)
	s.wantHP(friend, 6)
	want(t, "twice in a round", needed(), false)
	s.Fighters[friend].HP = 19
	s.with(func() { want(t, "obstacle", s.Medicate(medic, 0, friend), combat.Clear) }, 6)
	s.wantHP(friend, 20)
	s.Fighters[friend].HP = -1
	want(t, "the dead", s.Medicate(medic, 0, friend), combat.PastHelp)
	want(t, "stims left", s.Fighters[medic].Stock[0], 1)
}

func TestAKitAllowsOneCheckForEachPatient(t *testing.T) {
	s := newScene(t)
	medic, friend := s.hero(), s.hero()
	s.Fighters[medic].AddMedicine(row(t, s.Data.Medicine, "doctors-bag"), 1, 9, 2)
	s.Fighters[medic].HP, s.Fighters[friend].HP = 5, 5
	s.with(func() {
		want(t, "obstacle", s.Medicate(medic, 0, friend), combat.Clear)
		want(t, "obstacle", s.Medicate(medic, 0, medic), combat.Clear)
	}, 4, 5, 3, 5, 5)
	s.wantHP(friend, 10)
	s.wantHP(medic, 5)
	want(t, "a second try", s.Medicate(medic, 0, medic), combat.AlreadyTreated)
}

func TestRadsByClass(t *testing.T) {
	for effect, after := range map[w2145.RadEffect][2]int{w2145.FullRads: {201, -1}, w2145.HalfRads: {100, 20}, w2145.ImmuneRads: {201, 20}} {
		s := newScene(t)
		hero := &s.Fighters[s.hero()]
		hero.RadEffect = effect
		s.Irradiate(0, 201)
		want(t, "rads and HP", [2]int{hero.Rads, hero.HP}, after)
	}
}

func TestLuckRerollsOneRollAndBinds(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("ak-94"), On: s.thug(0, 0)}
	s.Fighters[a.By].Luck = 2
	before := s.Clone()
	s.attack(a, 1, 2, 1, 3, 4)
	const burst = 1
	want(t, "offered", slices.Contains(combat.Rerollable(s.events, lucky), burst), true)

	s.Fight = before
	journal := combat.NewJournal(random.Script(5), combat.Reroll(s.events, burst)...)
	s.Record(journal)
	want(t, "obstacle", s.Attack(&a), combat.Clear)
	s.wantHP(a.On, 100-5*7)
	want(t, "Luck", s.Fighters[a.By].Luck, 1)
	want(t, "offered twice", slices.Contains(combat.Rerollable(journal.Events, lucky), burst), false)
}

func TestPlayingAllocatesNothing(t *testing.T) {
	s := newScene(t)
	for _, weapon := range []string{"sledgehammer", "ak-94", "molotov-cocktail", "black-powder-rifle"} {
		s.Fighters[s.hero(weapon, "katana")].AddMedicine(row(t, s.Data.Medicine, "health-stim"), 2, 0, 0)
	}
	for _, monster := range []string{"giant-centipede", "yeo-guai", "mr-howdi", "giant-frog"} {
		s.monster(monster, 20)
	}
	play, tactics := s.Clone(), combat.Tactics{StimAt: 50}
	first, source := random.Seeded("allocations", "fight"), new(random.Generator)
	play.Use(source)
	want(t, "allocations in 200 fights", testing.AllocsPerRun(1, func() {
		*source = *first // The run that warms up then grows each list as far as it must.
		for range 200 {
			play.Reset(s.Fight)
			play.Start()
			play.Play(&tactics)
		}
	}), 0)
}

func lucky(int) bool { return true }

func TestLuckIsWorthOfferingOnlyWhereItCouldHelp(t *testing.T) {
	for _, c := range []struct {
		hp    int
		faces []int
		helps [2]bool
	}{{100, []int{6, 5}, [2]bool{true, false}}, {100, []int{2, 2, 3}, [2]bool{false, true}}, {8, []int{2, 2, 3}, [2]bool{}}} {
		s := newScene(t)
		hero, thug := s.hero("katana"), s.thug(0, 0)
		s.Fighters[thug].HP = c.hp
		s.attack(combat.Attack{By: hero, On: thug}, c.faces...)
		var helps [2]bool
		for _, roll := range combat.Rerollable(s.events, lucky) {
			helps[roll] = combat.CouldGoBetter(s.events, roll)
		}
		want(t, "a reroll of the hit, and of the damage, could help", helps, c.helps)
	}
}

func TestAntsCheckMoraleExceptAtTheirNest(t *testing.T) {
	for _, c := range []struct {
		nest, queen, checks bool
	}{{false, false, true}, {true, false, false}, {false, true, false}} {
		s := newScene(t)
		s.hero()
		s.monster("ant-soldier", 0)
		first, second := s.monster("ant-worker", 0), s.monster("ant-worker", 0)
		if s.Nest = c.nest; c.queen {
			s.monster("ant-queen", 0)
		}
		s.with(func() { s.StartSurprised([2]bool{combat.Foes: true}) })
		s.Fighters[first].HP, s.Fighters[second].HP = -1, -1
		want(t, "a check is due", s.MoraleDue(), c.checks)
	}
}

func TestTwoSeparateAttacksCanStallWhereABurstCannot(t *testing.T) {
	s := newScene(t)
	s.hero("wasteland-rifle")
	s.thug(11, 0)
	want(t, "as a burst", s.Stalled(), false)
	s.Switches.TwoAttacks = true
	want(t, "as two attacks", s.Stalled(), true)
}
