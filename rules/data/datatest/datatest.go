// Package datatest gives tests the books' real data tables.
package datatest

import (
	"os"
	"path/filepath"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/data/yamldata"
)

// Load fills set from content/<book>/data, and returns the undecoded tables.
func Load(t testing.TB, book string, set data.Set) data.Tables {
	t.Helper()
	files, err := yamldata.Load(filepath.Join(Root(t), "content", book, "data"), set)
	if err != nil {
		t.Fatal(err)
	}
	return files.Tables
}

// Root is the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test is not running inside the module")
	return ""
}
