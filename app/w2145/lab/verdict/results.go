package verdict

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/lab"
)

// Measure is one line of a run's results.
type Measure struct {
	Field, Label string
	Of           func(*lab.Tally) lab.Estimate
	// Chance tells a share of the fights from a mean.
	Chance bool
}

func ending(e lab.Ending) func(*lab.Tally) lab.Estimate {
	return func(t *lab.Tally) lab.Estimate { return t.Chance(e) }
}

// Measures lists the lines of a run's results.
func Measures() []Measure {
	return []Measure{
		{"win", "Party wins", ending(lab.Win), true},
		{"death", "Someone dies", (*lab.Tally).Death, true},
		{"wipe", "Wiped out", ending(lab.Wipe), true},
		{"retreat", "Party flees", ending(lab.Retreat), true},
		{"stalemate", "Stalemate", ending(lab.Stalemate), true},
		{"rounds", "Rounds", (*lab.Tally).Rounds, false},
		{"ammo", "Ammunition used", (*lab.Tally).Ammo, false},
		{"ammo-caps", "Caps on ammunition", (*lab.Tally).AmmoCaps, false},
		{"stims", "Stims used", (*lab.Tally).Stims, false},
		{"stim-caps", "Caps on stims", (*lab.Tally).StimCaps, false},
	}
}

// Text writes a value of the measure.
func (m Measure) Text(value float64) string {
	if m.Chance {
		return Points(value)
	}
	return Fixed(value, 2)
}

// Span writes a confidence interval of the measure.
func (m Measure) Span(e lab.Estimate) string {
	if m.Chance {
		return Fixed(100*e.Low, 1) + "–" + m.Text(e.High)
	}
	return m.Text(e.Low) + "–" + m.Text(e.High)
}

func endingName(e lab.Ending) string { return [...]string{"win", "retreat", "stalemate", "wipe"}[e] }

// Headline is the grade, the two chances that matter most, and a bar of the endings.
func Headline(t *lab.Tally) *ui.Node {
	bar := ui.El("svg", "lab-endings").Attr("width", "100%").Attr("height", "14").Attr("aria-hidden", "true")
	if t.Fights == 0 {
		return ui.Div("lab-headline", ui.P("lab-grade", "Simulated verdict"), ui.P("lab-summary", Summary(t)), bar, ui.P("lab-key", "No fights played yet")).Static()
	}
	key, left := ui.El("p", "lab-key"), 0.0
	for e := range lab.Wipe + 1 {
		if share := t.Chance(e).Value; share > 0 {
			bar.Add(ui.El("rect", "lab-"+endingName(e)).Attr("x", chart.Across(left)).Attr("width", chart.Across(share)).Attr("height", "14"))
			key.Add(ui.Span("lab-"+endingName(e), endingName(e)+" "+ui.Percent(share)), ui.Text(" "))
			left += share
		}
	}
	wins, death := t.Chance(lab.Win), t.Death()
	return ui.Div("lab-headline",
		ui.Div("spread", Badge(t.Grade()), ui.El("span", "lab-margin").Text("±"+Points(max(wins.Margin(), death.Margin()))+" in ").
			Add(ui.FigureText("fights", strconv.Itoa(t.Fights), Thousands(t.Fights))).Text(" fights")),
		ui.El("p", "lab-summary").Text("Wins ").Add(Exact("win", wins.Value, ui.Percent(wins.Value))).
			Text(", someone dies ").Add(Exact("death", death.Value, ui.Percent(death.Value))),
		bar, key,
	).Static()
}

// Table starts a table of figures, whose rows go in the body that it also returns.
func Table(class, caption string, headings ...string) (table, body *ui.Node) {
	head, body := ui.El("tr", ""), ui.El("tbody", "")
	for _, heading := range headings {
		head.Add(ui.Tag("th", "", heading).Attr("scope", "col"))
	}
	return ui.El("table", "lab-table "+class, ui.Tag("caption", "caption", caption), ui.El("thead", "", head), body).Static(), body
}

