package saved

import (
	"time"

	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
)

const day = 24 * time.Hour

// ago words a past moment as people say it.
func ago(then, now time.Time) string {
	switch gone := now.Sub(then); {
	case then.Unix() <= 0:
		return "at an unknown time"
	case gone < -time.Hour || gone >= 14*day:
		return then.In(now.Location()).Format("2 Jan 2006")
	case gone < time.Minute:
		return "just now"
	case gone < time.Hour:
		return ui.Count(int(gone/time.Minute), "minute", "minutes") + " ago"
	case gone < day:
		return ui.Count(int(gone/time.Hour), "hour", "hours") + " ago"
	default:
		return ui.Count(int(gone/day), "day", "days") + " ago"
	}
}

// kindLabel names a kind, even one from a later release.
func kindLabel(s *store.Store, id string) string {
	if kind := s.Kind(id); kind != nil {
		return kind.Label
	}
	return id
}

// titled is the two lines by which every list shows a record.
func titled(h store.Header, facts ...string) *ui.Node {
	return records.Lines(h.Title(), ui.Dotted(facts...))
}
