package clock

import (
	"slices"
	"strconv"

	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

func (v *view) planner(plan w2201.Plan) *ui.Node {
	setHours := func(hours int) { v.set(func(s *settings) { s.Plan.Hours = min(max(hours, 1), w2201.MaxHours) }) }
	var spans []ui.Option
	for _, hours := range []int{1, 8, w2201.Day, 3 * w2201.Day, w2201.Week} {
		spans = append(spans, ui.Option{Value: strconv.Itoa(hours), Text: game.Span(hours)})
	}
	medics := []ui.Option{{Value: "0", Text: "None"}}
	for level := 1; level <= w2201.HighestLevel; level++ {
		medics = append(medics, ui.Option{Value: strconv.Itoa(level), Text: "Medic " + strconv.Itoa(level)})
	}
	paces := []ui.Option{{Value: string(w2201.Resting), Text: "Resting"}, {Value: string(w2201.Active), Text: "Active"}, {Value: string(w2201.Forced), Text: "Forced march"}}
	days, hours := plan.Hours/w2201.Day, plan.Hours%w2201.Day
	return ui.Div("clock-plan",
		ui.Choices("Pace", string(plan.Pace), paces, func(pace string) { v.set(func(s *settings) { s.Plan.Pace = w2201.Pace(pace) }) }).Static(),
		ui.Choices("How long", strconv.Itoa(plan.Hours), spans, func(text string) { setHours(number(text)) }).Static(),
		ui.Div("clock-fields",
			ui.Field("Days", ui.NumberInput(days, 0, w2201.MaxHours/w2201.Day, func(days int) { setHours(days*w2201.Day + hours) })),
			ui.Field("Hours", ui.NumberInput(hours, 0, w2201.MaxHours, func(hours int) { setHours(days*w2201.Day + hours) })),
			ui.Field("Outside medic", ui.Select(strconv.Itoa(plan.Visitor), medics, func(level string) {
				v.set(func(s *settings) { s.Plan.Visitor = number(level) })
			})),
		),
	)
}

// number reads one of this screen's own option values.
func number(text string) int {
	value, _ := strconv.Atoi(text)
	return value
}

func (v *view) radiation(d *w2201.Data, plan w2201.Plan, seen outlook) *ui.Node {
	suited := slices.ContainsFunc(v.party, func(c w2201.Character) bool { return c.Gear.For(w2201.Suit).Count > 0 })
	suits := ui.If(suited || plan.Suits, ui.Checkbox("Wear radiation suits, using them up", plan.Suits, func(on bool) { v.set(func(s *settings) { s.Plan.Suits = on }) }))
	if !v.keeper.Now().GM && !v.party.HasGeiger() {
		return ui.Div("stack", game.Hint("Nobody has a working Geiger counter, so the forecast leaves out any radiation. It still counts when time passes.",
			game.Rule("radiation/#detecting", "Detecting it")), suits)
	}
	zones, listed := []ui.Option{{Value: "0", Text: "Clean ground"}}, plan.Rads == 0
	for _, zone := range append(slices.Clone(d.Zones), w2201.Zone{Row: data.Row{Name: "Other"}, Rads: plan.Rads}) {
		if zone.ID != "" || !listed {
			zones = append(zones, ui.Option{Value: strconv.Itoa(zone.Rads), Text: game.Marked(zone.Name, zone.Pack) + ", " + ui.Count(zone.Rads, "rad", "rads") + " an hour"})
		}
		listed = listed || zone.Rads == plan.Rads
	}
	doses, after := ui.Div("lines"), seen.likely.After
	if seen.plan.Hours != plan.Hours {
		after = v.party.Forecast(d, plan).After
	}
	for who := range v.party {
		c := &v.party[who]
		detail := strconv.Itoa(after[who].Rads()) + " rads after " + game.Span(plan.Hours) + ui.When(c.SuitHours > 0, "; suit lasts "+game.Span(c.SuitHours))
		doses.Add(sheet.Line(ui.Text(c.Name), detail,
			ui.NumberInput(c.Rads(), 0, w2201.MaxFigure, func(rads int) { v.setRads(who, rads) }).Label("Rads of "+c.Name)))
	}
	return ui.Div("stack",
		ui.Field("Zone", ui.Select(strconv.Itoa(plan.Rads), zones, func(rads string) { v.set(func(s *settings) { s.Plan.Rads = number(rads) }) })),
		suits, doses,
	)
}
