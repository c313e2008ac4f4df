package saved_test

import (
	"fmt"
	"os"
	"testing"

	"wasteland/app/store"
)

// Whatever an import admits, of any kind and in either form, must open again
// unchanged, and must be fit to put in a QR code.
func FuzzEveryKind(f *testing.F) {
	kinds := allKinds()
	record := func(kind *store.Kind, body []byte) (r store.Record) {
		r.Kind, r.ID, r.Version, r.Body = kind.ID, "sample", kind.Version(), string(body)
		return r
	}
	for i, kind := range kinds {
		body, err := os.ReadFile(fmt.Sprintf("testdata/fixtures/%s.v%d.json", kind.ID, kind.Version()))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), false, body)
		if small, _ := kind.Compact(record(kind, body)); small != nil {
			f.Add(uint8(i), true, small)
		}
	}
	f.Fuzz(func(t *testing.T, position uint8, compact bool, body []byte) {
		kind := kinds[int(position)%len(kinds)]
		kind.Lines(record(kind, body)) // Unlike Current and Expand, this hides no panic.
		admitted, err := kind.Current(record(kind, body))
		if compact {
			admitted, err = kind.Expand(record(kind, nil), body)
		}
		if err != nil {
			return
		}
		if again, err := kind.Current(admitted); err != nil || again.Body != admitted.Body {
			t.Fatalf("%s was admitted as\n%s\nand opens as\n%s\n%v", kind.ID, admitted.Body, again.Body, err)
		}
		kind.Compact(admitted)
	})
}
