package lab

import (
	"cmp"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/chart"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	"wasteland/rules/homebrew/sheet"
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
	page.panels.add("figures", "Every weapon", page.table)
	page.panels.add("dominated", "Dominated weapons", func() *ui.Node { return dominatedTable(page.shown()) })
	// What the build drew must be replaced whole, or it would flash. Nor can a link jump to what is not there.
	if page.refresh(); !ui.Live || browser.First(".lab-weapons").Truthy() || env.Fragment() != "" || p.text("weapon") != "" {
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

func (p *weaponsPage) heatMap() *ui.Node {
	const brief = 12
	lines := p.shown()
	var pager *ui.Node
	if len(lines) > brief {
		first := min(p.heatPage, (len(lines)-1)/brief) * brief
		end := min(first+brief, len(lines))
		turn := func(icon, label string, by int) *ui.Node {
			return ui.IconButton(icon, label, func() {
				p.heatPage = first/brief + by
				p.panels.redraw()
			})
		}
		pager = ui.Div("spread no-print",
			turn("previous", "Earlier weapons", -1).Flag("disabled", first == 0),
			ui.Span("", strconv.Itoa(first+1)+" to "+strconv.Itoa(end)+" of "+strconv.Itoa(len(lines))),
			turn("next", "Later weapons", 1).Flag("disabled", end == len(lines)))
		lines = lines[first:end]
	}
	ladder := p.survey.ladder
	heat := chart.Heat{
		Title: "Mean HP loss in a firing round", Of: "Weapon", Across: "The columns are DR. Tap a cell for its whole distribution.",
		Steps:  [...]float64{1, 3, 6, 12, 24},
		Picked: func(row, column int) { p.open(lines[row], ladder[column]) },
	}
	for _, dr := range ladder {
		heat.Columns = append(heat.Columns, strconv.Itoa(dr))
	}
	for _, l := range lines {
		row := chart.HeatRow{Name: l.Name}
		for _, dr := range ladder {
			row.Values = append(row.Values, l.Mean(dr))
		}
		heat.Rows = append(heat.Rows, row)
	}
	return ui.Group(pager, heat.Node())
}

func (p *weaponsPage) table() *ui.Node {
	lines := p.shown()
	heading := func(field, text string) *ui.Node {
		th := ui.El("th", "", ui.BareButton("lab-sort", func() {
			p.sort = field
			p.rearrange()
		}, ui.Text(text))).Attr("scope", "col")
		if p.sort == field && field == "name" {
			th.Attr("aria-sort", "ascending")
		} else if p.sort == field {
			th.Attr("aria-sort", "descending")
		}
		return th
	}
	head, body := ui.El("tr", "", heading("name", "Weapon")), ui.El("tbody", "")
	for _, c := range columns {
		head.Add(heading(c.field, c.heading))
	}
	for _, l := range lines {
		row := verdict.Row(ui.BareButton("lab-name", func() { p.open(l, p.survey.dr) }, ui.Text(l.Name+" "), ui.Tag("small", "", l.note())))
		for i, c := range columns {
			row.Add(ui.El("td", "", l.figure(c, i)))
		}
		body.Add(row)
	}
	legend := "At target " + strconv.Itoa(p.survey.target) + " against DR " + strconv.Itoa(p.survey.dr) +
		". Loss is the mean HP lost in a firing round; sustained spreads it over reloading too; caps are spent in a firing round."
	if foe := data.Find(p.survey.rules.Monsters, p.survey.foe); foe != nil {
		legend += " Drops is the chance that one round fells an unhurt " + foe.Name + " (" + foe.HP.String() + " HP, and its own DR of " + strconv.Itoa(foe.DR) + ")."
	}
	return ui.Group(
		ui.Div("", ui.P("muted", legend), ui.El("table", "lab-table lab-weapons", ui.El("thead", "", head), body).Label("Every weapon")).Static(),
		exports(p.env, func() string { return weaponsPath + p.query().String() }, "weapons", func() [][]string { return p.grid(lines) }),
	)
}

func (p *weaponsPage) grid(lines []*line) [][]string {
	s := p.survey
	grid := [][]string{{"Weapon", "Skill", "Price", "Target", "DR", "Loss", "Sustained", "Caps a round", "Drops " + s.foe, "Dominated by"}}
	for _, dr := range s.ladder {
		grid[0] = append(grid[0], "Loss at DR "+strconv.Itoa(dr))
	}
	for _, l := range lines {
		row := []string{sheet.Guard(l.Name), l.Skill, strconv.Itoa(l.Cost), strconv.Itoa(s.target), strconv.Itoa(s.dr)}
		for _, figure := range l.figures {
			row = append(row, cell(figure))
		}
		row = append(row, sheet.Guard(l.beatenBy()))
		for _, dr := range s.ladder {
			row = append(row, cell(l.Mean(dr)))
		}
		if l.Err != nil {
			row = append(row[:5], make([]string, len(row)-5)...)
		}
		grid = append(grid, row)
	}
	return grid
}
