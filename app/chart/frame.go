// Package chart draws SVG charts, each with a table of the same figures behind it.
//
// Places across a chart are percentages and places down it are pixels, so a
// chart fills any width while its text stays the size of the page's.
package chart

import (
	"math"
	"strconv"
	"strings"

	"wasteland/app/ui"
)

// Frame puts a title over a drawing, and folds its table away underneath.
func Frame(title string, drawing, table *ui.Node) *ui.Node {
	return frame(title, drawing, table, nil)
}

func frame(title string, drawing, table *ui.Node, unfolded *bool) *ui.Node {
	summary := ui.Tag("summary", "", "The figures, as a table")
	if unfolded != nil {
		summary.On("click", func(event ui.Event) { *unfolded = !event.Element.Get("parentElement").Get("open").Bool() })
	}
	return ui.El("figure", "chart",
		ui.Tag("figcaption", "caption", title),
		drawing,
		ui.El("details", "", summary, ui.Div("chart-table", table).Attr("tabindex", "0").Attr("role", "group").Label(title)),
	)
}

// Table makes a table whose rows are headed by their first cells.
func Table(headings []string, rows [][]string) *ui.Node {
	var html strings.Builder
	cell := func(open, text, end string) {
		html.WriteString(open)
		html.WriteString(ui.Escape(text))
		html.WriteString(end)
	}
	html.WriteString("<table><thead><tr>")
	for _, heading := range headings {
		cell(`<th scope="col">`, heading, "</th>")
	}
	html.WriteString("</tr></thead><tbody>")
	for _, row := range rows {
		cell(`<tr><th scope="row">`, row[0], "</th>")
		for _, text := range row[1:] {
			cell("<td>", text, "</td>")
		}
		html.WriteString("</tr>")
	}
	return ui.Raw(html.String() + "</tbody></table>")
}

// Colours is how many series can be told apart.
const Colours = 6

// SeriesClass gives an element the colour and dashes of a series, as --series and --dashes.
func SeriesClass(series int) string { return "series-" + strconv.Itoa(series%Colours+1) }

// Swatch is a sample of a series' line.
func Swatch(series int) *ui.Node {
	return ui.Raw(`<svg class="chart-swatch ` + SeriesClass(series) + `" width="28" height="12" aria-hidden="true"><path class="chart-line" d="M1 6H27"/></svg>`)
}

func legend(names []string, colour func(series int) int) *ui.Node {
	list := ui.El("ul", "chart-legend")
	for i, name := range names {
		list.Add(ui.El("li", "", Swatch(colour(i)), ui.Span("", name)))
	}
	return ui.If(len(names) > 1, list.Static())
}

// Decimal writes a number to at most that many places, with a true minus sign.
func Decimal(value float64, places int) string {
	text := strconv.FormatFloat(value, 'f', places, 64)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if text == "-0" {
		return "0"
	}
	return strings.Replace(text, "-", "−", 1)
}

// Chance writes a chance more finely than ui.Percent: "16.67%", "0.0077%". Only
// the impossible is 0%.
func Chance(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p < 1e-6:
		return "<0.0001%"
	case p < 1e-3:
		return Decimal(100*p, 4) + "%"
	case p > 0.9999 && p < 1:
		return ">99.99%"
	}
	return Decimal(100*p, 2) + "%"
}

// Short writes a number in the few characters that an axis has room for.
func Short(value float64) string {
	size := math.Abs(value)
	for _, unit := range [...]struct {
		from, worth float64
		suffix      string
	}{{1e12, 1e12, "T"}, {1e9, 1e9, "B"}, {1e6, 1e6, "M"}, {1e4, 1e3, "k"}} {
		if scaled := value / unit.worth; size >= unit.from && math.Abs(scaled*100-math.Round(scaled*100)) < 1e-9 {
			return Decimal(scaled, 2) + unit.suffix
		}
	}
	return Decimal(value, 4)
}

// RoundStep returns the least of 1, 2, 5, 10, 20… (or 0.1, 0.2…) that is at least size.
func RoundStep(size float64) float64 {
	if !(size > 0) {
		return 1
	}
	power := math.Pow10(int(math.Floor(math.Log10(size))))
	for _, multiple := range [...]float64{1, 2, 5} {
		if multiple*power >= size*(1-1e-9) {
			return multiple * power
		}
	}
	return 10 * power
}

// Ticks returns the multiples of step from low to high.
func Ticks(low, high, step float64) []float64 {
	const slack, most = 1e-9, 50
	var ticks []float64
	for first := math.Ceil(low/step - slack); len(ticks) < most && first+float64(len(ticks)) <= high/step+slack; {
		ticks = append(ticks, (first+float64(len(ticks)))*step)
	}
	return ticks
}

func coordinate(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
}

// Across writes a share of the chart's width, from 0 to 1, as an SVG length.
func Across(share float64) string { return coordinate(100*share) + "%" }
