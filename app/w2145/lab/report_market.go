package lab

import (
	"fmt"
	"slices"
	"strconv"

	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/w2145/lab"
	"wasteland/rules/w2145/playtest"
)

func (r *report) capsFinding() string {
	purse := r.Purse()
	text := fmt.Sprintf("A new character has %d to %d caps, %.0f on average", purse.Min(), purse.Max(), purse.Mean())
	var skills []string
	for _, entry := range r.Unaffordable() {
		skills = append(skills, entry.Skill.Name)
	}
	if len(skills) == 0 {
		return text + ", and with luck can afford a weapon for any skill."
	}
	return text + ", and can never afford a weapon for " + listed(skills) + "."
}

func (r *report) caps() *ui.Node {
	ranking := chart.Ranking{Title: "New characters who can afford a skill's cheapest attack", Of: "Skill", Measure: "Can afford it", Full: 1}
	table, body := verdict.Table("", "The cheapest way in, with one attack's ammunition", "Skill", "Caps", "Classes that list it")
	for _, entry := range r.Entries() {
		ranking.Bars = append(ranking.Bars, chart.Bar{Label: entry.Skill.Name, Value: entry.Afford, Text: ui.Percent(entry.Afford)})
		body.Add(verdict.Row(ui.Group(ui.Text(entry.Skill.Name), ui.Tag("small", "", entry.Weapon.Name)), texts(strconv.Itoa(entry.Cost), strconv.Itoa(entry.Classes))...))
	}
	usual := r.Purse().Quantile(0.5)
	var best *lab.Gauge
	for _, g := range r.Gauges {
		if lab.Lasting(g.Weapon) && r.ReadyCost(g.Weapon, 1) <= usual && (best == nil || g.Sustained(0) > best.Sustained(0)) {
			best = g
		}
	}
	text := r.capsFinding()
	if best != nil {
		text += fmt.Sprintf(" The best sustained damage that the usual purse of %d buys is the %s: %.1f HP a round, for %d caps.", usual, best.Name, best.Sustained(0), best.Cost)
	}
	return ui.Div("", ui.P("", text), ranking.Node(), table)
}

func (r *report) lines() (lines []*line) {
	s := newSurvey(r.Rules, lab.UsualTarget(r.Rules), 0, "", nil).finish()
	for i := range s.lines {
		lines = append(lines, &s.lines[i])
	}
	return lines
}

func (r *report) dominated() *ui.Node { return dominatedTable(r.lines()) }

func (r *report) priceFinding() string {
	all := r.Appraisals()
	bargain := slices.MaxFunc(all, func(a, b playtest.Appraisal) int { return int(a.Going) - a.Cost - (int(b.Going) - b.Cost) })
	return fmt.Sprintf("The biggest saving is the %s, which costs %d caps where its damage would fetch about %s.", bargain.Name, bargain.Cost, verdict.Thousands(int(bargain.Going/50+0.5)*50))
}

func (r *report) prices() *ui.Node {
	const outliers = 6
	all := r.Appraisals()
	table := func(title string, appraisals []playtest.Appraisal) *ui.Node {
		table, body := verdict.Table("", title, "Weapon", "Price", "Going rate", "Ratio")
		for _, a := range appraisals[:min(outliers, len(appraisals))] {
			body.Add(verdict.Row(ui.Text(a.Name), texts(strconv.Itoa(a.Cost), verdict.Fixed(a.Going, 0), verdict.Fixed(a.Ratio(), 2)+"×")...))
		}
		return table
	}
	cheapest := table("Most underpriced", all)
	slices.Reverse(all)
	return ui.Div("", ui.P("", r.priceFinding()), priceChart(r.lines(), 0, nil), cheapest, table("Most overpriced", all))
}

func (r *report) armourFinding() string {
	suit := r.BestSuit(r.Purse().Quantile(0.5))
	if suit == nil {
		return "The usual purse buys no armour."
	}
	return fmt.Sprintf("%s, which %s of new characters can afford, makes %d of the %d monsters harmless unless they have surprise.",
		suit.Name, ui.Percent(r.Purse().AtLeast(suit.Cost)), len(lab.Harmless(r.Rules, suit.DR)), len(r.Data.Monsters))
}

func (r *report) armour() *ui.Node {
	ranking := chart.Ranking{Title: "Monsters that cannot hurt the wearer", Of: "Armour", Measure: "Harmless monsters", Full: float64(len(r.Data.Monsters))}
	table, body := verdict.Table("lab-words", "The DR at which each becomes harmless", "DR", "Monsters")
	var seen, beaten []string
	for _, dr := range lab.Ladder(r.Data) {
		harmless := lab.Harmless(r.Rules, dr)
		var fresh []string
		for _, monster := range harmless {
			if !slices.Contains(seen, monster.Name) {
				seen, fresh = append(seen, monster.Name), append(fresh, monster.Name)
			}
		}
		if len(fresh) > 0 {
			body.Add(ui.El("tr", "", ui.Tag("td", "", strconv.Itoa(dr)), ui.Tag("td", "", listed(fresh))))
		}
		for i := range r.Armour {
			if suit := &r.Armour[i]; suit.DR == dr {
				ranking.Bars = append(ranking.Bars, chart.Bar{Label: suit.Name + ", DR " + strconv.Itoa(dr), Value: float64(len(harmless)), Text: strconv.Itoa(len(harmless))})
				if beater := r.SuitBeater(suit); beater != nil {
					beaten = append(beaten, fmt.Sprintf("%s (DR %d, %d caps) loses to %s (DR %d, %d caps)", suit.Name, suit.DR, suit.Cost, beater.Name, beater.DR, beater.Cost))
				}
			}
		}
	}
	return ui.Div("", ui.P("", r.armourFinding()), ranking.Node(), table, ui.If(len(beaten) > 0, ui.P("", "Armour can be dominated too: "+listed(beaten)+".")))
}
