package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// amountField takes the number that a panel's buttons then apply.
func amountField(label string, amount *int) *ui.Node {
	return ui.Stepper(label, *amount, 0, character.MaxFigure, func(typed int) { *amount = typed })
}

func (v *live) openHealth() {
	amount, patient := 1, character.Self
	hurt := func(ignoresDR bool) func() {
		return func() {
			v.perform("Take damage", func(c *character.Character, r character.Rules, journal *combat.Journal) error {
				c.Hurt(r, amount, ignoresDR, journal)
				return nil
			})
		}
	}
	heal := func() {
		v.perform("Heal", func(c *character.Character, r character.Rules, journal *combat.Journal) error {
			return c.Heal(r, amount, journal)
		})
	}
	v.open("Health", func(r character.Rules, c *character.Character) *ui.Node {
		condition := c.Condition(r)
		return sheet.Panel([]*ui.Node{
			sheet.Reading(fmt.Sprintf("%s of %d HP", ui.Number(c.HP), c.MaxHP), ui.Text(ui.When(condition != character.Standing, condition.String()))),
			sheet.Section("Remedies",
				ui.Toggle("On an ally", patient == character.Other, func(bool) { patient = character.Other - patient }),
				v.remedies(r, c, patient),
			),
			hint("Rest and the bag:", stamp("healing")),
		}, []*ui.Node{
			v.result(r),
			amountField("Amount", &amount),
			ui.Div("row",
				ui.Button("primary small grow", "Damage − DR "+strconv.Itoa(c.DR(r)), hurt(false)),
				ui.Button("small", "Past DR", hurt(true)),
				ui.Button("small", "Heal", heal),
			),
		})
	})
}

func (v *live) remedies(r character.Rules, c *character.Character, patient int) *ui.Node {
	list := ui.Div("lines")
	add := func(item character.Item, verb string, use action) {
		list.Add(sheet.LineButton(markedStack(r, c, item), describe(r, c, item.Thing), verb, func() {
			v.perform(c.Ware(r, item.Thing).Name, use)
		}))
	}
	for _, item := range c.Carried(character.Medicine) {
		add(item, "Use", func(c *character.Character, r character.Rules, journal *combat.Journal) error {
			return c.Medicate(r, item.ID, patient, journal)
		})
	}
	if patient != character.Self {
		return list.Static()
	}
	for _, item := range c.Carried(character.Goods) {
		if row := c.GoodsRow(r, item.ID); row != nil && row.Edible {
			add(item, "Eat", func(c *character.Character, r character.Rules, journal *combat.Journal) error {
				return c.Eat(r, item.ID, journal)
			})
		}
	}
	rest := func() { v.perform("A night's rest", (*character.Character).Rest) }
	return list.Add(sheet.LineButton(ui.Text("A night's rest"), "heals "+r.Figures().RestHeals.String(), "Rest", rest)).Static()
}

func (v *live) openLuck() {
	v.open("Luck", func(_ character.Rules, c *character.Character) *ui.Node {
		return ui.Div("stack",
			hint("The GM gives Luck for good play. While you have some, a roll that could go better offers one reroll, and the second result binds.", rule("attributes/#luck", "The rule")),
			ui.Stepper("Luck", c.Luck, 0, character.MaxFigure, func(luck int) {
				v.change("Set Luck", func(c *character.Character) { c.Luck = luck })
			}),
		)
	})
}

func (v *live) openRads() {
	amount := 1
	v.open("Radiation", func(r character.Rules, c *character.Character) *ui.Node {
		figures, class := r.Figures(), c.ClassRow(r)
		curable, fee := c.CurableRads(r, amount)
		var absorb action = func(c *character.Character, r character.Rules, _ *combat.Journal) error {
			c.Irradiate(r, amount)
			return nil
		}
		cure := func(c *character.Character, r character.Rules, _ *combat.Journal) error {
			_, _, err := c.CureRads(r, amount)
			return err
		}
		return sheet.Panel([]*ui.Node{
			sheet.Reading(ui.Count(c.Rads, "rad", "rads"), ui.Text(ui.Dotted(ui.When(class.Rads != "", "a "+class.Name+" "+radEffect(class)), mutationOf(c)))),
			ui.Meter("Rads, out of a lethal dose", c.Rads, figures.LethalRads),
			hint(fmt.Sprintf("Each full %d gives −1 to all targets. At %d you mutate, and at %d you die.",
				figures.RadStep, figures.MutationRads, figures.LethalRads), stamp("radiation")),
		}, []*ui.Node{
			v.result(r),
			amountField("Rads", &amount),
			tracker.Bar(
				tracker.Act("primary", "Take the dose", "", func() { v.perform("Take rads", absorb) }),
				tracker.Act("", "See a doctor", fmt.Sprintf("−%d for %s", curable, caps(fee)), func() { v.perform("See a doctor", cure) }).Flag("disabled", curable == 0),
			),
		})
	})
}

func mutationOf(c *character.Character) string {
	if c.Mutation == nil {
		return ""
	}
	return "mutated, " + c.Mutation.Attribute.String() + " " + ui.Signed(c.Mutation.Shift)
}

func (v *live) openPurse() {
	amount := 1
	v.open("Caps", func(_ character.Rules, c *character.Character) *ui.Node {
		return ui.Div("stack",
			sheet.Reading(caps(c.Caps)),
			amountField("Amount", &amount),
			ui.Div("row",
				ui.Button("grow", "Receive", func() { v.change("Receive "+caps(amount), func(c *character.Character) { c.Caps += amount }) }),
				ui.Button("grow", "Pay", func() { v.try("Pay "+caps(amount), func(c *character.Character) error { return c.Pay(amount) }) }),
			),
		)
	})
}
