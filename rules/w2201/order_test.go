package w2201

import (
	"fmt"
	"testing"
)

func TestOnlyTheGMsFightersReachForExplosives(t *testing.T) {
	d, e := load(t), Encounter{}
	for _, record := range []string{"saved", ""} {
		same(t, "joined", e.Join(person(d, "pipe", "dynamite"), Side(len(e.Fighters)), record), nil)
	}
	same(t, "a player's", e.Mend(d, Order{Attacker: 1}).Weapon, "pipe")
	same(t, "a player's, once chosen", e.Mend(d, Order{Attacker: 1, Weapon: "dynamite"}).Weapon, "dynamite")
	same(t, "an opponent's", e.Mend(d, Order{Attacker: 2}).Weapon, "dynamite")
}

func TestARunStopsAtAPlayerOrTheEndOfTheRound(t *testing.T) {
	d, e := load(t), Encounter{Step: CombatStep}
	for _, record := range []string{"", "", "", "saved", "", ""} {
		same(t, "joined", e.Join(person(d), Others, record), nil)
	}
	e.Fighter(2).Fled = true
	for turn, want := range map[int]string{0: "[]", 1: "[1 3]", 4: "[]", 5: "[5 6]"} {
		e.Turn = turn
		same(t, fmt.Sprint("from turn ", turn), fmt.Sprint(e.Run(d)), want)
	}
}

func TestANumberedFighterKeepsTheirRow(t *testing.T) {
	d := load(t)
	same(t, "row", d.OpponentNamed("Road Bandit 12").ID, "road-bandit")
	same(t, "a stranger's", d.OpponentNamed("Road"), nil)
}
