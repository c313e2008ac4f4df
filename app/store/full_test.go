package store_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

// The tab may close after any step, so after each the disk alone must hold
// every version that it ever held.
func TestTheBinLosesNothingOnAFullDisk(t *testing.T) {
	for seed := range uint64(300) {
		dice, disk := rand.New(rand.NewPCG(seed, 0)), storetest.NewDisk()
		s := disk.Tab(heroes.Kind)
		ref := create(t, s, hero{Name: "(first)"})
		second, _ := heroes.Record(s, ref, &hero{Name: "(second, and longer)"})
		s.Import(s.Preview([]store.Record{second}))
		disk.Quota = disk.Used() + dice.IntN(200)
		var steps []string
		for range 12 {
			live, binned := s.All(), s.Bin()
			switch step := dice.IntN(4); {
			case step == 0 && len(live) > 0:
				s.Delete(heroes.ID, live[dice.IntN(len(live))].ID)
			case step == 1 && len(binned) > 0:
				s.Restore(binned[dice.IntN(len(binned))])
			case step == 2:
				third, _ := heroes.Record(s, ref, &hero{Name: fmt.Sprint("imported ", len(steps))})
				s.Import([]store.Arrival{{Record: third, Choice: store.Take}})
			case len(binned) > 0:
				s.RestoreCopy(binned[dice.IntN(len(binned))])
			}
			steps = append(steps, fmt.Sprint(disk.Keys()))
			for _, backup := range []string{s.Backup(), disk.Tab().Backup()} {
				if !strings.Contains(backup, "(first)") || !strings.Contains(backup, "(second") {
					t.Fatalf("seed %d lost a version after\n%s", seed, strings.Join(steps, "\n"))
				}
			}
		}
		disk.Quota = 0
		s.Retry()
		if after := disk.Tab(); s.Unsaved() || after.Backup() != s.Backup() {
			t.Fatalf("seed %d: with room again, the disk holds\n%sand the tab\n%s", seed, after.Backup(), s.Backup())
		}
	}
}

func TestErasingMakesRoomEvenWhenTheBinHadNone(t *testing.T) {
	disk := storetest.NewDisk()
	s := disk.Tab(heroes.Kind)
	ref := create(t, s, hero{Name: "Ada"})
	disk.Quota = disk.Used()
	if s.Purge(s.Delete(heroes.ID, ref.ID)); disk.Used() != 0 || s.Unsaved() {
		t.Fatalf("the disk holds %v, and the warning is %q", disk.Keys(), s.Warning())
	}
}
