package store_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

type hero = storetest.Hero

var heroes = storetest.Heroes()

const awkward = "Zoë \"the\tKnife\"\n<b>&</b> 廃墟 🧟 \\"

func create(t testing.TB, s *store.Store, h hero) store.Ref {
	t.Helper()
	var ref store.Ref
	if err := heroes.Save(s, &ref, &h); err != nil {
		t.Fatal(err)
	}
	return ref
}

func wantHero(t *testing.T, s *store.Store, id string, want hero) {
	t.Helper()
	if got, _, err := heroes.Load(s, id); err != nil || *got != want {
		t.Fatalf("loaded %+v, %v; want %+v", *got, err, want)
	}
}

func setHP(t *testing.T, s *store.Store, id string, hp int) {
	t.Helper()
	if _, err := heroes.Update(s, id, func(h *hero) { h.HP = hp }); err != nil {
		t.Fatal(err)
	}
}

func TestASaveOpensInAnotherTab(t *testing.T) {
	disk := storetest.NewDisk()
	ref := create(t, disk.Tab(), hero{Name: awkward, HP: 9})
	s := disk.Tab(heroes.Kind)
	wantHero(t, s, ref.ID, hero{Name: awkward, HP: 9})
	if list := s.List(heroes.ID); len(list) != 1 || list[0].Name != awkward || list[0].Detail != "9 HP" || list[0].Ref != ref {
		t.Fatalf("list = %+v", list)
	}
	if _, _, err := heroes.Load(s, "nobody"); !errors.Is(err, store.ErrMissing) {
		t.Fatal(err)
	}
}

func TestTheStoredFormatIsFrozen(t *testing.T) {
	disk := storetest.NewDisk()
	_ = disk.Set("record/test/hero/old", "1\t1\t7\t1798761600\t4175159307\t\"Ada\"\t\"\"\n"+`{"name":"Ada","life":4}`)
	wantHero(t, disk.Tab(heroes.Kind), "old", hero{Name: "Ada", HP: 4})
}

func TestRecordsAreReadOnlyWhenNeededAndOnce(t *testing.T) {
	disk := storetest.NewDisk()
	for range 50 {
		create(t, disk.Tab(), hero{Name: "Ada"})
	}
	disk.Reads = 0
	s := disk.Tab(heroes.Kind)
	if s.List("test/other"); s.Warning() != "" || disk.Reads != 0 {
		t.Fatalf("%d reads before any list of heroes", disk.Reads)
	}
	if s.List(heroes.ID); len(s.All()) != 50 || disk.Reads != 50 {
		t.Fatalf("%d reads for two lists of 50", disk.Reads)
	}
}

func TestAnUnchangedValueKeepsItsRevision(t *testing.T) {
	s := storetest.NewDisk().Tab()
	ref := create(t, s, hero{Name: "Ada", HP: 9})
	if setHP(t, s, ref.ID, 9); s.Stale(heroes.ID, ref) {
		t.Fatal("the revision moved")
	}
	if setHP(t, s, ref.ID, 8); !s.Stale(heroes.ID, ref) {
		t.Fatal("the revision stayed")
	}
}

func TestTheLoserOfAConflictGoesToTheBin(t *testing.T) {
	disk := storetest.NewDisk()
	one, two := disk.Tab(), disk.Tab()
	ref := create(t, one, hero{Name: "Ada", HP: 9})
	setHP(t, two, ref.ID, 5)
	mine := hero{Name: "Ada", HP: 1}
	if err := heroes.Save(one, &ref, &mine); !errors.Is(err, store.ErrConflict) || mine.HP != 5 || one.Stale(heroes.ID, ref) {
		t.Fatalf("got %+v, %v", mine, err)
	}
	if !strings.Contains(one.Warning(), "another tab") {
		t.Fatal(one.Warning())
	}
	one.Restore(one.Bin()[0])
	wantHero(t, two, ref.ID, hero{Name: "Ada", HP: 1})
	if bin := one.Bin(); len(bin) != 1 || bin[0].Detail != "5 HP" {
		t.Fatalf("bin = %+v", bin)
	}
}

func TestFullStorageKeepsBothVersions(t *testing.T) {
	disk := storetest.NewDisk()
	s := disk.Tab(heroes.Kind)
	ref := create(t, s, hero{Name: "Ada", HP: 9})
	spare := create(t, s, hero{Name: "Bo", Notes: strings.Repeat("x", 300)})
	disk.Quota = disk.Used() + 50
	notes := strings.Repeat("long ", 60)
	if _, err := heroes.Update(s, ref.ID, func(h *hero) { h.Notes = notes }); err != nil {
		t.Fatal(err)
	}
	wantHero(t, disk.Tab(), ref.ID, hero{Name: "Ada", HP: 9})
	if s.Dismiss(); !strings.Contains(s.Warning(), "full") || !strings.Contains(s.Backup(), notes) {
		t.Fatalf("warning %q, backup %s", s.Warning(), s.Backup())
	}
	binned := s.Delete(heroes.ID, spare.ID)
	if len(disk.Tab().Bin()) != 1 {
		t.Fatal("a deletion did not reach the disk")
	}
	s.Purge(binned)
	wantHero(t, disk.Tab(), ref.ID, hero{Name: "Ada", HP: 9, Notes: notes})
	if s.Warning() != "" {
		t.Fatal(s.Warning())
	}
}

