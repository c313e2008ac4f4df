package chart

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"wasteland/app/ui"
)

// Point is one value of a series.
type Point struct{ X, Y float64 }

// Series is one set of bars, or one line. Its points run from left to right.
type Series struct {
	Name   string
	Points []Point
}

// Axis labels one direction of a Plot.
type Axis struct {
	Label string
	// Format writes a value. It is Short if nil.
	Format func(float64) string
	// Whole keeps ticks off fractions.
	Whole bool
	// Step, if not 0, makes ticks fall on its doubles: 6 gives 6, 12 or 24 hours.
	Step float64
}

// Level is a labelled rule across a Plot.
type Level struct {
	Y     float64
	Label string
}

func (a Axis) format(value float64) string {
	if a.Format == nil {
		return Short(value)
	}
	return a.Format(value)
}

func (a Axis) step(span float64, ticks int) float64 {
	if step := a.Step; step > 0 {
		for step*float64(ticks) < span {
			step *= 2
		}
		return step
	}
	if a.Whole {
		return RoundStep(max(1, span/float64(ticks)))
	}
	return RoundStep(span / float64(ticks))
}

// Style is how a Plot draws its series.
type Style int

// The styles.
const (
	Bars Style = iota
	Lines
)

// Plot is a chart with two number axes. Its Y axis always includes zero.
type Plot struct {
	Title  string
	X, Y   Axis
	Style  Style
	Series []Series
	// Levels are always in view.
	Levels []Level
	// Marker, if not nil, is an X to draw a rule at.
	Marker      *float64
	MarkerLabel string
	// Picked, if not nil, is given the X of a tap.
	Picked func(x float64)
	// Table stands in for the usual one, which has a column for each series.
	Table *ui.Node

	colours  []int
	unfolded *bool
}

func (p Plot) colour(series int) int {
	if p.colours == nil {
		return series
	}
	return p.colours[series]
}

const plotHeight = 190

