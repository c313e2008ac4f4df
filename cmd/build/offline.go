package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"wasteland/app/site"
	"wasteland/app/ui"
)

const (
	manifestFile = "manifest.json"
	workerFile   = "sw.js"
	notFoundFile = "404.html"
	themeColour  = "#1F1B16"
)

func manifest(addArt func(name string) string) []byte {
	type icon struct {
		Source  string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	type shortcut struct {
		Name string `json:"name"`
		URL  string `json:"url"`
	}
	return compactJSON(struct {
		ID          string     `json:"id"`
		Name        string     `json:"name"`
		ShortName   string     `json:"short_name"`
		Description string     `json:"description"`
		Start       string     `json:"start_url"`
		Scope       string     `json:"scope"`
		Display     string     `json:"display"`
		Background  string     `json:"background_color"`
		Theme       string     `json:"theme_color"`
		Icons       []icon     `json:"icons"`
		Shortcuts   []shortcut `json:"shortcuts"`
	}{
		ID: ui.Base, Name: site.Name, ShortName: "Field Manual", Description: "A post-apocalyptic rulebook whose dice roll.",
		Start: ui.Base, Scope: ui.Base, Display: "standalone", Background: "#F3EDE0", Theme: themeColour,
		Icons: []icon{
			{ui.Base + addArt("icon-192.png"), "192x192", "image/png", "any"},
			{ui.Base + addArt("icon-512.png"), "512x512", "image/png", "any"},
			{ui.Base + addArt("icon-maskable.png"), "512x512", "image/png", "maskable"},
		},
		Shortcuts: []shortcut{{"Dice", ui.Href("/dice/")}, {"Search", ui.Href("/search/")}, {"Saved", ui.Href("/saved/")}},
	})
}

var revisionMeta = regexp.MustCompile(`name="revision" content="(\w+)"`)

// addWorker writes the service worker, with the list of all that it keeps.
func addWorker(files output, watching bool) (err error) {
	if watching {
		files[workerFile], err = bundle(`import "./web/js/worker-off.js"`, esbuild.LoaderJS)
		return err
	}
	proofs := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if folder, isPage := strings.CutSuffix(name, "index.html"); isPage {
			// Hosts rewrite HTML, so a page proves itself by its revision, not by a checksum.
			proofs[folder] = string(revisionMeta.FindSubmatch(files[name])[1])
		} else if name != notFoundFile {
			sum := sha256.Sum256(files[name])
			proofs[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	list := compactJSON(proofs)
	files[workerFile], err = bundle(fmt.Sprintf(`import {serve} from "./web/js/worker.js"; serve(%q, %q, %s)`, fingerprint(list), site.NotFoundPath[1:], list), esbuild.LoaderJS)
	return err
}
