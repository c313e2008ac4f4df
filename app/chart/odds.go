package chart

import (
	"math"
	"slices"

	"wasteland/app/ui"
	"wasteland/rules/odds"
)

// Reading is a way to read a distribution.
type Reading int

// The readings.
const (
	Exactly Reading = iota
	AtLeast
	AtMost
)

// Readings lists them all.
var Readings = [...]Reading{Exactly, AtLeast, AtMost}

func (r Reading) String() string { return [...]string{"Exactly", "At least", "At most"}[r] }

// Of gives the chance that the reading takes from one total.
func (r Reading) Of(dist odds.Dist, total int) float64 {
	switch r {
	case AtLeast:
		return dist.AtLeast(total)
	case AtMost:
		return dist.AtMost(total)
	default:
		return dist.P(total)
	}
}

// Distribution is one series of an Odds chart. An empty one is left out, with its colour.
type Distribution struct {
	Name string
	odds.Dist
}

// Odds charts one or more distributions. It leaves out long faint tails, and
// groups totals that are too many to show singly.
type Odds struct {
	Title string
	// Of names the totals, such as "HP lost".
	Of      string
	Reading Reading
	Series  []Distribution
	// Marker, if not nil, is a total to draw a rule at.
	Marker *int
	// Picked, if not nil, is given the total that was tapped.
	Picked func(total int)
	// Unfolded, if not nil, follows the table's fold, and a long table is then
	// drawn only while it is open. That suits a chart redrawn at each key.
	Unfolded *bool
}

// Limits on what an Odds chart shows singly.
const (
	mostGroups = 150
	shortTable = 24
	// A distribution with more values than wholeUpTo loses faintTail from each end.
	wholeUpTo = 60
	faintTail = 1e-4
)

// groups divides totals into count equal stretches.
type groups struct {
	low, width, count int
	// pitch is the step between possible totals: 10 for 3d6×10.
	pitch int
}

func (g groups) first(i int) int { return g.low + i*g.width }
func (g groups) last(i int) int  { return g.first(i+1) - g.pitch }

func groupTotals(series []Distribution) groups {
	low, high, pitch := math.MaxInt, math.MinInt, 0
	for _, s := range series {
		from, to := s.Min(), s.Max()
		if s.Len() > wholeUpTo {
			from, to = s.Quantile(faintTail), s.Quantile(1-faintTail)
		}
		// A tail that is short beside the rest, such as that of 3d20, is worth showing.
		if short := (to - from) / 4; from-s.Min() <= short && s.Max()-to <= short {
			from, to = s.Min(), s.Max()
		} else if from-s.Min() <= short {
			from = s.Min()
		}
		low, high = min(low, from), max(high, to)
		for total := range s.All() {
			if pitch = commonFactor(pitch, total-series[0].Min()); pitch == 1 {
				break
			}
		}
	}
	g := groups{low: low, pitch: max(pitch, 1)}
	g.width = g.pitch * int(RoundStep(max(1, float64((high-low)/g.pitch+1)/mostGroups)))
	if g.width > g.pitch && g.pitch == 1 {
		// Groups run 1–10, 11–20, as dice are read.
		g.low -= ((low-1)%g.width + g.width) % g.width
	}
	g.count = (high-g.low)/g.width + 1
	return g
}

func commonFactor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// chances reads a distribution in every way, for each group: the chance of a
// total within it, of its first total or more, and of its last or less.
func (g groups) chances(dist odds.Dist) [len(Readings)][]float64 {
	within, atLeast, atMost := make([]float64, g.count), make([]float64, g.count), make([]float64, g.count)
	var below, above float64
	for total, p := range dist.All() {
		switch {
		case total < g.low:
			below += p
		case total >= g.first(g.count):
			above += p
		default:
			within[(total-g.low)/g.width] += p
		}
	}
	for i, p := range within {
		below += p
		above += within[g.count-1-i]
		atMost[i], atLeast[g.count-1-i] = below, above
	}
	const nearlySure = 1 - 1e-12
	for i := range within {
		atMost[i], atLeast[i] = min(atMost[i], nearlySure), min(atLeast[i], nearlySure)
		if g.last(i) >= dist.Max() {
			atMost[i] = 1
		}
		if g.first(i) <= dist.Min() {
			atLeast[i] = 1
		}
	}
	return [...][]float64{within, atLeast, atMost}
}

// Node draws the chart with its title, legend and table.
func (o Odds) Node() *ui.Node {
	var colours []int
	given := o.Series
	o.Series = nil
	for i, s := range given {
		if s.Len() > 0 {
			o.Series, colours = append(o.Series, s), append(colours, i)
		}
	}
	if len(o.Series) == 0 {
		return nil
	}
	g := groupTotals(o.Series)
	plot := Plot{
		Title:   o.Title,
		colours: colours,
		X:       Axis{Label: o.Of, Whole: true},
		Y:       Axis{Label: [...]string{"Chance of exactly this", "Chance of at least this", "Chance of at most this"}[o.Reading], Format: Chance},
	}
	if g.width > g.pitch {
		plot.X.Label += ", in groups of " + ui.Number(g.width)
	}
	const roomForBars = 24
	if len(o.Series) > 1 && (o.Reading != Exactly || g.count*len(o.Series) > roomForBars) {
		plot.Style = Lines
	}
	var headings []string
	var columns [][]float64
	for _, s := range o.Series {
		chances := g.chances(s.Dist)
		plot.Series = append(plot.Series, Series{s.Name, o.points(g, chances[o.Reading], s.Dist)})
		headings, columns = append(headings, s.Name), append(columns, chances[o.Reading])
		if len(o.Series) == 1 {
			headings, columns = []string{Exactly.String(), AtLeast.String(), AtMost.String()}, chances[:]
		}
	}
	var rows [][]string
	if o.Unfolded == nil || *o.Unfolded || g.count <= shortTable {
		rows = o.rows(g, columns)
	}
	plot.Table, plot.unfolded = Table(append([]string{o.Of}, headings...), rows), o.Unfolded
	if o.Marker != nil {
		plot.Marker, plot.MarkerLabel = new(float64(*o.Marker)), ui.Number(*o.Marker)
		if len(o.Series) == 1 {
			plot.MarkerLabel += ": " + Chance(o.Reading.Of(o.Series[0].Dist, *o.Marker))
		}
	}
	if o.Picked != nil {
		plot.Picked = func(x float64) {
			total := g.low + g.pitch*int(math.Round((x-float64(g.low))/float64(g.pitch)))
			o.Picked(min(max(total, g.low), g.last(g.count-1)))
		}
	}
	return plot.Node()
}

func (o Odds) points(g groups, chances []float64, dist odds.Dist) []Point {
	var points []Point
	for i, p := range chances {
		if o.Reading != Exactly || g.last(i) >= dist.Min() && g.first(i) <= dist.Max() {
			points = append(points, Point{float64(g.first(i)+g.last(i)) / 2, p})
		}
	}
	return points
}

func (o Odds) rows(g groups, columns [][]float64) [][]string {
	var rows [][]string
	for i := range g.count {
		label := ui.Number(g.first(i))
		if g.width > g.pitch {
			label += " to " + ui.Number(g.last(i))
		} else if !slices.ContainsFunc(o.Series, func(s Distribution) bool { return s.P(g.first(i)) > 0 }) {
			continue
		}
		row := []string{label}
		for _, column := range columns {
			row = append(row, Chance(column[i]))
		}
		rows = append(rows, row)
	}
	return rows
}
