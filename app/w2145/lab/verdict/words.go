package verdict

import (
	"strconv"

	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/lab"
)

// Fixed writes a number to exactly that many places.
func Fixed(value float64, places int) string { return strconv.FormatFloat(value, 'f', places, 64) }

// Points writes a chance as a percentage to one place.
func Points(chance float64) string { return Fixed(100*chance, 1) + "%" }

// Exact shows a figure in some wording, and keeps its full value for links and tests.
func Exact(field string, value float64, text string) *ui.Node {
	return ui.FigureText(field, chart.Decimal(value, 9), text)
}

// Thousands writes a count with commas.
func Thousands(count int) string {
	text := strconv.Itoa(count)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Badge shows a grade as a word beside so many of five skulls.
func Badge(grade lab.Grade) *ui.Node {
	skulls := ui.El("span", "lab-skulls").Attr("aria-hidden", "true")
	for step := lab.Trivial; step <= lab.Overwhelming; step++ {
		skulls.Add(ui.Icon("skull").ClassIf(step > grade, "unlit"))
	}
	return ui.El("span", "lab-grade lab-grade-"+strconv.Itoa(int(grade)), skulls, ui.FigureText("threat", strconv.Itoa(int(grade)), grade.String()))
}

// Summary is the verdict in a few words.
func Summary(t *lab.Tally) string {
	if t.Fights == 0 {
		return "Simulating…"
	}
	return "Wins " + ui.Percent(t.Chance(lab.Win).Value) + ", someone dies " + ui.Percent(t.Death().Value)
}

// Assumptions states the tactics that a simulation follows.
func Assumptions(t combat.Tactics) string {
	text := "The party gangs up on the weakest foe in reach"
	if t.Spread {
		text = "The party shares its attacks among the nearest foes"
	}
	if t.StimAt > 0 {
		text += ", gives a stim at " + strconv.Itoa(t.StimAt) + "% HP or less"
	} else {
		text += ", gives a stim only to the unconscious"
	}
	if t.FleeAt > 0 {
		text += " and flees once " + strconv.Itoa(t.FleeAt) + "% of it is down."
	} else {
		text += " and never flees."
	}
	return text + " Foes spread their attacks and check morale. Everyone uses their best weapon; nobody spends Luck, seeks cover or has an idea."
}
