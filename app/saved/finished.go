package saved

import (
	"wasteland/app/store"
	"wasteland/app/ui"
)

// sift sets aside the finished records, such as old fights. The latest record
// stays in view whatever its state, and a search sets nothing aside.
func (l *list) sift(headers []*store.Header) (current, finished []*store.Header) {
	for i, h := range headers {
		if kind := l.env.Store.Kind(h.Kind); i > 0 && l.filter == "" && h.Fault == nil && kind != nil && kind.Finished != nil && kind.Finished(h.Detail) {
			finished = append(finished, h)
		} else {
			current = append(current, h)
		}
	}
	return current, finished
}

func (l *list) finished(title string, headers []*store.Header) *ui.Node {
	if len(headers) == 0 {
		return nil
	}
	count := ui.Count(len(headers), "finished one", "finished ones")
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
	return ui.Details("Earlier: "+count, ui.IconTextButton("quiet", "trash", "Move these to the bin", tidy), l.rows("finished "+title, headers))
}
