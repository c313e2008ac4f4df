package character

import (
	"errors"
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145/combat"
)

// sneakSkill is the skill that a fighter hides with.
const sneakSkill = "sneak"

// Fighter is the character as the combat rules see it, on the party's side.
// Its weapons are in the order carried, with bare hands last.
func (c *Character) Fighter(r Rules) combat.Fighter {
	f, class := combat.Person(r.Data, c.Name, c.MaxHP), c.ClassRow(r)
	f.HP, f.Rads, f.Luck = c.HP, c.Rads, c.Luck
	if c.Condition(r) == Dead {
		f.HP = min(f.HP, -1)
	}
	f.DR, f.DEX, f.END, f.Sneak = c.DR(r), c.DEX, c.END, c.SkillTarget(r, Skill{ID: sneakSkill})
	f.RadEffect, f.TooBigToSwallow = class.Rads, class.TooBigToSwallow
	if creature := c.CreatureRow(r); creature != nil {
		f.Move = creature.Move
		if size := data.Find(r.Sizes, creature.Size); size != nil {
			f.Size, f.Weight = size.Modifier, size.Weight
		}
	}
	for _, item := range c.Gear {
		c.equip(r, &f, item)
	}
	hands := combat.BareHands(r.Data)
	f.AddWeapon(r.Data, hands, c.SkillTarget(r, Skill{ID: hands.Skill}), 0)
	for i := range f.Supplies {
		if supply := &f.Supplies[i]; supply.Medicine == nil {
			supply.Name = c.Ware(r, Thing{Ammo, supply.ID}).Name
		}
	}
	return f
}

func (c *Character) equip(r Rules, f *combat.Fighter, item Item) {
	switch item.Kind {
	case Weapon:
		row := c.WeaponRow(r, item.ID)
		if row == nil {
			return
		}
		arm := combat.Arm{Loaded: item.Loaded, Progress: item.Progress, Unready: item.Unready}
		if row.SingleUse {
			arm.Loaded, arm.Thrown = item.Count-item.Thrown, item.Thrown
		}
		f.AddWeapon(r.Data, row, c.SkillTarget(r, Skill{ID: row.Skill}), arm.Loaded)
		f.Arms[len(f.Arms)-1] = arm
	case Ammo:
		f.AddAmmo(r.Data, item.ID, item.Count)
	case Medicine:
		if row := c.MedicineRow(r, item.ID); row != nil {
			rank := 0
			if skill, trained := c.Trained(row.Skill); trained {
				rank = c.Rank(r, skill)
			}
			f.AddMedicine(row, item.Count, c.SkillTarget(r, Skill{ID: row.Skill}), rank)
		}
	}
}

// Outcome is what a fight did to one character. HP is as the fight left it;
// the other numbers are changes, so that shopping done meanwhile is kept.
type Outcome struct {
	HP      int  `json:"hp"`
	MaxHP   int  `json:"maxHP,omitempty"`
	Rads    int  `json:"rads,omitempty"`
	Luck    int  `json:"luck,omitempty"`
	XP      int  `json:"xp,omitempty"`
	Caps    int  `json:"caps,omitempty"`
	Treated bool `json:"treated,omitempty"`
	// Gear holds changes in Count, Loaded and Thrown, and the rest of each
	// weapon's state as it now is.
	Gear []Item `json:"gear,omitempty"`
	// Homebrew has the rows of any homebrew gear, for a player who lacks its pack.
	Homebrew Homebrew `json:"homebrew,omitzero"`
}

// CopyHomebrew gives the outcome the homebrew rows of the gear that it adds.
func (o *Outcome) CopyHomebrew(r Rules) {
	carrier := Character{Gear: slices.DeleteFunc(slices.Clone(o.Gear), func(change Item) bool { return change.Count <= 0 })}
	carrier.CopyHomebrew(r)
	o.Homebrew = carrier.Homebrew
}

