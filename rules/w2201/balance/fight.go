// Package balance tries the house rules of Wasteland 2201 against what the
// source says of its world. It plays by the rules package's own code, and is
// not part of the wasm.
package balance

import (
	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

// Trials is how many times each case is played.
const Trials = 4000

const (
	competent  = 2
	ammunition = 60
	maxRounds  = 200
)

// fighter is average in everything, and competent with the weapon.
func fighter(d *w2201.Data, weapon string, more ...string) w2201.Character {
	c := w2201.Character{Name: "Fighter", Bought: d.Average()}
	gear, _ := d.Gear(weapon)
	c.Take(gear)
	c.SetSkill(data.Find(d.Skills, gear.Weapon.Skill).At(competent, ""))
	for _, id := range more {
		extra, _ := d.Gear(id)
		c.Take(extra)
	}
	if id, _ := gear.Weapon.Spends(); id != "" {
		ammo, _ := d.Gear(id)
		c.Take(ammo.Times(ammunition))
	}
	c.Restore(d)
	return c
}

// duels sums up many fights between the same two characters.
type duels struct {
	// Each is a percentage of the fights: the first character won, the loser
	// died on the spot, and the winner was left with a wound.
	wins, deaths, woundedWinners float64
	rounds                       float64
}

// duel fights until one falls. Surprise is rolled, and nobody flees.
func duel(d *w2201.Data, name string, a, b w2201.Character) duels {
	src := random.Seeded("balance", name)
	start := w2201.Encounter{LastKey: 2, Fighters: []w2201.Fighter{
		{Key: 1, Side: w2201.Players, Character: a},
		{Key: 2, Side: w2201.Others, Character: b},
	}}
	var wins, deaths, wounded, rounds int
	for range Trials {
		e := start.Clone()
		e.RollSurprise(d, src)
		fightOn(d, &e, src)
		e.RollInitiative(d, src)
		fightOn(d, &e, src)
		winner, loser := e.Fighter(1), e.Fighter(2)
		if loser.Standing(d) {
			winner, loser = loser, winner
		} else {
			wins++
		}
		if loser.State(d) == w2201.Dead {
			deaths++
		}
		wounded += min(len(winner.Wounds), 1)
		rounds += e.Round
	}
	return duels{percent(wins), percent(deaths), percent(wounded), float64(rounds) / Trials}
}

func fightOn(d *w2201.Data, e *w2201.Encounter, src random.Source) {
	for e.Turn != 0 && !e.Decided(d) && e.Round < maxRounds {
		attacker := e.Fighter(e.Turn)
		order := w2201.Order{Attacker: attacker.Key, Weapon: attacker.Ready(d).ID, Targets: []int{3 - attacker.Key}}
		if _, err := e.Attack(d, order, src); err != nil {
			panic(err)
		}
		if !e.Decided(d) {
			e.Next(d)
		}
	}
}

func percent(count int) float64 { return 100 * float64(count) / Trials }
