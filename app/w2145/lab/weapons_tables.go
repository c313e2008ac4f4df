package lab

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/chart"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2145/lab/verdict"
	"wasteland/rules/data"
	"wasteland/rules/homebrew/sheet"
)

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
		pager = ui.Div("spread lab-pager",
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
		row := chart.HeatRow{Name: book.MarkedName(l.Row)}
		if l.Err != nil {
			row.Name += " (too many outcomes to work out)"
		}
		for _, dr := range ladder {
			row.Values = append(row.Values, l.Mean(dr))
		}
		heat.Rows = append(heat.Rows, row)
	}
	return ui.Group(pager, heat.Node())
}

// A long list of weapons is drawn as this many tables, each in a frame of its own.
const tableParts, fewestInAPart = 3, 30

func (p *weaponsPage) table(part int) *ui.Node {
	lines := p.shown()
	length := max(fewestInAPart, (len(lines)+tableParts-1)/tableParts)
	first, end := part*length, min((part+1)*length, len(lines))
	if first >= end {
		return nil
	}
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
	for _, l := range lines[first:end] {
		row := verdict.Row(ui.BareButton("lab-name", func() { p.open(l, p.survey.dr) }, ui.Text(l.Name+" "), ui.If(l.Pack != "", book.Marks(bookID, l.Row)), ui.Tag("small", "", l.note())))
		for i, c := range columns {
			row.Add(ui.El("td", "", l.figure(c, i)))
		}
		body.Add(row)
	}
	return ui.El("table", "lab-table lab-weapons", ui.El("thead", "", head), body).Label("Weapons " + strconv.Itoa(first+1) + " to " + strconv.Itoa(end)).Static()
}

func (p *weaponsPage) legend() *ui.Node {
	legend := "At target " + strconv.Itoa(p.survey.target) + " against DR " + strconv.Itoa(p.survey.dr) +
		". Loss is the mean HP lost in a firing round; sustained spreads it over reloading too; caps are spent in a firing round."
	if foe := data.Find(p.survey.rules.Monsters, p.survey.foe); foe != nil {
		legend += " Drops is the chance that one round fells an unhurt " + foe.Name + " (" + foe.HP.String() + " HP, and its own DR of " + strconv.Itoa(foe.DR) + ")."
	}
	return ui.Group(
		ui.El("p", "muted", rolling.Prose(legend, "Hit points")),
		exports(p.env, func() string { return weaponsPath + p.query().String() }, "weapons", func() [][]string { return p.grid(p.shown()) }),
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
		add := func(c column, value float64) {
			if row = append(row, cell(value)); l.unknown(c) {
				row[len(row)-1] = ""
			}
		}
		for i, c := range columns {
			add(c, l.figures[i])
		}
		row = append(row, sheet.Guard(l.beatenBy()))
		for _, dr := range s.ladder {
			add(columns[0], l.Mean(dr))
		}
		grid = append(grid, row)
	}
	return grid
}
