package main

import (
	"errors"
	"sync"

	"wasteland/app/site"
	"wasteland/app/ui"
)

// builder builds the site. Between builds it keeps whatever did not change,
// which is what makes -watch quick.
type builder struct {
	options
	wasm    func() ([]byte, error)
	library *library
	drawn   map[string]*drawnPage
}

func newBuilder(o options) *builder {
	return &builder{options: o, wasm: sync.OnceValues(compileWasm)}
}

// build returns the site and its faults. The site is nil if it cannot be made.
func (b *builder) build() (output, error) {
	ui.Base = b.base
	go b.wasm() //nolint:errcheck // Started early; the call below collects the result.

	library, err := loadLibrary(b.content, b.library)
	if err != nil {
		return nil, err
	}
	b.library = library
	env := library.env
	documents, faults := compileDocuments(b.content, library)

	wasm, err := b.wasm()
	if err != nil {
		return nil, errors.Join(faults, err)
	}
	files := output{}
	assets, err := addAssets(files, env, wasm, b.watch)
	if err != nil {
		return nil, errors.Join(faults, err)
	}
	env.Site.Program = fingerprint(wasm)
	for i, contents := range env.Site.Books {
		env.Site.Books[i].Tables = fingerprint(library.files[contents.ID+"/"+site.DataFile])
	}
	files[site.IndexFile] = compactJSON(env.Site)
	for name, content := range library.files {
		files[name] = content
	}

	pages, pageFaults := b.drawPages(documents, assets, fingerprint(files[site.IndexFile], []byte(library.fingerprint), compactJSON(assets)))
	for _, page := range pages {
		page.addTo(files)
	}
	faults = errors.Join(faults, pageFaults, addSearchIndex(files, env, pages), addOpenData(files, env), addExamplePack(files, env, b.content), checkLinks(files, env, pages))
	if err := addWorker(files, b.watch); err != nil {
		return nil, errors.Join(faults, err)
	}
	return files, faults
}
