package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/w2145/character"
)

func markdown(r character.Rules, c *character.Character) string {
	var m sheet.Markdown
	m.Heading(1, c.Name)
	m.Paragraphs(fmt.Sprintf("Level %d %s, Wastelands 2145.\n%s", c.Level, c.Calling(r), c.History))
	var labels, values, skills, gear []string
	for _, figure := range figures(c) {
		labels, values = append(labels, figure.label), append(values, strconv.Itoa(*figure.value))
	}
	m.Table(append(labels, "DR"), append(values, strconv.Itoa(c.DR(r))))
	if c.Mutation != nil {
		m.Paragraphs("Mutation: " + c.Mutation.String())
	}
	for _, skill := range c.Skills {
		skills = append(skills, rankedName(r, c, skill)+": "+skillEffect(r, c, skill))
	}
	m.List("Skills", skills)
	for _, item := range c.Gear {
		detail := describe(r, c, item.Thing)
		gear = append(gear, stackName(r, c, item)+itemState(item)+ui.When(detail != "", ": "+detail))
	}
	m.List("Gear", gear)
	if c.Notes != "" {
		m.Heading(2, "Notes")
		m.Paragraphs(c.Notes)
	}
	return m.String()
}
