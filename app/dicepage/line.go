package dicepage

import (
	"strconv"
	"strings"

	"wasteland/app/chart"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/dice"
	"wasteland/rules/odds"
)

// line is one of the expressions being compared.
type line struct {
	text  string
	valid bool
	// expr and dist are those of the last text that parsed, so that the chart
	// does not blink at the "2d6+" on the way to "2d6+1".
	expr     dice.Expr
	dist     odds.Dist
	tooHeavy bool
}

func newLine(text string) *line {
	l := new(line)
	l.set(text)
	return l
}

func (l *line) set(text string) {
	expr, err := dice.Parse(text)
	l.text, l.valid = text, err == nil
	switch {
	case strings.TrimSpace(text) == "":
		*l = line{text: text}
	case l.valid && expr.Notation() != l.expr.Notation():
		l.dist, err = expr.Odds()
		l.expr, l.tooHeavy = expr, err != nil
	case l.valid:
		l.expr = expr
	}
}

func (l *line) figures() *ui.Node {
	if !l.valid {
		return nil
	}
	var average *ui.Node
	if mean := l.dist.Mean(); !l.tooHeavy {
		caption, shown := "Mean", chart.Decimal(mean, 2)
		if l.expr.IsTest() {
			caption, shown = "Passes", chart.Chance(mean)
		}
		// Twelve places keep what is exact and drop the rounding noise.
		exact := strings.Replace(chart.Decimal(mean, 12), "−", "-", 1)
		average = figure(caption, ui.FigureText("mean", exact, shown))
	}
	return ui.Div("",
		ui.Div("odds-figures", average, figure("Min", end("min", l.expr.Min())), figure("Max", end("max", l.expr.Max())), rolling.Request{Dice: l.expr.String()}.Button("chip", ui.Text("Roll"))),
		ui.If(l.tooHeavy, ui.P("note", "No chart: "+dice.ErrTooHeavy.Error()+".")),
	).Static()
}

func end(field string, value int) *ui.Node {
	switch value {
	case dice.Unbounded:
		return ui.FigureText(field, "Infinity", "∞")
	case -dice.Unbounded:
		return ui.FigureText(field, "-Infinity", "−∞")
	}
	return ui.FigureText(field, strconv.Itoa(value), ui.Number(value))
}

func figure(caption string, value *ui.Node) *ui.Node {
	return ui.El("span", "", ui.Span("caption", caption+" "), value)
}
