package game

import (
	"strconv"

	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// short is an attribute's three-letter name.
func short(name w2201.Attribute) string { return Capital(string(name[:3])) }

// Scores draws the six scores in play, over the score as bought where mutations
// have moved it. With fields set, the scores as bought carry their names.
func Scores(c *w2201.Character, fields bool) *ui.Node {
	scores, now := ui.Div("six-scores"), c.Attributes()
	for _, name := range w2201.AllAttributes {
		bought := c.Bought.Score(name)
		figure := ui.Text(strconv.Itoa(bought))
		if fields {
			figure = ui.Figure(string(name), bought)
		}
		value := ui.El("span", "value", figure)
		if now.Score(name) != bought {
			value = ui.Group(ui.Span("value", strconv.Itoa(now.Score(name))), ui.Tag("small", "", "was ").Add(figure))
		}
		scores.Add(ui.Div("", ui.Span("caption", short(name)).Attr("title", Capital(string(name))), value))
	}
	return scores
}

// Pair is one entry of a "traits" list.
func Pair(term string, value *ui.Node) *ui.Node {
	return ui.Div("", ui.Tag("dt", "", term), ui.El("dd", "", value))
}

// Traits lists the values that one attribute gives.
func Traits(d *w2201.Data, traits w2201.Traits, attribute w2201.Attribute) *ui.Node {
	list := ui.El("dl", "traits")
	for i := range d.Traits {
		if trait := &d.Traits[i]; trait.Attribute == attribute {
			list.Add(Pair(trait.Name, ui.Text(TraitValue(trait, traits.Value(trait.ID)))))
		}
	}
	return list
}
