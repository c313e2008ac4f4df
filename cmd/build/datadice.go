package main

import (
	"reflect"

	"wasteland/cmd/build/markdown"
	"wasteland/rules/data"
)

// badDiceIn finds dice in the tables' text that would be drawn as plain words
// rather than as chips.
func badDiceIn(set data.Set) (problems []data.Problem) {
	for _, table := range data.Schema(set).Columns {
		for _, row := range reflect.ValueOf(set).Elem().FieldByIndex(table.Index).Seq2() {
			id := row.Interface().(data.Entry).Identity().ID
			table.Element.EachText(row, func(at data.Path, _ *data.Column, text string) {
				for _, err := range markdown.BadDice(text) {
					problems = append(problems, data.Problem{Table: table.Name, Row: id, Field: at.String(), Message: err.Error()})
				}
			})
		}
	}
	return problems
}
