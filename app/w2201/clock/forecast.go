package clock

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// lookAhead is the least that a forecast shows, however short the plan.
const lookAhead = 3 * w2201.Day

// outlook is a plan's forecast, beside the same with other medical care.
type outlook struct {
	d     *w2201.Data
	party w2201.Party
	// hours is the plan's own length; plan and other run on to the look-ahead.
	hours            int
	plan, other      w2201.Plan
	likely, compared w2201.Forecast
}

func newOutlook(d *w2201.Data, party w2201.Party, plan w2201.Plan) outlook {
	o := outlook{d: d, party: party, hours: plan.Hours, plan: plan}
	o.plan.Hours = max(plan.Hours, lookAhead)
	o.other = party.OtherCare(d, o.plan)
	o.likely, o.compared = party.Forecast(d, o.plan), party.Forecast(d, o.other)
	return o
}

func (o outlook) draw() *ui.Node {
	fates := ui.El("ul", "fates plain")
	for who := range o.party {
		fates.Add(o.fate(who))
	}
	return ui.Div("stack", fates.Static(), o.chart(), ui.P("muted assumed", o.assumption()+" ").Add(game.Stamp("medic")))
}

func (o outlook) fate(who int) *ui.Node {
	c, after := &o.party[who], &o.likely.After[who]
	life := o.likely.Life[who][o.hours]
	story, otherStory := o.story(o.likely, who), o.story(o.compared, who)
	untroubled := len(c.Wounds) == 0 && slices.Min(o.likely.Life[who]) == slices.Max(o.likely.Life[who])
	otherwise := "With no medic: "
	if !o.other.Untended {
		otherwise = "With a Medic " + strconv.Itoa(o.other.Visitor) + ": "
	}
	return ui.El("li", "fate",
		ui.Div("spread",
			ui.El("strong", "", chart.Swatch(who), ui.Text(" "+c.Name)),
			ui.El("span", "fate-life", ui.FigureText("life-now", strconv.Itoa(c.Life), ui.Number(c.Life)), ui.Text(" → "), ui.FigureText("life-then", strconv.Itoa(life), ui.Number(life))),
		),
		ui.If(game.Hurts(o.d, c) != "", ui.P("muted", "Now: "+game.Hurts(o.d, c)+".")),
		ui.If(c.State(o.d) != w2201.Dead && !untroubled, ui.P("", game.Capital(story))),
		ui.If(story != otherStory, ui.P("muted", otherwise+otherStory)),
	).ClassIf(after.State(o.d) > w2201.Conscious, "grim")
}

func (o outlook) story(forecast w2201.Forecast, who int) string {
	var parts []string
	for _, turn := range forecast.Turns(who) {
		parts = append(parts, turned(turn)+" in "+game.Span(turn.Hour))
	}
	if after := &forecast.After[who]; after.State(o.d) != w2201.Dead {
		parts = append(parts, "has "+ui.Number(after.Life)+" life"+
			ui.When(len(after.Wounds) > 0, " and "+ui.Count(len(after.Wounds), "wound", "wounds"))+" after "+game.Span(o.plan.Hours))
	}
	return strings.Join(parts, ", ") + "."
}

func turned(event w2201.Event) string {
	if event.State < event.Was {
		return [...]string{w2201.Conscious: "wakes", w2201.Unconscious: "no longer critical"}[event.State]
	}
	return event.State.String()
}

func (o outlook) chart() *ui.Node {
	const mostPoints = 72
	f, stride := o.d.Core(), (o.plan.Hours+mostPoints-1)/mostPoints
	plot := chart.Plot{
		Title: "Life over the next " + game.Span(o.plan.Hours), Style: chart.Lines,
		X: chart.Axis{Label: "Hours from now", Whole: true, Step: 6}, Y: chart.Axis{Label: "Life", Whole: true},
		Levels: []chart.Level{{Y: float64(f.Unconscious), Label: "Unconscious"}, {Y: float64(f.Critical), Label: "Critical"}, {Y: float64(f.Dead), Label: "Dead"}},
	}
	if o.hours < o.plan.Hours {
		plot.Marker = new(float64(o.hours))
	}
	for who, life := range o.likely.Life {
		series := chart.Series{Name: o.party[who].Name}
		for hour := 0; hour < o.plan.Hours+stride; hour += stride {
			at := min(hour, o.plan.Hours)
			if series.Points = append(series.Points, chart.Point{X: float64(at), Y: float64(max(life[at], f.Dead))}); life[at] <= f.Dead {
				break
			}
		}
		plot.Series = append(plot.Series, series)
	}
	return plot.Node()
}

// assumption states the Medic results that both forecasts rest on.
func (o outlook) assumption() string {
	carer, lead := o.party.Carer(o.d, o.plan), "Assumes that "
	if carer.Level == 0 {
		carer, lead = o.party.Carer(o.d, o.other), "Nobody here can give care now. The comparison assumes that "
	}
	try := func(task string, check w2201.Check) string {
		if check.LikelyTry() == 0 {
			return "never " + task
		}
		return fmt.Sprintf("%s on try %d (%d%% a try)", task, check.LikelyTry(), check.Percent())
	}
	name := carer.Name + ui.When(carer.Name == "", "an outside medic")
	return fmt.Sprintf("%s%s (Medic %d) %s, and %s. Each try takes an hour, and the real rolls may differ.", lead, name, carer.Level,
		try("treats each wound", carer.Dress(o.d)), try("stabilises the critical", carer.Stabilise(o.d)))
}

// example is the forecast that the chapter on wounds lets its reader play with.
type example struct {
	env            *book.Env
	bullets, medic int
}

func (v *example) Render() *ui.Node {
	const bullet = 9
	d := game.Data(v.env)
	c := w2201.Character{Name: "An average person", Bought: d.Average()}
	c.Restore(d)
	for range v.bullets {
		c.Hurt(d, bullet, w2201.Shot)
	}
	return ui.Div("card stack",
		ui.P("eyebrow", ui.Dotted("Try it", "each bullet does "+strconv.Itoa(bullet))),
		ui.Div("field-pair",
			ui.Stepper("Bullets", v.bullets, 1, 5, func(bullets int) { v.bullets = bullets }),
			ui.Stepper("Medic level", v.medic, 0, w2201.HighestLevel, func(level int) { v.medic = level }),
		),
		newOutlook(d, w2201.Party{c}, w2201.Plan{Hours: lookAhead, Pace: w2201.Resting, Visitor: v.medic}).draw(),
	)
}
