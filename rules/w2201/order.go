package w2201

import (
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/random"
)

// Order is an attack as it is declared.
type Order struct {
	Attacker int
	Weapon   string
	// Targets holds one key, or several for an explosive.
	Targets   []int
	Situation int
	// Merciless keeps Mend from turning away from a target who has fallen.
	Merciless bool
}

// Mend makes an order fit the fight as it now stands: a weapon that can attack,
// and targets who are still there, or else the likeliest of each.
func (e *Encounter) Mend(d *Data, order Order) Order {
	attacker := e.Fighter(order.Attacker)
	weapon := attacker.Weapon(d, order.Weapon)
	if weapon == nil || !attacker.Loaded(weapon) {
		if weapon = attacker.suggested(d); weapon == nil {
			return Order{Attacker: order.Attacker}
		}
	}
	order.Weapon = weapon.ID
	order.Targets = slices.DeleteFunc(slices.Clone(order.Targets), func(key int) bool {
		target := e.Fighter(key)
		return target == nil || target.Fled || target.State(d) == Dead || !order.Merciless && !target.Standing(d)
	})
	if len(order.Targets) == 0 {
		if target := e.likeliestTarget(d, attacker); target != nil {
			order.Targets = e.Caught(d, weapon, target)
		}
	}
	if weapon.Harm() != Blast {
		order.Targets = order.Targets[:min(len(order.Targets), 1)]
	}
	return order
}

// likeliestTarget is whoever is at the attacker's throat, or else the enemy
// with the fewest foes of their own.
func (e *Encounter) likeliestTarget(d *Data, attacker *Fighter) *Fighter {
	var freest *Fighter
	fewest := MaxFighters
	for _, foe := range e.Standing(d, attacker.Side.Other()) {
		if foe.Facing == attacker.Key {
			return foe
		}
		if fewest == 0 {
			continue
		}
		if foes := e.Foes(d, foe); foes < fewest {
			freest, fewest = foe, foes
		}
	}
	return freest
}

// Weapon finds one of the character's weapons by id, or returns nil.
func (c *Character) Weapon(d *Data, id string) *Weapon {
	for _, weapon := range c.Weapons(d) {
		if weapon.ID == id {
			return weapon
		}
	}
	return nil
}

// Ready is the most promising weapon that the character can attack with, or nil.
func (c *Character) Ready(d *Data) *Weapon { return c.bestOf(d, c.Weapons(d)) }

// suggested leaves it to a player to say when their explosives are spent.
func (f *Fighter) suggested(d *Data) *Weapon {
	others := slices.DeleteFunc(f.Weapons(d), func(weapon *Weapon) bool { return f.Record != "" && weapon.Harm() == Blast })
	if best := f.bestOf(d, others); best != nil {
		return best
	}
	return f.Ready(d)
}

func (c *Character) bestOf(d *Data, weapons []*Weapon) *Weapon {
	var best *Weapon
	for _, weapon := range weapons {
		if c.Loaded(weapon) && (best == nil || c.promise(d, weapon) > c.promise(d, best)) {
			best = weapon
		}
	}
	return best
}

// promise ranks weapons by chance to hit times middling damage.
func (c *Character) promise(d *Data, weapon *Weapon) int {
	return c.Aim(d, weapon, 0, 0).Percent(d.Core().Hit) * (weapon.Damage.Min() + min(weapon.Damage.Max(), MaxFigure) + 2*c.DamageBonus(d, weapon))
}

// Caught suggests who a weapon aimed at one fighter reaches: for an explosive,
// the target and as many of their standing companions as it catches.
func (e *Encounter) Caught(d *Data, weapon *Weapon, target *Fighter) []int {
	keys := []int{target.Key}
	for _, f := range e.Standing(d, target.Side) {
		if f != target && len(keys) < weapon.Catches {
			keys = append(keys, f.Key)
		}
	}
	return keys
}

// Attack carries out an order. The attack's strikes follow its targets.
func (e *Encounter) Attack(d *Data, order Order, src random.Source) (Attack, error) {
	attacker := e.Fighter(order.Attacker)
	if attacker == nil || !attacker.Standing(d) {
		return Attack{}, errors.New("The attacker is out of the fight.")
	}
	weapon := attacker.Weapon(d, order.Weapon)
	if weapon == nil {
		return Attack{}, fmt.Errorf("%s does not have that weapon.", attacker.Name)
	}
	if len(order.Targets) == 0 || len(order.Targets) > 1 && weapon.Harm() != Blast {
		return Attack{}, errors.New("Choose one target, or several for an explosive.")
	}
	targets := make([]*Character, len(order.Targets))
	for i, key := range order.Targets {
		target := e.Fighter(key)
		if target == nil || target.Fled || target.State(d) == Dead {
			return Attack{}, errors.New("The target is dead or gone.")
		}
		targets[i] = &target.Character
	}
	aim := attacker.Aim(d, weapon, e.Foes(d, attacker), order.Situation)
	attack, err := attacker.Attack(d, weapon, aim, targets, src)
	if err != nil {
		return Attack{}, err
	}
	if weapon.Thrown && weapon.Harm() != Blast {
		e.Dropped = e.Dropped.With(Gear{ID: weapon.ID, Count: 1, Weapon: weapon})
	}
	if attacker.Facing = 0; weapon.HandToHand() {
		attacker.Facing = order.Targets[0]
	}
	return attack, nil
}
