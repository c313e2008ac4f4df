package postlink

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = env
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, printed)
	}
	return string(printed)
}

func compileAcrobat(t *testing.T) []byte {
	t.Helper()
	file := filepath.Join(t.TempDir(), "acrobat.wasm")
	output(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", file, "./testdata/acrobat")
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func runInNode(t *testing.T, module []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, module, 0o644); err != nil {
		t.Fatal(err)
	}
	root := strings.TrimSpace(output(t, nil, "go", "env", "GOROOT"))
	// Go's wasm runner has room for only a small environment.
	return output(t, []string{}, "node", "--stack-size=8192", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), file)
}

func bodies(module []byte) (all [][]byte) {
	for r := read(module[headerSize:]); r.Len() > 0; {
		if id, section := r.byte(), read(r.sized()); id == codeSection {
			for range section.unsigned() {
				all = append(all, section.sized())
			}
		}
	}
	return all
}

func TestARewrittenProgramPrintsTheSame(t *testing.T) {
	module := compileAcrobat(t)
	rewritten, err := Rewrite(module)
	if err != nil {
		t.Fatal(err)
	}
	if before, after := len(bytes.Join(bodies(module), nil)), len(bytes.Join(bodies(rewritten), nil)); after > before*85/100 {
		t.Errorf("the code went only from %d to %d bytes; check the passes against this Go, and then change KnownGo", before, after)
	}
	want := runInNode(t, module)
	if !strings.Contains(want, "relay: 4950") || strings.Count(want, " @") < 15 {
		t.Fatalf("the program did not do its tricks:\n%s", want)
	}
	if got := runInNode(t, rewritten); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestEveryFunctionEncodesAsItWasRead(t *testing.T) {
	all := bodies(compileAcrobat(t))
	if len(all) < 1000 {
		t.Fatalf("found only %d functions", len(all))
	}
	for i, body := range all {
		f, err := decode(body)
		if err != nil {
			t.Fatal(err)
		}
		// The bytes may differ, since the linker writes some numbers longer than they need be.
		if again, err := decode(f.encode()); err != nil || !reflect.DeepEqual(again, f) {
			t.Fatalf("function %d changed (%v)", i, err)
		}
	}
}

func TestAnUnknownOpcodeStopsTheBuild(t *testing.T) {
	const vector = 0xfd
	if _, err := decode([]byte{0, vector, 0, byte(end)}); err == nil {
		t.Error("it guessed the length of a vector instruction")
	}
}

func FuzzSigned(f *testing.F) {
	for _, value := range []int64{0, 63, 64, -64, -65, math.MaxInt64, math.MinInt64} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value int64) {
		if r := read(appendSigned(nil, value)); r.signed() != value || r.Len() > 0 {
			t.Errorf("%d does not read back", value)
		}
	})
}
