package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	goApp        = "github.com/maxence-charriere/go-app/v10"
	goAppVersion = "v10.1.11"
)

// cut changes one file of go-app's pkg/app. With nothing but a name, it removes the file.
type cut struct {
	file string
	// keep, if set, lists the only declarations to keep; drop lists those to lose.
	keep, drop []string
	// replace holds pairs of old and new text.
	replace []string
}

// cuts take out of go-app what a static site never runs but the linker must
// keep, and what the shell does for itself.
var cuts = []cut{
	{file: "http.go"}, {file: "static.go"}, {file: "wasm.go"}, {file: "crypto.go"}, {file: "notfound.go"},
	{file: "resource.go", keep: []string{"clientResourceResolver", "remoteLocation", "webLocation"}},
	{file: "app.go", drop: []string{"RouteWithRegexp"}, replace: []string{
		// The shell routes, and url.Parse gives up on a link that was cut off mid-escape.
		"Window().URL()", "nil",
		"engine.Navigate(window.URL(), false)", `if err := engine.Load(routes.routes["/"]()); err != nil { panic(err) }`,
		// Draw in the same task as the tap, not up to 8 ms later.
		"engine.Start(120)", "engine.Start(1e9)",
	}},
	{file: "route.go", drop: []string{"routeWithRegexp"}, replace: []string{"*regexp.Regexp", "interface{ MatchString(string) bool }"}},
	{file: "component.go", drop: []string{"Render"}},
	{file: "context.go", drop: []string{"DeviceID", "Encrypt", "Decrypt", "cryptoKey"}},
	{file: "state.go", replace: []string{"uuid.NewString()", `""`, "s.ctx.Encrypt(", "json.Marshal(", "ctx.Decrypt(", "json.Unmarshal("}},
	{file: "engine.go", drop: []string{"Navigate"}, replace: []string{
		"e.Navigate,", "nil,", "e.page,", "nil,", "e.actions.Post,", "nil,",
		"e.states.Observe,", "nil,", "e.states.Get,", "nil,", "e.states.Set,", "nil,", "e.states.Delete,", "nil,",
		// It would take over every link and the Back button.
		"e.browser.HandleEvents(e.baseContext(), e.notifyComponentEvent)", "",
		// It would decode every saved record at each start, and panic where storage is blocked.
		"e.states.CleanupExpiredPersistedStates(e.baseContext())", "",
	}},
}

// slimGoApp writes the cut copy, and returns a go.mod that selects it.
func slimGoApp() (modfile string, err error) {
	found, err := goCommand("list", "-m", "-f", "{{.Version}} {{.Dir}}", goApp)
	if err != nil {
		return "", err
	}
	version, dir, _ := strings.Cut(found, " ")
	if version != goAppVersion {
		return "", fmt.Errorf("cmd/build/slim.go is written for go-app %s, not %s: check each cut against the new source", goAppVersion, version)
	}
	// A new set of cuts gets a new copy, and the marker is written last.
	const copyDir = cacheDir + "/go-app"
	marker := filepath.Join(copyDir, fingerprint(fmt.Append(nil, version, cuts)))
	if _, err := os.Stat(marker); err != nil {
		if err := errors.Join(os.RemoveAll(copyDir), copyAndCut(dir, copyDir)); err != nil {
			return "", err
		}
		if err := os.WriteFile(marker, nil, 0o644); err != nil {
			return "", err
		}
	}
	return cacheDir + "/slim.mod", errors.Join(
		copyFile("go.mod", cacheDir+"/slim.mod", "\nreplace "+goApp+" => ./"+copyDir+"\n"),
		copyFile("go.sum", cacheDir+"/slim.sum", ""),
	)
}

func copyAndCut(from, to string) error {
	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		if err := os.CopyFS(filepath.Join(to, pkg), os.DirFS(filepath.Join(from, pkg))); err != nil {
			return err
		}
	}
	for _, c := range cuts {
		if err := c.apply(filepath.Join(to, "pkg/app", c.file)); err != nil {
			return fmt.Errorf("cutting go-app's %s: %w", c.file, err)
		}
	}
	return copyFile(filepath.Join(from, "go.mod"), filepath.Join(to, "go.mod"), "")
}

func copyFile(from, to, suffix string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, append(content, suffix...), 0o644)
}

func (c cut) apply(file string) error {
	if c.keep == nil && c.drop == nil && c.replace == nil {
		return os.Remove(file)
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	positions := token.NewFileSet()
	tree, err := parser.ParseFile(positions, file, strings.NewReplacer(c.replace...).Replace(string(source)), 0)
	if err != nil {
		return err
	}
	imports, used := tree.Decls[0].(*ast.GenDecl), map[string]bool{}
	tree.Decls = slices.DeleteFunc(tree.Decls, func(declaration ast.Decl) bool {
		name := ""
		if function, is := declaration.(*ast.FuncDecl); is {
			name = function.Name.Name
		}
		return declaration != imports && (slices.Contains(c.drop, name) || c.keep != nil && !slices.Contains(c.keep, name))
	})
	for node := range ast.Preorder(tree) {
		if selector, is := node.(*ast.SelectorExpr); is {
			if name, is := selector.X.(*ast.Ident); is {
				used[name.Name] = true
			}
		}
	}
	imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
		return !used[path.Base(strings.Trim(spec.(*ast.ImportSpec).Path.Value, `"`))]
	})
	var cutSource strings.Builder
	if err := format.Node(&cutSource, positions, tree); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(cutSource.String()), 0o644)
}
