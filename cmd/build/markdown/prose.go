package markdown

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"wasteland/app/site"
	"wasteland/app/ui"
)

// compileNode resolves the tags, dice and links within a node.
func (c *compiler) compileNode(node ast.Node) {
	switch node := node.(type) {
	case *inlineTag:
		node.html = c.inlineHTML(node.tag)
		return
	case *blockTag:
		if node.embeds() {
			c.fail(node.offset, fmt.Errorf("{{%s}} cannot stand inside a list or a quotation", node.verb))
		} else {
			node.html = c.branchHTML(node.tag, "div")
		}
		return
	case *ast.Text:
		c.chipDice(node)
		return
	case *ast.CodeSpan:
		return
	case *ast.Link:
		node.Destination = []byte(c.noteLink(string(node.Destination), node.Pos()))
	case *ast.RawHTML, *ast.HTMLBlock, *ast.Image:
		c.fail(node.Pos(), errors.New("HTML and images are not allowed here; put notation such as <= in backticks"))
	case *tables.Table:
		labelColumns(node, c.source)
		c.numberRows(node)
	}
	openBefore := len(c.branches)
	var children []ast.Node
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		children = append(children, child)
	}
	for _, child := range children {
		c.compileNode(child)
	}
	c.closeBranches(openBefore, "in the same paragraph")
}

// noteLink remembers a link for the build to check, and adds the site's base.
func (c *compiler) noteLink(address string, offset int) string {
	href := ui.Href(address)
	if _, noted := c.LinkLines[href]; !noted {
		c.LinkLines[href] = c.line(offset)
	}
	return href
}

func (c *compiler) compileHeading(heading *ast.Heading) *site.Heading {
	c.heading = plainText(heading, c.source)
	id := slug(c.heading)
	if chosen, _ := heading.AttributeString("id"); chosen != nil {
		id = fmt.Sprintf("%s", chosen)
	}
	switch {
	case heading.Level == 1:
		c.fail(heading.Pos(), errors.New("the title is the only top heading; start at ##"))
	case c.headings[id] || id == "":
		c.fail(heading.Pos(), fmt.Errorf("this heading needs an id of its own, since %q is taken: add {#some-id}", id))
	}
	c.headings[id] = true
	heading.SetAttributeString("id", []byte(id))
	link := ui.Link("anchor", "#"+id, ui.Icon("link")).Label("Link to " + c.heading)
	heading.AppendChild(heading, &inlineTag{tag: tag{verb: compiledVerb, argument: link.HTML()}})
	return &site.Heading{ID: id, Text: c.heading, Level: heading.Level}
}

func plainText(node ast.Node, source []byte) string {
	var words strings.Builder
	_ = ast.Walk(node, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // The walker returns no error.
		if segment, is := node.(*ast.Text); is && entering {
			words.Write(segment.Value(source))
		} else if literal, is := node.(*ast.String); is && entering {
			words.Write(literal.Value)
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(words.String())
}

func slug(heading string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(heading, "’", "")), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.Join(words, "-")
}

// numberRows gives each row an anchor, so that search can lead to it.
func (c *compiler) numberRows(table *tables.Table) {
	for row := table.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
		c.rows++
		row.SetAttributeString("id", fmt.Appendf(nil, "row-%d", c.rows))
	}
}

// labelColumns lets a table too wide for a phone fold each row into labelled
// figures. Alignment becomes a class, since goldmark writes it as an inline style.
func labelColumns(table *tables.Table, source []byte) {
	const fitsAPhone, shortCell = 3, 6
	var labels []string
	wordy := false
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		for column, cell := 0, row.FirstChild(); cell != nil; column, cell = column+1, cell.NextSibling() {
			if aligned := cell.(*tables.TableCell); aligned.Alignment != tables.AlignNone {
				cell.SetAttributeString("class", []byte("align-"+aligned.Alignment.String()))
				aligned.Alignment = tables.AlignNone
			}
			words := plainText(cell, source)
			wordy = wordy || column > 0 && len(words) > shortCell
			if row == table.FirstChild() {
				labels = append(labels, words)
			} else if isName := strings.ContainsFunc(words, unicode.IsLetter); column < len(labels) && (column > 0 || !isName) {
				cell.SetAttributeString("data-column", []byte(labels[column]))
			}
		}
	}
	if wordy && len(labels) > fitsAPhone {
		table.SetAttributeString("class", []byte("folding"))
	}
}