// Change compares a character's fighter at the start and end of a fight. The
// caller adds the spoils: XP, caps and Loot.
func Change(before, after *combat.Fighter) Outcome {
	outcome := Outcome{
		HP: after.HP, MaxHP: after.MaxHP - before.MaxHP,
		Rads: after.Rads - before.Rads, Luck: after.Luck - before.Luck, Treated: after.Treated,
	}
	for i, arm := range after.Arms {
		weapon, was := &after.Weapons[i], combat.Arm{}
		item := Item{Thing: Thing{Weapon, weapon.ID}, Progress: arm.Progress, Unready: arm.Unready}
		if at := weaponIndex(before, weapon.ID); at >= 0 {
			was = before.Arms[at]
		} else if !weapon.SingleUse {
			item.Count = 1
		}
		if weapon.SingleUse {
			item.Count, item.Thrown = arm.Loaded+arm.Thrown-was.Loaded-was.Thrown, arm.Thrown-was.Thrown
		} else {
			item.Loaded = arm.Loaded - was.Loaded
		}
		if arm.Broken && !was.Broken {
			item.Count--
		}
		if weapon.ID != "" && (arm != was || item.Count != 0) {
			outcome.Gear = append(outcome.Gear, item)
		}
	}
	for i, count := range after.Stock {
		thing := supplyThing(&after.Supplies[i])
		if at := supplyIndex(before, thing); at >= 0 {
			count -= before.Stock[at]
		}
		outcome.Loot(thing, count)
	}
	return outcome
}

// Loot adds count of a thing to the outcome.
func (o *Outcome) Loot(thing Thing, count int) {
	if count != 0 {
		o.Gear = append(o.Gear, Item{Thing: thing, Count: count})
	}
}

func weaponIndex(f *combat.Fighter, id string) int {
	for i := range f.Weapons {
		if f.Weapons[i].ID == id {
			return i
		}
	}
	return -1
}

func supplyThing(supply *combat.Supply) Thing {
	if supply.Medicine != nil {
		return Thing{Medicine, supply.ID}
	}
	return Thing{Ammo, supply.ID}
}

func supplyIndex(f *combat.Fighter, thing Thing) int {
	return slices.IndexFunc(f.Supplies, func(supply combat.Supply) bool { return supplyThing(&supply) == thing })
}

// ErrSettled refuses to write a fight back a second time.
var ErrSettled = errors.New("That fight is already on the sheet.")

// Settled reports whether that fight has been written back.
func (c *Character) Settled(fightID string) bool { return slices.Contains(c.Fights, fightID) }

// Settle writes a fight's outcome to the character, once. A survivor reloads.
func (c *Character) Settle(r Rules, fightID string, outcome Outcome) error {
	if c.Settled(fightID) {
		return ErrSettled
	}
	c.Fights = append(c.Fights[max(0, len(c.Fights)+1-MaxFights):], fightID)
	if c.apply(r, outcome); c.Condition(r) != Dead {
		c.LoadGuns(r)
	}
	return nil
}

func (c *Character) apply(r Rules, o Outcome) {
	shift := func(figure *int, change, least int) { *figure = min(max(*figure+change, least), MaxFigure) }
	shift(&c.MaxHP, o.MaxHP, 1)
	shift(&c.Rads, o.Rads, 0)
	shift(&c.Luck, o.Luck, 0)
	shift(&c.XP, o.XP, 0)
	shift(&c.Caps, o.Caps, 0)
	c.HP, c.Treated = min(max(o.HP, -MaxFigure), c.MaxHP), o.Treated
	for _, change := range o.Gear {
		// Add keeps only the copies that are in use, so they are offered each time.
		c.Homebrew = c.Homebrew.with(&o.Homebrew)
		c.Add(r, change.Thing, max(0, change.Count))
		if item := c.Item(change.Thing); item != nil && change.Kind == Weapon {
			shift(&item.Loaded, change.Loaded, 0)
			item.Thrown = min(max(item.Thrown+change.Thrown, 0), item.Count)
			item.Progress, item.Unready = change.Progress, change.Unready
		}
		c.Add(r, change.Thing, min(0, change.Count))
		c.CopyHomebrew(r)
	}
}
