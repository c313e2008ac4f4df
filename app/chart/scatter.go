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

// Scatter plots named points. Its X axis is logarithmic, as suits prices, and
// draws anything under 1 at 1.
type Scatter struct {
	Title string
	// Of heads the table's column of names, and Mark says what a mark means.
	Of, Mark string
	X, Y     Axis
	Dots     []Dot
	// Picked, if not nil, is given the dot nearest to a tap.
	Picked func(dot int)
}

const scatterHeight = 300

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
	step := s.Y.step(top, 5)
	v := viewport{left: math.Floor(lowest), right: highest + 0.1, top: step * math.Floor(top*1.05/step+1)}
	place := func(dot Dot) Point { return Point{v.across(decades(dot.X)), scatterHeight * (1 - dot.Y/v.top)} }

	svg := ui.El("svg", "").Attr("width", "100%").Attr("height", coordinate(scatterHeight)).Attr("role", "img").Label(s.Title + ". The table below has its figures.")
	for _, y := range Ticks(0, v.top, step) {
		at := coordinate(scatterHeight * (1 - y/v.top))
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

// labels names placed dots from the bottom up, to their left where a phone has
// room, and lifts each name clear of the one before.
func labels(dots []Dot) *ui.Node {
	const phoneWidth, letterWidth, lineHeight, gap = 270.0, 6.5, 14, 9
	slices.SortStableFunc(dots, func(a, b Dot) int { return cmp.Compare(b.Y, a.Y) })
	marks, names, ceiling := ui.Group(), ui.Group(), math.Inf(1)
	for _, dot := range dots {
		y, anchor, shift := min(dot.Y, ceiling-lineHeight), "end", -gap
		if dot.X*phoneWidth < letterWidth*float64(utf8.RuneCountInString(dot.Name)) {
			y, anchor, shift = min(dot.Y-lineHeight, y), "start", -gap/2
		}
		if ceiling = y; y < dot.Y {
			marks.Add(ui.El("line", "scatter-leader").Attr("x1", Across(dot.X)).Attr("x2", Across(dot.X)).Attr("y1", coordinate(dot.Y)).Attr("y2", coordinate(y)))
		}
		marks.Add(circle("chart-dot", "5", dot.Point))
		names.Add(ui.Tag("text", "scatter-label", dot.Name).Attr("x", Across(dot.X)).Attr("dx", coordinate(float64(shift))).Attr("y", coordinate(y+4)).Attr("text-anchor", anchor))
	}
	return ui.Group(marks, names)
}
