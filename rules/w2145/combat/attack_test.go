package combat_test

import (
	"testing"

	"wasteland/rules/w2145/combat"
)

func TestAHitIsAtOrUnderTheTargetAndArmourSoaksIt(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("katana"), On: s.thug(7, 0)}
	s.attack(a, 4, 5)
	s.wantHP(a.On, 100)
	s.attack(a, 4, 4, 6)
	s.wantHP(a.On, 96)
	s.attack(a, 4, 4, 1)
	s.wantHP(a.On, 96)
}

func TestNegativeDamageHealsNobody(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("hunting-spear"), On: s.thug(0, 0)}
	s.attack(a, 1, 1, 1, 1)
	s.wantHP(a.On, 100)
}

func TestRangeBands(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("short-bow", "katana"), On: s.thug(0, 0)}
	for distance, target := range map[int]int{0: 11, 2: 11, 3: 9, 20: 9, 21: 8, 40: 8, 41: 7, 60: 7, 61: 3, 80: 3, -80: 3} {
		s.Fighters[a.On].Position = distance
		want(t, "target", s.target(a), target)
	}
	s.Fighters[a.On].Position = 81
	want(t, "beyond four ranges", s.Obstacle(&a), combat.TooFar)
	a.Band = row(t, s.Data.Bands, "long")
	want(t, "the GM's band", s.target(a), 7)
	a.Weapon = 1
	want(t, "a blade at long range", s.Obstacle(&a), combat.TooFar)
	a.Band = row(t, s.Data.Bands, "point-blank")
	want(t, "a blade takes no range modifier", s.target(a), 8)
}

func TestCoverSizeAndRadsShiftTheTarget(t *testing.T) {
	s := newScene(t)
	hero := s.hero("katana")
	for id, target := range map[string]int{"giant-centipede": 7, "hyena": 8, "yeo-guai": 9, "deathblade": 10} {
		want(t, id, s.target(combat.Attack{By: hero, On: s.monster(id, 0)}), target)
	}
	a := combat.Attack{By: hero, On: s.thug(0, 0), Modifier: 1}
	s.Fighters[a.On].Cover, s.Fighters[hero].Rads = -4, 149
	want(t, "target", s.target(a), 8+1-4-2)
}

func TestBurstsMultiplyBeforeDR(t *testing.T) {
	for id, hits := range map[string][6]int{
		"ak-knockoff": {1, 1, 1, 2, 2, 2}, "ak-94": {1, 2, 3, 4, 5, 6}, "gatling-gun": {2, 4, 6, 8, 10, 12},
	} {
		for face, hit := range hits {
			s := newScene(t)
			a := combat.Attack{By: s.hero(id), On: s.thug(5, 0)}
			s.attack(a, 1, 2, face+1, 3, 4)
			s.wantHP(a.On, 100-(7*hit-5))
		}
	}
}

func TestAShortMagazineFiresWhatIsLeftAndMissesSpendIt(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("ak-94"), On: s.thug(0, 0)}
	arm := &s.Fighters[a.By].Arms[0]
	s.attack(a, 6, 6)
	want(t, "after a miss", arm.Loaded, 14)
	s.attack(combat.Attack{On: a.On, Single: true}, 1, 1, 1, 1)
	want(t, "after a single shot", arm.Loaded, 13)
	arm.Loaded = 4
	s.attack(a, 1, 1, 4, 5, 5)
	s.wantHP(a.On, 100-2-3*10)
	want(t, "empty", s.Obstacle(&a), combat.Empty)

	want(t, "no spares", s.Reload(a.By, 0), combat.NoAmmo)
	s.Fighters[a.By].Stock[0] = 25
	want(t, "reload", s.Reload(a.By, 0), combat.Clear)
	want(t, "loaded and spare", [2]int{arm.Loaded, s.Fighters[a.By].Stock[0]}, [2]int{20, 5})
	want(t, "full", s.Reload(a.By, 0), combat.Full)
}

