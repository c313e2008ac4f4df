package w2201

import (
	"fmt"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// Aim is the modifiers of one attack roll.
type Aim struct {
	Skill, Accuracy, Fatigue, Crowd, Situation int
}

// Bonus is their sum.
func (a Aim) Bonus() int { return a.Skill + a.Accuracy + a.Fatigue + a.Crowd + a.Situation }

// Aim works out an attack's modifiers for someone with that many foes at arm's
// length. Unlike other skills, a weapon's can be tried untrained.
func (c *Character) Aim(d *Data, weapon *Weapon, foes, situation int) Aim {
	aim := Aim{
		Skill:     c.Level(weapon.Skill),
		Accuracy:  weapon.Accuracy + c.effect("skill", weapon.Skill),
		Fatigue:   c.Fatigue(d),
		Crowd:     -max(foes-1-c.Level(Brawling), 0),
		Situation: situation,
	}
	if aim.Skill == 0 {
		aim.Skill = d.Core().Untrained
	}
	return aim
}

// Defence is the total that hits the character. The unconscious have none.
func (c *Character) Defence(d *Data) int {
	if c.State(d) != Conscious {
		return 0
	}
	return d.Core().Hit + c.Traits(d).Dodge
}

// HitsOn is the lowest face that hits: a 1 always misses and a 10 always hits.
func (a Aim) HitsOn(defence int) int { return min(max(defence-a.Bonus(), 2), Die) }

// Percent is the chance of hitting.
func (a Aim) Percent(defence int) int { return Check{Target: a.HitsOn(defence)}.Percent() }

// DamageBonus is what Strength adds to the weapon's damage.
func (c *Character) DamageBonus(d *Data, weapon *Weapon) int {
	if weapon.HandToHand() {
		return c.Traits(d).Damage
	}
	return 0
}

// Dummy stands in for a target of which only the dodge is known.
func (d *Data) Dummy(dodge int) *Character {
	dummy := &Character{Bought: d.Average(), Body: Body{Life: MaxFigure}}
	dummy.Mutations = []Mutation{{Effects: []Effect{{On: "dodge", By: dodge - dummy.Traits(d).Dodge}}}}
	return dummy
}

// KillsOn is the lowest vital roll with which a gun or a bow kills.
func (d *Data) KillsOn(weapon *Weapon) int {
	if weapon.Category == "arrows" {
		return d.Core().VitalArrow
	}
	return d.Core().Vital
}

// Attack is the record of one attack.
type Attack struct {
	Weapon *Weapon
	Aim    Aim
	Face   int
	// Rolled and Strength make up the damage; both are zero if nobody was hit.
	Rolled   dice.Result
	Strength int
	Strikes  []Strike
}

// Strike is an attack's effect on one target.
type Strike struct {
	Defence int
	Hit     bool
	Injury
	// VitalFace is the roll for a vital hit, or 0 if there was none.
	VitalFace int
	Vital     bool
}

// Attack spends ammunition and makes one roll against each target's defence,
// then one damage roll for all who are hit.
func (c *Character) Attack(d *Data, weapon *Weapon, aim Aim, targets []*Character, src random.Source) (Attack, error) {
	if !c.Loaded(weapon) {
		return Attack{}, fmt.Errorf("%s is out of ammunition for this: %s.", c.Name, weapon.Name)
	}
	if id, count := weapon.Spends(); id != "" {
		c.Gear = c.Gear.Without(Gear{ID: id, Count: count})
	}
	attack := Attack{Weapon: weapon, Aim: aim, Face: announce(src, "To hit").Roll(Die), Strikes: make([]Strike, len(targets))}
	damage := 0
	for i, target := range targets {
		strike := &attack.Strikes[i]
		strike.Defence = target.Defence(d)
		if strike.Hit = attack.Face >= aim.HitsOn(strike.Defence); !strike.Hit {
			continue
		}
		if damage == 0 {
			attack.Rolled, attack.Strength = weapon.Damage.Roll(announce(src, "Damage")), c.DamageBonus(d, weapon)
			damage = max(attack.Rolled.Total+attack.Strength, 1)
		}
		strike.Injury = target.Hurt(d, damage, weapon.Harm())
		if weapon.Harm() == Shot && attack.Face == Die && strike.Taken > 0 && strike.State != Dead {
			strike.VitalFace = announce(src, "Vital hit").Roll(Die)
			if strike.Vital = strike.VitalFace >= d.KillsOn(weapon); strike.Vital {
				target.Life = d.Core().Dead
				strike.Life, strike.State = target.Life, Dead
			}
		}
	}
	return attack, nil
}
