package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"wasteland/rules/data/datatest"
)

// testBuilder builds a copy of the real content. The browser tests cover the
// real wasm, so this one is a stand-in.
func testBuilder(t testing.TB) *builder {
	t.Chdir(datatest.Root(t))
	content := t.TempDir()
	if err := os.CopyFS(content, os.DirFS("content")); err != nil {
		t.Fatal(err)
	}
	b := newBuilder(options{content: content, base: "/"})
	b.wasm = func() ([]byte, error) { return []byte("\x00asm"), nil }
	return b
}

func mustBuild(t testing.TB, b *builder) output {
	files, err := b.build()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// appendTo adds text to a file, and returns the number of its first new line.
func appendTo(t testing.TB, file, text string) (line int, restore func()) {
	original, err := os.ReadFile(file)
	write := func(content string) {
		if err != nil || os.WriteFile(file, []byte(content), 0o644) != nil {
			t.Fatalf("cannot change %s: %v", file, err)
		}
	}
	write(string(original) + "\n" + text + "\n")
	return bytes.Count(original, []byte("\n")) + 2, func() { write(string(original)) }
}

func TestBuild(t *testing.T) {
	b := testBuilder(t)
	files := mustBuild(t, b)

	t.Run("repeats byte for byte", func(t *testing.T) {
		again := mustBuild(t, testBuilder(t))
		for name, content := range files {
			if !bytes.Equal(content, again[name]) {
				t.Errorf("%s differs", name)
			}
		}
	})

	t.Run("faults in a chapter name the file and line", func(t *testing.T) {
		faults := [][2]string{
			{"{{rule no-such-chapter | x}}", "dead link: there is no page at /2145/no-such-chapter/"},
			{"{{rule combat#no-such-heading | x}}", "dead link: /2145/combat/ has no anchor #no-such-heading"},
			{"[x](/nowhere/)", "dead link: there is no page at /nowhere/"},
			{"[x](robots.txt)", "dead link: there is no page at robots.txt"},
			{"[x](/2145/combat/index.html#nope)", "dead link: /2145/combat/ has no anchor #nope"},
			{"## Status", `two things on this page have the id "status"`},
			{"{{table lost}}", `there is no rollable table with the id "lost"`},
			{"{{data lost}}", `there is no data table named "lost"`},
			{"{{stats lost}}", ""},
			{"{{widget lost}}", `there is no widget named "lost"`},
			{"{{widget shelf colour=red}}", `this widget takes no "colour"`},
		}
		var text strings.Builder
		for _, fault := range faults {
			text.WriteString(fault[0] + "\n")
		}
		file := filepath.Join(b.content, "2145", "radiation.md")
		first, restore := appendTo(t, file, text.String())
		defer restore()
		_, err := b.build()
		for i, fault := range faults {
			if want := fmt.Sprintf("%s:%d: %s", file, first+i, fault[1]); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("no %q in:\n%v", want, err)
			}
		}
	})

	t.Run("faults in a table name the file and line", func(t *testing.T) {
		file := filepath.Join(b.content, "2145", "data", "tables.yaml")
		for _, fault := range []struct {
			dice, second string
			line         int
			want         string
		}{
			{"1d6", "5-6", 5, "4"},
			{"1d6", "3-6", 5, "3"},
			{"1d0", "4-6", 2, `"1d0"`},
			{"1d6", "4-5, text: Take 2d0 caps}\n    - {range: 6", 5, "2d0"},
		} {
			first, restore := appendTo(t, file, fmt.Sprintf("- id: broken\n  name: Broken\n  dice: %s\n  rows:\n    - {range: 1-3, text: a}\n    - {range: %s, text: b}", fault.dice, fault.second))
			_, err := b.build()
			restore()
			_, message, found := strings.Cut(fmt.Sprint(err), fmt.Sprintf("%s:%d: tables/broken/", file, first+fault.line))
			if !found || !strings.Contains(message, fault.want) {
				t.Errorf("%+v gives %v", fault, err)
			}
		}
	})

	t.Run("is served with Netlify's headers, compressed", func(t *testing.T) { checkServing(t, files) })
}

func checkServing(t *testing.T, files output) {
	server, err := newServer("/sub/", files)
	if err != nil {
		t.Fatal(err)
	}
	get := func(path string) *http.Response {
		request, recorder := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", "gzip, br")
		server.ServeHTTP(recorder, request)
		return recorder.Result()
	}
	page := get("/sub/2145/")
	body, err := io.ReadAll(brotli.NewReader(page.Body))
	if err != nil || !bytes.Equal(body, files["2145/index.html"]) {
		t.Errorf("the page did not arrive whole: %v", err)
	}
	if !strings.HasPrefix(page.Header.Get("Content-Security-Policy"), "default-src 'self'") || !strings.Contains(page.Header.Get("Cache-Control"), "max-age=0") {
		t.Errorf("page headers: %v", page.Header)
	}
	wasm := get("/sub/" + output{}.addHashed("app.wasm", []byte("\x00asm")))
	if wasm.Header.Get("Content-Type") != "application/wasm" || !strings.Contains(wasm.Header.Get("Cache-Control"), "immutable") {
		t.Errorf("wasm headers: %v", wasm.Header)
	}
	if location := get("/sub/dice?q=d6").Header.Get("Location"); location != "/sub/dice/?q=d6" {
		t.Errorf("redirected to %q", location)
	}
	if missing := get("/sub/assets/gone.wasm"); missing.StatusCode != http.StatusNotFound || strings.Contains(missing.Header.Get("Cache-Control"), "immutable") {
		t.Errorf("a missing file gives %d, %v", missing.StatusCode, missing.Header)
	}
}

func TestWritingEmptiesOnlyAnEarlierBuild(t *testing.T) {
	dir := t.TempDir()
	build := output{"site.json": nil, workerFile: nil, "old/index.html": nil}
	for range 2 {
		if err := build.write(dir); err != nil {
			t.Fatal(err)
		}
		delete(build, "old/index.html")
	}
	if _, err := os.Stat(filepath.Join(dir, "old")); err == nil {
		t.Error("a page of the earlier build is still there")
	}
	if build.write(filepath.Dir(dir)) == nil {
		t.Error("it replaced a folder that was not a build")
	}
}

// BenchmarkRebuild is what -watch does after an edit to one chapter.
func BenchmarkRebuild(b *testing.B) {
	builder := testBuilder(b)
	mustBuild(b, builder)
	for b.Loop() {
		appendTo(b, filepath.Join(builder.content, "2145", "combat.md"), "More.")
		mustBuild(b, builder)
	}
}
