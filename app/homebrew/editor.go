package homebrew

import (
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
)

// editor is the form for one entry, checked at every keystroke.
type editor struct {
	place
	form
	// id is empty for a new entry, which takes a free one from its name.
	id, from string
	scale    brew.Scale
	entry    brew.Entry
	// opened is the pack's row as the form found it, to notice another tab's change.
	opened  brew.Row
	resumed bool
}

func newEditor(p place, rowID string, fresh bool) *editor {
	e := &editor{place: p, from: rowID, scale: p.printed(p.bookID).Scale(p.table)}
	if !fresh {
		e.id = rowID
	}
	e.opened = e.saved()
	draft := e.original()
	kept, _ := p.env.Device.Get(e.unfinishedKey())
	if opened, typed, found := strings.Cut(kept, "\n"); found {
		draft, e.opened, e.resumed = brew.Reopen(p.table, brew.Row(typed)), brew.Row(opened), true
	}
	e.begin(draft)
	return e
}

func (e *editor) saved() brew.Row {
	if at := e.pack().Find(e.key(e.id)); at >= 0 {
		return e.pack().Entries[at].Row
	}
	return ""
}

// unfinishedKey holds this form while it is unsaved: the row as it was opened, a
// newline, and the row as typed. A reload or a look at the rules then loses nothing.
func (e *editor) unfinishedKey() string {
	return strings.Join([]string{"homebrew-form", e.packID, e.bookID, e.table.Name, e.from, e.id}, "/")
}

func (e *editor) original() *brew.Draft {
	draft, group := brew.Blank(*e.table.Element), *e.table.Element
	if row := e.book().Row(e.table.Name, e.from); row != nil {
		draft = brew.DraftOf(e.table, row)
	}
	if at := e.pack().Find(e.key(e.from)); at >= 0 && !e.pack().Entries[at].Hides() {
		draft = brew.Reopen(e.table, e.pack().Entries[at].Row)
	}
	if draft.Part(group, "ruling").Text = ""; e.id == "" && e.from != "" {
		draft.Part(group, "name").Text += " (copy)"
		draft.Part(group, "aliases").Text = ""
	}
	return draft
}

func (e *editor) begin(draft *brew.Draft) {
	e.form = newForm(e.place, draft, func() {
		e.check()
		_ = e.env.Device.Set(e.unfinishedKey(), string(e.opened+"\n"+e.entry.Row)) // With no room, only a reload loses the form.
	})
	e.check()
}

func (e *editor) check() {
	book, group := e.book(), *e.table.Element
	id := e.id
	if id == "" {
		id = brew.FreeID(e.draft.Part(group, "name").Text, e.taken)
	}
	e.draft.Part(group, "id").Text = id
	e.entry = book.Entry(e.table, e.draft)
	e.problems = book.TryIn(e.pack().Name, e.entry)[0]
}

func (e *editor) taken(id string) bool {
	return e.book().Row(e.table.Name, id) != nil || e.printed(e.bookID).Row(e.table.Name, id) != nil || e.pack().Find(e.key(id)) >= 0
}

func (e *editor) Render() *ui.Node {
	title, replaces := "New entry", e.printed(e.bookID).Row(e.table.Name, e.id)
	if e.id != "" {
		title = "Change an entry"
	}
	var standings []brew.Standing
	if row, _ := e.book().Decode(e.entry); row != nil {
		standings = e.scale.Place(e.book(), row)
	}
	return ui.El("form", "homebrew editor stack",
		back(e.address(), e.table.Label),
		e.heading(title),
		ui.If(replaces != nil, ui.P("muted", "While the pack is on, this stands in for the printed entry.")),
		ui.If(e.resumed, ui.Div("note row", ui.P("", "This is the form as you left it, unsaved."), ui.Button("small", "Start again", e.restart))),
		e.fields(),
		drawStandings(standings),
		e.faultList(),
		ui.Div("row sticky-bottom",
			ui.El("button", "button primary", ui.Text("Save entry")).Attr("type", "submit"),
			ui.If(e.insisted && e.problems != nil, ui.Button("", "Keep it unfinished", e.save)),
			ui.If(e.problems == nil, headline(standings)),
		),
	).Flag("novalidate", true).OnSubmit(func() {
		if e.insisted = true; e.problems == nil {
			e.save()
		}
	})
}

// faultList repeats every problem beside the button that they hold up.
func (e *editor) faultList() *ui.Node {
	if !e.insisted || e.problems == nil {
		return nil
	}
	list := ui.El("ul", "")
	for _, p := range e.problems[:min(len(e.problems), 10)] {
		list.Add(ui.Tag("li", "", wordProblem(e.table, p)))
	}
	return ui.Div("note bad", ui.P("", "This cannot be played yet."), list).Attr("role", "alert")
}

func (e *editor) restart() {
	e.env.Device.Delete(e.unfinishedKey())
	e.opened, e.resumed = e.saved(), false
	e.begin(e.original())
}

func (e *editor) save() {
	e.check() // Another tab may have taken the id since the last keystroke.
	var id string
	if e.saved() == e.opened {
		id = e.edit(e.packID, func(p *brew.Pack) { p.Put(e.entry) })
	} else {
		id = e.put(e.packID, e.entry)
	}
	if id != "" {
		e.env.Device.Delete(e.unfinishedKey())
		e.packID, e.id = id, e.entry.ID
		e.env.Go(packAddress(id))
	}
}

// usual reports whether enough printed rows fill a column to show it unfolded.
func usual(drafts []*brew.Draft, position int, column data.Column) bool {
	used := 0
	for _, d := range drafts {
		if !d.Parts[position].Empty() {
			used++
		}
	}
	return column.Required || 4*used > len(drafts)
}
