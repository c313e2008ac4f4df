package chart

import "wasteland/app/ui"

// Bar is one row of a Ranking.
type Bar struct {
	Label string
	Value float64
	// Text is the value as it is shown.
	Text string
	// Series chooses its colour.
	Series int
}

// Ranking is a chart of named bars that lie flat, so that long names fit a phone.
type Ranking struct {
	Title string
	// Of heads the table's column of names, and Measure its column of values.
	Of, Measure string
	// Full is the value of a bar that fills the width. If 0, the longest does.
	Full float64
	Bars []Bar
}

// Node draws the ranking with its title and table.
func (r Ranking) Node() *ui.Node {
	const rowHeight, baseline, barTop, barHeight = 38, 14, 19, 11
	for _, bar := range r.Bars {
		r.Full = max(r.Full, bar.Value)
	}
	// Each bar is a drawing of its own, so that a long ranking can run over a page.
	bars := ui.Div("chart-ranking").Attr("role", "img").Label(r.Title + ". The table below has its figures.")
	rows := make([][]string, len(r.Bars))
	for i, bar := range r.Bars {
		share := 0.0
		if bar.Value > 0 {
			share = bar.Value / r.Full
		}
		strip := func(class string, share float64) *ui.Node {
			return ui.El("rect", class).Attr("y", coordinate(barTop)).Attr("height", coordinate(barHeight)).Attr("width", Across(share))
		}
		bars.Add(ui.El("svg", "",
			ui.Tag("text", "", bar.Label).Attr("y", coordinate(baseline)),
			ui.Tag("text", "chart-value", bar.Text).Attr("x", "100%").Attr("y", coordinate(baseline)),
			strip("chart-track", 1), strip("chart-bars "+SeriesClass(bar.Series), share),
		).Attr("width", "100%").Attr("height", coordinate(rowHeight)))
		rows[i] = []string{bar.Label, bar.Text}
	}
	return Frame(r.Title, bars.Static(), Table([]string{r.Of, r.Measure}, rows))
}
