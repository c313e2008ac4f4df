package rolllog

import (
	"testing"

	"wasteland/app/store"
)

func TestTabsShareOneBoundedLog(t *testing.T) {
	storage := store.Memory()
	first, second := New(storage), New(storage)
	for total := range Limit {
		first.Record(Entry{Total: total})
	}
	second.Record(Entry{Label: "two\nlines", Total: -1})
	first.Changed(storageKey)
	entries := first.Latest(Limit + 1)
	if len(entries) != Limit || entries[0].Label != "two\nlines" || entries[Limit-1].Total != 1 {
		t.Errorf("%d entries, from %+v to %+v", len(entries), entries[0], entries[len(entries)-1])
	}
}

func TestClearingCanBeUndoneAndDamageIsSkipped(t *testing.T) {
	storage := store.Memory()
	if err := storage.Set(storageKey, "{broken\n"+`{"label":"Bite","dice":"1d6","total":4}`); err != nil {
		t.Fatal(err)
	}
	log := New(storage)
	undo := log.Clear()
	log.Record(Entry{Dice: "2d6", Total: 7, Verdict: "Pass", Real: true})
	undo()
	if got, want := log.Text(), "Bite: 1d6 = 4\n2d6 = 7 — Pass [real dice]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
