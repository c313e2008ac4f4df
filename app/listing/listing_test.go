package listing

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"wasteland/app/ui"
)

func armoury() Contents {
	rows := []struct {
		name, group, alias string
		cost               float64
	}{
		{"Katana", "Blade", "", 40},
		{"AK-94", "Rifle", "", 700},
		{"Gauss Rifle", "Rifle", "Guass", 2500},
		{"<b>épée", "Blade", "", 40},
	}
	return Contents{
		Count:   len(rows),
		Name:    func(i int) string { return rows[i].name },
		Words:   func(i int) string { return rows[i].group + " " + rows[i].alias },
		Section: func(i int) string { return rows[i].group },
		Draw:    func(i int) *ui.Node { return Row{Name: rows[i].name}.Node() },
		Filters: []Filter{{ID: "group", Options: []ui.Option{{Value: "Blade"}, {Value: "Rifle"}}, Match: func(i int, group string) bool { return rows[i].group == group }}},
		Sorts:   []Sort{{ID: "cost", Key: func(i int) float64 { return rows[i].cost }, HighFirst: true}},
	}
}

func TestFind(t *testing.T) {
	x := &index{Contents: armoury()}
	for _, c := range []struct {
		name  string
		query Query
		want  []int
	}{
		{"sections stay together", Query{}, []int{0, 3, 1, 2}},
		{"by name", Query{Sort: "name"}, []int{3, 1, 2, 0}},
		{"ties keep the book's order", Query{Sort: "cost"}, []int{2, 1, 0, 3}},
		{"reversed", Query{Sort: "cost", Reversed: true}, []int{3, 0, 1, 2}},
		{"reversing leaves the kept order alone", Query{Sort: "cost"}, []int{2, 1, 0, 3}},
		{"punctuation", Query{Text: "ak94"}, []int{1}},
		{"case", Query{Text: "ÉPÉE"}, []int{3}},
		{"every word, in any order", Query{Text: " guass  rif"}, []int{2}},
		{"a filter", Query{Chosen: map[string]string{"group": "Rifle"}}, []int{1, 2}},
		{"a filter and text", Query{Text: "katana", Chosen: map[string]string{"group": "Rifle"}}, nil},
		{"a stale link", Query{Sort: "gone", Chosen: map[string]string{"group": "gone"}}, []int{0, 3, 1, 2}},
	} {
		if got := x.find(c.query); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	list := &List{Load: armoury, Revision: func() int { return 0 }}
	if html := list.Render().HTML(); !strings.Contains(html, "&lt;b&gt;épée") {
		t.Errorf("the name was not escaped: %s", html)
	}
}

func many(count int, drawn *int) Contents {
	name := func(i int) string { return "Pipe gun " + strconv.Itoa(i) }
	return Contents{Count: count, Name: name, Draw: func(i int) *ui.Node {
		*drawn++
		return Row{Path: "/", Name: name(i), Figures: []string{"12 caps", "melee"}}.Node()
	}}
}

func TestDrawsOnePageAndLoadsOnlyWhenRevised(t *testing.T) {
	var drawn, loads, revision int
	list := &List{Revision: func() int { return revision }, Load: func() Contents {
		loads++
		return many(2000, &drawn)
	}}
	list.Render()
	list.Render()
	revision++
	list.Render()
	if drawn != 3*PageSize || loads != 2 {
		t.Errorf("three drawings drew %d rows from %d loads, want %d from 2", drawn, loads, 3*PageSize)
	}
}

func BenchmarkKeystrokeAmong2000Rows(b *testing.B) {
	var drawn int
	list := &List{Query: Query{Text: "gun 1", Sort: byName}, Revision: func() int { return 0 }, Load: func() Contents { return many(2000, &drawn) }}
	for b.Loop() {
		list.Render().HTML()
	}
}
