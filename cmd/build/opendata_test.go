package main

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"wasteland/app/homebrew"
	"wasteland/app/store"
	"wasteland/rules/data/datatest"
)

func TestOpenData(t *testing.T) {
	content := filepath.Join(datatest.Root(t), "content")
	library, err := loadLibrary(content, nil)
	if err != nil {
		t.Fatal(err)
	}
	files := output{}
	if err := errors.Join(addOpenData(files, library.env), addExamplePack(files, library.env, content)); err != nil {
		t.Fatal(err)
	}
	parse := func(text []byte) any {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	for _, b := range library.env.Books {
		compiler, tables := jsonschema.NewCompiler(), files["data/"+b.ID+".json"]
		if err := compiler.AddResource("book.json", parse(files["data/"+b.ID+".schema.json"])); err != nil {
			t.Fatal(err)
		}
		schema := compiler.MustCompile("book.json")
		if err := schema.Validate(parse(tables)); err != nil {
			t.Errorf("%s does not fit its schema: %v", b.ID, err)
		}
		if schema.Validate(parse(bytes.Replace(tables, []byte(`"name":`), []byte(`"nome":`), 1))) == nil {
			t.Errorf("%s: the schema takes a misspelt column", b.ID)
		}
	}
	records, err := store.ParseFile(string(files[homebrew.ExampleFile]))
	if err != nil {
		t.Fatal(err)
	}
	if a := library.env.Store.Preview(records)[0]; a.Verdict != store.Fresh || strings.Count(a.Body, `"table":"monsters"`) != 6 {
		t.Errorf("the example pack: %v, %.200s", a.Fault, a.Body)
	}
}
