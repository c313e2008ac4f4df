package w2145

import (
	"wasteland/rules/data"
	"wasteland/rules/dice"
)

// Measures gives the damage that a weapon or a monster deals when all of it hits.
func (d *Data) Measures(row data.Entry) []data.Measure {
	switch row := row.(type) {
	case *Weapon:
		return []data.Measure{{Label: "Damage an attack", Value: meanDamage(row.Damage) * float64(row.Burst())}}
	case *Monster:
		total := 0.0
		for _, attack := range row.Attacks {
			if weapon := data.Find(d.Weapons, attack.Weapon); weapon != nil {
				total += meanDamage(weapon.Damage) * float64(weapon.Burst())
			}
			total += meanDamage(attack.Damage)
		}
		return []data.Measure{{Label: "Damage a turn", Value: total}}
	}
	return nil
}

func meanDamage(damage dice.Expr) float64 {
	if odds, err := damage.Odds(); err == nil && !damage.IsZero() {
		return odds.Mean()
	}
	return 0
}
