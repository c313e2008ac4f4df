package settlements

import (
	"strconv"
	"testing"

	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/store/storetest"
	"wasteland/rules/data/datatest"
	"wasteland/rules/settlements"
)

func TestTheLargestTownsFitAQRCode(t *testing.T) {
	var d settlements.Data
	datatest.Load(t, bookID, &d)
	towns := townRecords(func() *settlements.Data { return &d })
	saves := storetest.NewDisk().Tab(towns.Kind)
	for seed := range 40 {
		town, err := d.Generate(settlements.Options{Seed: "kobatine" + strconv.Itoa(seed), Region: "graveyard-of-bone-cities", Vetoed: []string{"slaves"}})
		for _, edit := range [][2]string{{"adults", "300"}, {"name", "Saint Brigid of the Overpass"}, {"trouble", "The well is dry, and the mayor has sold the bucket."}} {
			if err == nil {
				town, err = d.Set(town, edit[0], edit[1])
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		record, err := towns.Record(saves, store.Ref{}, town)
		if err != nil {
			t.Fatal(err)
		}
		fragment, _, err := share.SmallFragment(towns.Kind, record)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if record, err = share.ReadLink(saves, fragment); err != nil {
			t.Fatal(err)
		}
		back, err := towns.Decode(record)
		if err != nil || back.Report(settlements.GM).Markdown() != town.Report(settlements.GM).Markdown() {
			t.Fatalf("seed %d came back different (%v)", seed, err)
		}
	}
}
