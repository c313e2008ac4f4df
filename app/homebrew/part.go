// Package homebrew edits packs of rows that add to, replace or hide the printed ones.
package homebrew

import (
	"net/url"
	"strings"

	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
)

const path = "/homebrew/"

// Part is what this package adds to the manual.
func Part() book.Part {
	s := newShelf()
	return book.Part{
		Kinds: []*store.Kind{s.packs.Kind, s.switches.Kind},
		Start: []func(*book.Env){s.start},
		Widgets: map[string]book.Widget{"homebrew": book.Simple(func(env *book.Env) ui.View {
			s.env = env
			return s.route()
		})},
	}
}

// place is one table of one book, as a pack changes it. With no pack, the
// first change makes one.
type place struct {
	*shelf
	packID, bookID string
	table          data.Column
}

func packAddress(id string) string { return path + "?pack=" + url.QueryEscape(id) }

func tableAddress(packID, bookID, table string) string {
	return packAddress(packID) + "&table=" + url.QueryEscape(bookID) + "/" + url.QueryEscape(table)
}

func (p place) address() string { return tableAddress(p.packID, p.bookID, p.table.Name) }

// route picks the screen that the address asks for.
func (s *shelf) route() ui.View {
	env := s.env
	p := place{shelf: s, packID: env.Query("pack")}
	if p.packID != "" {
		if _, err := s.open(p.packID); err != nil {
			return ui.Func(func() *ui.Node {
				return ui.Div("stack", ui.P("note bad", "This pack "+err.Error()+"."), back(path, "All packs"))
			})
		}
	}
	var name string
	var found bool
	if p.bookID, name, _ = strings.Cut(env.Query("table"), "/"); env.Book(p.bookID) != nil {
		p.table, found = s.printed(p.bookID).Table(name)
	}
	switch {
	case !found && p.packID == "":
		return &home{shelf: s}
	case !found:
		return &packPage{shelf: s, id: p.packID, lists: map[[2]string]*records.List{}}
	case p.packID == "":
		p.packID = s.usualPack()
	}
	switch row := env.Query("row"); env.Query("do") {
	case "new", "copy":
		return newEditor(p, row, true)
	case "edit":
		return newEditor(p, row, false)
	case "import":
		return newImporter(p)
	}
	return &tablePage{place: p, filter: env.Query("row")}
}

func back(address, text string) *ui.Node {
	return ui.Link("eyebrow back", address, ui.Icon("previous"), ui.Text(text))
}