// Row is a row of a Table.
func Row(heading *ui.Node, cells ...*ui.Node) *ui.Node {
	row := ui.El("tr", "", ui.El("th", "", heading).Attr("scope", "row"))
	for _, cell := range cells {
		row.Add(ui.El("td", "", cell))
	}
	return row
}

// Results draws all that a run has found. Its owner keeps it between drawings.
type Results struct {
	Env    *book.Env
	Run    *lab.Run
	Replay Replayer

	number int
}

// Figures draws the chances and the means.
func (r *Results) Figures() *ui.Node {
	t := &r.Run.Tally
	if t.Fights == 0 {
		return nil
	}
	table, body := Table("", "Over "+Thousands(t.Fights)+" simulated fights", "Measure", "Result", "95% interval")
	for _, m := range Measures() {
		e := m.Of(t)
		text := m.Text(e.Value)
		if m.Chance && e.Value > 0 && e.Value < 0.0005 {
			text = "<0.1%"
		} else if m.Chance && e.Value < 1 && e.Value >= 0.9995 {
			text = ">99.9%"
		}
		body.Add(Row(ui.Text(m.Label), Exact(m.Field, e.Value, text), ui.Span("muted", m.Span(e))))
	}
	return ui.Div("stack", ui.If(t.Chance(lab.Stalemate).Value >= 0.01, ui.P("note warn",
		ui.Percent(t.Chance(lab.Stalemate).Value)+" of these fights are stalemates: neither side can get through the other's DR, or both still stand after "+
			strconv.Itoa(combat.RoundLimit)+" rounds.")), table)
}

// Extras draws the replays and the chart, which wait until the figures have stopped moving.
func (r *Results) Extras() *ui.Node {
	t := &r.Run.Tally
	if t.Fights == 0 {
		return nil
	}
	return ui.Div("stack", r.replays(t), chart.Odds{Title: "How long the fight lasts", Of: "Rounds", Series: []chart.Distribution{{Name: "Rounds", Dist: t.Length()}}}.Node())
}

// Risks draws what becomes of each character.
func (r *Results) Risks() *ui.Node {
	t := &r.Run.Tally
	table, body := Table("", "Each character's risk", "Who", "Dies", "Ends up down")
	sorted := slices.SortedStableFunc(slices.Values(t.Risks), func(a, b lab.Risk) int { return cmp.Compare(a.Label, b.Label) })
	for _, risk := range sorted {
		cell := func(field string, count int) *ui.Node {
			e := lab.Share(count, risk.Fights)
			return ui.Group(Exact(field, e.Value, Points(e.Value)), ui.Span("lab-margin", " ±"+Fixed(100*e.Margin(), 1)))
		}
		body.Add(Row(ui.Text(risk.Label), cell("dies", risk.Dead), cell("down", risk.Down)))
	}
	return table
}

func (r *Results) replays(t *lab.Tally) *ui.Node {
	if r.Replay == nil {
		return nil
	}
	open := func(number int) {
		scenario := r.Run.Scenario()
		start, dice := scenario.Deal(number)
		r.Replay(r.Env, "Simulated fight "+Thousands(number), start, scenario.Tactics, *dice)
	}
	examples := ui.Div("row")
	offer := func(name string, count lab.Count) {
		if count.Fights > 0 {
			examples.Add(ui.Button("small", "A "+name, func() { open(count.First) }))
		}
	}
	offer("death", t.Deaths)
	for e, count := range t.Endings {
		offer(endingName(lab.Ending(e)), count)
	}
	r.number = min(max(r.number, 1), t.Fights)
	return ui.Div("stack no-print", ui.P("caption", "Replay one in the tracker"), examples,
		ui.Div("lab-inline",
			ui.Field("Or fight number", ui.NumberInput(r.number, 1, t.Fights, func(number int) { r.number = number })),
			ui.Button("", "Replay", func() { open(r.number) }),
		))
}
