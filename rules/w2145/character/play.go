package character

import (
	"errors"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// The rolls that a sheet makes and a fight does not.
const (
	CheckRoll    combat.Kind = "check"
	LevelRoll    combat.Kind = "level"
	MutatedRoll  combat.Kind = "mutated"
	MutationRoll combat.Kind = "mutation"
)

// A sheet's actions are played as a fight between its owner and one other.
const (
	Self = iota
	Other
)

// ErrDead refuses what only the living can do.
var ErrDead = errors.New("That is no help to the dead. If the GM relents, undo, or edit HP and rads.")

// act plays one action by the combat rules, and keeps what it did to the
// character. The journal supplies the dice, and takes Luck for a reroll.
func (c *Character) act(r Rules, other combat.Fighter, journal *combat.Journal, action func(*combat.Fight) combat.Obstacle) error {
	before := c.Fighter(r)
	before.Treated = c.Treated
	fight := combat.New(r.Data, r.Switches, before.Clone(), other)
	fight.Record(journal)
	if obstacle := action(fight); obstacle != combat.Clear {
		return obstacle
	}
	outcome := Change(&before, &fight.Fighters[Self])
	// A fighter killed by rads shows negative HP; the sheet keeps the two apart.
	outcome.HP += c.HP - before.HP
	outcome.Treated = outcome.Treated && outcome.HP >= c.HP
	c.apply(r, outcome)
	return nil
}

// alone is act for an action that needs nobody else and cannot be refused.
func (c *Character) alone(r Rules, journal *combat.Journal, action func(*combat.Fight)) {
	_ = c.act(r, combat.Dummy(0), journal, func(fight *combat.Fight) combat.Obstacle {
		action(fight)
		return combat.Clear
	})
}

// Roll makes a check, and reports whether it passed.
func (c *Character) Roll(r Rules, check w2145.Check, journal *combat.Journal) (passed bool) {
	c.alone(r, journal, func(fight *combat.Fight) { _, passed = fight.Check(CheckRoll, Self, Self, check) })
	return passed
}

// Rerollable lists the rolls among an action's events that Luck can still make
// again. A check that passed is not among them.
func (c *Character) Rerollable(events []combat.Event) []int {
	rolls := combat.Rerollable(events, func(fighter int) bool { return fighter == Self && c.Luck > 0 })
	return slices.DeleteFunc(rolls, func(roll int) bool { return events[roll].Passed })
}

// Shot describes an attack made from the sheet. The ids may be empty.
type Shot struct {
	// Weapon is empty for bare hands.
	Weapon            string
	Band, Cover, Size string
	Modifier, DR      int
	Single            bool
	Suppressed        bool
	Surprise, Behind  bool
}

// target is a robot so that every weapon, EMP included, shows its damage.
func (s Shot) target(r Rules) combat.Fighter {
	target := combat.Dummy(s.DR)
	target.Robot = true
	if cover := data.Find(r.Cover, s.Cover); cover != nil {
		target.Cover = cover.Modifier
	}
	if size := data.Find(r.Sizes, s.Size); size != nil {
		target.Size = size.Modifier
	}
	return target
}

func (s Shot) prepare(r Rules, fight *combat.Fight) *combat.Attack {
	fight.Fighters[Self].Suppressed = s.Suppressed
	return &combat.Attack{
		By: Self, On: Other, Weapon: weaponIndex(&fight.Fighters[Self], s.Weapon), Band: data.Find(r.Bands, s.Band),
		Modifier: s.Modifier, Single: s.Single, Surprise: s.Surprise, Behind: s.Behind, Caught: []int{},
	}
}

// Aim is a shot as it would be made now.
type Aim struct {
	combat.Terms
	// Obstacle is what stops the shot, and Reloading what stops a reload.
	Obstacle, Reloading combat.Obstacle
	// Suppresses reports whether the burst is long enough to pin a foe down.
	Suppresses bool
}

// Aim works out a shot without making it.
func (c *Character) Aim(r Rules, shot Shot) Aim { return c.Sights(r, shot)(shot.Weapon) }

// Sights aims the same shot with any of the character's weapons in turn.
func (c *Character) Sights(r Rules, shot Shot) func(weapon string) Aim {
	fight := combat.New(r.Data, r.Switches, c.Fighter(r), shot.target(r))
	return func(weapon string) Aim {
		shot.Weapon = weapon
		attack := shot.prepare(r, fight)
		if attack.Weapon < 0 {
			return Aim{Obstacle: combat.NoWeapon, Reloading: combat.NoWeapon}
		}
		aim := Aim{Reloading: fight.Fighters[Self].Reloadable(attack.Weapon), Suppresses: fight.CanSuppress(attack) == combat.Clear}
		aim.Obstacle = fight.Aim(attack, attack.Weapon, &aim.Terms)
		return aim
	}
}

func (c *Character) useWeapon(r Rules, shot Shot, journal *combat.Journal, use func(*combat.Fight, *combat.Attack) combat.Obstacle) error {
	return c.act(r, shot.target(r), journal, func(fight *combat.Fight) combat.Obstacle {
		attack := shot.prepare(r, fight)
		if attack.Weapon < 0 {
			return combat.NoWeapon
		}
		return use(fight, attack)
	})
}

// Attack makes a whole attack, and spends its ammunition.
func (c *Character) Attack(r Rules, shot Shot, journal *combat.Journal) error {
	return c.useWeapon(r, shot, journal, (*combat.Fight).Attack)
}

// Suppress spends a burst to pin a foe down.
func (c *Character) Suppress(r Rules, shot Shot, journal *combat.Journal) error {
	return c.useWeapon(r, shot, journal, (*combat.Fight).Suppress)
}

// Reload spends one action on loading or readying a weapon.
func (c *Character) Reload(r Rules, weapon string, journal *combat.Journal) error {
	return c.useWeapon(r, Shot{Weapon: weapon}, journal, func(fight *combat.Fight, attack *combat.Attack) combat.Obstacle {
		return fight.Reload(Self, attack.Weapon)
	})
}

// Hurt deals damage through the character's DR, or past it.
func (c *Character) Hurt(r Rules, damage int, ignoresDR bool, journal *combat.Journal) {
	c.alone(r, journal, func(fight *combat.Fight) { fight.Hurt(Self, damage, ignoresDR) })
}

// Heal restores HP that someone else rolled for.
func (c *Character) Heal(r Rules, hp int, journal *combat.Journal) error {
	if c.Condition(r) == Dead {
		return ErrDead
	}
	c.alone(r, journal, func(fight *combat.Fight) { fight.Heal(Self, hp) })
	return nil
}

// Wake brings round a character who has been knocked out for an hour.
func (c *Character) Wake(r Rules, journal *combat.Journal) error {
	if c.Condition(r) == Standing {
		return errors.New("You are already awake.")
	}
	return c.Heal(r, 1, journal)
}

// Rest is a night's sleep.
func (c *Character) Rest(r Rules, journal *combat.Journal) error {
	return c.act(r, combat.Dummy(0), journal, func(fight *combat.Fight) combat.Obstacle { return fight.Rest(Self) })
}

// Medicate uses a dose or a kit on the patient: Self, or an Other whose own
// sheet must be told the result.
func (c *Character) Medicate(r Rules, medicine string, patient int, journal *combat.Journal) error {
	ally := combat.Dummy(0)
	ally.HP = 1
	return c.act(r, ally, journal, func(fight *combat.Fight) combat.Obstacle {
		supply := supplyIndex(&fight.Fighters[Self], Thing{Medicine, medicine})
		if supply < 0 {
			return combat.NoneLeft
		}
		return fight.Medicate(Self, supply, patient)
	})
}

// Eat uses up one of some edible goods, for its HP and its rads.
func (c *Character) Eat(r Rules, goods string, journal *combat.Journal) error {
	row := c.GoodsRow(r, goods)
	if row == nil || !row.Edible || c.Count(Thing{Goods, goods}) == 0 {
		return errors.New("You have none of that to eat.")
	}
	if err := c.Heal(r, row.Heals, journal); err != nil {
		return err
	}
	c.Irradiate(r, row.Rads)
	c.Add(r, Thing{Goods, goods}, -1)
	return nil
}
