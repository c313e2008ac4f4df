package store_test

import (
	"errors"
	"strings"
	"testing"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

func TestASaveReadsTheRecordBackOnlyIfAnotherTabHasSaved(t *testing.T) {
	disk, kind := storetest.NewDisk(), storetest.Heroes()
	ours, theirs := disk.Tab(kind.Kind), disk.Tab(kind.Kind)
	var ref store.Ref
	for hp := range 3 {
		if disk.Reads = 0; kind.Save(ours, &ref, &storetest.Hero{Name: "Ada", HP: hp}) != nil || hp > 0 && disk.Reads > 0 {
			t.Fatalf("save %d failed, or took %d reads", hp, disk.Reads)
		}
	}
	// An import can keep the revision and change only the body.
	r, _ := kind.Record(theirs, store.Ref{ID: ref.ID, Revision: ref.Revision - 1}, &storetest.Hero{Name: "Ada", HP: 9})
	theirs.Import([]store.Arrival{{Record: r, Choice: store.Take}})
	if err := kind.Save(ours, &ref, &storetest.Hero{Name: "Ada", HP: 4}); !errors.Is(err, store.ErrConflict) {
		t.Errorf("a stale save gave %v", err)
	}
}

func TestFilesAreReadWhateverTheirLayout(t *testing.T) {
	const file = ` { "records" : [ { "data" : {"name":"A \"data\": }"} , "kind":"test/hero", "id":"a", "version":2, "updated":"2027-01-01T20:00:00Z" } ] ,
		"version":1, "format":"wasteland-field-manual" }`
	if records, err := store.ParseFile(file); err != nil || len(records) != 1 || records[0].Body != `{"name":"A \"data\": }"}` || records[0].ID != "a" {
		t.Errorf("read %v: %v", records, err)
	}
	const want = `record 1: "2027-01-01 20:00:00Z" is not a date in the form 2027-01-31T20:00:00Z`
	if _, err := store.ParseFile(strings.Replace(file, "T20", " 20", 1)); err == nil || err.Error() != want {
		t.Errorf("a bad date gave %v", err)
	}
}
