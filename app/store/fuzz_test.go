package store_test

import (
	"slices"
	"testing"

	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

// Whatever storage holds is listed, backed up, and carried to the bin as it is.
func FuzzStoredText(f *testing.F) {
	disk := storetest.NewDisk()
	create(f, disk.Tab(heroes.Kind), hero{Name: awkward})
	sound, _ := disk.Get(disk.Keys()[0])
	for _, text := range []string{sound, sound[:30], "2\t", "1\t1\t1\t99999999999999\t2745614147\t\"\"\t\"\"\n{}", ""} {
		f.Add("test/hero/id1", text)
	}
	f.Fuzz(func(t *testing.T, key, text string) {
		disk := storetest.NewDisk()
		_ = disk.Set("record/"+key, text)
		s := disk.Tab(heroes.Kind)
		listed := s.All()
		if records, err := store.ParseFile(s.Backup()); len(listed) != 1 || len(records) != 1 {
			t.Fatalf("%d listed, and the backup holds %d: %v", len(listed), len(records), err)
		}
		_, _, _ = heroes.Load(s, listed[0].ID)
		s.Delete(listed[0].Kind, listed[0].ID)
		if !slices.Contains(disk.GetAll(disk.Keys()), text) && listed[0].Fault != nil {
			t.Fatalf("the text was changed to %q", disk.GetAll(disk.Keys()))
		}
	})
}
