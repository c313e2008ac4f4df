package w2145_test

import (
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
)

func TestValidateNamesTheFault(t *testing.T) {
	for place, spoil := range map[string]func(*w2145.Data){
		"figures":                         func(d *w2145.Data) { d.Core = nil },
		"classes/soldier/skills":          func(d *w2145.Data) { d.Classes[0].Skills = d.Classes[0].Skills[:2] },
		"weapons/katana/damage":           func(d *w2145.Data) { data.Find(d.Weapons, "katana").Damage = dice.Expr{} },
		"weapons/katana/ammo":             func(d *w2145.Data) { data.Find(d.Weapons, "katana").Capacity = 6 },
		"weapons/tesla-gun/capacity":      func(d *w2145.Data) { data.Find(d.Weapons, "tesla-gun").Capacity = 4 },
		"monsters/hyena/hp":               func(d *w2145.Data) { data.Find(d.Monsters, "hyena").HP = dice.MustParse("1d6-6") },
		"monsters/hyena/attacks.0.damage": func(d *w2145.Data) { data.Find(d.Monsters, "hyena").Attacks[0].Weapon = "katana" },
		"monsters/brainbot/loot.0.goods":  func(d *w2145.Data) { data.Find(d.Monsters, "brainbot").Loot[0].Ammo = "" },
		"bands/close/ranges":              func(d *w2145.Data) { data.Find(d.Bands, "close").Ranges = 0 },
	} {
		d := book(t)
		spoil(d)
		if problems := d.Validate(); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), place+": ") {
			t.Errorf("want one problem at %s, got %v", place, problems)
		}
	}
}
