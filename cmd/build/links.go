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
				faults = append(faults, markdown.Fault{File: page.File, Line: page.lineOfLink(env, href), Err: err})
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
	if link.Host != "" || link.Scheme != "" || files[strings.TrimPrefix(link.Path, ui.Base)] != nil {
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

// lineOfLink finds the line of the link's tag, or of the widget that drew it.
func (p *drawnPage) lineOfLink(env *book.Env, href string) int {
	if line := p.LinkLines[href]; line > 0 {
		return line
	}
	for _, block := range p.Blocks {
		markup := block.HTML
		if view, err := env.Widget(p.Book, block.Widget, block.Args); err == nil {
			markup = view.Render().HTML()
		}
		if strings.Contains(markup, `href="`+ui.Escape(href)+`"`) {
			return max(block.Line, 1)
		}
	}
	return 1
}
