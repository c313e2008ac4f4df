package table

import (
	"strings"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

func FuzzCalls(f *testing.F) {
	f.Add("[[2d6]] and [[ Inner ]]", "[[1d4]] rats")
	f.Add("[[outer]]", "[[")
	f.Fuzz(func(t *testing.T, outer, inner string) {
		tables := make([]Table, 2)
		for i, text := range []string{outer, inner} {
			tables[i].ID = []string{"outer", "inner"}[i]
			tables[i].Name, tables[i].Dice, tables[i].Rows = tables[i].ID, dice.MustParse("1d1"), []Row{{Range: Range{Low: 1, High: 1}, Text: text}}
		}
		problems, rolled := CallProblems(tables, "tables"), Expand(outer, tables, random.Seeded("fuzz", ""))
		Unrolled(outer, tables)
		if _, _, _, called := cutCall(outer); !called && rolled != outer {
			t.Errorf("%q has no call, yet gives %q", outer, rolled)
		}
		if _, call, _, left := cutCall(rolled); problems == nil && left && !strings.Contains(inner, "[") {
			t.Errorf("%q is sound, yet leaves %q unrolled", outer, call)
		}
	})
}
