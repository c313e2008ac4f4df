package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"wasteland/app/book"
	"wasteland/app/search"
	"wasteland/app/search/index"
	"wasteland/app/site"
)

// addSearchIndex indexes each row that a page prints, and each section of prose.
func addSearchIndex(files output, env *book.Env, pages []*drawnPage) error {
	var docs []index.Doc
	for _, b := range env.Books {
		for _, row := range search.Rows(env, b.ID) {
			doc := row.Doc()
			if doc.Path = cmp.Or(row.Entry(env).Path, printedAt(row, pages)); doc.Path != "" {
				docs = append(docs, doc)
			}
		}
	}
	rows, synonymsFile := len(docs), ""
	for _, page := range pages {
		if page.Path == "/search/" {
			synonymsFile = filepath.Join(filepath.Dir(page.File), "synonyms.txt")
			continue
		}
		// An unlisted page that is all widgets, such as a character's sheet, is empty without its query.
		hasProse := slices.ContainsFunc(page.Blocks, func(block site.Block) bool { return block.HTML != "" })
		if page.Path == site.NotFoundPath || page.Kind == site.Unlisted && !hasProse {
			continue
		}
		for _, section := range sections(page) {
			// A row and the section or page that is all about it are one result.
			same := slices.IndexFunc(docs[:rows], func(row index.Doc) bool { return row.Path == section.Path && row.Title == section.Title })
			if same < 0 {
				docs = append(docs, section)
			} else if section.Path != page.Path {
				docs[same].Text = strings.TrimSpace(docs[same].Text + " " + section.Text)
				docs[same].Lines = append(docs[same].Lines, section.Lines...)
			}
		}
	}
	var builder index.Builder
	for _, doc := range docs {
		builder.Add(doc)
	}
	synonyms, err := readSynonyms(synonymsFile)
	files[search.IndexFile] = builder.Index(synonyms...).Encode()
	return err
}

// printedAt finds the anchor of a row whose book does not say where it is.
func printedAt(row search.Row, pages []*drawnPage) string {
	found := ""
	for _, page := range pages {
		switch {
		case page.Book != row.Book:
		case row.Table.Name == "rulings" && strings.HasSuffix(page.Path, "/rulings/") && page.ids[row.ID] > 0:
			return page.Path + "#" + row.ID
		case page.ids[row.Anchor()] > 0 && found == "":
			found = page.Path + "#" + row.Anchor()
		}
	}
	return found
}

// sections cuts a page's prose at its headings. The first part is the page itself.
func sections(page *drawnPage) []index.Doc {
	docs := []index.Doc{{Path: page.Path, Book: page.Book, Title: page.Title, Text: page.Summary}}
	docs[0].Place = map[site.Kind]string{site.Tool: "Tool", site.Chapter: "Chapter"}[page.Kind]
	for _, block := range page.Blocks {
		if heading := block.Heading; heading != nil {
			docs = append(docs, index.Doc{
				Path: page.Path + "#" + heading.ID, Book: page.Book, Place: page.Title,
				Title: withoutStepNumber(heading.Text),
				// An anchor is often the plain name of a rule: "Down and dead" is #zero-hp.
				Aliases: []string{heading.ID},
			})
		}
		last := &docs[len(docs)-1]
		root, _ := html.Parse(strings.NewReader(block.HTML)) // A string cannot fail to be read.
		last.Text = strings.TrimSpace(last.Text + " " + plainText(root, &last.Lines))
	}
	return docs
}

func withoutStepNumber(heading string) string {
	if title, numbered := strings.CutPrefix(strings.TrimLeft(heading, "0123456789"), ". "); numbered {
		return title
	}
	return heading
}

// plainText is the prose within an element, as the default rulings show it.
// Rows that can be linked to go to lines instead.
func plainText(root *html.Node, lines *[]index.Line) string {
	var text strings.Builder
	var walk func(*html.Node)
	walk = func(node *html.Node) {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
			return
		}
		if isUnsearched(node) {
			return
		}
		id := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "id" })
		if node.Data == "tr" && id >= 0 && node != root {
			*lines = append(*lines, index.Line{Anchor: node.Attr[id].Val, Text: strings.Trim(plainText(node, lines), " ·")})
			return
		}
		if node.Data == "small" { // It is drawn on a line of its own.
			text.WriteString(" ")
		}
		for child := range node.ChildNodes() {
			walk(child)
		}
		text.WriteString(separatorAfter(node))
	}
	walk(root)
	return strings.Join(strings.Fields(text.String()), " ")
}

// isUnsearched picks out headings, charts, stamps and rival readings.
func isUnsearched(element *html.Node) bool {
	switch element.Data {
	case "h2", "h3", "h4", "svg", "details":
		return true
	}
	return slices.ContainsFunc(element.Attr, func(a html.Attribute) bool {
		return a.Key == "data-when" || a.Key == "class" && (a.Val == "stamp" || a.Val == "chart")
	})
}

func separatorAfter(element *html.Node) string {
	switch element.Data {
	case "th", "td":
		return " · "
	case "p", "li", "div", "br", "caption", "figcaption", "dt", "dd":
		return " "
	}
	return ""
}

func readSynonyms(file string) ([]index.Synonyms, error) {
	text, err := os.ReadFile(file)
	var groups []index.Synonyms
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			groups = append(groups, strings.Split(line, ","))
		}
	}
	return groups, err
}
