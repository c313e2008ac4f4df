package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"wasteland/app/chart"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145/lab"
	"wasteland/rules/w2145/playtest"
)

func (r *report) classFinding() string {
	best, worst := r.Extremes()
	return fmt.Sprintf("%s parties win most, %s of their fights, and %s parties least, %s.", best.Name, ui.Percent(best.Win.Value), worst.Name, ui.Percent(worst.Win.Value))
}

func (r *report) classes() *ui.Node {
	classes := slices.Clone(r.Classes())
	slices.SortStableFunc(classes, func(a, b playtest.ClassRecord) int { return cmp.Compare(b.Win.Value, a.Win.Value) })
	ranking := chart.Ranking{Title: "Gauntlet fights won by a party of one class", Of: "Class", Measure: "Wins", Full: 1}
	table, body := verdict.Table("", "What each class brings, on average", "Class", "HP", "DR", "Someone dies")
	for _, class := range classes {
		ranking.Bars = append(ranking.Bars, chart.Bar{Label: class.Name, Value: class.Win.Value, Text: verdict.Points(class.Win.Value)})
		body.Add(verdict.Row(ui.Text(class.Name), texts(verdict.Fixed(class.HP, 1), verdict.Fixed(class.DR, 1), verdict.Points(class.Death.Value))...))
	}
	return ui.Div("",
		ui.El("p", "").Textf("%s A mixed party wins %s; give each of them %s more caps and it wins %s.",
			r.classFinding(), ui.Percent(r.Novices().Win.Value), verdict.Thousands(playtest.VeteranCaps), ui.Percent(r.Veterans().Win.Value)),
		ranking.Node(), table)
}

func (r *report) byLethality() []playtest.Menace {
	return slices.SortedStableFunc(slices.Values(r.Monsters()), func(a, b playtest.Menace) int { return b.Usual.Deaths.Fights - a.Usual.Deaths.Fights })
}

func (r *report) monsterFinding() string {
	menaces := r.byLethality()
	deadly := 0
	for _, menace := range menaces {
		if 2*menace.Usual.Deaths.Fights >= menace.Usual.Fights {
			deadly++
		}
	}
	return fmt.Sprintf("Met in their usual numbers, %d of the %d kill someone more often than not. The %s does so in %s of fights.",
		deadly, len(menaces), menaces[0].Name, ui.Percent(menaces[0].Usual.Death().Value))
}

func (r *report) monsters() *ui.Node {
	dr := r.StartingDR()
	ranking := chart.Ranking{Title: "Fights with its usual group in which someone dies", Of: "Monster", Measure: "Someone dies", Full: 1}
	table, body := verdict.Table("", "Each monster against new characters", "Monster", "Fair group", "Drops, no armour", "Drops, DR "+strconv.Itoa(dr))
	for _, menace := range r.byLethality() {
		grade, death, fair := menace.Usual.Grade().String(), menace.Usual.Death().Value, strconv.Itoa(menace.Fair)
		if !menace.Group.IsZero() {
			grade += " in a group of " + menace.Group.String()
		}
		switch menace.Fair {
		case 0:
			fair = "none"
		case lab.MaxGroup:
			fair += "+"
		}
		ranking.Bars = append(ranking.Bars, chart.Bar{Label: menace.Name, Value: death, Text: ui.Percent(death), Series: 5})
		body.Add(verdict.Row(ui.Group(ui.Link("", fightsPath+"?foe="+menace.ID, ui.Text(menace.Name)), ui.El("small", "", rolling.Prose(grade, menace.Name))),
			texts(fair, ui.Percent(r.Drops(menace.Monster, 0)), ui.Percent(r.Drops(menace.Monster, dr)))...))
	}
	return ui.Div("", ui.P("", r.monsterFinding()), ranking.Node(),
		ui.El("p", "").Textf("Each threat rating comes from %s fights. A fight is Easy from a %d%% chance that someone dies, Risky from %d%% and Deadly from %d%%; it is Overwhelming from a %d%% chance of a wipe. "+
			"A fair group is the largest that keeps the chance of a death within %d%%. Drops is the exact chance that one turn fells a new character who has no class modifiers.",
			verdict.Thousands(playtest.ThreatFights), lab.EasyDeaths, lab.RiskyDeaths, lab.DeadlyDeaths, lab.OverwhelmingWipes, playtest.FairRisk),
		table)
}

