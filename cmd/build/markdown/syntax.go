package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// tag is {{verb argument | label}}.
type tag struct {
	verb, argument, label string
	offset                int
	unclosed              bool
}

func parseTag(inside string, offset int) tag {
	// In a table cell the bar has to be written as \|.
	body, label, _ := strings.Cut(strings.ReplaceAll(strings.Join(strings.Fields(inside), " "), `\|`, "|"), "|")
	verb, argument, _ := strings.Cut(body, " ")
	return tag{verb: verb, argument: strings.TrimSpace(argument), label: strings.TrimSpace(label), offset: offset}
}

func (t tag) embeds() bool {
	return slices.Contains([]string{"table", "data", "stats", "widget"}, t.verb)
}

func (t tag) branches() bool { return slices.Contains([]string{"when", "else", "end"}, t.verb) }

var (
	inlineKind = ast.NewNodeKind("InlineTag")
	blockKind  = ast.NewNodeKind("BlockTag")
)

// inlineTag is a tag within a line. Compiling fills in its html.
type inlineTag struct {
	ast.BaseInline
	tag
	html string
}

func (n *inlineTag) Kind() ast.NodeKind            { return inlineKind }
func (n *inlineTag) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// blockTag is an embed or a branch that stands alone on its line.
type blockTag struct {
	ast.BaseBlock
	tag
	html string
}

func (n *blockTag) Kind() ast.NodeKind            { return blockKind }
func (n *blockTag) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type inlineParser struct{}

func (inlineParser) Trigger() []byte { return []byte{'{'} }

func (inlineParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, start := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("{{")) {
		return nil
	}
	reader.Advance(len("{{"))
	var inside strings.Builder
	for line, _ = reader.PeekLine(); line != nil; line, _ = reader.PeekLine() {
		last, _, closed := bytes.Cut(line, []byte("}}"))
		inside.Write(last)
		if closed {
			reader.Advance(len(last) + len("}}"))
			return &inlineTag{tag: parseTag(inside.String(), start.Start)}
		}
		reader.AdvanceLine()
	}
	return &inlineTag{tag: tag{offset: start.Start, unclosed: true}}
}

type blockParser struct{}

func (blockParser) Trigger() []byte { return []byte{'{'} }

func (blockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	rest, opens := strings.CutPrefix(strings.TrimSpace(string(line)), "{{")
	inside, after, closes := strings.Cut(rest, "}}")
	found := parseTag(inside, segment.Start)
	if !opens || !closes || after != "" || !found.embeds() && !found.branches() {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &blockTag{tag: found}, parser.NoChildren
}

func (blockParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (blockParser) Close(ast.Node, text.Reader, parser.Context)                 {}
func (blockParser) CanInterruptParagraph() bool                                 { return true }
func (blockParser) CanAcceptIndentedLine() bool                                 { return false }
