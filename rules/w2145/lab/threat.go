package lab

import (
	"errors"

	"wasteland/rules/odds"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Threat is how a monster's usual group fares against generated parties.
type Threat struct {
	Monster string  `json:"monster"`
	Grade   Grade   `json:"grade"`
	Win     float64 `json:"win"`
	Death   float64 `json:"death"`
}

// ThreatOf reads a monster's rating from its fights.
func ThreatOf(monster *w2145.Monster, t *Tally) Threat {
	return Threat{monster.ID, t.Grade(), t.Chance(Win).Value, t.Death().Value}
}

// Bite gives the chances of each HP loss that one turn of an armed monster
// costs an average person in that DR, without surprise or a range modifier.
// Being swallowed counts as the loss of a starting character's most HP. It is
// empty if the attack cannot be worked out.
func Bite(r character.Rules, monster *w2145.Monster, dr int) odds.Dist {
	victim := combat.Person(r.Data, "", plenty)
	victim.DR = dr
	fight := combat.New(r.Data, r.Switches, combat.Monster(r.Data, monster, loadedDie(1)), victim)
	chances, err := fight.OddsWithBurns(&combat.Attack{On: 1, Weapon: combat.AllAttacks, Band: &levelBand})
	if errors.Is(err, combat.NoWeapon) {
		return odds.Constant(0)
	} else if err != nil {
		return odds.Dist{}
	}
	return chances.Loss.Map(func(loss int) int {
		if loss > plenty {
			return r.Figures().MaxAttribute + r.Figures().StartingHP.Max()
		}
		return loss
	})
}

// Harmless lists the monsters that attack, yet cannot hurt someone in that DR
// without surprise.
func Harmless(r character.Rules, dr int) (harmless []*w2145.Monster) {
	victim := combat.Person(r.Data, "", 1)
	victim.DR = dr
	for i := range r.Monsters {
		monster := &r.Monsters[i]
		if len(monster.Attacks) > 0 && combat.New(r.Data, r.Switches, combat.Monster(r.Data, monster, loadedDie(1)), victim).Stalled() {
			harmless = append(harmless, monster)
		}
	}
	return harmless
}