func TestTheRivalReadingOfTwoAttacks(t *testing.T) {
	s := newScene(t)
	s.Switches.TwoAttacks = true
	a := combat.Attack{By: s.hero("ak-knockoff"), On: s.thug(5, 0)}
	s.attack(a, 1, 2, 3, 4, 1, 2, 5, 5)
	s.wantHP(a.On, 100-2-5)
	want(t, "loaded", s.Fighters[a.By].Arms[0].Loaded, 18)
}

func TestBowsLoadAsTheyShoot(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("short-bow"), On: s.thug(0, 0)}
	s.Fighters[a.By].Stock[0] = 1
	s.attack(a, 6, 6)
	s.attack(a, 6, 6)
	want(t, "out of arrows", s.Obstacle(&a), combat.Empty)
}

func TestHalfRateWeaponsFireAndThenReady(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("foot-bow"), On: s.thug(0, 0)}
	s.Fighters[a.By].Stock[0] = 1
	s.attack(a, 6, 6)
	want(t, "after firing", s.Obstacle(&a), combat.Unready)
	want(t, "readying", s.Reload(a.By, 0), combat.Clear)
	s.attack(a, 6, 6)
}

func TestBlackPowderTakesTwoRoundsAShot(t *testing.T) {
	for id, rounds := range map[string]int{"black-powder-revolver": 12, "black-powder-rifle": 2, "black-powder-cannon": 2} {
		s := newScene(t)
		a := combat.Attack{By: s.hero(id), On: s.thug(0, 50)}
		for s.Obstacle(&a) == combat.Clear {
			s.attack(a, 6, 6)
		}
		s.Fighters[a.By].Stock[0] = 99
		taken := 0
		for ; s.Reload(a.By, 0) == combat.Clear; taken++ {
			want(t, id+" can fire", s.Obstacle(&a) == combat.Clear, taken > 0)
		}
		want(t, id, taken, rounds)
	}
}

func TestPoweredMeleeSpendsChargeAndThenHitsLikeAClub(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("power-sledgehammer"), On: s.thug(0, 0)}
	s.Fighters[a.By].Arms[0].Loaded = 9
	s.attack(a, 1, 1, 1, 1, 1, 1)
	s.wantHP(a.On, 92)
	s.attack(a, 1, 1, 3)
	s.wantHP(a.On, 89)
	want(t, "charge", s.Fighters[a.By].Arms[0].Loaded, 4)
}

func TestThePoolStickBreaksOnATwelve(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("pool-stick"), On: s.thug(0, 0)}
	s.attack(a, 5, 6)
	s.attack(a, 6, 6)
	want(t, "obstacle", s.Obstacle(&a), combat.Broken)
}

func TestKnucklesIgnoreDROnlyUnderTheirSwitch(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("death-blade-knuckles"), On: s.thug(20, 0)}
	s.attack(a, 1, 1, 6, 6)
	s.wantHP(a.On, 100)
	s.Switches.KnucklesIgnoreDR = true
	s.attack(a, 1, 1, 6, 6)
	s.wantHP(a.On, 88)
}

func TestJavelinsCanBePickedUp(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("javelin"), On: s.thug(0, 0)}
	s.attack(a, 6, 6)
	want(t, "thrown", s.Obstacle(&a), combat.NoneLeft)
	s.Fighters[a.By].Recover()
	want(t, "recovered", s.Obstacle(&a), combat.Clear)
}

func TestSuppressionSpoilsOneTurn(t *testing.T) {
	s := newScene(t)
	hero, hyena := s.hero("military-ar", "ar-15"), s.monster("hyena", 0)
	s.begin()
	want(t, "two bullets", s.Suppress(&combat.Attack{By: hero, On: hyena, Weapon: 1}), combat.NoBurst)
	s.with(func() { want(t, "three bullets", s.Suppress(&combat.Attack{By: hero, On: hyena}), combat.Clear) })
	want(t, "loaded", s.Fighters[hero].Arms[0].Loaded, 17)
	s.EndTurn()
	want(t, "on its turn", s.target(combat.Attack{By: hyena, On: hero}), 4)
	s.EndTurn()
	want(t, "afterwards", s.target(combat.Attack{By: hyena, On: hero}), 7)
}

