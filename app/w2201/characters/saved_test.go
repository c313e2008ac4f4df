package characters

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/store/storetest"
	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func TestAVeteranFitsAQRCodeAndComesBackWhole(t *testing.T) {
	d := new(w2201.Data)
	datatest.Load(t, "2201", d)
	printed = func() *w2201.Data { return d }
	for seed := range 50 {
		src := random.Seeded(strconv.Itoa(seed), "veteran")
		c, catalogue := d.Generate(src), d.Catalogue()
		for range 20 {
			c.Take(catalogue[src.Roll(len(catalogue))-1].Times(src.Roll(30)))
		}
		for range 3 {
			c.Hurt(d, src.Roll(20), w2201.Shot)
		}
		c.SetRads(src.Roll(500))

		tab := storetest.NewDisk().Tab(Saved.Kind)
		sent, err := Saved.Record(tab, store.Ref{}, &c)
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := share.SmallFragment(Saved.Kind, sent); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		small, leftOut := compact(&c)
		back, err := expand(small)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := json.Marshal(back); string(got) != sent.Body || leftOut != nil {
			t.Fatalf("seed %d left out %v:\n got %s\nwant %s", seed, leftOut, got, sent.Body)
		}
	}
}

func TestAQRCodeNamesWhatItLeavesOut(t *testing.T) {
	_, leftOut := compact(&w2201.Character{Notes: "Owes a goat.", History: strings.Repeat("Long ago. ", 40)})
	if got := strings.Join(leftOut, ", "); got != "notes, appearance, history" {
		t.Errorf("left out: %s", got)
	}
}
