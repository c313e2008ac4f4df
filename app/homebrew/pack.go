package homebrew

import (
	"cmp"
	"slices"
	"strings"

	"wasteland/app/records"
	"wasteland/app/sharesheet"
	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
)

// packPage shows one pack and what it changes.
type packPage struct {
	*shelf
	id     string
	picker picker
	// lists holds each table's list, by book and name.
	lists map[[2]string]*records.List
}

func (p *packPage) Render() *ui.Node {
	pack, err := p.open(p.id)
	if err != nil {
		return ui.Div("stack", back(path, "All packs"), ui.P("note bad", "This pack "+err.Error()+"."))
	}
	name := ui.El("input", "").Attr("type", "text").Attr("maxlength", "80").Value(pack.Name).OnChange(func(text string) {
		p.edit(p.id, func(pack *brew.Pack) { pack.Name = cmp.Or(strings.TrimSpace(text), pack.Name) })
	})
	about := ui.El("textarea", "about").Attr("rows", "2").Value(pack.About).OnChange(func(text string) {
		p.edit(p.id, func(pack *brew.Pack) { pack.About = text })
	})
	return ui.Div("homebrew stack",
		back(path, "All packs"),
		ui.Div("pack-head", ui.Field("Pack name", name), p.switchButton(p.id, pack.Name)),
		ui.If(!p.isOn(p.id), ui.P("note", "This pack is off. Switch it on, and its entries appear wherever the printed ones do.")),
		ui.Field("About", about),
		ui.Div("row",
			ui.IconTextButton("", "share", "Share or export", func() { sharesheet.OpenSaved(p.env, p.packs.ID, p.id) }),
			ui.IconTextButton("quiet", "trash", "Delete pack", p.delete),
		),
		ui.If(p.isOn(p.id), p.conflicts(p.id)),
		p.entries(pack),
		p.picker.draw(p.shelf, p.id),
	)
}

// delete leaves the pack's switch alone, so that restoring it puts it back in play.
func (p *packPage) delete() {
	binned := p.env.Store.Delete(p.packs.ID, p.id)
	p.env.Go(path)
	p.env.Notify(binned.Title()+" is in the bin.", func() { p.env.Store.Restore(binned) })
}

// entries lists the pack table by table, those with faults first.
func (p *packPage) entries(pack *brew.Pack) *ui.Node {
	if len(pack.Entries) == 0 {
		return ui.Div("", ui.P("empty", "This pack is empty. Choose a table below to add to it."))
	}
	var tables []*group
	faulty, last := &group{}, &group{}
	var result outcome
	for i := range pack.Entries {
		e := &pack.Entries[i]
		if p.env.Book(e.Book) == nil {
			faulty.entries = append(faulty.entries, e)
			continue
		}
		// A table's entries mostly come in a run.
		if last.book != e.Book || last.table != e.Table {
			at := slices.IndexFunc(tables, func(g *group) bool { return g.book == e.Book && g.table == e.Table })
			if at < 0 {
				at, tables = len(tables), append(tables, &group{book: e.Book, table: e.Table})
			}
			last, result = tables[at], p.outcome(e.Book, p.id)
		}
		if len(result.Faults) > 0 && result.faults(p.id, e.Key) != nil {
			faulty.entries = append(faulty.entries, e)
		} else {
			last.entries = append(last.entries, e)
		}
	}
	all := ui.Div("")
	if faulty.entries != nil {
		all.Add(p.section(ui.Text("Left out until mended"), faulty))
	}
	for _, g := range tables {
		if table, _ := p.printed(g.book).Table(g.table); g.entries != nil {
			all.Add(p.section(ui.Link("", tableAddress(p.id, g.book, g.table), ui.Text(bookName(g.book)+" · "+table.Label)), g))
		}
	}
	return all
}

// group is a pack's entries for one table.
type group struct {
	book, table string
	entries     []*brew.Entry
}

// section keys rows by id alone, since any change to a pack refreshes every view.
func (p *packPage) section(title *ui.Node, g *group) *ui.Node {
	name := [2]string{g.book, g.table}
	if p.lists[name] == nil {
		p.lists[name] = &records.List{}
	}
	rows := p.lists[name].Draw(len(g.entries),
		func(i int) string { return g.entries[i].ID },
		func(i int) *ui.Node { return p.row(*g.entries[i]) })
	return ui.El("section", "", records.Heading(title, len(g.entries)), rows)
}

func (p *packPage) row(e brew.Entry) *ui.Node {
	name, detail, faulty := p.describe(e)
	text := records.Lines(name, detail)
	link := ui.Link("record", tableAddress(p.id, e.Book, e.Table)+"&do=edit&row="+e.ID, text)
	if e.Hides() {
		link = ui.Div("record", text)
	}
	return ui.El("li", "", link, p.showButton(e.Key, name),
		ui.IconButton("trash", "Remove "+name+" from the pack", func() {
			p.remove(p.id, e, name)
		}),
	).ClassIf(faulty, "faulty")
}

func (p *packPage) describe(e brew.Entry) (name, detail string, faulty bool) {
	if p.env.Book(e.Book) == nil {
		return e.Name(), "This manual has no book " + e.Book + ".", true
	}
	printed, result := p.printed(e.Book), p.outcome(e.Book, p.id)
	table, known := printed.Table(e.Table)
	original := printed.Row(e.Table, e.ID)
	if name = e.Name(); e.Hides() && original != nil {
		name = original.Identity().Name
	}
	if faults := result.faults(p.id, e.Key); faults != nil {
		if !known {
			return name, faults[0].Message, true
		}
		return name, wordProblem(table, faults[0]), true
	}
	if e.Hides() {
		return name, "Hidden" + casualties(result, e.Key), false
	}
	row, _ := printed.Decode(e)
	if detail = summary(table, row); original != nil {
		detail = "Replaces the printed entry · " + detail
	}
	return name, detail, false
}

func casualties(result outcome, hidden brew.Key) string {
	var names []string
	for _, c := range result.AlsoHidden {
		if c.Needs == hidden {
			names = append(names, c.Name)
		}
	}
	if names == nil {
		return ""
	}
	return ", along with what needs it: " + strings.Join(names, ", ")
}

func wordProblem(table data.Column, p data.Problem) string {
	return strings.TrimPrefix(brew.FieldLabel(table, p.Field)+": "+p.Message, ": ")
}

// summary gives a row's first few figures.
func summary(table data.Column, row data.Entry) string {
	return ui.Dotted(brew.Figures(table, row, 3)...)
}
