package table

import (
	"strings"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/random"
)

func calling(name string, results ...string) Table {
	t := Table{Row: data.Row{ID: strings.ToLower(name) + "-id", Name: name}, Dice: dice.MustParse("1d2")}
	for i, text := range results {
		t.Rows = append(t.Rows, Row{Range: Range{i + 1, i + 1}, Text: text})
	}
	return t
}

func TestCallsAreRolledInOrder(t *testing.T) {
	tables := []Table{calling("Loot", "nothing", "[[1d6]] caps")}
	const text = "[[2d6]] dogs (1d6 bite) and [[ loot ]] or [[loot-id]] [[unclosed"
	if got := Expand(text, tables, random.Script(3, 4, 2, 5, 1)); got != "7 dogs (1d6 bite) and 5 caps or nothing [[unclosed" {
		t.Error(got)
	}
	if got := Unrolled(text, tables); got != "2d6 dogs (1d6 bite) and [Loot] or [Loot] [[unclosed" {
		t.Error(got)
	}
}

func TestCallProblems(t *testing.T) {
	for want, tables := range map[string][]Table{
		"":                    {calling("A", "[[B]] [[B]]"), calling("B", "[[1d6]]")},
		"A → A":               {calling("A", "x", "[[A]]")},
		"A → B → A":           {calling("A", "[[B]]"), calling("B", "[[a-id]]")},
		"[[C]] is neither":    {calling("A", "[[C]]")},
		"more than 200 rolls": {calling("A", strings.Repeat("[[B]]", 20)), calling("B", strings.Repeat("[[d6]]", 20))},
	} {
		problems := CallProblems(tables, "tables")
		if (want == "") != (problems == nil) || want != "" && !strings.Contains(problems[0].Message, want) {
			t.Errorf("got %v, want %q", problems, want)
		}
		Expand("[[A]]", tables, random.Seeded("ends", ""))
	}
}
