package saved_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"testing"

	"wasteland/app/books"
	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/store/storetest"
)

func allKinds() []*store.Kind {
	kinds := books.Shared().Kinds
	for _, b := range books.All() {
		kinds = append(kinds, b.Kinds...)
	}
	return kinds
}

// Each fixture is a body as some release saved it. None is ever edited or
// removed: a new format adds a migration and a fixture beside the old one.
func TestEveryVersionOfEveryKindStillOpens(t *testing.T) {
	fixtures, claimed := os.DirFS("testdata/fixtures"), map[string]bool{}
	for _, kind := range allKinds() {
		for version := 1; version <= kind.Version(); version++ {
			// Further samples of one version are named like fight.v1.optional.json.
			more, _ := fs.Glob(fixtures, fmt.Sprintf("%s.v%d.*.json", kind.ID, version))
			for _, name := range append(more, fmt.Sprintf("%s.v%d.json", kind.ID, version)) {
				claimed[name] = true
				t.Run(name, func(t *testing.T) {
					body, err := fs.ReadFile(fixtures, name)
					if err != nil {
						t.Fatalf("commit a sample of this kind: %v", err)
					}
					r := store.Record{Body: string(body)}
					r.Kind, r.ID, r.Version = kind.ID, "sample", version
					opened, err := kind.Current(r)
					if err != nil || opened.Name == "" {
						t.Fatalf("it opens as %q: %v", opened.Name, err)
					}
					if version == kind.Version() {
						keepsEveryValue(t, "", decoded(t, r.Body), decoded(t, opened.Body))
					}
					travels(t, kind, opened)
				})
			}
		}
	}
	err := fs.WalkDir(fixtures, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !claimed[name] {
			t.Errorf("no kind opens %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func decoded(t *testing.T, body string) (value any) {
	if err := json.Unmarshal([]byte(body), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// keepsEveryValue catches a field that was renamed or dropped with no migration.
func keepsEveryValue(t *testing.T, path string, before, after any) {
	switch before := before.(type) {
	case nil:
	case map[string]any:
		fields, _ := after.(map[string]any)
		for name, value := range before {
			keepsEveryValue(t, path+"."+name, value, fields[name])
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			t.Fatalf("%s had %d items, and now has %d", path, len(before), len(items))
		}
		for i := range before {
			keepsEveryValue(t, fmt.Sprint(path, ".", i), before[i], items[i])
		}
	default:
		if omitted := after == nil && reflect.ValueOf(before).IsZero(); before != after && !omitted {
			t.Errorf("%s was %v, and is now %v", path, before, after)
		}
	}
}

func travels(t *testing.T, kind *store.Kind, r store.Record) {
	link, err := share.Fragment(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{link, store.File(r)} {
		s := storetest.NewDisk().Tab(kind)
		records, err := share.Read(s, text)
		if err != nil {
			t.Fatal(err)
		}
		if a := s.Preview(records)[0]; a.Verdict != store.Fresh || a.Body != r.Body {
			t.Errorf("sharing changed it: %v\n got %s\nwant %s", a.Fault, a.Body, r.Body)
		}
	}
}

func BenchmarkPreview500Characters(b *testing.B) {
	body, err := os.ReadFile("testdata/fixtures/2145/character.v1.json")
	if err != nil {
		b.Fatal(err)
	}
	records := make([]store.Record, 500)
	for i := range records {
		r := &records[i]
		r.Kind, r.ID, r.Version, r.Body = "2145/character", fmt.Sprint("c", i), 1, string(body)
	}
	s, file := storetest.NewDisk().Tab(allKinds()...), store.File(records...)
	for b.Loop() {
		records, _ := store.ParseFile(file)
		s.Preview(records)
	}
}
