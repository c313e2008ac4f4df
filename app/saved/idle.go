package saved

import (
	"slices"

	"wasteland/app/store"
	"wasteland/app/ui"
)

// sift sets aside the idle records, such as old fights, by why they are idle. The
// latest record stays in view whatever its state, and a search sets nothing aside.
func (l *list) sift(title string, headers []*store.Header) *ui.Node {
	groups, reasons := map[string][]*store.Header{}, []string{}
	for i, h := range headers {
		reason := ""
		if kind := l.env.Store.Kind(h.Kind); i > 0 && l.filter == "" && h.Fault == nil && kind != nil && kind.Idle != nil {
			reason = kind.Idle(h.Detail)
		}
		if reason != "" && groups[reason] == nil {
			reasons = append(reasons, reason)
		}
		groups[reason] = append(groups[reason], h)
	}
	slices.Sort(reasons)
	sifted := ui.Group(l.rows(title, groups[""]))
	for _, reason := range reasons {
		sifted.Add(l.fold(title, reason, groups[reason]))
	}
	return sifted
}

func (l *list) fold(title, reason string, headers []*store.Header) *ui.Node {
	count := ui.Count(len(headers), reason+" one", reason+" ones")
	tidy := func() {
		var binned []store.Header
		for _, h := range headers {
			binned = append(binned, l.env.Store.Delete(h.Kind, h.ID))
		}
		l.env.Notify(count+" went to the bin.", func() {
			for _, h := range binned {
				l.env.Store.Restore(h)
			}
		})
	}
	return ui.Details("Earlier: "+count, ui.IconTextButton("quiet", "trash", "Move these to the bin", tidy), l.rows(reason+" "+title, headers))
}
