package main

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wasteland/cmd/build/markdown"
	"wasteland/rules/data"
)

// badDiceIn finds dice in the tables' text that would be drawn as plain words
// rather than as chips.
func badDiceIn(tables data.Tables) []data.Problem {
	var problems []data.Problem
	var walk func(at data.Problem, value any)
	walk = func(at data.Problem, value any) {
		switch value := value.(type) {
		case string:
			for _, err := range markdown.BadDice(value) {
				at.Message = err.Error()
				problems = append(problems, at)
			}
		case []any:
			for i, element := range value {
				walk(within(at, strconv.Itoa(i)), element)
			}
		case map[string]any:
			for _, name := range slices.Sorted(maps.Keys(value)) {
				walk(within(at, name), value[name])
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		for _, row := range tables[name] {
			var fields map[string]any
			_ = json.Unmarshal(row, &fields) // The row has passed data.Decode.
			id, _ := fields["id"].(string)
			walk(data.Problem{Table: name, Row: id}, fields)
		}
	}
	return problems
}

func within(at data.Problem, field string) data.Problem {
	at.Field = strings.TrimPrefix(at.Field+"."+field, ".")
	return at
}
