package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

func caps(count int) string { return ui.Count(count, "cap", "caps") }

func chance(r character.Rules, check w2145.Check) string { return ui.Percent(check.Chance(r.Switches)) }

func goal(r character.Rules, check w2145.Check) string {
	return strconv.Itoa(check.Highest(r.Switches)) + " or under"
}

// odds words a check as its button does: "7 or under, 58%".
func odds(r character.Rules, check w2145.Check) string {
	return goal(r, check) + ", " + chance(r, check)
}

func reach(weapon *w2145.Weapon) string {
	switch {
	case weapon.Melee():
		return "melee"
	case weapon.Range == 0:
		return "placed"
	}
	return strconv.Itoa(weapon.Range) + " yd"
}

func damage(weapon *w2145.Weapon) string {
	return weapon.Damage.String() + ui.When(weapon.Burst() > 1, ", burst "+strconv.Itoa(weapon.Burst())) + ui.When(weapon.HalfRate, ", half rate")
}

func ammoFor(weapon *w2145.Weapon) character.Thing {
	return character.Thing{Kind: character.Ammo, ID: weapon.Ammo}
}

// describe gives a thing's figures in a few words.
func describe(r character.Rules, c *character.Character, thing character.Thing) string {
	return describeWare(r, c, c.Ware(r, thing))
}

func describeWare(r character.Rules, c *character.Character, ware character.Ware) string {
	switch ware.Kind {
	case character.Weapon:
		if row := ware.Weapon; row != nil {
			feed := c.Ware(r, ammoFor(row)).Name + ui.When(row.Capacity > 0, ", holds "+strconv.Itoa(row.Capacity))
			return ui.Dotted(ui.When(!row.Detonator, damage(row)), reach(row), feed, ui.When(row.SingleUse && !row.Recoverable, "single use"))
		}
	case character.Armour:
		if row := c.ArmourRow(r, ware.ID); row != nil {
			return ui.Dotted("DR "+strconv.Itoa(row.DR), ui.When(row.Bonus != 0, c.SkillRow(r, row.Skill).Name+" "+ui.Signed(row.Bonus)))
		}
	case character.Medicine:
		if row := c.MedicineRow(r, ware.ID); row != nil {
			heals := ui.When(!row.Heals.IsZero(), "heals "+row.Heals.String()+ui.When(row.Skill != "", " + rank"))
			return ui.Dotted(heals, ui.When(row.CuresPoison, "cures poison"), ui.When(row.Skill != "", "needs a "+c.SkillRow(r, row.Skill).Name+" check"))
		}
	case character.Goods:
		if row := c.GoodsRow(r, ware.ID); row != nil {
			return ui.Dotted(
				ui.When(row.Edible, "food"), ui.When(row.Heals > 0, ui.Signed(row.Heals)+" HP"),
				ui.When(row.Rads > 0, ui.Signed(row.Rads)+" rads"), "fetches "+caps(row.Value),
			)
		}
	}
	return ""
}

func itemState(item character.Item) string {
	return ui.When(item.Worn, ", worn") + ui.When(item.Loaded > 0, ", "+strconv.Itoa(item.Loaded)+" loaded") +
		ui.When(item.Thrown > 0, ", "+strconv.Itoa(item.Thrown)+" thrown")
}

func stackName(r character.Rules, c *character.Character, item character.Item) string {
	return c.Ware(r, item.Thing).Name + ui.When(item.Count > 1 || item.Kind == character.Ammo, " ×"+strconv.Itoa(item.Count))
}

// rounds words what a weapon has to fire, or is empty if it needs nothing.
func rounds(c *character.Character, weapon *w2145.Weapon) string {
	loaded, spare := c.Rounds(weapon)
	switch {
	case weapon.Ammo == "" && !weapon.SingleUse:
		return ""
	case weapon.Capacity == 0:
		return strconv.Itoa(loaded+spare) + " left"
	}
	return fmt.Sprintf("%d of %d loaded, %d spare", loaded, weapon.Capacity, spare)
}

func rankedName(r character.Rules, c *character.Character, skill character.Skill) string {
	return c.SkillName(r, skill) + " " + strconv.Itoa(c.Rank(r, skill))
}

// skillEffect is a skill's odds, or what it does if it is never rolled.
func skillEffect(r character.Rules, c *character.Character, skill character.Skill) string {
	if row := c.SkillRow(r, skill.ID); row.Untrained > 0 {
		return "untrained skills at " + strconv.Itoa(row.Untrained)
	}
	return odds(r, c.SkillCheck(r, skill, 0))
}

// marked is a row's name, or a longer one, with a mark if the row is homebrew.
func marked(name string, row data.Row) *ui.Node {
	return ui.Group(ui.Text(name+" "), homebrewMark(row))
}

func markedStack(r character.Rules, c *character.Character, item character.Item) *ui.Node {
	return marked(stackName(r, c, item), c.Ware(r, item.Thing).Row)
}

func markedSkill(r character.Rules, c *character.Character, skill character.Skill) *ui.Node {
	return marked(rankedName(r, c, skill), c.SkillRow(r, skill.ID).Row)
}
