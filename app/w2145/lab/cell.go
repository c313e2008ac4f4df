package lab

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
)

// cellSheet shows the whole distribution of one weapon against one DR.
type cellSheet struct {
	*line
	target, dr int
}

func (p *weaponsPage) open(l *line, dr int) {
	p.env.OpenSheet(book.MarkedName(l.Row), &cellSheet{l, p.survey.target, dr})
}

func (s *cellSheet) Render() *ui.Node {
	loss := s.Loss(s.dr)
	if s.Err != nil {
		return ui.Problem(s.Err)
	}
	var beaten *ui.Node
	if s.beater != nil {
		beaten = ui.P("note warn", "Dominated by "+s.beater.Name+": "+s.advantages()+".")
	}
	return ui.Div("stack",
		ui.Div("stats",
			ui.Stat("Mean loss", verdict.Exact("mean", loss.Mean(), verdict.Fixed(loss.Mean(), 2))),
			ui.Stat("No harm", verdict.Exact("harmless", loss.P(0), ui.Percent(loss.P(0)))),
			ui.Stat("Most", ui.Figure("most", loss.Max())),
		),
		ui.Stepper("Against DR", s.dr, 0, maxDR, func(dr int) { s.dr = dr }),
		chart.Odds{
			Title: "One firing round at target " + strconv.Itoa(s.target) + ", against DR " + strconv.Itoa(s.dr),
			Of:    "HP lost", Series: []chart.Distribution{{Name: s.Name, Dist: loss}},
		}.Node(),
		beaten,
		ui.Div("row",
			ui.Link("button small", fightsPath+"?weapon="+s.ID, ui.Text("Try it in a fight")),
			ui.Link("button small", whatIfPath+"?edit=weapons/"+s.ID, ui.Text("Change its figures")),
		),
	)
}
