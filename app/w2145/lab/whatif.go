package lab

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/homebrew"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
	"wasteland/rules/homebrew/sheet"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// whatIfPage plays one fight under the table's rules and under an experiment's.
type whatIfPage struct {
	rig
	editor        *editor
	before, after trial
	pack          *brew.Pack
	// amended is the rules with the experiment, and refusal why there are none.
	amended    character.Rules
	refusal    error
	exact      func() []contrast
	revision   int
	formOpened bool
	// outcome is the results as last drawn. An edit has enough to do, so they wait for their cues.
	outcome              *ui.Node
	exactCue, outcomeCue *cue
}

func newWhatIfPage(env *book.Env) ui.View {
	p := &whatIfPage{editor: readEditor(env, env.QueryAll), exactCue: &cue{given: true}, outcomeCue: &cue{given: mustDrawAtOnce(env)}}
	p.rig = rig{env: env, page: p, trials: []*trial{&p.before, &p.after}}
	p.form = &form{env: env, setup: readSetup(env.QueryAll, tables(env)), changed: func() {
		p.begin()
		p.keep()
	}}
	p.editor.changed = func(figure string) {
		p.bringIntoPlay(figure)
		p.amend()
		p.keep()
		p.exactCue, p.outcomeCue = &cue{}, &cue{}
	}
	p.amend()
	return p
}

// bringIntoPlay puts what was just changed into the fight, so that the change
// shows. A price is left to show in what the characters buy.
func (p *whatIfPage) bringIntoPlay(figure string) {
	s := &p.form.setup
	switch table, id := lab.RowOf(figure); {
	case strings.HasSuffix(figure, "/cost"):
	case table == "weapons":
		s.kit.Weapon = id
	case table == "armour":
		s.kit.Armour = id
	case table == "classes":
		s.kit.Class = id
	case table == "monsters" && !slices.ContainsFunc(s.foes, func(g group) bool { return g.monster == id }):
		s.foes = []group{{monster: id}}
	}
	ui.Update(p.form)
}

func (p *whatIfPage) amend() {
	p.revision, p.amended, p.exact = p.env.RulesRevision(), characters.Rules(p.env), func() []contrast { return nil }
	if p.refusal = p.editor.check(); p.refusal == nil {
		p.pack, p.amended.Data, p.refusal = lab.Amend(p.editor.rules(), "Lab experiment", p.editor.changes)
	}
	if p.refusal == nil {
		p.amended.Switches = w2145.SwitchesFrom(func(id string) bool { return p.env.Switch(bookID, id) != slices.Contains(p.editor.flipped, id) })
		before, after, changes := characters.Rules(p.env), p.amended, slices.Clone(p.editor.changes)
		p.exact = sync.OnceValue(func() []contrast { return contrasts(before, after, changes) })
	}
	p.begin()
}

func (e *editor) check() error {
	if len(e.changes)+len(e.flipped) > maxChanges {
		return errors.New("An experiment holds at most " + strconv.Itoa(maxChanges) + " changes. For more, write a homebrew pack.")
	}
	for _, id := range e.flipped {
		if ruling := data.Find(tables(e.env).Rulings, id); ruling == nil || ruling.Switch == nil {
			return errors.New("No ruling called " + strconv.Quote(id) + " has a switch.")
		}
	}
	return nil
}

func (p *whatIfPage) begin() {
	if p.err = p.refusal; p.err == nil {
		p.err = p.before.begin(p.env, p.form.setup, characters.Rules(p.env))
	}
	if p.err == nil {
		p.err = p.after.begin(p.env, p.form.setup, p.amended)
	}
	if p.resume(); p.editor.empty() {
		p.worker.Stop()
	}
}

func (p *whatIfPage) keep() { p.env.Replace(append(p.editor.query(), p.form.query()...).String()) }

func (p *whatIfPage) Render() *ui.Node {
	if p.revision != p.env.RulesRevision() {
		p.amend()
	}
	if p.exactCue.ready(p) {
		p.exact()
	}
	lagging := !p.exactCue.given || !p.outcomeCue.ready(p)
	switch {
	case p.err != nil || p.editor.empty():
		p.outcome = ui.Problem(p.err)
	case !lagging:
		p.outcome = p.results()
	}
	return ui.Div("lab-page stack",
		ui.Embed(p.editor),
		fold("The fight to test it in", &p.formOpened, func() *ui.Node { return ui.Embed(p.form) }),
		ui.Div("lab-results", p.outcome).Attr("aria-busy", strconv.FormatBool(lagging || p.worker.Busy())),
	)
}

func (p *whatIfPage) results() *ui.Node {
	side := func(name string, t *trial) *ui.Node {
		return ui.Div("card", ui.P("eyebrow", name), verdict.Headline(t.tally())).Attr("data-side", strings.ToLower(name))
	}
	grid := p.grid
	if p.played() == 0 {
		grid = nil
	}
	section := ui.El("section", "stack",
		ui.Tag("h2", "", "Before and after"),
		ui.P("", p.form.describe(tables(p.env))+" Both sides roll from the same seed."),
		ui.Div("lab-sides", side("Before", &p.before), side("After", &p.after)),
		p.progress(p.keep),
		ui.If(p.played() > 0, p.simulated().table()),
	)
	exact := ui.Div("")
	for _, c := range p.exact() {
		exact.Add(c.table())
	}
	return section.Add(exact.Static(), rulesNote(p.env),
		exports(p.env, func() string { return whatIfPath + append(p.editor.query(), p.form.shared(p.env).query()...).String() }, "what-if", grid),
		ui.If(len(p.editor.changes) > 0, ui.Button("wide no-print", "Play with these figures", p.adopt)),
	)
}

func (p *whatIfPage) simulated() contrast {
	return contrastTallies("Simulated. A change in bold is more than chance", p.before.tally(), p.after.tally())
}

// adopt keeps the changed figures as a homebrew pack, and switches it on.
func (p *whatIfPage) adopt() {
	id := "lab-" + browser.RandomID()
	p.pack.About = strings.Join(p.editor.wordings()[:len(p.editor.changes)], "\n")
	if err := homebrew.Switch(p.env, id, p.pack, true); err != nil {
		p.env.Notify("The pack could not be saved: "+err.Error(), nil)
		return
	}
	p.env.Go("/homebrew/")
	p.env.Notify("The experiment is now a homebrew pack, switched on.", nil)
}

func (p *whatIfPage) grid() [][]string {
	grid := [][]string{{"Subject", "Measure", "Before", "After", "Before, 95% low", "Before, 95% high", "After, 95% low", "After, 95% high"}}
	note := func(subject, text string) {
		grid = append(grid, []string{subject, sheet.Guard(text), "", "", "", "", "", ""})
	}
	for _, text := range p.editor.wordings() {
		note("Change", text)
	}
	note("Fight", p.form.describe(tables(p.env))+" "+strconv.Itoa(p.played())+" fights, seed "+p.form.seed+".")
	for _, m := range verdict.Measures() {
		before, after := m.Of(p.before.tally()), m.Of(p.after.tally())
		grid = append(grid, []string{"Simulated", m.Label, cell(before.Value), cell(after.Value), cell(before.Low), cell(before.High), cell(after.Low), cell(after.High)})
	}
	for _, c := range p.exact() {
		for _, row := range c.rows {
			grid = append(grid, []string{sheet.Guard(c.title), sheet.Guard(row.label), cell(row.before), cell(row.after), "", "", "", ""})
		}
	}
	return grid
}
