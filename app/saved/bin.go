package saved

import (
	"time"

	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// latestBinned is how much of the bin shows at first: what is wanted back has mostly just gone in.
const latestBinned = 5

type bin struct {
	env   *book.Env
	pager records.Pager
}

func (b *bin) Render() *ui.Node {
	headers := b.env.Store.Bin()
	if len(headers) == 0 {
		return ui.Div("", ui.P("empty", "The bin is empty. Whatever you delete or replace waits here until you clear it."))
	}
	rows, now := ui.El("ul", "records").Static(), time.Now()
	for _, h := range headers[:b.pager.Shown(len(headers))] {
		facts := titled(h, kindLabel(b.env.Store, h.Kind), h.Detail, reasonWords(h.Binned.Reason)+" "+ago(h.Binned.At, now))
		rows.Add(ui.El("li", "", ui.Div("record", facts),
			ui.Button("small", "Restore", func() { b.restore(h) }).Label("Restore "+h.Title()),
			ui.IconButton("close", "Erase "+h.Title(), func() { b.erase(h) }),
		))
	}
	return ui.Div("stack", rows,
		b.pager.More(len(headers)),
		ui.IconTextButton("quiet", "trash", "Empty the bin", func() { b.erase(headers...) }),
	)
}

func reasonWords(reason store.Reason) string {
	switch reason {
	case store.Replaced:
		return "replaced"
	case store.Conflicted:
		return "overtaken by another tab"
	case store.Unreadable:
		return "found damaged"
	default:
		return "deleted"
	}
}

// restore asks only when another version has taken the record's place.
func (b *bin) restore(h store.Header) {
	s := b.env.Store
	current, taken := s.Get(h.Kind, h.ID)
	kind := s.Kind(h.Kind)
	if !taken || kind == nil {
		s.Restore(h)
		b.env.Notify(h.Title()+" is back.", nil)
		return
	}
	old, _ := s.Open(h)
	changes := changeTable(kind.Changes(current, old), "Now", "In the bin")
	then := func(restore func(store.Header)) func() {
		return func() {
			restore(h)
			b.env.CloseSheet()
		}
	}
	b.env.OpenSheet("Restore "+h.Title(), ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.P("", "Another version is saved. If you swap them, that one goes to the bin."),
			changes,
			ui.Div("row", ui.Button("primary", "Swap them", then(s.Restore)), ui.If(!kind.Singleton, ui.Button("", "Keep both", then(s.RestoreCopy)))),
		)
	}))
}

// erase is the one step here that cannot be undone, so it asks first.
func (b *bin) erase(headers ...store.Header) {
	what := headers[0].Title()
	if len(headers) > 1 {
		what = "these " + ui.Number(len(headers)) + " things"
	}
	b.env.OpenSheet("Erase for good?", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.P("", "After this, only a backup can bring back "+what+"."),
			ui.Div("row",
				ui.Button("primary", "Erase", func() {
					b.env.Store.Purge(headers...)
					b.env.CloseSheet()
				}),
				ui.Button("", "Keep", b.env.CloseSheet),
			),
		)
	}))
}
