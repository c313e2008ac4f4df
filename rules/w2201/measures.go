package w2201

import "wasteland/rules/data"

// Measures gives the figures by which a weapon or an opponent is best compared.
func (d *Data) Measures(row data.Entry) []data.Measure {
	switch row := row.(type) {
	case *Weapon:
		return []data.Measure{{Label: "Mean damage", Value: row.MeanDamage()}}
	case *Opponent:
		c := row.Character(d)
		measures := []data.Measure{{Label: "Life", Value: float64(c.Life)}}
		if weapon := c.Ready(d); weapon != nil {
			hits := float64(c.Aim(d, weapon, 0, 0).Percent(d.Core().Hit)) / 100
			measures = append(measures, data.Measure{Label: "Damage a turn", Value: hits * (weapon.MeanDamage() + float64(c.DamageBonus(d, weapon)))})
		}
		return measures
	}
	return nil
}

// MeanDamage ranks a weapon. Dice too heavy for exact odds give their least total.
func (w *Weapon) MeanDamage() float64 {
	if odds, err := w.Damage.Odds(); err == nil {
		return odds.Mean()
	}
	return float64(w.Damage.Min())
}
