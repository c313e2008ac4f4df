package w2201

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wasteland/rules/random"
)

// RollInitiative starts the fight: highest d10 + Dexterity first, then highest
// Dexterity. If that leaves enemies level, one more d10 decides between the sides.
func (e *Encounter) RollInitiative(d *Data, src random.Source) {
	for i := range e.Fighters {
		f := &e.Fighters[i]
		if f.Initiative = 0; f.Standing(d) {
			f.Initiative = announce(src, f.Name).Roll(Die) + f.Attributes().Dexterity
			f.strain()
		}
	}
	order := func(a, b Fighter) int {
		return cmp.Or(cmp.Compare(b.Initiative, a.Initiative), cmp.Compare(b.Attributes().Dexterity, a.Attributes().Dexterity))
	}
	slices.SortStableFunc(e.Fighters, order)
	for i := 1; i < len(e.Fighters); i++ {
		if a, b := e.Fighters[i-1], e.Fighters[i]; a.Side != b.Side && a.Initiative > 0 && order(a, b) == 0 {
			first := Players
			if announce(src, "To break a tie").Roll(Die) <= Die/2 {
				first = Others
			}
			slices.SortStableFunc(e.Fighters, func(a, b Fighter) int { return cmp.Or(order(a, b), cmp.Compare(a.Side^first, b.Side^first)) })
			break
		}
	}
	e.GoTo(CombatStep)
	e.Round = 1
	e.Next(d)
}

// Next ends the turn and gives it to the next fighter who can act.
func (e *Encounter) Next(d *Data) {
	if e.Step == SurpriseStep {
		e.nextFreeAction(d)
		return
	}
	from := e.index(e.Turn)
	e.Turn = 0
	for step := 1; step <= len(e.Fighters); step++ {
		if f := &e.Fighters[(from+step)%len(e.Fighters)]; f.Standing(d) {
			if e.Turn = f.Key; from+step >= len(e.Fighters) {
				e.Round++
			}
			return
		}
	}
}

func (e *Encounter) nextFreeAction(d *Data) {
	if done := e.Fighter(e.Turn); done != nil {
		done.FreeAction = false
	}
	for i := range e.Fighters {
		if f := &e.Fighters[i]; f.FreeAction && f.Standing(d) {
			e.Turn = f.Key
			return
		}
	}
	e.GoTo(ReactionStep)
}

// Decided reports whether a side has nobody left standing.
func (e *Encounter) Decided(d *Data) bool {
	return len(e.Standing(d, Players)) == 0 || len(e.Standing(d, Others)) == 0
}

// Foes counts those who are fighting f hand to hand.
func (e *Encounter) Foes(d *Data, f *Fighter) int {
	count := 0
	for i := range e.Fighters {
		if foe := &e.Fighters[i]; foe.Facing == f.Key && foe.Standing(d) {
			count++
		}
	}
	return count
}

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
		if weapon = attacker.Ready(d); weapon == nil {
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
	for _, foe := range e.Standing(d, attacker.Side.Other()) {
		if foe.Facing == attacker.Key {
			return foe
		}
		if freest == nil || e.Foes(d, foe) < e.Foes(d, freest) {
			freest = foe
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
func (c *Character) Ready(d *Data) *Weapon {
	var best *Weapon
	for _, weapon := range c.Weapons(d) {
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

// Flight is an attempt to run away.
type Flight struct {
	Runner, Chaser SideRoll
	// ChaserName is empty if nobody was left to give chase.
	ChaserName string
}

// Escaped reports whether the runner got away. A tie goes to the runner.
func (f Flight) Escaped() bool { return f.Runner.Total() >= f.Chaser.Total() }

func (e *Encounter) chaser(d *Data, runner *Fighter) (fastest *Fighter, bonus int) {
	for _, f := range e.Standing(d, runner.Side.Other()) {
		if speed := f.TraitCheck(d, "speed", 0).Bonus; fastest == nil || speed > bonus {
			fastest, bonus = f, speed
		}
	}
	return fastest, bonus
}

// FleePercent is the chance of getting away.
func (e *Encounter) FleePercent(d *Data, runner *Fighter) int {
	chaser, bonus := e.chaser(d, runner)
	if chaser == nil {
		return 100
	}
	return opposedPercent(runner.TraitCheck(d, "speed", 0).Bonus, bonus-1)
}

// Flee races the runner against the fastest enemy.
func (e *Encounter) Flee(d *Data, runner *Fighter, src random.Source) Flight {
	var flight Flight
	if chaser, bonus := e.chaser(d, runner); chaser != nil {
		flight = Flight{
			Runner:     SideRoll{announce(src, runner.Name).Roll(Die), runner.TraitCheck(d, "speed", 0).Bonus},
			Chaser:     SideRoll{announce(src, chaser.Name).Roll(Die), bonus},
			ChaserName: chaser.Name,
		}
	}
	runner.Exert("speed")
	runner.Fled, runner.Facing = flight.Escaped(), 0
	return flight
}