// Node draws the plot with its title, legend and table.
func (p Plot) Node() *ui.Node {
	names := make([]string, len(p.Series))
	for i, series := range p.Series {
		names[i] = series.Name
	}
	xs := p.xs()
	if p.Table == nil {
		p.Table = p.table(names, xs)
	}
	view := p.viewport(xs)
	area := ui.Div("chart-area", p.svg(view)).ClassIf(p.Picked != nil, "pickable")
	if p.Picked != nil {
		area.On("click", func(event ui.Event) {
			box := event.Element.Call("getBoundingClientRect")
			share := (event.Native.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
			p.Picked(view.left + min(max(share, 0), 1)*(view.right-view.left))
		})
	}
	return frame(p.Title, ui.Div("", legend(names, p.colour), ui.P("chart-axis", p.Y.Label), area, ui.P("chart-axis across", p.X.Label)), p.Table, p.unfolded)
}

func (p Plot) xs() []float64 {
	var xs []float64
	for _, series := range p.Series {
		for _, point := range series.Points {
			xs = append(xs, point.X)
		}
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

func (p Plot) table(names []string, xs []float64) *ui.Node {
	rows := make([][]string, len(xs))
	for i, x := range xs {
		rows[i] = make([]string, 1+len(names))
		rows[i][0] = p.X.format(x)
	}
	for column, series := range p.Series {
		for _, point := range series.Points {
			row, _ := slices.BinarySearch(xs, point.X)
			rows[row][1+column] = p.Y.format(point.Y)
		}
	}
	return Table(append([]string{p.X.Label}, names...), rows)
}

// viewport is the stretch of values that a plot shows.
type viewport struct {
	left, right, bottom, top float64
	// pitch is the least distance between two Xs.
	pitch, yStep float64
}

func (v viewport) across(x float64) float64 { return (x - v.left) / (v.right - v.left) }
func (v viewport) down(y float64) float64   { return plotHeight * (v.top - y) / (v.top - v.bottom) }

func (p Plot) viewport(xs []float64) viewport {
	v := viewport{pitch: 1}
	for i := 1; i < len(xs); i++ {
		if gap := xs[i] - xs[i-1]; i == 1 || gap < v.pitch {
			v.pitch = gap
		}
	}
	if len(xs) > 0 {
		v.left, v.right = xs[0], xs[len(xs)-1]
	}
	// One or two bars are given room around them, so as not to fill the chart.
	margin := v.pitch * max(0.5, (3-(v.right-v.left)/v.pitch)/2)
	v.left, v.right = v.left-margin, v.right+margin
	for _, series := range p.Series {
		for _, point := range series.Points {
			v.bottom, v.top = min(v.bottom, point.Y), max(v.top, point.Y)
		}
	}
	for _, level := range p.Levels {
		v.bottom, v.top = min(v.bottom, level.Y), max(v.top, level.Y)
	}
	const slack = 1e-9
	v.yStep = p.Y.step(v.top-v.bottom, 5)
	v.bottom = math.Floor(v.bottom/v.yStep+slack) * v.yStep
	v.top = max(math.Ceil(v.top/v.yStep-slack)*v.yStep, v.bottom+v.yStep)
	return v
}

func (p Plot) svg(v viewport) *ui.Node {
	svg := ui.El("svg", "").Attr("width", "100%").Attr("height", coordinate(plotHeight)).Attr("role", "img").Label(p.Title + ". The table below has its figures.")
	for _, y := range Ticks(v.bottom, v.top, v.yStep) {
		at := coordinate(v.down(y))
		svg.Add(
			ui.El("line", "chart-grid").ClassIf(y == 0, "zero").Attr("x2", "100%").Attr("y1", at).Attr("y2", at),
			ui.Tag("text", "chart-tick up", p.Y.format(y)).Attr("x", "-6").Attr("y", at),
		)
	}
	for _, x := range p.xTicks(v) {
		svg.Add(ui.Tag("text", "chart-tick", p.X.format(x)).Attr("x", Across(v.across(x))).Attr("y", coordinate(plotHeight+18)))
	}
	// Paths take no percentages, so they are drawn on a sheet that is stretched across.
	sheet := ui.El("svg", "").Attr("viewBox", "0 0 1000 "+coordinate(plotHeight)).Attr("preserveAspectRatio", "none")
	svg.Add(sheet)
	for i, series := range p.Series {
		if p.Style == Bars {
			sheet.Add(ui.El("path", "chart-bars "+SeriesClass(p.colour(i))).Attr("d", v.bars(series.Points, i, len(p.Series))))
			continue
		}
		sheet.Add(ui.El("path", "chart-line "+SeriesClass(p.colour(i))).Attr("d", v.line(series.Points)))
		const roomForDots = 30
		if (v.right-v.left)/v.pitch <= roomForDots {
			for _, point := range series.Points {
				svg.Add(ui.El("circle", "chart-dot "+SeriesClass(p.colour(i))).Attr("r", "3").Attr("cx", Across(v.across(point.X))).Attr("cy", coordinate(v.down(point.Y))))
			}
		}
	}
	for _, level := range p.Levels {
		at := coordinate(v.down(level.Y))
		svg.Add(
			ui.El("line", "chart-level").Attr("x2", "100%").Attr("y1", at).Attr("y2", at),
			ui.Tag("text", "chart-level-name", level.Label).Attr("x", "4").Attr("y", at).Attr("dy", "-5"),
		)
	}
	if p.Marker != nil && v.left <= *p.Marker && *p.Marker <= v.right {
		at := Across(v.across(*p.Marker))
		svg.Add(ui.El("line", "chart-marker").Attr("x1", at).Attr("x2", at).Attr("y1", "-4").Attr("y2", coordinate(plotHeight+4)))
		label := ui.Tag("text", "chart-marker-name", p.MarkerLabel).Attr("x", at).Attr("y", "4").Attr("dx", "6")
		if v.across(*p.Marker) > 0.6 {
			label.Attr("dx", "-6").Attr("text-anchor", "end")
		}
		svg.Add(ui.If(p.MarkerLabel != "", label))
	}
	return svg.Static()
}

// xTicks gives as many ticks as have room on a phone, and none beyond the data.
func (p Plot) xTicks(v viewport) []float64 {
	const characters = 40
	margin := v.pitch * max(0, (4-(v.right-v.left)/v.pitch)/2+0.25)
	for count := 12; ; count-- {
		ticks, widest := Ticks(v.left+margin, v.right-margin, p.X.step(v.right-v.left, count)), 0
		for _, x := range ticks {
			widest = max(widest, utf8.RuneCountInString(p.X.format(x)))
		}
		if len(ticks)*(widest+1) <= characters || count == 2 {
			return ticks
		}
	}
}

func (v viewport) bars(points []Point, series, of int) string {
	const filled = 0.84
	width := v.pitch * filled / float64(of)
	var path strings.Builder
	for _, point := range points {
		if point.Y != 0 {
			left := point.X - v.pitch*filled/2 + float64(series)*width
			ground := coordinate(v.down(0))
			path.WriteString("M" + coordinate(1000*v.across(left)) + " " + ground + "V" + coordinate(v.down(point.Y)) +
				"H" + coordinate(1000*v.across(left+width)) + "V" + ground + "Z")
		}
	}
	return path.String()
}

func (v viewport) line(points []Point) string {
	var path strings.Builder
	move := "M"
	for _, point := range points {
		path.WriteString(move + coordinate(1000*v.across(point.X)) + " " + coordinate(v.down(point.Y)))
		move = "L"
	}
	return path.String()
}
