package w2201

import (
	"fmt"
	"slices"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/table"
)

// Blank is where guided creation starts: average scores, and the free kit.
func (d *Data) Blank() Character {
	return Character{Bought: d.Average(), Gear: d.supplies(d.Core().Kit)}
}

// Average spreads the attribute points evenly.
func (d *Data) Average() Attributes { return Even(d.Core().AttributePoints / len(AllAttributes)) }

// PointsLeft is the attribute points still to spend.
func (c *Character) PointsLeft(d *Data) int { return d.Core().AttributePoints - c.Bought.Total() }

// MutationRanges gives each mutation its faces, and the die that covers them:
// a d100, unless homebrew has changed the chart.
func (d *Data) MutationRanges() (ranges []table.Range, sides int) {
	for _, mutation := range d.Mutations {
		ranges = append(ranges, table.Range{Low: sides + 1, High: sides + max(mutation.Chance, 1)})
		sides = ranges[len(ranges)-1].High
	}
	return ranges, sides
}

// rerolls bounds the rolls for repeats, in case the dice never change. After
// that, rows are taken in order.
const rerolls = 20

// MutationAt reads the chart, which must not be empty.
func (d *Data) MutationAt(face int) *Mutation {
	ranges, _ := d.MutationRanges()
	return &d.Mutations[table.Nearest(len(ranges), func(i int) table.Range { return ranges[i] }, face)]
}

// RollMutations rolls that many different mutations.
func (d *Data) RollMutations(count int, src random.Source) []Mutation {
	_, sides := d.MutationRanges()
	var mutations []Mutation
	for try := 0; len(mutations) < min(count, len(d.Mutations)); try++ {
		mutation := &d.Mutations[try%len(d.Mutations)]
		if try < count+rerolls {
			mutation = d.MutationAt(src.Roll(sides))
		}
		if data.Find(mutations, mutation.ID) == nil {
			mutations = append(mutations, *mutation)
		}
	}
	return mutations
}

// SkillPointsLeft is the starting skill points still to spend.
func (c *Character) SkillPointsLeft(d *Data) int {
	left := c.Traits(d).Points
	for _, skill := range c.Skills {
		left -= skill.Cost()
	}
	return left
}

// CanBuy says why a new character cannot buy the step up to a level, if so.
func (c *Character) CanBuy(d *Data, goal Learned) error {
	if err := c.CanLearn(d, goal); err != nil {
		return err
	}
	if left := c.SkillPointsLeft(d); goal.Level > left {
		return fmt.Errorf("Level %d costs %d; you have %d left.", goal.Level, goal.Level, max(left, 0))
	}
	return nil
}

// Purchases is a new character's gear beyond the kit.
func (c *Character) Purchases(d *Data) Pile { return c.Gear.Without(d.supplies(d.Core().Kit)...) }

// BudgetLeft is the trade value still to spend. One starter weapon is free.
func (c *Character) BudgetLeft(d *Data) int {
	purchases, free := c.Purchases(d), 0
	for _, gear := range purchases {
		if gear.Weapon != nil && gear.Weapon.Starter {
			free = max(free, gear.Weapon.Value)
		}
	}
	return d.Core().Budget + free - purchases.Value()
}

// CanAfford reports whether a new character may add that gear.
func (c *Character) CanAfford(d *Data, gear ...Gear) bool {
	with := Character{Gear: c.Gear.With(gear...)}
	return with.BudgetLeft(d) >= 0 && !slices.ContainsFunc(gear, func(g Gear) bool { return g.Goods().Rare || !g.Tradable() })
}

// Stage is one of the seven steps of creation.
type Stage int

// The steps of creation, in the book's order.
const (
	AppearanceStage Stage = iota
	AlignmentStage
	AttributesStage
	MutationsStage
	SkillsStage
	EquipmentStage
	HistoryStage
	Stages
)

// Fault is something that keeps a new character from being legal.
type Fault struct {
	Stage   Stage
	Message string
}

// Faults lists what is missing or against the rules in a new character.
func (c *Character) Faults(d *Data) []Fault {
	var faults []Fault
	fail := func(stage Stage, format string, args ...any) {
		faults = append(faults, Fault{stage, fmt.Sprintf(format, args...)})
	}
	if strings.TrimSpace(c.Name) == "" {
		fail(AppearanceStage, "Give them a name.")
	}
	if c.Alignment == "" && len(d.Alignments) > 0 {
		fail(AlignmentStage, "Choose an alignment.")
	}
	if left := c.PointsLeft(d); left != 0 {
		fail(AttributesStage, "Attributes add up to %d, and must add up to %d.", c.Bought.Total(), d.Core().AttributePoints)
	}
	if f := d.Core(); len(c.Mutations) < min(f.FewestMutations, len(d.Mutations)) || len(c.Mutations) > f.MostMutations {
		fail(MutationsStage, "Roll from %d to %d mutations.", f.FewestMutations, f.MostMutations)
	}
	for _, skill := range c.Skills {
		if err := c.CanLearn(d, skill); err != nil {
			fail(SkillsStage, "%s: %v", skill.Title(), err)
		}
	}
	if most := c.Traits(d).Languages; c.Languages() > most {
		fail(SkillsStage, "That makes %d languages, and the limit is %d.", c.Languages(), most)
	}
	if left := c.SkillPointsLeft(d); left < 0 {
		fail(SkillsStage, "Skills are overspent by %d.", -left)
	}
	if left := c.BudgetLeft(d); left < 0 {
		fail(EquipmentStage, "Gear is overspent by %d.", -left)
	}
	for _, gear := range c.Gear {
		if gear.Goods().Rare {
			fail(EquipmentStage, "%s is too rare to start with.", gear.Goods().Name)
		}
	}
	return faults
}
