package records

import (
	"slices"
	"strings"
	"testing"

	"wasteland/app/ui"
)

func TestListKeepsItsOrderAndTheRowsThatStay(t *testing.T) {
	var l List
	draw := func(keys string) {
		t.Helper()
		key := func(i int) string { return keys[i : i+1] }
		got := l.Draw(len(keys), key, func(i int) *ui.Node { return ui.Tag("li", "", key(i)) }).HTML()
		if got = strings.NewReplacer(`<ul class="records">`, "", "</ul>", "", "<li>", "", "</li>", "").Replace(got); got != keys {
			t.Errorf("drew %q for %q", got, keys)
		}
	}
	draw("abcd")
	before := slices.Clone(l.slots)
	draw("acde")
	if l.slots[0] != before[0] || l.slots[1] != nil || l.slots[2] != before[2] || l.slots[3] != before[3] {
		t.Error("a removal moved the other rows")
	}
	for _, keys := range []string{"abcde", "edcba", "", "aab", "ab"} {
		draw(keys)
	}
}
