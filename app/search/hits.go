package search

import (
	"strings"

	"wasteland/app/book"
	"wasteland/app/dicepage"
	"wasteland/app/rolling"
	"wasteland/app/search/index"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

const excerptSize = 124

func (p *page) drawHits() *ui.Node {
	docs := p.results.Docs[:min(len(p.results.Docs), p.shown)]
	list := ui.El("ol", "hits")
	for _, doc := range docs {
		list.Add(p.drawHit(doc))
	}
	return ui.If(len(docs) > 0, list.Static())
}

func (p *page) drawHit(doc *index.Doc) *ui.Node {
	source := "Saved"
	if contents := p.env.Site.Book(doc.Book); contents != nil {
		source = contents.Cover.Title
	} else if doc.Book == "" {
		source = "Field Manual"
	}
	var mark, card *ui.Node
	if row := p.catalogue.row(doc); row != nil {
		mark, card = ui.If(row.Pack != "", book.Marks(doc.Book, row.Row)), row.card(p.env)
	}
	path, text, size := p.catalogue.path(doc), doc.Text, excerptSize
	if line, inTable := p.results.BestLine(doc); inTable {
		// Homebrew that no page prints opens in its editor, which has no anchors.
		if page, _, _ := strings.Cut(path, "#"); !strings.Contains(page, "?") {
			path = page + "#" + line.Anchor
		}
		text = line.Text
	} else if card != nil {
		size /= 2
	}
	if text == "" && len(doc.Lines) > 0 {
		text = doc.Lines[0].Text
	}
	return ui.El("li", "hit",
		ui.Link("hit-link", path,
			ui.El("strong", "hit-title", marked(p.results.Highlight(doc.Title))), ui.Text(" "),
			ui.El("span", "hit-place", ui.Span("hit-book", source), ui.Text(" "+doc.Place+" "), mark),
			ui.El("span", "hit-excerpt", marked(p.results.Excerpt(text, size))),
		),
		ui.If(card != nil, ui.Div("hit-card", card)),
	).Attr("data-book", doc.Book)
}

func marked(pieces []index.Piece) *ui.Node {
	group := ui.Group()
	for _, piece := range pieces {
		if piece.Matched {
			group.Add(ui.Tag("mark", "", piece.Text))
		} else {
			group.Text(piece.Text)
		}
	}
	return group
}

// dice reads the query as a roll. A lone "d" is the start of a word, not a d6.
func (p *page) dice() (dice.Expr, bool) {
	expr, err := dice.Parse(strings.TrimPrefix(strings.TrimSpace(p.text), "roll "))
	return expr, err == nil && len(dice.Find(expr.Notation())) > 0
}

func (p *page) drawRoll() *ui.Node {
	expr, isDice := p.dice()
	if !isDice {
		return nil
	}
	request := rolling.Request{Dice: expr.String()}
	return ui.Div("search-roll",
		request.Button("button primary", ui.Icon("dice"), ui.Span("", "Roll "+request.Dice)),
		ui.Link("", dicepage.Address(request.Dice), ui.Text("Chart the odds")),
		ui.P("muted", expr.Words()),
	).Static()
}
