package homebrew

import (
	"cmp"
	"slices"
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/data"
)

// picker leads to any table of any book, with short cuts to the usual ones.
type picker struct{ bookID string }

func (p *picker) draw(s *shelf, packID string) *ui.Node {
	bookID := cmp.Or(p.bookID, s.env.Books[0].ID)
	var books []ui.Option
	for _, b := range s.env.Books {
		books = append(books, ui.Option{Value: b.ID, Text: bookName(b.ID)})
	}
	tiles, others := ui.Div("tiles"), []ui.Option{{Text: "Choose a table…"}}
	for i, table := range s.tablesOf(bookID) {
		const tileCount = 6
		if address := tableAddress(packID, bookID, table.Name); i < tileCount {
			tiles.Add(ui.Link("button", address, ui.Text(table.Label)))
		} else {
			others = append(others, ui.Option{Value: address, Text: table.Label})
		}
	}
	return ui.El("section", "picker card stack",
		ui.Tag("h2", "", "Add, change or hide"),
		ui.Choices("Book", bookID, books, func(id string) { p.bookID = id }),
		tiles,
		ui.Field("Something else", ui.StaticSelect("", others, func(address string) {
			if address != "" {
				s.env.Go(address)
			}
		})),
	).Static()
}

// tablesOf puts first the tables that GMs most often add to.
func (s *shelf) tablesOf(bookID string) []data.Column {
	favourites := []string{"weapons", "monsters", "opponents", "tables", "armour", "classes", "mutations", "items", "goods", "assets", "troubles", "rumours", "customs", "names", "backgrounds"}
	var first, rest []data.Column
	tables := s.printed(bookID).Tables()
	for _, name := range favourites {
		if at := slices.IndexFunc(tables, func(c data.Column) bool { return c.Name == name }); at >= 0 {
			first = append(first, tables[at])
		}
	}
	for _, table := range tables {
		if !slices.Contains(favourites, table.Name) {
			rest = append(rest, table)
		}
	}
	return append(first, rest...)
}

// bookName is a book's id with a capital, which is as short as a tab needs.
func bookName(id string) string { return strings.ToUpper(id[:1]) + id[1:] }
