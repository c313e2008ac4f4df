package data

import (
	"reflect"
	"slices"
	"testing"
)

func TestEachTextNamesFieldsAsTheReaderDoes(t *testing.T) {
	type attack struct {
		Name string   `json:"name"`
		Tags []string `json:"tags,omitempty" enum:"loud"`
	}
	type beast struct {
		Row
		HP      int      `json:"hp,omitempty"`
		Attacks []attack `json:"attacks"`
		Spare   *attack  `json:"spare,omitempty"`
	}
	table := describe(Column{}, reflect.TypeFor[[]beast]())
	var got []string
	rat := beast{Row: Row{ID: "rat", Name: "Rat"}, HP: 1, Attacks: []attack{{Name: "Bite"}, {"Squeal", []string{"loud", "odd"}}}}
	table.Element.EachText(reflect.ValueOf(rat), func(at Path, _ *Column, text string) { got = append(got, at.String()+"="+text) })
	want := []string{"id=rat", "name=Rat", "attacks.0.name=Bite", "attacks.1.name=Squeal", "attacks.1.tags.0=loud", "attacks.1.tags.1=odd"}
	if !slices.Equal(got, want) {
		t.Errorf("visited %q", got)
	}
	problems := CheckRow(table, []byte(`{"id":"rat","name":"Rat","attacks":[{"name":"Bite"},{"name":"Squeal","tags":["loud","odd"]}]}`))
	if len(problems) != 1 || problems[0].Field != "attacks.1.tags.1" {
		t.Errorf("the reader found %v", problems)
	}
}
