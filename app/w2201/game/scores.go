package game

import (
	"strconv"

	"wasteland/app/ui"
	"wasteland/rules/w2201"
)

// Short is an attribute's three-letter name.
func Short(name w2201.Attribute) string { return Capital(string(name[:3])) }

// Scores draws the six scores as bought, each followed by what mutations make
// of it. With fields set, the figures carry their names.
func Scores(c *w2201.Character, fields bool) *ui.Node {
	scores, now := ui.Div("six-scores"), c.Attributes()
	for _, name := range w2201.AllAttributes {
		bought := c.Bought.Score(name)
		figure := ui.Text(strconv.Itoa(bought))
		if fields {
			figure = ui.Figure(string(name), bought)
		}
		scores.Add(ui.Div("",
			ui.Span("caption", Short(name)).Attr("title", Capital(string(name))),
			ui.El("span", "value", figure, ui.If(now.Score(name) != bought, ui.Tag("small", "", "→"+strconv.Itoa(now.Score(name))))),
		))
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
