package homebrew

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wasteland/app/browser"
	"wasteland/app/records"
	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
	"wasteland/rules/homebrew/sheet"
	"wasteland/rules/table"
)

// importer previews a spreadsheet as entries of one table.
type importer struct {
	place
	field *ui.PasteArea
	// text is what is previewed: the pasted cells, or the last file chosen.
	text, source, title string
	preview             sheet.Preview
	fault               error
	pager               records.Pager
}

func newImporter(p place) *importer {
	im := &importer{place: p}
	im.field = &ui.PasteArea{Rows: "6", Changed: func(text string) {
		im.read("The pasted text", text, nil)
		ui.Update(im)
	}}
	return im
}

func (im *importer) Render() *ui.Node {
	random := brew.IsRandomTables(im.table)
	help := "The first row names the columns, in any order: " + sheet.ExampleHeader(im.table) + ", and any others. Export the table as CSV to see them all."
	if random {
		help = "One result to a line, with or without ranges such as 01–35. For several tables at once, use the columns name, dice, range and result."
	}
	return ui.Div("homebrew stack",
		back(im.address(), im.table.Label),
		im.heading("Import "+strings.ToLower(im.table.Label)),
		ui.If(random, ui.Field("Table name", ui.TextInput(im.title, func(text string) {
			im.title = text
			im.read(im.source, im.text, nil)
		}))),
		ui.Field("Paste cells or lines", ui.Embed(im.field)),
		ui.P("muted", help),
		ui.FileButton("Choose a CSV or TSV file", sheet.MaxBytes, sheet.ErrTooBig, func(name, text string, err error) {
			if im.read(name, text, err); im.fault == nil && strings.TrimSpace(text) == "" {
				im.fault = fmt.Errorf("%s is empty.", name)
			}
			ui.Update(im)
			ui.AfterFrame(func() { browser.Reveal(browser.ByID("preview")) })
		}),
		ui.Div("", ui.Problem(im.fault), im.drawPreview()).ID("preview"),
	)
}

func (im *importer) read(source, text string, err error) {
	im.source, im.text, im.preview, im.fault = source, text, sheet.Preview{}, nil
	if err == nil && strings.TrimSpace(text) != "" {
		im.preview, err = sheet.Read(im.book(), im.table, im.title, browser.Composed(text))
	}
	if err != nil {
		im.fault = fmt.Errorf("%s could not be read: %w.", source, err)
	}
	// Faults first, then replacements, so that none hides past the end of a long list.
	existing := im.existing()
	urgency := func(row *sheet.Row) int { return 2*min(len(row.Faults), 1) + min(len(existing[row.Entry.ID]), 1) }
	slices.SortStableFunc(im.preview.Rows, func(a, b sheet.Row) int { return urgency(&b) - urgency(&a) })
}

// existing names the table's rows by id.
func (im *importer) existing() map[string]string {
	names := map[string]string{}
	for _, row := range im.book().Rows(im.table.Name) {
		identity := row.Identity()
		names[identity.ID] = cmp.Or(identity.Name, identity.ID)
	}
	return names
}

func (im *importer) drawPreview() *ui.Node {
	all, sound := im.preview.Rows, im.preview.Sound()
	if len(all) == 0 {
		return nil
	}
	existing, replaced := im.existing(), 0
	for _, e := range sound {
		if existing[e.ID] != "" {
			replaced++
		}
	}
	rows := ui.El("ul", "records").Static()
	for _, row := range all[:im.pager.Shown(len(all))] {
		rows.Add(im.row(row, existing[row.Entry.ID]))
	}
	verdict := ui.Number(len(sound)-replaced) + " new"
	if replaced > 0 {
		verdict += " · " + ui.Count(replaced, "replaces an entry", "replace entries") + " of the same name or id"
	}
	if bad := len(all) - len(sound); bad > 0 {
		verdict += " · " + ui.Count(bad, "has a fault", "have faults") + " and will be skipped"
	}
	return ui.El("section", "card stack",
		ui.P("finding", verdict).Attr("aria-live", "polite"),
		ui.If(im.preview.Ignored != nil, ui.P("note", "These columns match nothing and are ignored: "+strings.Join(im.preview.Ignored, ", ")+".")),
		ui.Button("primary", "Import "+ui.Count(len(sound), "entry", "entries"), func() {
			if id := im.put(im.packID, sound...); id != "" {
				im.env.Go(packAddress(id))
			}
		}).Flag("disabled", len(sound) == 0),
		rows, im.pager.More(len(all)),
	).Label("Preview")
}

func (im *importer) row(row sheet.Row, replaces string) *ui.Node {
	text := ui.Div("record", ui.Tag("strong", "", row.Name))
	for _, fault := range row.Faults[:min(len(row.Faults), 20)] {
		text.Add(ui.Tag("small", "", fault.String()))
	}
	if row.Faults != nil {
		return ui.El("li", "faulty", text)
	}
	decoded, _ := im.book().Decode(row.Entry)
	detail := summary(im.table, decoded)
	if replaces != "" {
		detail = "Replaces " + replaces + " · " + detail
	}
	return ui.El("li", "", text.Add(ui.Tag("small", "", detail), firstResults(decoded)))
}

// firstResults shows how a random table was read: the 3 of "3 raiders" may have become its range.
func firstResults(row data.Entry) *ui.Node {
	const most = 6
	rolled, isTable := row.(*table.Table)
	if !isTable {
		return nil
	}
	lines := ui.Group()
	for _, result := range rolled.Rows[:min(len(rolled.Rows), most)] {
		lines.Add(ui.El("small", "", ui.Tag("b", "", result.Range.Label(rolled.Dice)), ui.Text(" "+result.Text)))
	}
	return lines.Add(ui.If(len(rolled.Rows) > most, ui.Tag("small", "", "and "+ui.Number(len(rolled.Rows)-most)+" more")))
}
