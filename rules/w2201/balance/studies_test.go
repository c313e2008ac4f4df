package balance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wasteland/rules/data/datatest"
	"wasteland/rules/w2201"
)

func TestHouseRulesHoldAndThePublishedFiguresAreCurrent(t *testing.T) {
	d := new(w2201.Data)
	datatest.Load(t, "2201", d)
	page, err := os.ReadFile(filepath.Join(datatest.Root(t), "content", "2201", "rulings.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, study := range Studies(d) {
		for _, claim := range study.Failures {
			t.Errorf("%s: not borne out: %s", study.Name, claim)
		}
		if !strings.Contains(string(page), study.Markdown()) {
			t.Errorf("%s: rulings.md should hold this table:\n%s", study.Name, study.Markdown())
		}
	}
}

func BenchmarkDuels(b *testing.B) {
	d := new(w2201.Data)
	datatest.Load(b, "2201", d)
	for b.Loop() {
		duel(d, "bench", fighter(d, "handgun"), fighter(d, "handgun"))
	}
}
