package homebrew

import (
	"math"
	"strconv"

	"wasteland/app/ui"
	brew "wasteland/rules/homebrew"
)

func drawStandings(standings []brew.Standing) *ui.Node {
	const most = 5
	if standings == nil {
		return nil
	}
	section := ui.El("section", "standings card", ui.Tag("h3", "", "Against the printed ones")).Static()
	for _, s := range standings[:min(len(standings), most)] {
		nearest := s.Nearest()
		section.Add(ui.Div("standing",
			ui.El("p", "", ui.Span("caption", s.Label), ui.Tag("strong", "", figure(s.Value))),
			strip(s),
			ui.Tag("small", "", rank(s)+" Nearest: "+nearest.Name+", "+figure(nearest.Value)+"."),
		))
	}
	return section
}

// headline keeps the first comparison in view while the form is typed in.
func headline(standings []brew.Standing) *ui.Node {
	if standings == nil {
		return nil
	}
	s := standings[0]
	return ui.El("p", "headline", ui.Tag("strong", "", s.Label+" "+figure(s.Value)), ui.Text(rank(s)))
}

func figure(value float64) string { return strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64) }

func rank(s brew.Standing) string {
	switch all := strconv.Itoa(len(s.Printed)); {
	case s.Below == len(s.Printed):
		return "Higher than all " + all + "."
	case s.Below+s.Level == 0:
		return "Lower than all " + all + "."
	default:
		return "Higher than " + strconv.Itoa(s.Below) + " of " + all + "."
	}
}

// strip draws a tick for each printed row and a pointer for ours. The scale is
// a square root, since prices bunch at the bottom.
func strip(s brew.Standing) *ui.Node {
	const width, margin = 300, 7
	low, high := min(s.Value, s.Printed[0].Value), max(s.Value, s.Printed[len(s.Printed)-1].Value)
	x := func(value float64) string {
		return figure(margin + (width-2*margin)*math.Sqrt((value-low)/max(high-low, 1e-9)))
	}
	ticks := ""
	for _, mark := range s.Printed {
		ticks += "M" + x(mark.Value) + " 12v12"
	}
	return ui.El("svg", "",
		ui.El("path", "ticks").Attr("d", ticks),
		ui.El("path", "pointer").Attr("d", "M"+x(s.Value)+" 26v-16l-6-9h12l-6 9"),
	).Attr("viewBox", "0 0 300 26").Attr("aria-hidden", "true")
}
