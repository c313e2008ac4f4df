package markdown

import (
	"fmt"
	"iter"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"wasteland/app/rolling"
	"wasteland/rules/dice"
)

// chipDice turns each dice expression in plain text into a chip.
func (c *compiler) chipDice(node *ast.Text) {
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Kind() == ast.KindLink || outer.Kind() == ast.KindHeading {
			return
		}
	}
	start, words := node.Segment.Start, string(node.Segment.Value(c.source))
	spans := dice.Find(words)
	for offset, err := range BadDice(words) {
		c.fail(start+offset, err)
	}
	for _, span := range spans {
		c.refuseCutDice(node, span)
	}
	for _, span := range spans {
		before := ast.NewTextSegment(text.NewSegment(node.Segment.Start, start+span.Start))
		node.Parent().InsertBefore(node.Parent(), node, before)
		node.Parent().InsertBefore(node.Parent(), node, &inlineTag{html: rolling.Prose(words[span.Start:span.End], c.heading).HTML()})
		node.Segment.Start = start + span.End
	}
}

var diceLike = regexp.MustCompile(`\b\d*[dD]\d+([a-z]+[<>=]*\d*)*`)

// BadDice yields each stretch of text that looks like dice but cannot be
// rolled, by its offset.
func BadDice(words string) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for _, match := range diceLike.FindAllStringIndex(words, -1) {
			notation := words[match[0]:match[1]]
			if _, err := dice.Parse(notation); err != nil && !yield(match[0], fmt.Errorf("%s: %w", notation, err)) {
				return
			}
		}
	}
}

// refuseCutDice catches an expression that Markdown splits at a * or a line's
// end, whose chip would roll only the first part.
func (c *compiler) refuseCutDice(node *ast.Text, span dice.Span) {
	joined := string(node.Value(c.source)[span.Start:])
	for last := node; len(joined) < dice.MaxLength; {
		next, isText := last.NextSibling().(*ast.Text)
		if !isText {
			break
		}
		if last.SoftLineBreak() {
			joined += " "
		}
		joined, last = joined+string(next.Value(c.source)), next
	}
	joined = strings.ReplaceAll(joined, `\*`, "*")
	if whole := dice.Find(joined); len(whole) > 0 && whole[0].Start == 0 && whole[0].End > span.End-span.Start {
		c.fail(node.Segment.Start+span.Start, fmt.Errorf("%s would be cut short: keep it on one line, and write × for *", joined[:whole[0].End]))
	}
}
