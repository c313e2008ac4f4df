package table_test

import (
	"fmt"
	"strings"
	"testing"

	"wasteland/rules/dice"
	"wasteland/rules/table"
)

var rangeLabels = map[string]string{
	"01-35": "01–35", "96-00": "96–00", "00": "00", "7": "07", " 3 – 9 ": "03–09", "101-120": "101–120",
	"-3--1": "−3–−1", "−2-0": "−2–0", "12+": "12+", "<=2": "≤02", "≤-1": "≤−1",
	"": "", "-": "", "5-": "", "9-3": "", "a-b": "", "1-2-3": "", "99999999999999999999": "",
}

func TestParseRange(t *testing.T) {
	for text, want := range rangeLabels {
		r, err := table.ParseRange(text)
		if (err != nil) != (want == "") || err == nil && r.Label(dice.MustParse("d%")) != want {
			t.Errorf("%q gave %v, %v; want %q", text, r, err, want)
		}
	}
}

func FuzzParseRange(f *testing.F) {
	for text := range rangeLabels {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := table.ParseRange(text); err == nil {
			if again, err := table.ParseRange(r.String()); again != r {
				t.Errorf("%v came back as %v, %v", r, again, err)
			}
		}
	})
}

func tableOf(t *testing.T, roll, ranges string) table.Table {
	t.Helper()
	result := table.Table{Dice: dice.MustParse(roll)}
	for text := range strings.FieldsSeq(ranges) {
		r, err := table.ParseRange(text)
		if err != nil {
			t.Fatal(err)
		}
		result.Rows = append(result.Rows, table.Row{Range: r, Text: text})
	}
	return result
}

func TestProblems(t *testing.T) {
	for _, c := range [][3]string{
		{"d%", "01-35 36-95 96-00", ""},
		{"2d6", "8-20 <=7", ""},
		{"1d2*10+1d2", "11 12 21 22", ""},
		{"1d6!", "1-5 7+", ""},
		{"1d6!", "1-5 7-20", "rows.1.range gap: no row covers 21+;"},
		{"d%", "02-35 40-99", "rows.0.range gap: no row covers 01;rows.1.range gap: no row covers 36–39;rows.1.range gap: no row covers 00;"},
		{"1d6", "1-6 2 4", "rows.1.range overlap: 1–6 and 2 both cover 2;rows.2.range overlap: 1–6 and 4 both cover 4;"},
		{"1d6", "", "rows there are no rows; add rows for 1–6;"},
	} {
		got := ""
		for _, problem := range tableOf(t, c[0], c[1]).Problems("tables") {
			got += fmt.Sprintf("%s %s;", problem.Field, problem.Message)
		}
		if got != c[2] {
			t.Errorf("%s on %s: %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestLookupClamps(t *testing.T) {
	rolled := tableOf(t, "1d6", "4-6 1-3")
	for total, want := range map[int]string{-5: "1-3", 3: "1-3", 4: "4-6", 99: "4-6"} {
		if got := rolled.Lookup(total).Text; got != want {
			t.Errorf("%d gave %q, want %q", total, got, want)
		}
	}
	if got := (table.Table{}).Lookup(1); got != (table.Row{}) {
		t.Errorf("an empty table gave %v", got)
	}
}