func TestAnImportWithNoRoomForTheBinLeavesTheOldSave(t *testing.T) {
	disk := storetest.NewDisk()
	s := disk.Tab(heroes.Kind)
	ref := create(t, s, hero{Name: "Ada", HP: 9})
	disk.Quota = 100
	newer, _ := heroes.Record(s, ref, &hero{Name: "Ada", HP: 2})
	s.Import(s.Preview([]store.Record{newer}))
	s.Retry()
	wantHero(t, s, ref.ID, hero{Name: "Ada", HP: 2})
	wantHero(t, disk.Tab(), ref.ID, hero{Name: "Ada", HP: 9})
}

func TestDamagedAndNewerRecordsAreKept(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(string) string
		want  error
	}{
		"cut off":      {func(s string) string { return s[:len(s)-3] }, store.ErrDamaged},
		"flipped":      {func(s string) string { return strings.Replace(s, `"hp":9`, `"hp":8`, 1) }, store.ErrDamaged},
		"rubbish":      {func(string) string { return "{oops" }, store.ErrDamaged},
		"empty":        {func(string) string { return "" }, store.ErrDamaged},
		"newer body":   {func(s string) string { return "1\t3" + s[3:] }, store.ErrNewer},
		"newer layout": {func(s string) string { return "2" + s[1:] }, store.ErrNewer},
	} {
		t.Run(name, func(t *testing.T) {
			disk := storetest.NewDisk()
			ref := create(t, disk.Tab(), hero{Name: "Ada", HP: 9})
			key := disk.Keys()[0]
			text, _ := disk.Get(key)
			spoiled := c.spoil(text)
			_ = disk.Set(key, spoiled)
			s := disk.Tab(heroes.Kind)
			if _, _, err := heroes.Load(s, ref.ID); !errors.Is(err, c.want) || !errors.Is(s.All()[0].Fault, c.want) {
				t.Fatalf("load: %v, list: %+v", err, s.All())
			}
			records, err := store.ParseFile(s.Backup())
			if err != nil || s.Preview(records)[0].Verdict != store.Refused {
				t.Fatalf("backup: %v, %+v", err, records)
			}
			_ = heroes.Save(s, &ref, &hero{Name: "Bo"})
			kept := slices.ContainsFunc(disk.Keys(), func(key string) bool { text, _ := disk.Get(key); return text == spoiled })
			if !kept || s.Warning() == "" {
				t.Fatalf("kept %v, warning %q", kept, s.Warning())
			}
		})
	}
}

func TestAnInvalidValueIsNotSaved(t *testing.T) {
	s := storetest.NewDisk().Tab()
	ref := create(t, s, hero{Name: "Ada", HP: 9})
	if err := heroes.Save(s, &ref, &hero{HP: -1}); err == nil || !strings.Contains(s.Warning(), "HP is below 0") {
		t.Fatal(err, s.Warning())
	}
	wantHero(t, s, ref.ID, hero{Name: "Ada", HP: 9})
}

func TestWatchersHearOfOtherTabs(t *testing.T) {
	disk := storetest.NewDisk()
	s := disk.Tab()
	s.All()
	var heard []string
	stop := s.Watch(func(kind, id string) { heard = append(heard, kind+" "+id) })
	ref := create(t, disk.Tab(), hero{Name: "Ada"})
	s.Changed(disk.Keys()[0])
	stop()
	s.Dismiss()
	if !slices.Equal(heard, []string{"test/hero " + ref.ID}) || len(s.All()) != 1 {
		t.Fatal(heard, s.All())
	}
}

// Whatever two tabs do on a disk that keeps filling, each tab's last edit is
// afterwards saved, in the bin, or the ancestor of one that is.
func TestNoEditIsEverLost(t *testing.T) {
	for seed := range uint64(300) {
		dice := rand.New(rand.NewPCG(seed, 0))
		disk := storetest.NewDisk()
		tabs := []*store.Store{disk.Tab(heroes.Kind), disk.Tab(heroes.Kind)}
		first := create(t, tabs[0], hero{Name: "Ada"})
		refs, values := []store.Ref{first, first}, []hero{{Name: "Ada"}, {Name: "Ada"}}
		var edits []string
		for step := range 25 {
			switch tab := dice.IntN(2); dice.IntN(8) {
			case 0:
				disk.Quota = dice.IntN(3) * 120
			case 1:
				tabs[tab].Changed("record/test/hero/" + first.ID)
			case 2:
				tabs[tab].Delete(heroes.ID, first.ID)
			default:
				edits = append(edits, fmt.Sprintf("(%d)", step))
				values[tab].Notes += edits[len(edits)-1]
				_ = heroes.Save(tabs[tab], &refs[tab], &values[tab])
			}
		}
		disk.Quota = 0
		for _, tab := range tabs {
			tab.Retry()
		}
		all := disk.Tab().Backup()
		for _, edit := range edits {
			if !strings.Contains(all, edit) {
				t.Fatalf("seed %d lost edit %s:\n%s", seed, edit, all)
			}
		}
	}
}

func BenchmarkList500(b *testing.B) {
	disk := storetest.NewDisk()
	for range 500 {
		create(b, disk.Tab(), hero{Name: "Ada", Notes: strings.Repeat("x", 2000)})
	}
	for b.Loop() {
		disk.Tab(heroes.Kind).List(heroes.ID)
	}
}
