package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"wasteland/app/book"
	"wasteland/app/books"
	"wasteland/app/rolllog"
	"wasteland/app/shell"
	"wasteland/app/site"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data/yamldata"
	"wasteland/rules/random"
)

// library is the books' data, and everything that is worked out from it alone.
type library struct {
	env         *book.Env
	files       output
	fingerprint string
	// baked holds the HTML of each baked widget, by its tag.
	baked map[string]string
}

// loadLibrary reads and checks the data. It returns previous if nothing changed.
func loadLibrary(content string, previous *library) (*library, error) {
	l := &library{env: newEnv(), files: output{}, baked: map[string]string{}}
	l.env.ReadBook = func(book, file string) []byte { return l.files[book+"/"+file] }
	var faults []error
	for _, book := range l.env.Books {
		set := book.NewData()
		loaded, err := yamldata.Load(filepath.Join(content, book.ID, "data"), set)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		for _, problem := range badDiceIn(set) {
			faults = append(faults, loaded.Locate(problem))
		}
		tables := compactJSON(loaded.Tables)
		l.files[book.ID+"/"+site.DataFile] = tables
		l.fingerprint += fingerprint(tables)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	if previous != nil && previous.fingerprint == l.fingerprint {
		return previous, nil
	}
	return l, l.compute()
}

func (l *library) compute() error {
	for _, book := range l.env.Books {
		results := map[string]json.RawMessage{}
		for name, compute := range book.Build.Computed {
			var err error
			if results[name], err = compute(l.env); err != nil {
				return fmt.Errorf("computing %s for %s: %w", name, book.ID, err)
			}
		}
		l.files[book.ID+"/"+site.ComputedFile] = compactJSON(results)
	}
	return nil
}

// newEnv is a first visit: nothing saved, and a clock and dice that repeat.
func newEnv() *book.Env {
	now := func() time.Time { return time.Unix(0, 0).UTC() }
	env := &book.Env{
		Site:   &site.Index{Base: ui.Base},
		Books:  books.All(),
		Shared: books.Shared(),
		Device: store.Memory(),
		Store:  store.New(store.Memory(), now, func() string { return "prerendered" }),
		Log:    rolllog.New(store.Memory()),
		Dice:   random.Seeded("", "build"),
	}
	env.Store.Register(env.Kinds()...)
	shell.New(env)
	return env
}