func TestABlastRollsOnceAgainstEachDR(t *testing.T) {
	s := newScene(t)
	hero, mark, near, far := s.hero("frag-grenade"), s.thug(2, 10), s.thug(5, 13), s.thug(0, 14)
	s.Fighters[hero].Arms[0].Loaded = 3
	s.attack(combat.Attack{On: mark}, 6, 6)
	s.attack(combat.Attack{On: mark}, 1, 1, 3, 3, 4)
	s.wantHP(mark, 92)
	s.wantHP(near, 95)
	s.wantHP(far, 100)
	s.attack(combat.Attack{On: mark, Caught: []int{hero, far}}, 1, 1, 3, 3, 4)
	s.wantHP(near, 95)
	s.wantHP(far, 90)
	s.wantHP(hero, 10)
}

func TestEMPHarmsOnlyRobots(t *testing.T) {
	s := newScene(t)
	hero, thug, robot := s.hero("emp-grenade"), s.thug(0, 10), s.monster("protectron", 10)
	s.attack(combat.Attack{By: hero, On: thug}, 1, 1, 2, 2, 2, 2)
	s.wantHP(thug, 100)
	s.wantHP(robot, 10-(8-3))
}

func TestAChargeUsesUpTheBestDetonator(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("c-4", "salvaged-detonator", "detonator"), On: s.thug(0, 5)}
	s.Fighters[a.By].Arms[0].Loaded = 3
	want(t, "with a good one", s.target(a), 9)
	s.attack(a, 6, 6)
	want(t, "with a salvaged one", s.target(a), 8)
	s.attack(a, 6, 6)
	want(t, "with none", s.Obstacle(&a), combat.NoDetonator)
}

func TestMinesTakeTwoRoundsAndMayBeDuds(t *testing.T) {
	s := newScene(t)
	hero := s.hero("anti-personnel-mine", "anti-tank-mine", "bouncing-betty")
	thug, boar := s.thug(1, 30), s.monster("giant-boar", 40)
	s.with(func() {
		want(t, "obstacle", s.Place(hero, 1, 25), combat.Clear)
		want(t, "obstacle", s.Place(hero, 2, 20), combat.Clear)
	})
	s.begin()
	s.with(func() { want(t, "obstacle", s.Place(hero, 0, 10), combat.Clear) })
	want(t, "mines after one round", len(s.Mines), 2)
	s.with(func() { want(t, "obstacle", s.Place(hero, 0, 10), combat.Clear); s.MoveTo(hero, 12); s.MoveTo(hero, 0) })
	want(t, "mines after its owner walks over one", len(s.Mines), 3)

	s.with(func() { s.MoveTo(thug, 5) }, 4, 5, 4, 4, 2, 2, 2)
	s.wantHP(thug, 95)
	want(t, "the thug walks on", s.Fighters[thug].Position, 5)
	s.with(func() { s.MoveTo(boar, 5) }, 4, 4, 6, 6, 6, 6, 6, 6)
	want(t, "the heavy boar stops where it died", s.Fighters[boar].Position, 25)
}

func TestAMolotovBurnsAgainNextRoundWithoutSurprise(t *testing.T) {
	s := newScene(t)
	a := combat.Attack{By: s.hero("molotov-cocktail"), On: s.thug(1, 10), Surprise: true}
	s.begin()
	s.attack(a, 1, 1, 4)
	s.wantHP(a.On, 93)
	s.with(s.EndRound)
	s.with(s.EndRound, 5)
	s.wantHP(a.On, 89)
	s.with(s.EndRound)
}
