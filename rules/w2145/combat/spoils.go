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

// Search rolls for one thing on a beaten foe, and returns how many there are.
func (f *Fight) Search(foe int, name string, loot *w2145.Loot) int {
	if f.journal == nil {
		return RollLoot(loot, f.dice)
	}
	roll := f.open(Event{Kind: LootRoll, By: Nobody, On: foe, What: name, Target: loot.Chance})
	roll.Value = RollLoot(loot, f.dice)
	return roll.Value
}

// XP is what beating a foe is worth to the whole party.
func XP(d *w2145.Data, maxHP, dr int) int { return maxHP + d.Figures().XPPerDR*dr }
