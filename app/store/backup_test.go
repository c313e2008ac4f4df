package store_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

func preview(t *testing.T, s *store.Store, file string) []store.Arrival {
	t.Helper()
	records, err := store.ParseFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return s.Preview(records)
}

func fileOf(entry string) string {
	return `{"format":"wasteland-field-manual","version":1,"records":[` + entry + `]}`
}

func TestExportThenImportChangesNothing(t *testing.T) {
	s := storetest.NewDisk().Tab(heroes.Kind)
	setHP(t, s, create(t, s, hero{Name: awkward, Notes: awkward}).ID, 3)
	s.Delete(heroes.ID, create(t, s, hero{Name: "Bo"}).ID)
	backup := s.Backup()
	clean := storetest.NewDisk().Tab(heroes.Kind)
	for _, file := range []string{backup, backup, "\ufeff" + strings.ReplaceAll(backup, "\n", "\r\n")} {
		clean.Import(preview(t, clean, file))
		if got := clean.Backup(); got != backup {
			t.Fatalf("got %s\nwant %s", got, backup)
		}
	}
}

func TestMergeVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		revisions, hours, hp int
		verdict              store.Verdict
		saved, binned        int
	}{
		"same":               {0, 0, 9, store.Same, 1, 0},
		"newer":              {1, 1, 5, store.Newer, 1, 1},
		"older":              {-1, -1, 5, store.Older, 1, 0},
		"later, fewer edits": {-1, 1, 5, store.Diverged, 2, 0},
		"as many edits":      {0, 1, 5, store.Diverged, 2, 0},
		"sooner, more edits": {3, -1, 5, store.Diverged, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := storetest.NewDisk().Tab(heroes.Kind)
			ref := create(t, s, hero{Name: "Ada", HP: 9})
			saved, _ := s.Get(heroes.ID, ref.ID)
			r, _ := heroes.Record(s, ref, &hero{Name: "Ada", HP: c.hp})
			r.Revision, r.Updated = saved.Revision+c.revisions, saved.Updated.Add(time.Duration(c.hours)*time.Hour)
			arrivals := preview(t, s, store.File(r))
			if arrivals[0].Verdict != c.verdict || s.Stale(heroes.ID, ref) {
				t.Fatalf("%+v", arrivals[0])
			}
			s.Import(arrivals)
			s.Import(preview(t, s, store.File(r)))
			if len(s.All()) != c.saved || len(s.Bin()) != c.binned {
				t.Fatalf("saved %+v, bin %+v", s.All(), s.Bin())
			}
		})
	}
}

func TestChanges(t *testing.T) {
	s := storetest.NewDisk().Tab()
	before, _ := heroes.Record(s, store.Ref{}, &hero{Name: "Ada", HP: 9, Notes: "same"})
	after, _ := heroes.Record(s, store.Ref{}, &hero{Name: "Bo", HP: 4, Notes: "same"})
	want := []store.Change{{Label: "Name", Before: "Ada", After: "Bo"}, {Label: "HP", Before: "9", After: "4"}}
	if got := heroes.Changes(before, after); !reflect.DeepEqual(got, want) {
		t.Fatal(got)
	}
}

const goodEntry = `{"kind":"test/hero","id":"a","version":1,"revision":1,"data":{"name":"Ada","life":4}}`

var badFiles = map[string]string{
	" ":                               "nothing in it",
	"name,hp":                         "not a backup",
	`{"format":"other"}`:              "not a backup",
	fileOf(goodEntry)[:90]:            "cut off",
	fileOf("\n\n{oops}"):              "line 3",
	fileOf("7"):                       "record 1",
	fileOf(strings.Repeat("[", 9000)): "nested",
	strings.Replace(fileOf(""), ":1", ":2", 1):                          "newer version",
	fileOf(strings.Replace(goodEntry, `"a"`, `"../x"`, 1)):              "cannot be an id",
	fileOf(strings.Replace(goodEntry, `"version":1`, `"version":0`, 1)): "impossible",
	fileOf(`{"kind":"test/hero","id":"a","version":1,"data":null}`):     "no data",
}

func TestABadFileNamesItsFault(t *testing.T) {
	for file, want := range badFiles {
		if _, err := store.ParseFile(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", file, err, want)
		}
	}
	if _, err := store.ParseFile(fileOf(strings.Repeat(" ", store.MaxFileBytes))); err == nil {
		t.Error("took a huge file")
	}
}

func TestABadRecordIsNamedAndTheRestArrive(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{"4", "-4"}:                    "HP is below 0",
		{"4", `"four"`}:                `"hp" cannot be a JSON string`,
		{"test/hero", "test/future"}:   "newer version",
		{`"version":1`, `"version":3`}: "newer version",
		{`"b"`, `"a"`}:                 "twice",
	} {
		s := storetest.NewDisk().Tab(heroes.Kind)
		second := strings.NewReplacer(`"a"`, `"b"`).Replace(goodEntry)
		arrivals := preview(t, s, fileOf(goodEntry+","+strings.Replace(second, edit[0], edit[1], 1)))
		if fault := arrivals[1].Fault; fault == nil || !strings.Contains(fault.Error(), want) {
			t.Errorf("got %v, want %q", fault, want)
		}
		if s.Import(arrivals); len(s.All()) != 1 {
			t.Errorf("%v: saved %+v", edit, s.All())
		}
		wantHero(t, s, "a", hero{Name: "Ada", HP: 4})
	}
}

func FuzzImport(f *testing.F) {
	f.Add(fileOf(goodEntry))
	f.Add(fileOf(`{"bin":{"reason":"deleted","at":"2027-01-01T00:00:00Z"},` + goodEntry[1:]))
	for file := range badFiles {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		records, err := store.ParseFile(file)
		if err != nil {
			return
		}
		s := storetest.NewDisk().Tab(heroes.Kind)
		s.Import(s.Preview(records))
		for _, again := range preview(t, s, s.Backup()) {
			if again.Verdict != store.Same {
				t.Fatalf("what was imported does not come back: %+v", again)
			}
		}
	})
}

func TestAnOldRecordThatArrivesAfterABackupIsNotInIt(t *testing.T) {
	s := storetest.NewDisk().Tab(heroes.Kind)
	old, _ := heroes.Record(s, store.Ref{}, &hero{Name: "Bo"})
	create(t, s, hero{Name: "Ada"})
	s.BackedUp()
	before := s.NotBackedUp()
	s.Import(s.Preview([]store.Record{old}))
	if before != 0 || s.NotBackedUp() != 1 || s.LastBackup().IsZero() {
		t.Fatalf("%d and then %d are not in the backup of %v", before, s.NotBackedUp(), s.LastBackup())
	}
}

func TestNoRecordCanSpoilAWholeBackup(t *testing.T) {
	s := storetest.NewDisk().Tab(heroes.Kind)
	worn, _ := heroes.Record(s, store.Ref{ID: "worn", Revision: 1e9}, &hero{Name: "Ada"})
	deep, late := worn, worn
	deep.Body = strings.Repeat("[", store.MaxDepth) + strings.Repeat("]", store.MaxDepth)
	late.Updated = late.Updated.AddDate(5000, 0, 0)
	arrivals := preview(t, s, store.File(worn, deep, late))
	if arrivals[0].Verdict != store.Fresh || arrivals[1].Verdict != store.Refused || arrivals[2].Verdict != store.Refused {
		t.Fatalf("%+v", arrivals)
	}
}
