package combat

import (
	"wasteland/rules/random"
	"wasteland/rules/w2145"
)

const percentile = 100

// RollLoot rolls how many of one thing a monster leaves, which may be none.
func RollLoot(loot *w2145.Loot, source random.Source) int {
	switch {
	case loot.Chance > 0 && loot.Chance < percentile && source.Roll(percentile) > loot.Chance:
		return 0
	case loot.Quantity.IsZero():
		return 1
	}
	return max(0, loot.Quantity.Total(source))
}

// XP is what beating a foe is worth to the whole party.
func XP(d *w2145.Data, maxHP, dr int) int { return maxHP + d.Figures().XPPerDR*dr }
