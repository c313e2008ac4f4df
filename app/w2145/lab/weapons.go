package lab

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

const (
	maxTarget   = 20
	maxDR       = 999
	usualQuarry = "wild-boar"
)

// weaponsPage compares every weapon, exactly.
type weaponsPage struct {
	env              *book.Env
	target, dr       int
	foe, skill, sort string
	heatPage         int

	// survey is the one on show, and surveyed the rules of the latest.
	survey   *survey
	surveyed character.Rules
	worker   verdict.Worker
	panels   panels
}

func newWeaponsPage(env *book.Env) ui.View {
	p := params(env.QueryAll)
	page := &weaponsPage{
		env:    env,
		target: p.number("target", lab.UsualTarget(characters.Rules(env)), 0, maxTarget),
		dr:     p.number("dr", 0, 0, maxDR),
		foe:    firstOf(tables(env), cmp.Or(p.text("foe"), usualQuarry)),
		skill:  p.text("skill"),
		sort:   cmp.Or(p.text("sort"), "loss"),
	}
	page.panels.add("price", "Damage for the price", func() *ui.Node {
		return priceChart(page.shown(), page.survey.dr, func(l *line) { page.open(l, page.survey.dr) })
	})
	page.panels.add("armour", "Against each armour", page.heatMap)
	page.panels.add("figures", "Every weapon", page.legend)
	for part := range tableParts {
		page.panels.add("", "", func() *ui.Node { return page.table(part) })
	}
	page.panels.add("dominated", "Dominated weapons", func() *ui.Node { return dominatedTable(page.shown()) })
	if page.refresh(); mustDrawAtOnce(env) || p.text("weapon") != "" {
		page.worker.Stop()
		page.survey = newSurvey(page.surveyed, page.target, page.dr, page.foe, nil).finish()
		page.panels.drawAll()
	}
	return page
}

func (p *weaponsPage) Mounted() {
	id := p.env.Query("weapon")
	if id == "" {
		return
	}
	if at := slices.IndexFunc(p.survey.lines, func(l line) bool { return l.ID == id }); at >= 0 {
		p.keep()
		p.open(&p.survey.lines[at], p.dr)
	}
}

func (p *weaponsPage) Unmounted() {
	p.worker.Stop()
	p.panels.stop()
}

func (p *weaponsPage) query() (q query) {
	q.number("target", p.target, -1)
	q.number("dr", p.dr, -1)
	q.text("foe", p.foe, usualQuarry)
	q.text("skill", p.skill, "")
	q.text("sort", p.sort, "loss")
	return q
}

func (p *weaponsPage) keep() { p.env.Replace(p.query().String()) }

// refresh starts a new survey. The old one stays on show until it is done.
func (p *weaponsPage) refresh() {
	p.surveyed = characters.Rules(p.env)
	next := newSurvey(p.surveyed, p.target, p.dr, p.foe, p.survey)
	p.worker.Start(p, func() bool {
		if next.step() {
			return true
		}
		p.survey = next
		p.panels.redraw()
		return false
	})
}

// rearrange follows a change to which weapons are shown, or in what order.
func (p *weaponsPage) rearrange() {
	p.heatPage = 0
	if p.keep(); p.survey != nil {
		p.panels.redraw()
	}
}

func (p *weaponsPage) controls() *ui.Node {
	number := func(field *int) func(int) {
		return func(value int) {
			*field = value
			p.keep()
			p.refresh()
		}
	}
	skills := options("", "All")
	for _, skill := range tables(p.env).Skills {
		if slices.ContainsFunc(tables(p.env).Weapons, func(w w2145.Weapon) bool { return w.Skill == skill.ID }) {
			skills = append(skills, ui.Option{Value: skill.ID, Text: skill.Name})
		}
	}
	return ui.Div("lab-fields no-print",
		ui.Stepper("Target", p.target, 0, maxTarget, number(&p.target)),
		ui.Stepper("Against DR", p.dr, 0, maxDR, number(&p.dr)),
		chooseRow(p.env, "Foe to drop", "monsters", "", p.foe, func(id string) {
			p.foe = id
			p.keep()
			p.refresh()
		}),
		ui.Field("Skill", choose(p.skill, skills, func(id string) {
			p.skill = id
			p.rearrange()
		})).Static(),
	)
}

// shown lists the chosen skill's weapons in the chosen order.
func (p *weaponsPage) shown() (lines []*line) {
	for i := range p.survey.lines {
		if l := &p.survey.lines[i]; p.skill == "" || l.Skill == p.skill {
			lines = append(lines, l)
		}
	}
	column := max(0, slices.IndexFunc(columns[:], func(c column) bool { return c.field == p.sort }))
	slices.SortStableFunc(lines, func(a, b *line) int {
		if p.sort == "name" {
			return cmp.Compare(a.Name, b.Name)
		}
		return cmp.Compare(b.figures[column], a.figures[column])
	})
	return lines
}

func (p *weaponsPage) Render() *ui.Node {
	if p.surveyed != characters.Rules(p.env) {
		p.refresh()
	}
	jumps := ui.El("nav", "row lab-jumps no-print").Label("On this page")
	for _, jump := range options("price", "Price", "armour", "Armour", "figures", "Every weapon", "dominated", "Dominated") {
		jumps.Add(ui.Link("", "#"+jump.Value, ui.Text(jump.Text)))
	}
	return ui.Div("lab-page stack", p.controls(), rulesNote(p.env), jumps.Static(), p.panels.node()).
		Attr("aria-busy", strconv.FormatBool(p.worker.Busy() || p.panels.busy()))
}
