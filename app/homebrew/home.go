package homebrew

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
	brew "wasteland/rules/homebrew"
)

// ExampleFile is where the build publishes the example pack.
const ExampleFile = "data/packs/" + ExampleID + ".json"

// home lists the packs.
type home struct {
	*shelf
	picker picker
	fault  error
}

func (h *home) Render() *ui.Node {
	headers := h.env.Store.List(h.packs.ID)
	slices.SortStableFunc(headers, func(a, b store.Header) int { return strings.Compare(a.Name+a.ID, b.Name+b.ID) })
	rows := ui.El("ul", "records")
	for _, header := range headers {
		rows.Add(h.row(header))
	}
	hasExample := slices.ContainsFunc(headers, func(header store.Header) bool { return header.ID == ExampleID })
	return ui.Div("homebrew stack",
		h.picker.draw(h.shelf, ""),
		ui.Tag("h2", "", "Packs"),
		ui.If(len(headers) == 0, ui.P("empty", "No packs yet. Whatever you make above starts one.")),
		ui.If(len(headers) > 0, rows),
		h.conflicts(h.on...),
		ui.Div("row",
			ui.IconTextButton("", "plus", "New pack", func() {
				if id := h.edit("", func(p *brew.Pack) { p.Name = "Pack " + ui.Number(len(headers)+1) }); id != "" {
					h.env.Go(packAddress(id))
				}
			}),
			ui.Link("button", "/saved/receive/", ui.Icon("upload"), ui.Text("Import a pack")),
		),
		ui.If(!hasExample, ui.El("section", "card stack",
			ui.El("header", "", ui.Span("caption", "Example pack"), ui.Tag("h3", "", "The Grey Cough")),
			ui.P("", "A zombie plague for Wastelands 2145: a class, gear, six kinds of dead, and tables for meeting them. Play it, or take it apart."),
			ui.Button("", "Add the zombie-plague pack", h.addExample),
			ui.Problem(h.fault),
		)),
	)
}

func (h *home) row(header store.Header) *ui.Node {
	detail := header.Detail
	if header.Fault != nil {
		detail = "It " + header.Fault.Error() + "."
	}
	return ui.El("li", "",
		ui.Link("record", packAddress(header.ID), records.Lines(header.Title(), detail)),
		h.switchButton(header.ID, header.Title()),
	)
}

func (s *shelf) switchButton(id, name string) *ui.Node {
	text := "Off"
	if s.isOn(id) {
		text = "On"
	}
	return ui.Toggle(text, s.isOn(id), func(on bool) { s.setOn(id, on) }).Class("pack-switch").Label(text + ": " + name)
}

func (h *home) addExample() {
	h.env.Fetch("/"+ExampleFile, func(content []byte, err error) {
		var pack []store.Record
		if err == nil {
			pack, err = store.ParseFile(string(content))
		}
		if err != nil {
			h.fault = fmt.Errorf("The pack could not be fetched: %w.", err)
			ui.Update(h)
			return
		}
		h.env.Store.Import(h.env.Store.Preview(pack))
		h.setOn(ExampleID, true)
		h.env.Go(packAddress(ExampleID))
	})
}

// conflicts shows the rows that any of these packs contests with another in play.
func (s *shelf) conflicts(ids ...string) *ui.Node {
	if len(s.on) < 2 {
		return nil
	}
	const listed = 20
	rows, count := ui.El("ul", "records"), 0
	for _, bookID := range s.booksOf(ids...) {
		result := s.outcome(bookID, "")
		for _, c := range result.Conflicts {
			if !slices.ContainsFunc(c.Packs, func(at int) bool { return slices.Contains(ids, result.ids[at]) }) {
				continue
			}
			if count++; count <= listed {
				rows.Add(s.conflictRow(result, c))
			}
		}
	}
	return ui.If(count > 0, ui.El("section", "note conflicts",
		ui.Tag("h3", "", ui.Count(count, "conflict", "conflicts")),
		ui.P("", "Where two packs change the same entry, the one switched on last wins."),
		rows.Static(),
		ui.If(count > listed, ui.P("", "And "+ui.Number(count-listed)+" more.")),
	))
}

func (s *shelf) conflictRow(result outcome, c brew.Conflict) *ui.Node {
	var names []string
	for _, at := range c.Packs {
		pack, _ := s.open(result.ids[at])
		names = append(names, pack.Name)
	}
	name, last := c.ID, len(names)-1
	if row := cmp.Or(result.Row(c.Table, c.ID), s.printed(c.Book).Row(c.Table, c.ID)); row != nil {
		name = row.Identity().Name
	}
	return ui.El("li", "choosing",
		ui.Div("record", ui.Tag("strong", "", name), ui.Tag("small", "", names[last]+" overrules "+strings.Join(names[:last], ", "))),
		ui.Button("small", "Let "+names[0]+" win", func() { s.setOn(result.ids[c.Packs[0]], true) }),
	)
}