func (r *report) rulings() *ui.Node {
	disputes := r.Disputes()
	shift := func(d playtest.Dispute) float64 {
		return max(math.Abs(d.Novices.Death.Value-r.Novices().Death.Value), math.Abs(d.Veterans.Death.Value-r.Veterans().Death.Value))
	}
	slices.SortStableFunc(disputes, func(a, b playtest.Dispute) int { return cmp.Compare(shift(b), shift(a)) })
	change := func(before, after playtest.Record) *ui.Node {
		return contrastRow{before: before.Death.Value, after: after.Death.Value, chance: true, luck: !before.Death.Apart(after.Death)}.change()
	}
	ranking := chart.Ranking{Title: "The most that a switch moves the chance of a death", Of: "Ruling", Measure: "Points", Full: 0.05}
	table, body := verdict.Table("", "Under the rival reading. A change in bold is more than chance", "Ruling", "Deaths, new", "Deaths, richer", "Weapons changed")
	var clear []string
	for _, d := range disputes {
		if d.Novices.Death.Apart(r.Novices().Death) || d.Veterans.Death.Apart(r.Veterans().Death) {
			clear = append(clear, "“"+d.Name+"”")
		}
		ranking.Bars = append(ranking.Bars, chart.Bar{Label: d.Name, Value: shift(d), Text: verdict.Fixed(100*shift(d), 1) + " points", Series: 3})
		body.Add(verdict.Row(ui.Link("", whatIfPath+"?flip="+d.ID, ui.Text(d.Name)), change(r.Novices(), d.Novices), change(r.Veterans(), d.Veterans), ui.Text(strconv.Itoa(d.Weapons))))
	}
	text := fmt.Sprintf("Of the %d rulings that have a switch, none moves the chance of a death by more than the dice could.", len(disputes))
	if len(clear) > 0 {
		text = fmt.Sprintf("Of the %d rulings that have a switch, the gauntlet shows a clear effect on deaths for %d: %s.", len(disputes), len(clear), listed(clear))
	}
	return ui.Div("", ui.El("p", "").Textf("%s The table gives the change for new characters, and for richer ones with %s more caps to spend.", text, verdict.Thousands(playtest.VeteranCaps)), ranking.Node(), table)
}

// outcome says in a word what the patch does to a symptom.
func outcome(before, after playtest.Symptom) string {
	switch {
	case before.Value == after.Value:
		return "same"
	case !before.Apart(after.Estimate):
		return "unclear"
	case after.Value < before.Value:
		return "better"
	}
	return "worse"
}

func (r *report) patchFinding() string {
	before, after, outcomes := r.Symptoms(), r.patched.Symptoms(), map[string]int{}
	for i := range before {
		outcomes[outcome(before[i], after[i])]++
	}
	worse := "none"
	if outcomes["worse"] > 0 {
		worse = strconv.Itoa(outcomes["worse"])
	}
	return fmt.Sprintf("Changing %d figures improves %d of the report’s %d measures, and makes %s worse.", len(lab.PatchChanges(r.Patch)), outcomes["better"], len(before), worse)
}

func (r *report) patch() *ui.Node {
	rules, list := homebrew.NewBook(bookID, r.Data), ui.El("ol", "")
	for _, amendment := range r.Patch {
		changes := ui.El("ul", "")
		for _, change := range amendment.Changes {
			changes.Add(ui.El("li", "", rolling.Prose(describeChange(rules, change), "")))
		}
		list.Add(ui.El("li", "", ui.Tag("b", "", amendment.Name), changes))
	}
	table, body := verdict.Table("lab-contrast", "The same measures, with and without it", "Lower is better", "Printed", "Patched")
	after := r.patched.Symptoms()
	for i, before := range r.Symptoms() {
		row, word := contrastRow{chance: before.Chance}, outcome(before, after[i])
		body.Add(verdict.Row(ui.Text(before.Label), verdict.Exact(before.ID+"-before", before.Value, row.text(before.Value)),
			ui.Group(verdict.Exact(before.ID+"-after", after[i].Value, row.text(after[i].Value)), ui.Tag("small", "lab-"+word, word))))
	}
	return ui.Div("", list, ui.P("", r.patchFinding()), table)
}
