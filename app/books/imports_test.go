package books

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"wasteland/rules/data/datatest"
)

// dependencies lists, for each matching package, what the template selects.
func dependencies(t *testing.T, field, pattern string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, pattern)
	list.Dir, list.Env, list.Stderr = datatest.Root(t), append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	printed, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(printed)) {
		names := strings.Fields(line)
		packages[names[0]] = names[1:]
	}
	if len(packages) < 2 {
		t.Fatalf("%s matched too few packages to check", pattern)
	}
	return packages
}

func forbid(t *testing.T, packages map[string][]string, prefixes ...string) {
	t.Helper()
	for name, imports := range packages {
		for _, imported := range imports {
			if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(imported+"/", prefix+"/") }) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

func TestRulesKnowNoBrowserClockOrGlobalRandomness(t *testing.T) {
	forbid(t, dependencies(t, "Imports", "./rules/..."),
		"github.com/maxence-charriere", "syscall/js", "time", "math/rand", "crypto/rand", "wasteland/app", "wasteland/cmd")
}

func TestTheAppParsesNoAuthoringFormatAndServesNothing(t *testing.T) {
	forbid(t, dependencies(t, "Imports", "./app/..."),
		"github.com/yuin/goldmark", "go.yaml.in", "wasteland/rules/data/yamldata", "net/http", "wasteland/cmd")
}

func TestOnlyTheListKnowsMoreThanOneBook(t *testing.T) {
	bookOf := func(name string) string {
		for _, book := range All() {
			if folder := strings.Split(name+"//", "/")[2]; strings.HasPrefix(name, "wasteland/") && strings.TrimPrefix(folder, "w") == book.ID {
				return book.ID
			}
		}
		return ""
	}
	for _, pattern := range []string{"./rules/...", "./app/..."} {
		for name, imports := range dependencies(t, "Imports", pattern) {
			for _, imported := range imports {
				if other := bookOf(imported); other != "" && other != bookOf(name) && name != "wasteland/app/books" {
					t.Errorf("%s imports %s, which belongs to the %s book", name, imported, other)
				}
			}
		}
	}
}
