package chart

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"wasteland/app/ui"
)

// Dot is one named point of a Scatter. A marked one is larger, and labelled.
type Dot struct {
	Name string
	Point
	Marked bool
}

// Scatter plots named points that crowd toward zero, as prices and damage do.
// Its X axis is logarithmic, and draws anything under 1 at 1; its Y axis goes
// by square roots.
type Scatter struct {
	Title string
	// Of heads the table's column of names, and Mark says what a mark means.
	Of, Mark string
	X, Y     Axis
	Dots     []Dot
	// Picked, if not nil, is given the dot nearest to a tap.
	Picked func(dot int)
}

const scatterHeight = 340

// Node draws the scatter plot with its title and table.
func (s Scatter) Node() *ui.Node {
	if len(s.Dots) == 0 {
		return nil
	}
	lowest, highest, top := math.Inf(1), 0.0, 0.0
	rows := make([][]string, len(s.Dots))
	for i, dot := range s.Dots {
		lowest, highest, top = min(lowest, decades(dot.X)), max(highest, decades(dot.X)), max(top, dot.Y)
		rows[i] = []string{dot.Name, s.X.format(dot.X), Decimal(dot.Y, 2), ""}
		if dot.Marked {
			rows[i][3] = "yes"
		}
	}
	v := viewport{left: math.Floor(lowest), right: highest + 0.1, top: RoundStep(top * 1.02)}
	down := func(y float64) float64 { return scatterHeight * (1 - math.Sqrt(max(y, 0)/v.top)) }
	place := func(dot Dot) Point { return Point{v.across(decades(dot.X)), down(dot.Y)} }

	svg := ui.El("svg", "").Attr("width", "100%").Attr("height", coordinate(scatterHeight)).Attr("role", "img").Label(s.Title + ". The table below has its figures.")
	for y := 0.0; y <= v.top; y = RoundStep(max(y*1.5, v.top/100)) {
		at := coordinate(down(y))
		svg.Add(ui.El("line", "chart-grid").ClassIf(y == 0, "zero").Attr("x2", "100%").Attr("y1", at).Attr("y2", at),
			ui.Tag("text", "chart-tick up", s.Y.format(y)).Attr("x", "-6").Attr("y", at))
	}
	for _, power := range Ticks(v.left, v.right, 1) {
		at := Across(v.across(power))
		svg.Add(ui.El("line", "chart-grid").Attr("x1", at).Attr("x2", at).Attr("y2", coordinate(scatterHeight)),
			ui.Tag("text", "chart-tick", s.X.format(math.Pow10(int(power)))).Attr("x", at).Attr("y", coordinate(scatterHeight+18)))
	}
	var marked []Dot
	for _, dot := range s.Dots {
		if dot.Point = place(dot); dot.Marked {
			marked = append(marked, dot)
		} else {
			svg.Add(circle("scatter-dot", "3.5", dot.Point))
		}
	}
	area := ui.Div("chart-area scatter series-1", svg.Add(labels(marked)).Static())
	if s.Picked != nil {
		area.Class("pickable").On("click", func(event ui.Event) {
			box := event.Element.Call("getBoundingClientRect")
			x, y := event.Native.Get("clientX").Float()-box.Get("left").Float(), event.Native.Get("clientY").Float()-box.Get("top").Float()
			nearest, least, width := 0, math.Inf(1), box.Get("width").Float()
			for i, dot := range s.Dots {
				if at := place(dot); math.Hypot(at.X*width-x, at.Y-y) < least {
					nearest, least = i, math.Hypot(at.X*width-x, at.Y-y)
				}
			}
			s.Picked(nearest)
		})
	}
	return Frame(s.Title, ui.Div("", ui.P("chart-axis", s.Y.Label), area, ui.P("chart-axis across", s.X.Label)), Table([]string{s.Of, s.X.Label, s.Y.Label, s.Mark}, rows))
}

func decades(x float64) float64 { return math.Log10(max(x, 1)) }

func circle(class, radius string, at Point) *ui.Node {
	return ui.El("circle", class).Attr("r", radius).Attr("cx", Across(at.X)).Attr("cy", coordinate(at.Y))
}

// labels names placed dots from the bottom up, and lifts each name clear of the
// one before. A name ends at its dot, or starts at the axis if a phone has no
// room for that.
func labels(dots []Dot) *ui.Node {
	const phoneWidth, letterWidth, lineHeight, gap = 280.0, 5.8, 15, 8
	slices.SortStableFunc(dots, func(a, b Dot) int { return cmp.Compare(b.Y, a.Y) })
	marks, names, ceiling := ui.Group(), ui.Group(), math.Inf(1)
	for _, dot := range dots {
		y, x, anchor, shift := min(dot.Y, ceiling-lineHeight), dot.X, "end", -gap
		if dot.X*phoneWidth < gap+letterWidth*float64(utf8.RuneCountInString(dot.Name)) {
			y, x, anchor, shift = min(dot.Y-lineHeight, y), 0, "start", 0
		}
		if ceiling = y; y < dot.Y {
			marks.Add(ui.El("line", "scatter-leader").Attr("x1", Across(dot.X)).Attr("x2", Across(dot.X)).Attr("y1", coordinate(dot.Y)).Attr("y2", coordinate(y)))
		}
		marks.Add(circle("chart-dot", "5", dot.Point))
		names.Add(ui.Tag("text", "scatter-label", dot.Name).Attr("x", Across(x)).Attr("dx", coordinate(float64(shift))).Attr("y", coordinate(y+4)).Attr("text-anchor", anchor))
	}
	return ui.Group(marks, names)
}
