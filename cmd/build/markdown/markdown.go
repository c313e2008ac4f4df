// Package markdown compiles a chapter to blocks of HTML and widget
// references. docs/authoring.md describes its tags.
package markdown

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"wasteland/app/book"
	"wasteland/app/site"
)

// Document is a compiled file.
type Document struct {
	site.Page
	// File is where it came from, for messages.
	File  string
	Order int
	// LinkLines gives the line of each address that the text links to.
	LinkLines map[string]int
}

// Fault is a mistake in a file.
type Fault struct {
	File string
	Line int
	Err  error
}

func (f Fault) Error() string { return fmt.Sprintf("%s:%d: %v", f.File, f.Line, f.Err) }

var engine = goldmark.New(
	goldmark.WithExtensions(extension.Table, extension.NewTypographer(extension.WithTypographicSubstitutions(
		map[extension.TypographicPunctuation]string{
			extension.LeftSingleQuote: "‘", extension.RightSingleQuote: "’", extension.Apostrophe: "’",
			extension.LeftDoubleQuote: "“", extension.RightDoubleQuote: "”",
			extension.EnDash: "–", extension.EmDash: "—", extension.Ellipsis: "…",
		},
	))),
	goldmark.WithParserOptions(
		parser.WithHeadingAttribute(),
		parser.WithInlineParsers(util.Prioritized(inlineParser{}, 50)),
		parser.WithBlockParsers(util.Prioritized(blockParser{}, 50)),
	),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(tagRenderer{}, 50))),
)

// compiler holds what is known while one file is compiled.
type compiler struct {
	*Document
	env    *book.Env
	source []byte
	faults []error

	headings map[string]bool
	rows     int
	// heading is the latest one, and labels the dice beneath it.
	heading  string
	branches []branch
	prose    bytes.Buffer
	block    site.Block
}

// Compile compiles the page at that path of the site. The document is usable,
// less its faulty parts, even when there is an error.
func Compile(env *book.Env, file, bookID, path string, source []byte) (*Document, error) {
	c := &compiler{
		Document: &Document{Page: site.Page{Link: site.Link{Path: path}, Book: bookID}, File: file, LinkLines: map[string]int{}},
		env:      env,
		headings: map[string]bool{},
	}
	c.source = c.readFrontMatter(source)
	c.heading = c.Title
	tree := engine.Parser().Parse(text.NewReader(c.source))
	for node := tree.FirstChild(); node != nil; node = node.NextSibling() {
		c.compileTopLevel(node)
	}
	c.closeBlock()
	return c.Document, errors.Join(c.faults...)
}

func (c *compiler) compileTopLevel(node ast.Node) {
	if embed, isTag := node.(*blockTag); isTag && embed.embeds() {
		c.closeBlock()
		if block, err := widgetBlock(embed.tag); err != nil {
			c.fail(embed.offset, err)
		} else {
			block.Line = c.line(embed.offset)
			c.Blocks = append(c.Blocks, block)
		}
		return
	}
	if heading, isHeading := node.(*ast.Heading); isHeading {
		c.closeBlock()
		c.block.Heading, c.block.Line = c.compileHeading(heading), c.line(heading.Pos())
	}
	c.compileNode(node)
	if err := engine.Renderer().Render(&c.prose, c.source, node); err != nil {
		c.fail(0, err)
	}
}

func (c *compiler) closeBlock() {
	c.closeBranches(0, "before the next heading or embed")
	if c.prose.Len() > 0 {
		c.block.HTML = `<div class="prose">` + c.prose.String() + `</div>`
		c.Blocks = append(c.Blocks, c.block)
	}
	c.prose.Reset()
	c.block = site.Block{}
}

func (c *compiler) line(offset int) int {
	return 1 + bytes.Count(c.source[:min(max(offset, 0), len(c.source))], []byte("\n"))
}

func (c *compiler) fail(offset int, err error) {
	c.faults = append(c.faults, Fault{File: c.File, Line: c.line(offset), Err: err})
}

type tagRenderer struct{}

func (tagRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	write := func(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		var err error
		if inline, is := node.(*inlineTag); is && entering {
			_, err = out.WriteString(inline.html)
		} else if block, is := node.(*blockTag); is && entering {
			_, err = out.WriteString(block.html)
		}
		return ast.WalkContinue, err
	}
	registry.Register(inlineKind, write)
	registry.Register(blockKind, write)
}
