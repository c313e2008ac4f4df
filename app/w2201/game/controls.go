package game

import (
	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// HurtForm takes an amount of damage, and then its kind.
func HurtForm(amount *int, hurt func(damage int, harm w2201.Harm)) *ui.Node {
	kinds := ui.Div("row")
	for _, harm := range []w2201.Harm{w2201.Melee, w2201.Shot, w2201.Blast} {
		kinds.Add(ui.Button("grow", Capital(string(harm)), func() { hurt(*amount, harm) }).Label("Take " + string(harm) + " damage"))
	}
	return ui.Div("stack", ui.Stepper("Damage, before armour", *amount, 1, 999, func(damage int) { *amount = damage }), kinds)
}

// BodySteppers sets life and stamina outright, by handing over an edit and its name.
func BodySteppers(d *w2201.Data, c *w2201.Character, change func(label string, edit func(*w2201.Character))) *ui.Node {
	traits := c.Traits(d)
	return ui.Div("field-pair",
		ui.Stepper("Life", c.Life, min(d.Core().Dead, c.Life), max(traits.Life, c.Life), func(life int) {
			change("Set life", func(c *w2201.Character) { c.Life = life })
		}),
		ui.Stepper("Stamina", c.Stamina, 0, max(traits.Stamina, c.Stamina), func(stamina int) {
			change("Set stamina", func(c *w2201.Character) { c.Stamina = stamina })
		}),
	)
}

// Difficulty is how hard the next check is. Its zero value is standard.
type Difficulty string

// Target is the total that passes.
func (level Difficulty) Target(d *w2201.Data) int {
	switch level {
	case "easy":
		return d.Core().Easy
	case "hard":
		return d.Core().Hard
	}
	return d.Core().Standard
}

// Choices lets the user change it.
func (level *Difficulty) Choices(d *w2201.Data) *ui.Node {
	options := []ui.Option{{Value: "easy", Text: "Easy"}, {Text: "Standard"}, {Value: "hard", Text: "Hard"}}
	for i, option := range options {
		options[i].Text += " " + ui.Number(Difficulty(option.Value).Target(d))
	}
	return ui.Choices("Difficulty", string(*level), options, func(chosen string) { *level = Difficulty(chosen) })
}
