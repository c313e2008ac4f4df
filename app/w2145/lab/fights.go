package lab

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/fight"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/homebrew/sheet"
	"wasteland/rules/w2145/lab"
)

// fightsPage simulates one fight many times.
type fightsPage struct {
	rig
	trial    trial
	results  verdict.Results
	revision int
	// details stays on show after an edit until the new run reports, so that the page keeps its length.
	details *ui.Node
	// extras is drawn a frame after the details, and extrasFor says for which.
	extras            panels
	extrasFor         standing
	formCue, risksCue cue
}

// standing is where a run has stopped. It is zero while the run goes on.
type standing struct {
	run    *lab.Run
	fights int
}

func newFightsPage(env *book.Env) ui.View {
	p := &fightsPage{results: verdict.Results{Env: env, Replay: fight.Replay}, formCue: cue{given: mustDrawAtOnce(env)}}
	p.rig = rig{env: env, page: p, trials: []*trial{&p.trial}}
	p.form = &form{env: env, setup: readSetup(env.QueryAll, tables(env)), changed: func() {
		p.begin()
		p.keep()
	}}
	p.extras.add("", "", func() *ui.Node {
		if p.results.Run == nil || p.worker.Busy() {
			return nil
		}
		return p.results.Extras()
	})
	p.begin()
	return p
}

func (p *fightsPage) begin() {
	p.revision, p.err = p.env.RulesRevision(), p.trial.begin(p.env, p.form.setup, characters.Rules(p.env))
	p.resume()
}

func (p *fightsPage) keep() { p.env.Replace(p.form.query().String()) }

func (p *fightsPage) Render() *ui.Node {
	if p.revision != p.env.RulesRevision() {
		p.begin()
	}
	if p.err != nil {
		return ui.Div("lab-page stack", ui.Problem(p.err), ui.Embed(p.form))
	}
	resizable := false
	if run := p.trial.run; run != nil {
		_, _, resizable = run.Scenario().Regroup()
	}
	grid := p.grid
	if p.played() == 0 {
		grid = nil
	}
	headline := ui.Div("card lab-verdict", verdict.Headline(p.trial.tally()), p.progress(p.keep))
	if !p.formCue.ready(p) {
		return ui.Div("lab-page stack", headline, placeholder())
	}
	if p.details == nil || p.worker.Reported() || !p.worker.Busy() {
		p.details = p.drawDetails()
	}
	return ui.Div("lab-page stack", headline, ui.Embed(p.form), ui.El("section", "stack lab-results",
		ui.Button("wide no-print", "Make it fair", p.makeFair).Flag("disabled", !resizable),
		ui.Tag("h2", "", "Results"),
		p.details,
		rulesNote(p.env),
		exports(p.env, func() string { return fightsPath + p.form.shared(p.env).query().String() }, "simulated-fights", grid),
	).Attr("aria-busy", strconv.FormatBool(p.worker.Busy() || p.played() > 0 && !p.risksCue.given)))
}

func (p *fightsPage) drawDetails() *ui.Node {
	var figures, risks *ui.Node
	if p.results.Run = p.trial.run; p.played() > 0 {
		if figures = p.results.Figures(); p.risksCue.ready(p) {
			risks = p.results.Risks()
		}
	}
	var now standing
	if !p.worker.Busy() && risks != nil {
		now = standing{p.trial.run, p.played()}
	}
	if ui.Live && now != p.extrasFor {
		p.extrasFor = now
		p.extras.redraw()
	}
	return ui.Group(ui.P("", p.form.describe(tables(p.env))), figures, risks, p.extras.node(), ui.P("muted", verdict.Assumptions(p.form.tactics)))
}

func (p *fightsPage) makeFair() {
	verdict.OpenFair(p.env, p.trial.run.Scenario(), func(monster string, count int) {
		p.form.resize(monster, count)
		p.form.changed()
	})
}

func (p *fightsPage) grid() [][]string {
	t := p.trial.tally()
	grid := [][]string{{"Measure", "Result", "95% low", "95% high"}}
	add := func(label string, e lab.Estimate) {
		grid = append(grid, []string{sheet.Guard(label), cell(e.Value), cell(e.Low), cell(e.High)})
	}
	for _, m := range verdict.Measures() {
		add(m.Label, m.Of(t))
	}
	for _, risk := range t.Risks {
		add(risk.Label+" dies", lab.Share(risk.Dead, risk.Fights))
		add(risk.Label+" ends up down", lab.Share(risk.Down, risk.Fights))
	}
	return append(grid, []string{"Fights", strconv.Itoa(t.Fights), "", ""}, []string{"Fight", p.form.describe(tables(p.env)), "", ""}, []string{"Seed", sheet.Guard(p.form.seed), "", ""})
}
