package main

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/cmd/build/markdown"
)

// checkLinks follows every link within the site to its page and its anchor.
func checkLinks(files output, env *book.Env, pages []*drawnPage) error {
	byPath := map[string]*drawnPage{}
	for _, page := range pages {
		byPath[ui.Href(page.Path)] = page
	}
	var faults []error
	reported := map[string]bool{}
	for _, page := range pages {
		for _, href := range slices.Concat(slices.Sorted(maps.Keys(page.LinkLines)), page.links) {
			err := checkLink(files, byPath, page, href)
			// A dead link in the frame would otherwise be reported for every page.
			key := href
			if page.LinkLines[href] > 0 {
				key += page.Path
			}
			if err != nil && !reported[key] {
				reported[key] = true
				line := page.LinkLines[href]
				if line == 0 {
					line = page.lineHolding(env, `href="`+ui.Escape(href)+`"`)
				}
				faults = append(faults, markdown.Fault{File: page.File, Line: line, Err: err})
			}
		}
	}
	return errors.Join(faults...)
}

func checkLink(files output, pages map[string]*drawnPage, from *drawnPage, href string) error {
	link, err := url.Parse(href)
	if err != nil {
		return err
	}
	link.Path = strings.TrimSuffix(link.Path, "index.html")
	if file, rooted := strings.CutPrefix(link.Path, ui.Base); link.Host != "" || link.Scheme != "" || rooted && files[file] != nil {
		return nil
	}
	target := from
	if link.Path != "" {
		if target = pages[link.Path]; target == nil {
			return fmt.Errorf("dead link: there is no page at %s", link.Path)
		}
	}
	if carriesData := strings.Contains(link.Fragment, "="); link.Fragment != "" && !carriesData && target.ids[link.Fragment] == 0 {
		return fmt.Errorf("dead link: %s has no anchor #%s", target.Path, link.Fragment)
	}
	return nil
}

// lineHolding finds the line of the last block whose markup holds that text.
func (p *drawnPage) lineHolding(env *book.Env, text string) int {
	for _, block := range slices.Backward(p.Blocks) {
		markup := block.HTML
		if view, err := env.Widget(p.Book, block.Widget, block.Args); err == nil {
			markup = view.Render().HTML()
		}
		if strings.Contains(markup, text) {
			return max(block.Line, 1)
		}
	}
	return 1
}
