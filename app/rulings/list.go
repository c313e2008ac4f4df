package rulings

import (
	"errors"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
)

// linkParameter carries a table's switches: "none", or ruling ids and commas.
const linkParameter = "switches"

type list struct {
	env     *book.Env
	records store.Type[switches]
	book    string
	// offered is what a shared link asks for, until it is taken or declined.
	offered []string
	fault   error
}

func newList(env *book.Env, records store.Type[switches], bookID string) (ui.View, error) {
	if env.Book(bookID) == nil {
		return nil, errors.New("the rulings widget belongs in a book")
	}
	view := &list{env: env, records: records, book: bookID}
	if asked := env.Query(linkParameter); asked != "" {
		view.offer(asked)
	}
	return view, nil
}

// Mounted brings a link's offer into view, since the page's prose comes first.
func (l *list) Mounted() {
	if l.offered != nil || l.fault != nil {
		ui.AfterFrame(func() { browser.Reveal(browser.First(".rulings > *")) })
	}
}

func (l *list) offer(asked string) {
	l.offered = []string{}
	for id := range strings.SplitSeq(asked, ",") {
		if data.Find(l.switchable(), id) != nil {
			l.offered = append(l.offered, id)
		} else if id != "none" {
			l.offered, l.fault = nil, errors.New("This link names a switch that this book does not have. It may be cut off, or from a newer version. Nothing was changed.")
			return
		}
	}
}

func (l *list) switchable() []data.Ruling {
	return slices.DeleteFunc(l.env.Rulings(l.book), func(r data.Ruling) bool { return r.Switch == nil })
}

func (l *list) switchedOn() []string {
	var ids []string
	for _, ruling := range l.switchable() {
		if l.env.Switch(l.book, ruling.ID) {
			ids = append(ids, ruling.ID)
		}
	}
	return ids
}

// play makes ids the book's only rival readings.
func (l *list) play(ids []string) {
	_, l.fault = l.records.Update(l.env.Store, recordID, func(saved *switches) {
		saved.On = slices.DeleteFunc(saved.On, func(name string) bool { return strings.HasPrefix(name, l.book+"/") })
		for _, id := range ids {
			saved.On = append(saved.On, l.book+"/"+id)
		}
	})
}

func (l *list) Render() *ui.Node {
	drawn := ui.Div("rulings", ui.Problem(l.fault), l.drawOffer(), l.drawSummary())
	var sections []string
	grouped := map[string]*ui.Node{}
	for _, ruling := range l.env.Rulings(l.book) {
		if grouped[ruling.Section] == nil {
			sections = append(sections, ruling.Section)
			grouped[ruling.Section] = ui.El("section", "", ui.Tag("h2", "", ruling.Section))
		}
		grouped[ruling.Section].Add(l.drawRuling(ruling))
	}
	for _, section := range sections {
		drawn.Add(grouped[section].Static())
	}
	return drawn
}

func (l *list) drawOffer() *ui.Node {
	if l.offered == nil {
		return nil
	}
	changes := ui.El("ul", "")
	differs := false
	for _, ruling := range l.switchable() {
		if wanted := slices.Contains(l.offered, ruling.ID); wanted != l.env.Switch(l.book, ruling.ID) {
			differs = true
			changes.Add(ui.El("li", "", ui.Tag("strong", "", ruling.Name+": "), ui.Text(reading(ruling, wanted))))
		}
	}
	if !differs {
		return ui.P("note good", "You already play by the rulings in this link.")
	}
	settle := func() {
		l.offered = nil
		l.env.Replace("?")
	}
	return ui.Div("card stack", ui.P("", "This link carries a table's rulings. Using them changes these:"), changes, ui.Div("row",
		ui.Button("primary", "Use these rulings", func() {
			before := l.switchedOn()
			l.play(l.offered)
			settle()
			l.env.Notify("You now play by this table's rulings.", func() { l.play(before) })
		}),
		ui.Button("quiet", "Keep mine", settle),
	))
}

func reading(ruling data.Ruling, rival bool) string {
	if rival {
		return ruling.Switch.Rival
	}
	return ruling.Switch.Default
}

func (l *list) drawSummary() *ui.Node {
	switchable, on := l.switchable(), l.switchedOn()
	if len(switchable) == 0 {
		return nil
	}
	links := ui.Div("row")
	for _, ruling := range switchable {
		switched := slices.Contains(on, ruling.ID)
		links.Add(ui.Link("toggle", "#"+ruling.ID, ui.If(switched, ui.Icon("check")), ui.Text(ruling.Name)).ClassIf(switched, "on"))
	}
	ids := strings.Join(on, ",")
	if ids == "" {
		ids = "none"
	}
	tally := "Your table plays by the defaults. Tap a ruling to see its rival reading."
	if len(on) > 0 {
		tally = "Your table plays by " + ui.Count(len(on), "rival reading", "rival readings") + ", ticked below."
	}
	return ui.Div("card stack no-print",
		ui.P("eyebrow", "Your table's switches"),
		ui.P("", tally+" The text, the odds and every tool follow your choice."),
		links,
		ui.Div("row",
			ui.IconTextButton("small", "share", "Share these rulings", func() {
				shareLink(l.env, l.env.Address("/"+l.book+"/rulings/?"+linkParameter+"="+ids))
			}),
			ui.If(len(on) > 0, ui.Button("small quiet", "Back to the defaults", func() {
				l.play(nil)
				l.env.Notify("Every ruling is back to its default.", func() { l.play(on) })
			})),
		),
	).Static()
}

func shareLink(env *book.Env, link string) {
	code, err := share.QR(link)
	env.OpenSheet("Share these rulings", ui.Func(func() *ui.Node {
		return ui.Div("share stack",
			ui.If(err == nil, ui.El("figure", "qr-code", ui.Raw(code), ui.Tag("figcaption", "", "Players scan this, see what changes, and choose to use it."))),
			ui.IconTextButton("primary", "copy", "Copy the link", func() { env.Copy("The link", link) }),
		)
	}))
}

func (l *list) drawRuling(ruling data.Ruling) *ui.Node {
	fact := func(caption, text string) *ui.Node {
		return ui.Group(ui.Tag("dt", "caption", caption), ui.El("dd", "", rolling.Prose(text, ruling.Name)))
	}
	return ui.Div("ruling",
		ui.El("h3", "", ui.Text(ruling.Name+" "), ui.Span("tag", strings.ReplaceAll(ruling.Kind, "-", " "))),
		ui.El("dl", "", fact("The source", ruling.Source), fact("We decided", ruling.Decision), fact("Why", ruling.Why)),
		l.drawSwitch(ruling),
	).ID(ruling.ID)
}

func (l *list) drawSwitch(ruling data.Ruling) *ui.Node {
	if ruling.Switch == nil {
		return nil
	}
	choice := func(caption string, rival bool) *ui.Node {
		return ui.BareButton("option", func() {
			others := slices.DeleteFunc(l.switchedOn(), func(id string) bool { return id == ruling.ID })
			if rival {
				others = append(others, ruling.ID)
			}
			l.play(others)
		}, ui.Span("caption", caption), ui.Span("", reading(ruling, rival))).Pressed(l.env.Switch(l.book, ruling.ID) == rival)
	}
	return ui.Div("options", choice("Default", false), choice("Rival reading", true)).Attr("role", "group").Label(ruling.Name + " at your table")
}
