package lab

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// survey works out every weapon's figures, one weapon at a step.
type survey struct {
	rules      character.Rules
	target, dr int
	foe        string

	ladder []int
	quarry lab.Quarry
	gauges []*lab.Gauge
	lines  []line
	// earlier holds what is already known at this target.
	earlier []line
}

// column is one of a weapon's figures.
type column struct{ field, heading string }

var columns = [...]column{{"loss", "Loss"}, {"sustained", "Sus\u00adtained"}, {"caps", "Caps"}, {"drop", "Drops"}}

// line is a weapon with a figure for each column.
type line struct {
	*lab.Gauge
	figures [len(columns)]float64
	beater  *lab.Gauge
	// noFoe means that the foe's HP could not be worked out.
	noFoe bool
}

func newSurvey(r character.Rules, target, dr int, foe string, last *survey) *survey {
	s := &survey{rules: r, target: target, dr: dr, foe: foe, ladder: lab.Ladder(r.Data)}
	if monster := data.Find(r.Monsters, foe); monster != nil {
		s.quarry, _ = lab.QuarryOf(monster)
	}
	if last != nil && last.rules == r && last.target == target {
		s.gauges, s.earlier = last.gauges, last.lines
	}
	return s
}

// step reports whether there is more to do.
func (s *survey) step() bool {
	if measured := len(s.gauges); measured < len(s.rules.Weapons) {
		s.gauges = append(s.gauges, lab.Measure(s.rules, &s.rules.Weapons[measured], s.target))
		return true
	}
	if at := len(s.lines); at < len(s.gauges) {
		g := s.gauges[at]
		l := line{Gauge: g, figures: [...]float64{g.Mean(s.dr), g.Sustained(s.dr), g.Caps, g.Drops(s.quarry)}, noFoe: s.quarry.HP.Len() == 0}
		if s.earlier != nil {
			l.beater = s.earlier[at].beater
		} else {
			l.beater = lab.Beater(g, s.gauges, s.ladder)
		}
		s.lines = append(s.lines, l)
	}
	return len(s.lines) < len(s.gauges)
}

// finish takes every step at once.
func (s *survey) finish() *survey {
	for s.step() {
	}
	return s
}

func (l *line) unknown(c column) bool {
	return l.Err != nil && c.field != "caps" || l.noFoe && c.field == "drop"
}

func (l *line) figure(c column, at int) *ui.Node {
	value := l.figures[at]
	switch {
	case l.unknown(c):
		return ui.Text("?")
	case c.field == "caps":
		return verdict.Exact(c.field, value, chart.Decimal(value, 1))
	case c.field == "drop":
		return verdict.Exact(c.field, value, ui.Percent(value))
	}
	return verdict.Exact(c.field, value, verdict.Fixed(value, 2))
}

func (l *line) beatenBy() string {
	if l.beater == nil {
		return ""
	}
	return l.beater.Name
}

func (l *line) note() string {
	note := ui.Count(l.Cost, "cap", "caps")
	switch {
	case l.Err != nil:
		return note + ", too many outcomes to work out"
	case l.Pack != "":
		note += ", " + l.Pack
	case l.RobotsOnly:
		note += ", on a robot"
	}
	return note
}

// advantages says how the weapon's beater betters it.
func (l *line) advantages() string {
	var ways []string
	if saving := l.Cost - l.beater.Cost; saving > 0 {
		ways = append(ways, ui.Count(saving, "cap", "caps")+" cheaper")
	}
	if gain := l.beater.Mean(0) - l.Mean(0); gain >= 0.05 {
		ways = append(ways, verdict.Fixed(gain, 1)+" more HP a round")
	} else if l.beater.Sustained(0)-l.Sustained(0) >= 0.005 {
		ways = append(ways, "reloads less")
	}
	if farther := l.beater.Range - l.Range; farther > 0 {
		ways = append(ways, "+"+strconv.Itoa(farther)+" range")
	}
	if l.beater.Caps < l.Caps {
		ways = append(ways, "cheaper to fire")
	}
	if len(ways) == 0 {
		return "better against armour"
	}
	return strings.Join(ways, ", ")
}

func dominatedTable(lines []*line) *ui.Node {
	rows, count := ui.Group(), 0
	for _, l := range lines {
		if l.beater != nil {
			rows.Add(verdict.Row(ui.Text(book.MarkedName(l.Row)), ui.Group(ui.Tag("b", "", l.beater.Name), ui.Tag("small", "", l.advantages()))))
			count++
		}
	}
	table, body := verdict.Table("lab-words lab-dominated", "Never the best choice", "Weapon", "Beaten by")
	body.Add(rows)
	return ui.Div("",
		ui.El("p", "", ui.Figure("dominated", count)).Text(" of these "+ui.Count(len(lines), "weapon", "weapons")+" lose to another of the same skill that does the same job, "+
			"costs no more to buy or fire, reaches as far, and hits at least as hard through every suit of armour, reloading included."),
		ui.If(count > 0, table),
	).Static()
}

// priceChart plots the lasting weapons, and marks the best buys among them.
func priceChart(lines []*line, dr int, picked func(*line)) *ui.Node {
	var plotted []*line
	var gauges []*lab.Gauge
	for _, l := range lines {
		if lab.Lasting(l.Weapon) && l.Err == nil {
			plotted, gauges = append(plotted, l), append(gauges, l.Gauge)
		}
	}
	scatter := chart.Scatter{
		Title: "Best buys against DR " + strconv.Itoa(dr), Of: "Weapon", Mark: "Best buy",
		X: chart.Axis{Label: "Price in caps"}, Y: chart.Axis{Label: "Mean HP loss in a firing round"},
	}
	for i, best := range lab.BestBuys(gauges, dr) {
		g := gauges[i]
		scatter.Dots = append(scatter.Dots, chart.Dot{Name: book.MarkedName(g.Row), Point: chart.Point{X: float64(g.Cost), Y: g.Mean(dr)}, Marked: best})
	}
	if picked != nil {
		scatter.Picked = func(dot int) { picked(plotted[dot]) }
	}
	return ui.Group(scatter.Node(), ui.P("muted", "A named weapon outdoes everything that costs the same or less. Weapons that are used up, such as grenades, are left out."))
}
