package chart_test

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"

	"wasteland/app/chart"
	"wasteland/rules/dice"
)

func oddsOf(t *testing.T, reading chart.Reading, texts ...string) string {
	t.Helper()
	drawn := chart.Odds{Title: "Odds", Of: "Total", Reading: reading}
	for _, text := range texts {
		dist, err := dice.MustParse(text).Odds()
		if err != nil {
			t.Fatal(err)
		}
		drawn.Series = append(drawn.Series, chart.Distribution{Name: text, Dist: dist})
	}
	return drawn.Node().HTML()
}

// tableOf reads a chart's table, a row to a string, and checks that the chart is well formed.
func tableOf(t *testing.T, html string) []string {
	t.Helper()
	var figure struct {
		Rows []struct {
			Heading string   `xml:"th"`
			Cells   []string `xml:"td"`
		} `xml:"details>div>table>tbody>tr"`
	}
	if err := xml.Unmarshal([]byte(html), &figure); err != nil || strings.Contains(html, "NaN") || strings.Contains(html, "Inf") {
		t.Fatalf("%v in %s", err, html)
	}
	var rows []string
	for _, row := range figure.Rows {
		rows = append(rows, row.Heading+": "+strings.Join(row.Cells, " "))
	}
	return rows
}

func TestOddsTables(t *testing.T) {
	for _, c := range []struct {
		texts []string
		rows  int
		has   string
	}{
		{[]string{"2d6"}, 11, "7: 16.67% 58.33% 58.33%"},
		{[]string{"3d6*10"}, 16, "30: 0.46% 100% 0.46%"},
		{[]string{"1d6*10+1d6"}, 36, "66: 2.78% 2.78% 100%"},
		{[]string{"3d20"}, 58, "60: 0.0125% 0.0125% 100%"},
		{[]string{"1d1000"}, 100, "991 to 1000: 1% 1% 100%"},
		{[]string{"1d6!"}, 27, "7: 2.78% 16.67% 86.11%"},
		{[]string{"-5"}, 1, "−5: 100% 100% 100%"},
		{[]string{"1d4 [<b>]", "1d6"}, 6, "4: 25% 50%"},
	} {
		rows := tableOf(t, oddsOf(t, chart.AtLeast, c.texts...))
		if len(rows) != c.rows || !slices.Contains(rows, c.has) {
			t.Errorf("%v: %d rows, want %d with %q: %q", c.texts, len(rows), c.rows, c.has, rows)
		}
	}
}

func TestAwkwardChartsStaySmall(t *testing.T) {
	for _, texts := range [][]string{{"100d100"}, {"1d6*100000000000000", "1d2"}, {"1d100000"}, {"-1d6!"}, {"2d6<=7"}} {
		for _, reading := range chart.Readings {
			if html := oddsOf(t, reading, texts...); len(tableOf(t, html)) == 0 || len(html) > 40_000 {
				t.Errorf("%v drew %d bytes", texts, len(html))
			}
		}
	}
	tableOf(t, chart.Plot{Series: []chart.Series{{Name: "empty"}}}.Node().HTML())
	if rows := tableOf(t, chart.Ranking{Bars: []chart.Bar{{Label: "<b>&", Text: "0"}}}.Node().HTML()); rows[0] != "<b>&: 0" {
		t.Errorf("got %q", rows)
	}
}

func TestChanceNeverRoundsToCertainty(t *testing.T) {
	for p, want := range map[float64]string{0: "0%", 1e-30: "<0.0001%", 1.0 / 1296: "0.0772%", 0.5: "50%", math.Nextafter(1, 0): ">99.99%", 1: "100%"} {
		if got := chart.Chance(p); got != want {
			t.Errorf("%v is %q, want %q", p, got, want)
		}
	}
}
