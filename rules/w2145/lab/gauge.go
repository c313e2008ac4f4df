// Package lab measures the balance of Wastelands 2145: weapons exactly, and
// fights by simulation. Both run on package combat, as the tracker does.
package lab

import (
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/odds"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// Gauge measures one weapon against a dummy, at a target that already includes
// range, cover and size.
type Gauge struct {
	*w2145.Weapon
	// Caps is what one firing round spends.
	Caps float64
	// Err says why the weapon's odds cannot be worked out. Its losses are then 0.
	Err error

	trial *combat.Fight
	// From a full load, the weapon makes so many full attacks, then one short
	// one of so many bullets, and is full again after so many actions in all.
	attacks, short, actions int
	// unarmoured keeps the loss against DR 0, by the number of bullets fired.
	unarmoured map[int]odds.Dist
}

// levelBand stands in for the range, so that it modifies nothing.
var levelBand w2145.Band

// plenty is more ammunition than any magazine holds, and more HP than a turn takes.
const plenty = 100_000

// Measure sets up a weapon's gauge.
func Measure(r character.Rules, row *w2145.Weapon, target int) *Gauge {
	shooter, dummy := combat.Person(r.Data, "", 1), combat.Dummy(0)
	dummy.Robot = row.RobotsOnly
	shooter.AddWeapon(r.Data, row, target, combat.OneLoad(row))
	if row.Ammo != "" {
		shooter.AddAmmo(r.Data, row.Ammo, plenty)
	}
	g := &Gauge{Weapon: row, unarmoured: map[int]odds.Dist{}}
	if detonator := cheapestDetonator(r.Data); row.NeedsDetonator && detonator != nil {
		shooter.AddWeapon(r.Data, detonator, target, plenty)
		g.Caps = float64(detonator.Cost)
	}
	g.trial = combat.New(r.Data, r.Switches, shooter, dummy)
	g.Caps += float64(g.fullBurst()*max(1, row.AmmoPerShot)*unitPrice(r, row)) / float64(r.Figures().AmmoBox)
	g.countActions()
	g.Loss(0)
	return g
}

// cheapestDetonator passes over those that would change the roll.
func cheapestDetonator(d *w2145.Data) (cheapest *w2145.Weapon) {
	for i := range d.Weapons {
		if w := &d.Weapons[i]; w.Detonator && w.Modifier == 0 && (cheapest == nil || w.Cost < cheapest.Cost) {
			cheapest = w
		}
	}
	return cheapest
}

// unitPrice is the price of one unit of what a weapon spends. Prices here are
// multiplied by the size of a box, to stay whole under either reading of them.
func unitPrice(r character.Rules, w *w2145.Weapon) int {
	if w.SingleUse && !w.Recoverable {
		return w.Cost * r.Figures().AmmoBox
	}
	return ammoPrice(r, w.Ammo)
}

func ammoPrice(r character.Rules, id string) int {
	switch ammo := data.Find(r.Ammo, id); {
	case ammo == nil:
		return 0
	case r.Switches.AmmoInBoxes:
		return ammo.Cost
	default:
		return ammo.Cost * r.Figures().AmmoBox
	}
}

func (g *Gauge) fullBurst() int { return min(g.Burst(), g.trial.Fighters[0].Shots(0)) }

// countActions has the combat rules reload the weapon, to see how long it takes.
func (g *Gauge) countActions() {
	f := g.trial.Clone()
	shooter := &f.Fighters[0]
	g.attacks, g.actions = 1, 1
	switch {
	case g.Mine:
		g.actions = f.Data.Figures().PlaceRounds
		return
	case g.HalfRate && g.LoadRounds == 0:
		shooter.Arms[0].Unready = true
	case g.Ammo != "" && !shooter.Weapons[0].FeedsItself():
		g.attacks, g.short = shooter.Shots(0)/g.fullBurst(), shooter.Shots(0)%g.fullBurst()
		g.actions = g.attacks + min(g.short, 1)
		shooter.Arms[0].Loaded %= g.ShotCost()
	}
	for f.Reload(0, 0) == combat.Clear {
		g.actions++
	}
}

// Loss gives the chances of each HP loss in one firing round, later burns
// included. A weapon that harms only robots is measured against one.
func (g *Gauge) Loss(dr int) odds.Dist {
	if g.soaksOnce() {
		return g.againstNothing(g.fullBurst()).Map(func(damage int) int { return combat.Loss(damage, dr) })
	}
	return g.work(g.fullBurst(), dr)
}

// Mean is the mean of Loss.
func (g *Gauge) Mean(dr int) float64 { return g.mean(g.fullBurst(), dr) }

// Sustained is the mean loss for each round spent firing or reloading.
func (g *Gauge) Sustained(dr int) float64 {
	total := float64(g.attacks) * g.Mean(dr)
	if g.short > 0 {
		total += g.mean(g.short, dr)
	}
	return total / float64(g.actions)
}

// Drops is the chance that one firing round drops an unhurt foe.
func (g *Gauge) Drops(foe Quarry) float64 {
	if g.RobotsOnly && !foe.Robot || foe.HP.Len() == 0 {
		return 0
	}
	_, equal, over := g.Loss(foe.DR).Versus(foe.HP)
	return min(equal+over, 1)
}

// Quarry is a foe whose hit points have yet to be rolled.
type Quarry struct {
	HP    odds.Dist
	DR    int
	Robot bool
}

// QuarryOf reads a bestiary entry.
func QuarryOf(monster *w2145.Monster) (Quarry, error) {
	hp, err := monster.HP.Odds()
	return Quarry{hp.Map(func(rolled int) int { return max(1, rolled) }), monster.DR, monster.Robot}, err
}

// soaksOnce reports whether DR comes off the round's damage a single time, so
// that the odds against any DR follow from those against none.
func (g *Gauge) soaksOnce() bool {
	switches := g.trial.Switches
	return g.Burns == 0 && g.Poison == nil && !g.Pierces(switches) && (!switches.TwoAttacks || g.Bullets != 2)
}

func (g *Gauge) mean(bullets, dr int) (mean float64) {
	if !g.soaksOnce() {
		return g.work(bullets, dr).Mean()
	}
	for damage, p := range g.againstNothing(bullets).All() {
		mean += p * float64(combat.Loss(damage, dr))
	}
	return mean
}

func (g *Gauge) againstNothing(bullets int) odds.Dist {
	loss, known := g.unarmoured[bullets]
	if !known {
		loss = g.work(bullets, 0)
		g.unarmoured[bullets] = loss
	}
	return loss
}

func (g *Gauge) work(bullets, dr int) odds.Dist {
	if g.Detonator || g.Err != nil {
		return odds.Constant(0)
	}
	arm := &g.trial.Fighters[0].Arms[0]
	full := *arm
	if bullets < g.fullBurst() {
		arm.Loaded = bullets * g.ShotCost()
	}
	g.trial.Fighters[1].DR = dr
	chances, err := g.trial.OddsWithBurns(&combat.Attack{On: 1, Band: &levelBand})
	if *arm, g.Err = full, err; err != nil {
		return odds.Constant(0)
	}
	return chances.Loss
}

// MeasureAll gauges every weapon.
func MeasureAll(r character.Rules, target int) []*Gauge {
	gauges := make([]*Gauge, len(r.Weapons))
	for i := range r.Weapons {
		gauges[i] = Measure(r, &r.Weapons[i], target)
	}
	return gauges
}

// Ladder lists no armour and each DR that a suit gives, in rising order.
func Ladder(d *w2145.Data) []int {
	ladder := []int{0}
	for i := range d.Armour {
		ladder = append(ladder, d.Armour[i].DR)
	}
	slices.Sort(ladder)
	return slices.Compact(ladder)
}

// UsualTarget is the target of a newly trained skill.
func UsualTarget(r character.Rules) int { return r.Figures().Trained + r.Switches.StartingRank() }
