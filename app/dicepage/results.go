package dicepage

import (
	"slices"
	"strings"

	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

func (p *page) drawResults() *ui.Node {
	// Lines without odds keep their places in charted, and so the others keep their colours.
	var charted, series []chart.Distribution
	var names []string
	stale := false
	for i, l := range p.lines {
		charted = append(charted, chart.Distribution{Name: l.expr.String(), Dist: l.dist})
		if l.dist.Len() > 0 {
			series = append(series, charted[i])
			names, stale = append(names, l.expr.String()), stale || !l.valid
		}
	}
	if len(series) == 0 {
		return ui.P("odds-empty", "Type some dice above, such as 3d6 or 4d6kh3, to see their exact odds.")
	}
	total := series[0].Quantile(0.5)
	if p.total != nil {
		total = *p.total
	}
	choose := func(total int) { p.total = &total }
	return ui.Div("",
		p.drawReadings(),
		chart.Odds{Title: "Odds of " + strings.Join(names, ", "), Of: "Total", Reading: p.reading, Series: charted, Marker: &total, Picked: choose, Unfolded: &p.tableOpen}.Node(),
		ui.Div("odds-readout", ui.Stepper("Total", total, -dice.MaxValue, dice.MaxValue, choose), readout(series, total)),
		headToHead(series),
	).ClassIf(stale, "odds-stale")
}

func (p *page) drawReadings() *ui.Node {
	var options []ui.Option
	for _, reading := range chart.Readings {
		options = append(options, ui.Option{Value: slug(reading), Text: reading.String()})
	}
	return ui.Choices("Chance shown", slug(p.reading), options, func(chosen string) {
		p.reading = chart.Readings[slices.IndexFunc(options, func(o ui.Option) bool { return o.Value == chosen })]
		p.changed()
	})
}

func readout(series []chart.Distribution, total int) *ui.Node {
	headings := []string{"Dice"}
	for _, reading := range chart.Readings {
		headings = append(headings, reading.String()+" "+ui.Number(total))
	}
	var rows [][]string
	for _, s := range series {
		row := []string{s.Name}
		for _, reading := range chart.Readings {
			row = append(row, chart.Chance(reading.Of(s.Dist, total)))
		}
		rows = append(rows, row)
	}
	return chart.Table(headings, rows)
}

// headToHead says how often the first expression beats each of the others.
func headToHead(series []chart.Distribution) *ui.Node {
	var rows [][]string
	for _, rival := range series[1:] {
		under, equal, over := series[0].Versus(rival.Dist)
		rows = append(rows, []string{rival.Name, chart.Chance(over), chart.Chance(equal), chart.Chance(under)})
	}
	return ui.If(len(rows) > 0, ui.Div("odds-readout",
		ui.P("caption", series[0].Name+", head to head"),
		chart.Table([]string{"Against", "Higher", "Equal", "Lower"}, rows),
	))
}
