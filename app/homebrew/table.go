package homebrew

import (
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/records"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
	"wasteland/rules/homebrew/sheet"
)

// tablePage lists one table's rows, to copy, change, hide or export.
type tablePage struct {
	place
	filter string
	pager  records.Pager
}

func (p place) book() brew.Book { return p.outcome(p.bookID, p.packID).Book }

func (p place) key(id string) brew.Key { return brew.Key{Book: p.bookID, Table: p.table.Name, ID: id} }

func (p place) pack() *brew.Pack {
	if p.packID == "" {
		return &brew.Pack{Name: "a new pack"}
	}
	pack, _ := p.open(p.packID)
	return pack
}

func (p place) heading(title string) *ui.Node {
	return ui.El("header", "", ui.Span("caption", bookName(p.bookID)+" · changes go in "+p.pack().Name), ui.Tag("h2", "", title))
}

func (t *tablePage) Render() *ui.Node {
	all := t.book().Rows(t.table.Name)
	wanted := strings.ToLower(strings.TrimSpace(t.filter))
	var ours, printed []data.Entry
	for _, row := range all {
		switch identity := row.Identity(); {
		case wanted != "" && identity.ID != wanted && !strings.Contains(strings.ToLower(identity.Name), wanted):
		case identity.Pack != "":
			ours = append(ours, row)
		default:
			printed = append(printed, row)
		}
	}
	matching := slices.Concat(ours, printed)
	rows := ui.El("ul", "records").Static()
	for _, row := range matching[:t.pager.Shown(len(matching))] {
		rows.Add(t.row(row))
	}
	up := back(path, "All packs")
	if t.packID != "" {
		up = back(packAddress(t.packID), "The pack")
	}
	return ui.Div("homebrew stack", up, t.heading(t.table.Label),
		ui.Div("row table-actions",
			ui.Link("button small primary", t.address()+"&do=new", ui.Icon("plus"), ui.Text("New entry")),
			ui.Link("button small", t.address()+"&do=import", ui.Text("Import")),
			ui.Button("small", "Export CSV", func() {
				browser.Download(t.bookID+"-"+t.table.Name+".csv", "text/csv", []byte(sheet.CSV(t.table, all)))
			}),
		),
		ui.Field("Find one to change, copy or hide", ui.TextInput(t.filter, func(text string) { t.filter = text }).Attr("type", "search")),
		rows,
		ui.If(len(matching) == 0, ui.P("empty", "No entry matches.")),
		t.pager.More(len(matching)),
	)
}

func (t *tablePage) row(row data.Entry) *ui.Node {
	identity := row.Identity()
	key := t.key(identity.ID)
	// Hiding the pack's own row would write over it. The pack's page removes those.
	own := identity.Pack != "" && t.pack().Find(key) >= 0
	title := ui.El("strong", "", ui.Text(identity.Name+" "), ui.If(identity.Pack != "", book.Marks(t.bookID, identity)))
	return ui.El("li", "",
		ui.Link("record", t.address()+"&do=edit&row="+key.ID, title, ui.Tag("small", "", summary(t.table, row))),
		ui.If(brew.IsRandomTables(t.table), t.showButton(key, identity.Name)),
		ui.Link("button small quiet", t.address()+"&do=copy&row="+key.ID, ui.Text("Copy")).Label("Copy "+identity.Name),
		ui.If(!own, ui.Button("small quiet", "Hide", func() { t.hide(key, identity.Name) }).Label("Hide "+identity.Name)),
	)
}

func (t *tablePage) hide(key brew.Key, name string) {
	entry := brew.Entry{Key: key}
	if problems := t.book().Try(entry)[0]; problems != nil {
		t.env.Notify(name+" cannot be hidden: "+problems[0].Message+".", nil)
		return
	}
	message := name + " is hidden."
	if others := len(t.book().Apply(&brew.Pack{Entries: []brew.Entry{entry}}).AlsoHidden); others > 0 {
		message = name + " is hidden, with " + ui.Count(others, "entry that needs", "entries that need") + " it."
	}
	if id := t.put(t.packID, entry); id != "" {
		t.packID = id
		t.env.Notify(message, func() { t.edit(id, func(p *brew.Pack) { p.Remove(key) }) })
	}
}

// showButton opens a row that is in play as its book draws it, dice and all.
func (s *shelf) showButton(key brew.Key, name string) *ui.Node {
	return ui.If(s.card(key) != nil, ui.IconButton("dice", "Show and roll "+name, func() {
		s.env.OpenSheet(name, ui.Func(func() *ui.Node {
			if card := s.card(key); card != nil {
				return ui.Div("", card())
			}
			return ui.P("empty", "This is no longer in play.")
		}))
	}))
}

func (s *shelf) card(key brew.Key) func() *ui.Node {
	b := s.env.Book(key.Book)
	if b == nil {
		return nil
	}
	if table, _ := s.printed(key.Book).Table(key.Table); brew.IsRandomTables(table) {
		if found := data.Find(s.env.RollTables(key.Book), key.ID); found != nil {
			return func() *ui.Node { return rolling.Table(key.Book, *found, s.env.RollTables(key.Book)) }
		}
	} else if b.Entry != nil {
		entry, _ := b.Entry(s.env, key.Table, key.ID)
		return entry.Card
	}
	return nil
}
