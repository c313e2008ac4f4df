package characters

import (
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func markdown(d *w2201.Data, c *w2201.Character) string {
	var text sheet.Markdown
	var names, scores, mutations, wounds, gear []string
	for _, name := range w2201.AllAttributes {
		names, scores = append(names, game.Capital(string(name))), append(scores, strconv.Itoa(c.Attributes().Score(name)))
	}
	for _, mutation := range c.Mutations {
		mutations = append(mutations, game.Marked(mutation.Name, mutation.Pack)+": "+game.Effects(d, mutation.Effects))
	}
	for _, wound := range c.Wounds {
		wounds = append(wounds, woundState(wound))
	}
	for _, held := range c.Gear {
		gear = append(gear, ui.Dotted(game.Stack(held), game.Does(d, held), ui.When(held.ID == c.Wearing, "worn")))
	}
	traits := c.Traits(d)
	text.Heading(1, c.Name)
	text.Paragraphs("Wasteland 2201, " + game.Alignment(d, c.Alignment) + "\n" + c.Appearance + "\n" + c.History)
	text.Table(names, scores)
	text.Paragraphs("Life " + ui.Number(c.Life) + " of " + strconv.Itoa(traits.Life) + ", stamina " + strconv.Itoa(c.Stamina) + " of " + strconv.Itoa(traits.Stamina) + ", load " + load(d, c) + ".")
	text.List("Mutations", mutations)
	text.List("Skills", game.Skills(c))
	text.List("Wounds", wounds)
	text.List("Gear", gear)
	text.Paragraphs(c.Notes)
	return text.String()
}
