package lab

import (
	"math"
	"slices"
	"strconv"

	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// contrast is some figures before and after a change.
type contrast struct {
	title string
	rows  []contrastRow
}

type contrastRow struct {
	field, label  string
	before, after float64
	// chance shows the figures as percentages; luck marks a change that the dice could explain.
	chance, luck bool
}

func (c *contrast) add(field, label string, before, after float64) {
	c.rows = append(c.rows, contrastRow{field: field, label: label, before: before, after: after})
}

func (r contrastRow) text(value float64) string {
	if r.chance {
		return verdict.Points(value)
	}
	if r.before == math.Trunc(r.before) && r.after == math.Trunc(r.after) {
		return verdict.Fixed(value, 0)
	}
	return verdict.Fixed(value, 2)
}

func (r contrastRow) change() *ui.Node {
	text, sign := r.text(math.Abs(r.after-r.before)), "+"
	if r.after < r.before {
		sign = "−"
	}
	switch {
	case text == r.text(0):
		return ui.Span("muted", "same")
	case r.luck:
		return ui.Span("muted", sign+text)
	}
	return ui.Tag("b", "", sign+text)
}

func (c contrast) table() *ui.Node {
	table, body := verdict.Table("lab-contrast", c.title, "Measure", "Before", "After", "Change")
	for _, r := range c.rows {
		body.Add(verdict.Row(ui.Text(r.label),
			verdict.Exact(r.field+"-before", r.before, r.text(r.before)), verdict.Exact(r.field+"-after", r.after, r.text(r.after)), r.change()))
	}
	return table
}

func contrastTallies(title string, before, after *lab.Tally) contrast {
	c := contrast{title: title}
	for _, m := range verdict.Measures() {
		was, is := m.Of(before), m.Of(after)
		c.rows = append(c.rows, contrastRow{m.Field, m.Label, was.Value, is.Value, m.Chance, !was.Apart(is)})
	}
	return c
}

// mostContrasts keeps a long experiment quick to work out.
const mostContrasts = 6

// contrasts works out exactly what became of each changed weapon, suit and monster.
func contrasts(before, after character.Rules, changes []w2145.Change) (list []contrast) {
	var seen []string
	for _, change := range changes {
		table, id := lab.RowOf(change.Figure)
		if slices.Contains(seen, table+"/"+id) || len(list) == mostContrasts {
			continue
		}
		switch seen = append(seen, table+"/"+id); table {
		case "weapons":
			list = append(list, contrastWeapon(before, after, id))
		case "armour":
			was, is := data.Find(before.Armour, id), data.Find(after.Armour, id)
			c := contrast{title: was.Name + ", exactly"}
			c.add("harmless", "Monsters that cannot hurt it", float64(len(lab.Harmless(before, was.DR))), float64(len(lab.Harmless(after, is.DR))))
			c.add("price", "Caps for each DR", float64(was.Cost)/float64(max(1, was.DR)), float64(is.Cost)/float64(max(1, is.DR)))
			list = append(list, c)
		case "monsters":
			was, is := data.Find(before.Monsters, id), data.Find(after.Monsters, id)
			c := contrast{title: was.Name + ": its turn, exactly"}
			for _, dr := range sampleDRs(before.Data) {
				old, now := lab.Bite(before, was, dr), lab.Bite(after, is, dr)
				if old.Len() == 0 || now.Len() == 0 {
					c = contrast{title: was.Name + ": its turn cannot be worked out exactly"}
					break
				}
				c.add("loss"+strconv.Itoa(dr), "Loss at DR "+strconv.Itoa(dr), old.Mean(), now.Mean())
			}
			list = append(list, c)
		}
	}
	return list
}

// sampleDRs takes every third step of the armour ladder.
func sampleDRs(d *w2145.Data) (sample []int) {
	for i, dr := range lab.Ladder(d) {
		if i%3 == 0 {
			sample = append(sample, dr)
		}
	}
	return sample
}

func contrastWeapon(before, after character.Rules, id string) contrast {
	was, is := lab.Measure(before, data.Find(before.Weapons, id), lab.UsualTarget(before)), lab.Measure(after, data.Find(after.Weapons, id), lab.UsualTarget(after))
	c := contrast{title: was.Name + ", exactly"}
	if was.Err != nil || is.Err != nil {
		c.title = was.Name + ": too many outcomes to work out its damage"
	} else {
		for _, dr := range sampleDRs(before.Data) {
			c.add("loss"+strconv.Itoa(dr), "Loss at DR "+strconv.Itoa(dr), was.Mean(dr), is.Mean(dr))
		}
		c.add("sustained", "Sustained at DR 0", was.Sustained(0), is.Sustained(0))
	}
	c.add("caps", "Caps a round", was.Caps, is.Caps)
	c.add("price", "Price", float64(was.Cost), float64(is.Cost))
	return c
}
