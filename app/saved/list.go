package saved

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/sharesheet"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// list shows every record outside the bin, kind by kind.
type list struct {
	env      *book.Env
	filter   string
	sections map[string]*records.List
}

const (
	unopenable = "Cannot be opened"
	inProgress = "Settings and work in progress"
)

func (l *list) Render() *ui.Node {
	all := l.env.Store.Live()
	if len(all) == 0 {
		return ui.Div("", ui.El("p", "empty",
			ui.Text("Nothing is saved on this device yet. Characters, fights and towns appear here as you make them. "),
			ui.Link("", "#import", ui.Text("Import a backup")), ui.Text(" if you have one."),
		))
	}
	sections, wanted := map[string][]*store.Header{}, strings.ToLower(strings.TrimSpace(l.filter))
	for _, h := range all {
		if wanted == "" || strings.Contains(strings.ToLower(h.Name+" "+h.Detail), wanted) {
			title := l.sectionOf(h)
			sections[title] = append(sections[title], h)
		}
	}
	titles := []string{unopenable}
	kinds, shared := l.env.Kinds(), len(l.env.Shared.Kinds)
	for _, kind := range slices.Concat(kinds[shared:], kinds[:shared]) { // Characters before packs.
		if !kind.Singleton && !slices.Contains(titles, plural(kind)) {
			titles = append(titles, plural(kind))
		}
	}
	found := ui.Div("")
	for _, title := range append(titles, inProgress) {
		if headers := sections[title]; headers != nil {
			found.Add(l.section(title, headers))
		}
	}
	filter := ui.TextInput(l.filter, func(text string) { l.filter = text }).Attr("type", "search").Attr("placeholder", "Find by name").Label("Find by name")
	return ui.Div("",
		ui.If(len(all) > 8 || l.filter != "", ui.Div("no-print", filter)),
		found,
		ui.If(len(sections) == 0, ui.P("empty", "Nothing saved matches that.")),
	)
}

func plural(kind *store.Kind) string { return cmp.Or(kind.Plural, kind.Label) }

func (l *list) sectionOf(h *store.Header) string {
	switch kind := l.env.Store.Kind(h.Kind); {
	case kind == nil || h.Fault != nil:
		return unopenable
	case kind.Singleton:
		return inProgress
	default:
		return plural(kind)
	}
}

func (l *list) section(title string, headers []*store.Header) *ui.Node {
	return ui.El("section", "", records.Heading(ui.Text(title), len(headers)),
		ui.If(title == unopenable, ui.P("muted kept", "These are kept as they are, and go into backups.")), l.sift(title, headers))
}

func (l *list) rows(title string, headers []*store.Header) *ui.Node {
	if l.sections[title] == nil {
		l.sections[title] = &records.List{}
	}
	key := func(i int) string {
		h := headers[i]
		return h.Kind + "/" + h.ID + "/" + strconv.Itoa(h.Revision) + "/" + h.Name + "/" + h.Detail
	}
	return l.sections[title].Draw(len(headers), key, func(i int) *ui.Node {
		if title == unopenable {
			return l.faultyRow(*headers[i])
		}
		return l.row(*headers[i], time.Now())
	})
}

func (l *list) row(h store.Header, now time.Time) *ui.Node {
	kind, label := l.env.Store.Kind(h.Kind), ""
	if kind.Singleton && kind.Label != h.Name {
		label = kind.Label
	}
	text := titled(h, label, h.Detail, ui.When(h.Updated.Unix() > 0, strings.ReplaceAll(ago(h.Updated, now), " ", "\u00a0")))
	name := ui.Div("record", text)
	if kind.Address != nil {
		name = ui.Link("record", kind.Address(h.ID), text)
	}
	return ui.El("li", "", name,
		ui.IconButton("share", "Share "+h.Title(), func() { sharesheet.OpenSaved(l.env, h.Kind, h.ID) }),
		l.deleteButton(h),
	)
}

func (l *list) faultyRow(h store.Header) *ui.Node {
	fault := "It " + cmp.Or(h.Fault, store.ErrNewer).Error() + "."
	return ui.El("li", "faulty", ui.Div("record", titled(h, kindLabel(l.env.Store, h.Kind), fault)),
		ui.IconButton("download", "Download "+h.Title(), func() {
			if r, ok := l.env.Store.Open(h); ok {
				sharesheet.Download(r)
			}
		}),
		l.deleteButton(h),
	)
}

func (l *list) deleteButton(h store.Header) *ui.Node {
	return ui.IconButton("trash", "Delete "+h.Title(), func() {
		binned := l.env.Store.Delete(h.Kind, h.ID)
		l.env.Notify(h.Title()+" is in the bin.", func() { l.env.Store.Restore(binned) })
	})
}
