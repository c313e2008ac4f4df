package fight

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/fight"
)

// savedFields notes each field of the tracker's own types within a value, and
// whether it is filled. Rows of the book's tables have their own schema.
func savedFields(value reflect.Value, filled map[string]bool) {
	switch t := value.Type(); t.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			savedFields(value.Elem(), filled)
		}
	case reflect.Slice:
		for i := range value.Len() {
			savedFields(value.Index(i), filled)
		}
	case reflect.Struct:
		ours := strings.HasSuffix(t.PkgPath(), "/fight") || strings.HasSuffix(t.PkgPath(), "/combat") || t == reflect.TypeFor[character.Outcome]()
		for i := range t.NumField() {
			if field := t.Field(i); ours && field.IsExported() && field.Tag.Get("json") != "-" {
				name := t.Name() + "." + field.Name
				filled[name] = filled[name] || !value.Field(i).IsZero()
				savedFields(value.Field(i), filled)
			}
		}
	}
}

// A field that no fixture fills could be renamed with no test to notice.
func TestTheFixturesFillEverySavedField(t *testing.T) {
	filled := map[string]bool{}
	for kind, saved := range map[string]reflect.Type{
		"fight": reflect.TypeFor[fight.Record](), "encounter": reflect.TypeFor[fight.Encounter](), "outcome": reflect.TypeFor[parcel](),
	} {
		files, _ := filepath.Glob("../../saved/testdata/fixtures/2145/" + kind + ".v*.json")
		if len(files) == 0 {
			t.Fatalf("there is no fixture of %s", kind)
		}
		for _, file := range files {
			value := reflect.New(saved)
			body, err := os.ReadFile(file)
			if err = errors.Join(err, json.Unmarshal(body, value.Interface())); err != nil {
				t.Fatal(err)
			}
			savedFields(value, filled)
		}
	}
	delete(filled, "State.Acted") // An action ends its turn, and so clears this before anything is saved.
	for name, isFilled := range filled {
		if !isFilled {
			t.Errorf("no fixture fills %s: add one beside the others", name)
		}
	}
}
