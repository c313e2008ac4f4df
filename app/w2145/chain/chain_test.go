package chain

import (
	"slices"
	"testing"

	"wasteland/rules/w2145/combat"
)

func TestLines(t *testing.T) {
	names := NamesOf([]combat.Fighter{{Profile: &combat.Profile{Name: "Mara"}}, {Profile: &combat.Profile{Name: "Dog"}}})
	events := []combat.Event{
		{Kind: combat.Moved, By: 1, Value: 9},
		{Kind: combat.HitRoll, By: 1, What: "Bite", Value: 9, Target: 7},
		{Kind: combat.HitRoll, On: 1, What: "AK-94", Value: 5, Target: 7, Passed: true, Terms: &combat.Terms{Skill: 8, Range: 1, Cover: -2}},
		{Kind: combat.BurstRoll, On: 1, Value: 2, Target: 6, Lucky: true},
		{Kind: combat.DamageRoll, On: 1, What: "2d6", Faces: []int{1, 2}, Value: 3},
		{Kind: combat.Wounded, On: 1, Value: 12, Times: 2, DR: 1, Lost: 11, Left: -2},
		{Kind: combat.Spent, Value: 6, Left: 14},
		{Kind: combat.PoisonSave, On: 1, Value: 11, Target: 10},
		{Kind: combat.Wounded, By: 1, Value: 4, Lost: 4},
	}
	var told []string
	for _, line := range Lines(events, names) {
		told = append(told, line.Headline, line.Working())
	}
	want := []string{
		"Dog misses Mara", "Move 9 yd → Miss 9 vs 7, Bite",
		"Mara kills Dog", "Hit 5 vs 7 (8 +1 range −2 cover), AK-94 → Bullets 2 of 6, with Luck → Damage 2d6 = 3 → " +
			"Loss 12 (surprise ×2) − DR 1 = 11, HP 9 → −2 → Ammo 6 spent, 14 left",
		"Mara is poisoned: −4 HP, unconscious", "Poison save 11 vs 10, fail → Loss 4 − DR 0 = 4, HP 4 → 0",
	}
	if !slices.Equal(told, want) {
		t.Errorf("got  %q\nwant %q", told, want)
	}
	if got := Summary(events, names); got != "1 of 2 attacks hit. Dog: −11 HP, dead. Mara: −4 HP, unconscious" {
		t.Errorf("summary: %q", got)
	}
}
