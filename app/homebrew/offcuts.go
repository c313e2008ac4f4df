package homebrew

import (
	"slices"

	"wasteland/app/store"
	"wasteland/app/ui"
	brew "wasteland/rules/homebrew"
)

// setAside keeps rows that are leaving a pack in the bin, as a pack of their own.
func (s *shelf) setAside(from string, entries []brew.Entry, reason store.Reason) store.Header {
	what := entries[0].Name()
	if len(entries) > 1 {
		what = ui.Number(len(entries)) + " entries"
	}
	// They passed the pack's check where they were.
	r, _ := s.packs.Record(s.env.Store, store.Ref{}, &brew.Pack{Name: what + ", from " + from, Entries: entries})
	return s.env.Store.SetAside(r, reason)
}

// put is edit for entries that may land on rows which their author has not seen.
func (s *shelf) put(id string, entries ...brew.Entry) string {
	var name string
	var displaced []brew.Entry
	id = s.edit(id, func(p *brew.Pack) { name, displaced = p.Name, p.Put(entries...) })
	if id != "" && displaced != nil {
		s.setAside(name, displaced, store.Replaced)
		s.env.Notify("This replaced "+ui.Count(len(displaced), "entry", "entries")+" of yours, kept in the bin under Saved.", nil)
	}
	return id
}

// remove takes an entry out. Undo puts back that entry alone, whatever else has changed since.
func (s *shelf) remove(id string, e brew.Entry, name string) {
	var packName string
	var at int
	if s.edit(id, func(p *brew.Pack) {
		packName, at = p.Name, p.Find(e.Key)
		p.Remove(e.Key)
	}) == "" {
		return
	}
	var binned []store.Header
	if !e.Hides() {
		binned = append(binned, s.setAside(packName, []brew.Entry{e}, store.Deleted))
	}
	s.env.Notify(name+" is out of the pack.", func() {
		back := false
		if s.edit(id, func(p *brew.Pack) {
			if back = p.Find(e.Key) < 0; back {
				p.Entries = slices.Insert(slices.Clone(p.Entries), max(min(at, len(p.Entries)), 0), e)
			}
		}) != "" && back {
			s.env.Store.Purge(binned...)
		}
	})
}
