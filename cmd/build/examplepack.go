package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"

	"wasteland/app/book"
	"wasteland/app/homebrew"
	"wasteland/app/store"
	brew "wasteland/rules/homebrew"
)

// addExamplePack publishes the pack as the file that a user's own export would be.
func addExamplePack(files output, env *book.Env, content string) error {
	path := filepath.Join(content, "packs", homebrew.ExampleID+".yaml")
	pack, err := readPack(path, env)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if pack != nil {
		record, fault := homebrew.Packs().Record(env.Store, store.Ref{ID: homebrew.ExampleID}, pack)
		files[homebrew.ExampleFile], err = []byte(store.File(record)), errors.Join(err, fault)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// readPack fails on any entry that the browser would leave out.
func readPack(path string, env *book.Env) (*brew.Pack, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var source struct {
		Name, About string
		Books       map[string]map[string][]map[string]any
	}
	if err := yaml.Unmarshal(text, &source); err != nil {
		return nil, err
	}
	pack := &brew.Pack{Name: source.Name, About: source.About}
	var faults []error
	for _, b := range env.Books {
		printed, tables := brew.NewBook(b.ID, env.Printed(b.ID)), source.Books[b.ID]
		for _, table := range printed.Tables() {
			for _, row := range tables[table.Name] {
				encoded, err := json.Marshal(row)
				faults = append(faults, err)
				pack.Put(brew.Entry{Key: brew.Key{Book: b.ID, Table: table.Name, ID: fmt.Sprint(row["id"])}, Row: brew.Row(encoded)})
			}
			delete(tables, table.Name)
		}
		for name := range tables {
			faults = append(faults, fmt.Errorf("%s has no table %q", b.ID, name))
		}
		for _, problems := range printed.Apply(pack).Faults {
			faults = append(faults, problems[0])
		}
		delete(source.Books, b.ID)
	}
	for id := range source.Books {
		faults = append(faults, fmt.Errorf("there is no book %q", id))
	}
	return pack, errors.Join(faults...)
}
