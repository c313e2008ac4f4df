package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wasteland/app/site"
	"wasteland/cmd/build/markdown"
	"wasteland/rules/data"
)

// siteFolder holds the pages that belong to no book.
const siteFolder = "site"

// compileDocuments compiles every page, and fills in the site's index.
func compileDocuments(content string, library *library) ([]*markdown.Document, error) {
	env := library.env
	env.Site.Books = nil
	documents, err := compileFolder(library, filepath.Join(content, siteFolder), "")
	env.Site.Tools = linksOfKind(documents, site.Tool)
	faults := []error{err}
	for _, book := range env.Books {
		folder := filepath.Join(content, book.ID)
		own, err := compileFolder(library, folder, book.ID)
		plate, plateErr := os.ReadFile(filepath.Join(folder, "plate.svg"))
		covers := linksOfKind(own, site.Cover)
		if len(covers) == 0 {
			covers, err = []site.Link{{Path: "/" + book.ID + "/", Title: book.ID}}, errors.Join(err, fmt.Errorf("%s: the book needs an index.md", folder))
		}
		env.Site.Books = append(env.Site.Books, site.Contents{
			ID: book.ID, Cover: covers[0], Plate: strings.TrimSpace(string(plate)),
			Chapters: linksOfKind(own, site.Chapter), Tools: linksOfKind(own, site.Tool),
		})
		documents, faults = append(documents, own...), append(faults, err, plateErr)
		if book.Build.Pages == nil {
			continue
		}
		for _, page := range book.Build.Pages(env) {
			page.Book, page.Kind = book.ID, site.Unlisted
			documents = append(documents, &markdown.Document{Page: page, File: filepath.Join(folder, "data") + " (the page " + page.Path + ")"})
		}
	}
	for _, document := range documents {
		faults = append(faults, library.bake(document))
	}
	return documents, errors.Join(faults...)
}

func compileFolder(library *library, folder, bookID string) ([]*markdown.Document, error) {
	var documents []*markdown.Document
	var faults []error
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		stem, isMarkdown := strings.CutSuffix(name, ".md")
		if err != nil || !isMarkdown || strings.HasPrefix(filepath.Base(name), ".") {
			return err
		}
		file := filepath.Join(folder, name)
		if !data.IsID(strings.ReplaceAll(stem, "/", "-")) {
			faults = append(faults, fmt.Errorf("%s: a file's name is its address, so use only small letters, digits and hyphens", file))
		}
		source, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		path := strings.TrimSuffix(strings.TrimSuffix("/"+bookID, "/")+"/"+stem, "/index") + "/"
		document, fault := markdown.Compile(library.env, file, bookID, path, source)
		documents, faults = append(documents, document), append(faults, fault)
		return nil
	})
	if err != nil {
		faults = append(faults, fmt.Errorf("%s: %w", folder, err))
	}
	slices.SortStableFunc(documents, func(a, b *markdown.Document) int { return cmp.Compare(a.Order, b.Order) })
	return documents, errors.Join(faults...)
}

func linksOfKind(documents []*markdown.Document, kind site.Kind) []site.Link {
	var links []site.Link
	for _, document := range documents {
		if document.Kind == kind {
			links = append(links, document.Link)
		}
	}
	return links
}

// bake replaces each baked widget with its HTML.
func (l *library) bake(document *markdown.Document) error {
	book := l.env.Book(document.Book)
	for i, block := range document.Blocks {
		if book == nil || book.Build.Baked[block.Widget] == nil {
			continue
		}
		key := fmt.Sprint(book.ID, block.Widget, block.Args)
		if l.baked[key] == "" {
			view, err := l.env.Widget(book.ID, block.Widget, block.Args)
			if err != nil {
				return markdown.Fault{File: document.File, Line: block.Line, Err: err}
			}
			l.baked[key] = `<div class="embed">` + view.Render().HTML() + `</div>`
		}
		document.Blocks[i] = site.Block{HTML: l.baked[key], Line: block.Line}
	}
	return nil
}
