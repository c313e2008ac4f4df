package w2201

import (
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/random"
)

// StartingAttacks is the ammunition that makes a ranged weapon worth buying.
const StartingAttacks = 5

// Generate makes a legal character, with a life that hangs together.
func (d *Data) Generate(src random.Source) Character {
	var draft Draft
	draft.RollAll(d, src)
	return draft.Finish(d)
}

func pick(src random.Source, choices int) int { return src.Roll(choices) - 1 }

// RollText rolls on one of the book's random tables; a missing one gives "".
func (d *Data) RollText(id string, src random.Source) string {
	if rollable := data.Find(d.Tables, id); rollable != nil {
		return rollable.Lookup(rollable.Dice.Total(src)).Text
	}
	return ""
}

// RollName rolls a given name and a byname.
func (d *Data) RollName(src random.Source) string {
	given, byname := d.RollText("names", src), d.RollText("bynames", src)
	switch {
	case given == "":
		return "Stranger"
	case byname == "":
		return given
	}
	return given + " " + byname
}

// rollAttributes deals out most of the points evenly, so that nobody is helpless,
// and the rest at random, with three chances for each favoured attribute.
func (d *Data) rollAttributes(favoured []Attribute, src random.Source) Attributes {
	points := d.Core().AttributePoints
	scores := Even(onScale(points * 3 / 5 / len(AllAttributes)))
	bag := slices.Concat(AllAttributes[:], favoured, favoured)
	for scores.Total() < points {
		bag = slices.DeleteFunc(bag, func(name Attribute) bool { return scores.Score(name) == HighestScore })
		name := bag[pick(src, len(bag))]
		scores = scores.With(name, scores.Score(name)+1)
	}
	return scores
}

func (c *Character) pickSkills(d *Data, wanted []string, src random.Source) {
	raise := func(skill *Skill) {
		if skill == nil || skill.Language {
			return
		}
		if goal := skill.At(c.Level(skill.ID)+1, ""); c.CanBuy(d, goal) == nil {
			c.SetSkill(goal)
		}
	}
	for level := 1; level <= HighestLevel; level++ {
		// Each level goes to fewer skills, the most wanted first.
		for _, id := range wanted[:min(len(wanted), max(HighestLevel-level, 0))] {
			raise(data.Find(d.Skills, id))
		}
	}
	for _, id := range wanted {
		if c.Level(id) == 0 {
			raise(data.Find(d.Skills, id))
		}
	}
	if len(d.Skills) == 0 {
		return
	}
	for range 2 * len(d.Skills) {
		raise(&d.Skills[pick(src, len(d.Skills))])
	}
}

func (c *Character) pickGear(d *Data, wanted []string, src random.Source) {
	if starter := c.bestSkilled(d, src, func(w *Weapon) bool { return w.Starter }); starter != nil {
		c.Take(starter...)
	}
	if ranged := c.bestSkilled(d, src, func(w *Weapon) bool { return !w.HandToHand() && c.Level(w.Skill) > 0 }); ranged != nil {
		c.Take(ranged...)
	}
	for _, id := range wanted {
		if gear, found := d.Gear(id); found && c.CanAfford(d, gear) {
			c.Take(gear)
		}
	}
	for _, weapon := range c.Weapons(d) {
		if ammo, found := d.Gear(weapon.Ammo); found && c.CanAfford(d, ammo.Times(StartingAttacks)) {
			c.Take(ammo.Times(StartingAttacks))
		}
	}
	goods := slices.DeleteFunc(d.Catalogue(), func(gear Gear) bool {
		useless := gear.Item != nil && gear.Item.Aids != "" && c.Level(gear.Item.Aids) == 0
		return useless || gear.Weapon != nil || gear.Group() == "ammunition"
	})
	for range min(len(goods), Die) {
		gear := goods[pick(src, len(goods))]
		if c.Gear.Find(gear.ID).Count == 0 && c.CanAfford(d, gear) && c.Gear.With(gear).Grams() <= c.Traits(d).Capacity*1000 {
			c.Take(gear)
		}
	}
}

// bestSkilled picks an affordable weapon, with its ammunition, from those that
// fit and that the character is best trained in.
func (c *Character) bestSkilled(d *Data, src random.Source, fits func(*Weapon) bool) Pile {
	var best []Pile
	bestLevel := 0
	for _, gear := range d.Catalogue() {
		if gear.Weapon == nil || !fits(gear.Weapon) {
			continue
		}
		bundle := Pile{gear}
		if ammo, found := d.Gear(gear.Weapon.Ammo); found {
			_, each := gear.Weapon.Spends()
			bundle = bundle.With(ammo.Times(each * StartingAttacks))
		}
		if level := c.Level(gear.Weapon.Skill); level >= bestLevel && c.CanAfford(d, bundle...) {
			if level > bestLevel {
				best, bestLevel = nil, level
			}
			best = append(best, bundle)
		}
	}
	if len(best) == 0 {
		return nil
	}
	return best[pick(src, len(best))]
}
