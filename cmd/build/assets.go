package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"wasteland/app/book"
)

// assets names the hashed files that every page loads.
type assets struct {
	Wasm, Styles, Boot, Thread, Favicon, AppleIcon string
	// Reload is set only under -watch.
	Reload string
}

func addAssets(files output, env *book.Env, wasm []byte, watching bool) (assets, error) {
	added := assets{Wasm: files.addHashed("app.wasm", wasm)}
	var faults []error
	add := func(name string, content []byte, err error) string {
		faults = append(faults, err)
		return files.addHashed(name, content)
	}
	addArt := func(name string) string {
		content, err := os.ReadFile(filepath.Join("web", "art", name))
		return add(name, content, err)
	}
	styles, err := bundleStyles(env)
	added.Styles = add("styles.css", styles, err)
	addGoScript := func(name string) string {
		script, err := bundleWithGo(name)
		return add(name, script, err)
	}
	added.Boot, added.Thread = addGoScript("boot.js"), addGoScript("thread.js")
	if watching {
		reload, err := bundle(`import "./web/js/reload.js"`, esbuild.LoaderJS)
		added.Reload = add("reload.js", reload, err)
	}
	added.Favicon, added.AppleIcon = addArt("icon.svg"), addArt("apple-touch-icon.png")
	files[manifestFile] = manifest(addArt)
	files["robots.txt"] = []byte("User-agent: *\nAllow: /\n")
	return added, errors.Join(faults...)
}

// bundleWithGo bundles a script that starts the wasm.
func bundleWithGo(name string) ([]byte, error) {
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	goRuntime := filepath.Join(root, "lib", "wasm", "wasm_exec.js")
	return bundle(fmt.Sprintf(`import %q; import %q`, goRuntime, "./web/js/"+name), esbuild.LoaderJS)
}

// bundleStyles joins the shared sheets, each component's own, a class for
// each icon, and the rules that show the text of each ruling in force.
func bundleStyles(env *book.Env) ([]byte, error) {
	var source strings.Builder
	source.WriteString(`@import "./web/css/index.css";`)
	err := fs.WalkDir(os.DirFS("."), "app", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".css" {
			fmt.Fprintf(&source, "@import %q;", "./"+name)
		}
		return err
	})
	source.WriteString(`@import "./web/css/print.css";`)
	icons, iconErr := iconStyles()
	source.WriteString(icons)
	for _, book := range env.Books {
		for _, ruling := range env.Rulings(book.ID) {
			if ruling.Switch != nil {
				fmt.Fprintf(&source, `:root:not([data-switches~=%[1]q]) [data-when=%[1]q],[data-switches~=%[1]q] [data-unless=%[1]q]{display:none}`, book.ID+"/"+ruling.ID)
			}
		}
	}
	styles, bundleErr := bundle(source.String(), esbuild.LoaderCSS)
	return styles, errors.Join(err, iconErr, bundleErr)
}

func bundle(source string, loader esbuild.Loader) ([]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin:  &esbuild.StdinOptions{Contents: source, Loader: loader, ResolveDir: "."},
		Bundle: true, MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
		Charset: esbuild.CharsetUTF8,
		Loader:  map[string]esbuild.Loader{".svg": esbuild.LoaderDataURL},
		Engines: []esbuild.Engine{{Name: esbuild.EngineSafari, Version: "16"}, {Name: esbuild.EngineChrome, Version: "108"}, {Name: esbuild.EngineFirefox, Version: "121"}},
	})
	if len(result.Errors) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
