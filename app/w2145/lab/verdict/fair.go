package verdict

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

const (
	fairFights = 1500
	usualRisk  = 25
)

// fairSheet finds the size of group that a chosen risk allows.
type fairSheet struct {
	env      *book.Env
	scenario *lab.Scenario
	troop    int
	resize   func(monsterID string, count int)

	risk   int
	search *lab.Fair
	worker Worker
}

// OpenFair offers sizes for the most numerous monster in a scenario.
func OpenFair(env *book.Env, s *lab.Scenario, resize func(monsterID string, count int)) {
	if scenario, troop, found := s.Regroup(); found {
		sheet := &fairSheet{env: env, scenario: scenario, troop: troop, resize: resize}
		sheet.choose(usualRisk)
		env.OpenSheet("Make it fair", sheet)
	}
}

func (s *fairSheet) choose(risk int) {
	s.risk, s.search = risk, lab.NewFair(s.scenario, s.troop, risk, fairFights)
	s.worker.Start(s, s.search.Step)
}

func (s *fairSheet) Unmounted() { s.worker.Stop() }

func (s *fairSheet) monster() *w2145.Monster { return s.scenario.Troops[s.troop].Monster }

func (s *fairSheet) group(count int) string { return strconv.Itoa(count) + " × " + s.monster().Name }

func (s *fairSheet) use(count int) func() {
	return func() {
		s.resize(s.monster().ID, count)
		s.env.CloseSheet()
	}
}

func (s *fairSheet) Render() *ui.Node {
	var risks []ui.Option
	for _, risk := range [...]string{"5", "10", "25", "50", "75"} {
		risks = append(risks, ui.Option{Value: risk, Text: risk + "%"})
	}
	const question = "Highest chance that someone dies"
	table, body := Table("", "Sizes tried, "+Thousands(fairFights)+" fights each", "Group", "Wins", "Someone dies")
	for count, tally := range s.search.Tried {
		if tally != nil {
			body.Add(Row(ui.Button("small quiet", "Use "+strconv.Itoa(count), s.use(count)),
				ui.Text(ui.Percent(tally.Chance(lab.Win).Value)), ui.Text(ui.Percent(tally.Death().Value)),
			).ClassIf(count == s.search.Count && !s.worker.Busy(), "lab-chosen"))
		}
	}
	return ui.Div("stack lab-fair",
		ui.P("caption", question),
		ui.Choices(question, strconv.Itoa(s.risk), risks, func(value string) {
			risk, _ := strconv.Atoi(value)
			s.choose(risk)
		}),
		ui.Div("stack", s.answer()).Attr("aria-live", "polite"),
		table,
	)
}

func (s *fairSheet) answer() *ui.Node {
	count := s.search.Count
	switch {
	case s.worker.Busy():
		return ui.P("note", "Trying "+s.group(s.search.Trying())+"…")
	case count == 0:
		return ui.P("note warn", "No group is that safe: with "+s.group(1)+", someone dies in "+ui.Percent(s.search.Tried[1].Death().Value)+" of fights.")
	}
	text := Summary(s.search.Tried[count]) + "."
	if count == lab.MaxGroup {
		text += " That is the largest group that the lab tries."
	}
	return ui.Group(
		ui.El("p", "lab-summary", ui.Figure("fair", count)).Text(" × "+s.monster().Name),
		ui.P("", text),
		ui.Button("primary wide", "Use "+s.group(count), s.use(count)),
	)
}
