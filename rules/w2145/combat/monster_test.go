package combat_test

import (
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

func routine(by, on int) combat.Attack {
	return combat.Attack{By: by, On: on, Weapon: combat.AllAttacks}
}

func TestSeveralAttacksEachFaceDR(t *testing.T) {
	s := newScene(t)
	hero, bear := s.hero(), s.monster("yeo-guai", 0)
	s.Fighters[hero].DR = 3
	// An 8 misses with a claw, and hits with the bite.
	s.attack(routine(bear, hero), 3, 4, 5, 4, 4, 4, 4, 2)
	s.wantHP(hero, 20-2-3)
	s.Switches.SharpMonsters = true
	want(t, "a claw under the rival reading", s.target(combat.Attack{By: bear, On: hero}), 8)
}

func TestDeathbladeClawsIgnoreDRAndStopAtAFallenTarget(t *testing.T) {
	s := newScene(t)
	hero, beast := s.hero(), s.monster("deathblade", 0)
	s.Fighters[hero].DR = 32
	s.attack(routine(beast, hero), 1, 2, 3, 3, 1, 2, 4, 4)
	s.wantHP(hero, 6)
	s.attack(routine(beast, hero), 1, 2, 3, 3)
	want(t, "knocked out, not dead", [2]bool{s.Fighters[hero].Up(), s.Fighters[hero].Dead()}, [2]bool{})
	s.attack(routine(beast, hero), 1, 2, 1, 1)
	want(t, "dead", s.Fighters[hero].Dead(), true)
}

func TestPoisonHurtsUntilASaveAndNeverStacks(t *testing.T) {
	s := newScene(t)
	hero, centipede := s.hero(), s.monster("giant-centipede", 0)
	s.Fighters[hero].DR, s.Fighters[hero].END = 19, 5
	s.begin()
	s.attack(routine(centipede, hero), 1, 2, 4, 4)
	s.wantHP(hero, 20)
	s.attack(routine(centipede, hero), 1, 2, 4, 5, 3)
	s.attack(routine(centipede, hero), 1, 2)
	s.with(s.EndRound)
	s.wantHP(hero, 17)
	s.with(s.EndRound, 6, 6, 4)
	s.wantHP(hero, 13)
	s.Flee(hero)
	s.with(s.End, 6, 6, 1, 4, 4)
	s.wantHP(hero, 12)
}

func TestPoisonSparesRobotsAndPowerArmourAndHasACure(t *testing.T) {
	s := newScene(t)
	hero, robot, centipede := s.hero(), s.monster("protectron", 0), s.monster("giant-centipede", 0)
	s.attack(routine(centipede, robot), 1, 2)
	s.attack(routine(centipede, hero), 1, 2, 6, 6, 1)
	s.Fighters[hero].AddMedicine(row(t, s.Data.Medicine, "anti-toxin"), 1, 0, 0)
	supply, on, found := s.Need(hero, 0)
	want(t, "the cure is offered", found, true)
	s.with(func() { want(t, "obstacle", s.Medicate(hero, supply, on), combat.Clear) })
	want(t, "afflictions", len(s.Afflictions), 0)
	s.Fighters[hero].DR = 20
	s.attack(routine(centipede, hero), 1, 2)
}

func TestAFrogSwallowsOnANaturalTwo(t *testing.T) {
	s := newScene(t)
	hero, mutant, frog := s.hero(), s.hero(), s.monster("giant-frog", 0)
	s.Fighters[mutant].TooBigToSwallow = true
	s.attack(routine(frog, mutant), 1, 1)
	s.wantHP(mutant, 19)
	s.attack(routine(frog, hero), 1, 2)
	s.attack(routine(frog, hero), 1, 1, 3, 4)
	s.wantHP(hero, 18)
	s.Fighters[hero].DR, s.Switches.StrictAttributes = 32, true
	s.attack(routine(frog, hero), 1, 1, 3, 4)
	want(t, "dead", s.Fighters[hero].Dead(), true)
}

func TestRobotsFireWhateverReachesFromOneLoad(t *testing.T) {
	s := newScene(t)
	hero, howdi, protectron := s.hero(), s.monster("mr-howdi", 10), s.monster("protectron", 10)
	s.attack(routine(howdi, hero), 6, 6)
	s.Fighters[howdi].Position = 2
	s.attack(routine(howdi, hero), 6, 6, 6, 6)
	for range 7 {
		s.attack(routine(protectron, hero), 6, 6, 6, 6)
	}
	want(t, "after twenty rounds each", s.Obstacle(new(routine(protectron, hero))), combat.Empty)
}

func TestEyeBotsAreArmedOnOneOrTwo(t *testing.T) {
	s := newScene(t)
	for face, weapons := range map[always]int{2: 1, 3: 0} {
		want(t, "weapons", len(combat.Monster(s.Data, row(t, s.Data.Monsters, "eye-bot"), face).Weapons), weapons)
	}
}

func TestASuperMutantCanCarryAWeaponInstead(t *testing.T) {
	s := newScene(t)
	hero, mutant := s.hero(), s.monster("super-mutant", 20)
	s.Fighters[mutant].TakeArms(s.Data, row(t, s.Data.Weapons, "hunting-rifle"))
	s.with(func() { s.Act(mutant, &combat.Tactics{}) }, 4, 4, 1, 2, 3)
	s.wantHP(hero, 14)
}

func TestAGroupIsNeverEmpty(t *testing.T) {
	s := newScene(t)
	want(t, "giant boars", combat.GroupSize(row(t, s.Data.Monsters, "giant-boar"), always(1)), 1)
	want(t, "rad dogs", combat.GroupSize(row(t, s.Data.Monsters, "rad-dog"), always(4)), 12)
}

// horror is homebrew that reuses every special under another name.
func horror() *w2145.Monster {
	poison := &w2145.Poison{Save: -1, Damage: dice.MustParse("1d2")}
	return &w2145.Monster{Row: data.Row{ID: "horror", Name: "Horror"}, HP: dice.MustParse("9"), Attacks: []w2145.Attack{
		{Name: "Sting", Damage: dice.MustParse("1d2"), Effects: w2145.Effects{Poison: poison, IgnoresDR: true}},
		{Name: "Maw", Damage: dice.MustParse("4"), Effects: w2145.Effects{SwallowsOn: 4}},
		{Weapon: "no-such-weapon"},
	}}
}

func TestHomebrewReusesSpecials(t *testing.T) {
	s := newScene(t)
	hero, beast := s.hero(), s.add(combat.Monster(s.Data, horror(), always(1)))
	s.Fighters[hero].DR = 9
	s.attack(routine(beast, hero), 1, 2, 2, 3, 4, 1, 6, 6)
	s.wantHP(hero, 17)
	s.attack(routine(beast, hero), 6, 6, 2, 2, 6, 6)
	want(t, "swallowed", s.Fighters[hero].Dead(), true)
}
