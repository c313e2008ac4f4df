package yamldata

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wasteland/rules/data"
)

type shelf struct {
	Guns []struct {
		data.Row
		Cost int `json:"cost"`
	} `json:"guns"`
}

func (*shelf) Validate() []data.Problem { return nil }

func TestRowsAreReadAsWritten(t *testing.T) {
	dir := t.TempDir()
	text := "\ufeff- {id: 1911, name: .22, cost: 010}\r\n---\r\n- {id: no, name: 07, cost: +09}\r\n"
	if err := os.WriteFile(filepath.Join(dir, "guns.yaml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	var read shelf
	if _, err := Load(dir, &read); err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(read.Guns), "[{{1911 .22  } 10} {{no 07  } 9}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
