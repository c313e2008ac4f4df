// Package dicepage charts the exact odds of up to four expressions.
package dicepage

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/chart"
	"wasteland/app/diceinput"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

// Part registers the page's widget.
func Part() book.Part {
	return book.Part{Widgets: map[string]book.Widget{"dice-odds": book.Simple(newPage)}}
}

const mostCompared = 4

// Address is the path of the page that charts these expressions.
func Address(expressions ...string) string {
	var query []string
	for _, text := range expressions {
		query = append(query, "q="+url.QueryEscape(text))
	}
	return "/dice/?" + strings.Join(query, "&")
}

type page struct {
	env     *book.Env
	lines   []*line
	reading chart.Reading
	// total is the one whose chances are read out, once the user has chosen it.
	total     *int
	tableOpen bool
}

func newPage(env *book.Env) ui.View {
	p := &page{env: env}
	if !ui.Live {
		// The address is unknown until the page is live, and any chart might be the wrong one.
		p.show("")
		return p
	}
	asked := env.QueryAll("q")
	for i, text := range asked {
		asked[i] = restorePluses(text)
	}
	if len(asked) == 0 {
		asked = []string{"2d6"}
	}
	p.show(asked...)
	for _, reading := range chart.Readings {
		if env.Query("chance") == slug(reading) {
			p.reading = reading
		}
	}
	return p
}

// restorePluses reads a hand-typed ?q=2d6+1, whose plus a query turns into a space.
func restorePluses(text string) string {
	withPluses := strings.ReplaceAll(text, " ", "+")
	if _, err := dice.Parse(text); err != nil {
		if _, err := dice.Parse(withPluses); err == nil {
			return withPluses
		}
	}
	return text
}

func slug(reading chart.Reading) string {
	return strings.ReplaceAll(strings.ToLower(reading.String()), " ", "-")
}

func (p *page) show(texts ...string) {
	p.lines, p.total = nil, nil
	for _, text := range texts[:min(len(texts), mostCompared)] {
		p.lines = append(p.lines, newLine(text))
	}
}

func (p *page) address() string {
	var texts []string
	for _, l := range p.lines {
		texts = append(texts, l.text)
	}
	if p.reading == chart.Exactly {
		return Address(texts...)
	}
	return Address(texts...) + "&chance=" + slug(p.reading)
}

func (p *page) changed() { p.env.Replace(p.address()) }

func (p *page) Render() *ui.Node {
	lines := ui.Div("odds-lines")
	for i := range p.lines {
		lines.Add(p.drawLine(i))
	}
	return ui.Div("odds",
		lines,
		ui.Div("odds-results", p.drawResults()),
		ui.Div("odds-actions",
			ui.IconTextButton("", "plus", "Compare another", p.addLine).Flag("disabled", len(p.lines) == mostCompared),
			ui.Button("quiet", "Copy link", func() { p.env.Copy("The link", p.env.Address(p.address())) }),
		),
	)
}

func (p *page) addLine() {
	p.lines = append(p.lines, newLine(""))
	p.changed()
	ui.AfterFrame(func() { browser.First(".odds-line:last-child input").Call("focus") })
}

func (p *page) drawLine(i int) *ui.Node {
	l, several := p.lines[i], len(p.lines) > 1
	label := "Dice"
	if several {
		label += " " + strconv.Itoa(i+1)
	}
	retype := func(text string) {
		l.set(text)
		p.changed()
	}
	return ui.Div("odds-line",
		ui.Div("odds-entry",
			ui.If(several, chart.Swatch(i)),
			diceinput.Input(label, l.text, retype),
			ui.If(several, ui.IconButton("close", "Remove "+label, func() {
				p.lines = slices.Delete(p.lines, i, i+1)
				p.changed()
			})),
		),
		diceinput.Explain(l.text, retype),
		l.figures(),
	)
}
