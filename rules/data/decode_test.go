package data

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

type gun struct {
	Row
	Cost  int      `json:"cost" min:"0"`
	Rate  string   `json:"rate,omitempty" enum:"single,auto"`
	Twins []string `json:"twins,omitempty" ref:"guns"`
	Sight *struct {
		Night bool `json:"night"`
	} `json:"sight,omitempty"`
}

type armoury struct {
	Guns []gun `json:"guns"`
}

func (a *armoury) Validate() []Problem {
	if Find(a.Guns, "banned") != nil {
		return []Problem{{Table: "guns", Row: "banned", Message: "the book's own check"}}
	}
	return nil
}

func decode(rows ...string) (*armoury, []Problem) {
	tables, set := Tables{}, &armoury{}
	for _, row := range rows {
		tables["guns"] = append(tables["guns"], json.RawMessage(row))
	}
	return set, Decode(tables, set)
}

const colt = `{"id":"colt","name":"Colt","cost":0,"rate":"auto","twins":["colt"],"sight":{"night":true}}`

var faultyRows = map[string]string{
	colt:                                            `guns/colt/id: two rows have the id "colt"`,
	`{"id":"a","name":"A"}`:                         "guns/a/cost: this needs a value",
	`{"name":"A","cost":1}`:                         "guns/#2/id: this needs a value",
	`{"id":"A b","name":"A","cost":1}`:              `guns/#2/id: "A b" cannot be an id`,
	`{"id":"a","name":"A","cost":-1}`:               "guns/a/cost: -1 is outside 0 to 1000000",
	`{"id":"a","name":"A","cost":1.5}`:              "guns/a/cost: expected a whole number, found 1.5",
	`{"id":"a","name":"A","cost":1,"cots":1}`:       "guns/a/cots: there is no such column",
	`{"id":"a","name":"A","cost":1,"rate":"x"}`:     `guns/a/rate: "x" is not one of single, auto`,
	`{"id":"a","name":"A","cost":1,"twins":["z"]}`:  `guns/a/twins.0: there is no "z" in guns`,
	`{"id":"a","name":"A","cost":1,"sight":{}}`:     "guns/a/sight.night: this needs a value",
	`{"id":"a","name":"A","cost":1,"sight":""}`:     "guns/a/sight: expected a set of named columns",
	`{"id":"banned","name":"A","cost":1,"rate":""}`: "guns/banned: the book's own check",
	`[]`: "guns/#2: a row must be a set of named columns",
}

func TestProblemsNameTheRowAndColumn(t *testing.T) {
	if set, problems := decode(colt); problems != nil || !set.Guns[0].Sight.Night {
		t.Fatalf("a sound row gives %v", problems)
	}
	for row, want := range faultyRows {
		if _, problems := decode(colt, row); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("%s gives %v, want %s", row, problems, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(` { "id" : "a", "n\u0061me": "\"}\\", "cost": 1, "twins": [ ], "sight": null } `)
	for row := range faultyRows {
		f.Add(row)
	}
	f.Fuzz(func(t *testing.T, row string) {
		set, problems := decode(row)
		if problems == nil && (len(set.Guns) != 1 || !IsID(set.Guns[0].ID) || set.Guns[0].Cost < 0) {
			t.Errorf("accepted %s as %s", row, fmt.Sprint(set.Guns))
		}
		table, _ := Schema(set).Column("guns")
		new(Reader).Read(&table, row) // Text that is not JSON may give nonsense, but no panic.
		if problems != nil || !utf8.ValidString(row) {
			return
		}
		// By way of a map, where the last of two equal names wins outright.
		var fields map[string]any
		var want gun
		_ = json.Unmarshal([]byte(row), &fields)
		plain, _ := json.Marshal(fields)
		if err := json.Unmarshal(plain, &want); err != nil || !reflect.DeepEqual(set.Guns[0], want) {
			t.Errorf("%s gives %+v, but encoding/json gives %+v, %v", row, set.Guns[0], want, err)
		}
	})
}
