package w2145_test

import (
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/datatest"
	"wasteland/rules/w2145"
)

func TestTheTableOfClassesStaffsAMilitia(t *testing.T) {
	d := new(w2145.Data)
	datatest.Load(t, "2145", d)
	expect := func(mutant, wellArmed bool, want string) {
		t.Helper()
		if got := d.MilitiaClass(mutant, wellArmed); got == nil || got.ID != want {
			t.Errorf("mutant %t, well armed %t: got %v, want %s", mutant, wellArmed, got, want)
		}
	}
	expect(false, false, "villager")
	expect(false, true, "soldier")
	expect(true, true, "mutant")
	d.Classes = append(d.Classes, w2145.Class{Row: data.Row{ID: "sheriff"}, Militia: "ordinary"})
	expect(false, false, "sheriff")

	data.Find(d.Classes, "soldier").Militia = "" // As a pack from before the column has it.
	expect(false, true, "soldier")
}
