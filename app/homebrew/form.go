package homebrew

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
	"wasteland/rules/homebrew/sheet"
)

// mostLiveOptions is the length past which a select is quicker drawn as one string.
const mostLiveOptions = 30

// form draws the fields that a table's struct tags describe.
type form struct {
	at       place
	draft    *brew.Draft
	problems []data.Problem
	changed  func()
	// insisted is set by the first try at saving. Until then, empty fields are not faults.
	insisted bool
	// unfolded is fixed as the form opens, so that no field moves while it is typed in.
	unfolded map[*brew.Draft]bool
	// results is a random table as lines of text.
	results     string
	guessedDice string
}

func newForm(at place, draft *brew.Draft, changed func()) form {
	f := form{at: at, draft: draft, changed: changed, unfolded: map[*brew.Draft]bool{}}
	var printed []*brew.Draft
	for _, row := range at.printed(at.bookID).Rows(at.table.Name) {
		printed = append(printed, brew.DraftOf(at.table, row))
	}
	for i, column := range at.table.Element.Columns {
		f.unfolded[draft.Parts[i]] = usual(printed, i, column) || !draft.Parts[i].Empty()
	}
	if brew.IsRandomTables(at.table) {
		f.results = sheet.ResultLines(at.table, draft)
	}
	return f
}

func (f *form) fields() *ui.Node {
	shown, folded, hidden := ui.Div("fields"), ui.Div("fields"), 0
	for i, column := range f.at.table.Element.Columns {
		switch d := f.draft.Parts[i]; {
		case column.Name == "id" || column.Name == "pack" || column.Name == "ruling":
		case column.Name == "rows" && brew.IsRandomTables(f.at.table):
			shown.Add(f.resultsField())
		case f.unfolded[d]:
			shown.Add(f.field(column, d, column.Name))
		default:
			hidden++
			folded.Add(f.field(column, d, column.Name))
		}
	}
	return ui.Group(shown, ui.If(hidden > 0, ui.Details(ui.Count(hidden, "more option", "more options"), folded)))
}

func (f *form) field(column data.Column, d *brew.Draft, path string) *ui.Node {
	set := func(text string) {
		d.Text = text
		f.changed()
	}
	switch {
	case column.Kind == data.Group:
		return f.fieldset(column, path, f.group(column, d, path))
	case !brew.IsCell(column):
		return f.fieldset(column, path, f.items(column, d, path))
	case column.Kind == data.Flag:
		box := ui.Checkbox(column.Label, d.Text == brew.FlagText(true), func(on bool) { set(brew.FlagText(on)) })
		return ui.Div("cell wide", box, f.remarks(column.Help, path, true))
	case column.Kind == data.List && (column.Ref != "" || column.Enum != nil):
		return f.fieldset(column, path, f.several(column, d, set))
	}
	control, help, wide := ui.TextInput(d.Text, set), column.Help, column.Kind == data.Text && path == column.Name
	switch {
	case column.Kind == data.List:
		control, help, wide = ui.TextArea(d.Text, set), strings.TrimPrefix(help+". One to a line", ". "), true
	case column.Ref != "" || column.Enum != nil:
		options := append([]ui.Option{{Text: "—"}}, f.options(column, d.Text)...)
		if control, wide = ui.Select(d.Text, options, set), false; len(options) > mostLiveOptions {
			control.Static()
		}
	case column.Name == "text" || column.Name == "behaviour":
		control, wide = ui.TextArea(d.Text, set).Attr("rows", "3"), true
	case column.Kind == data.Number && column.Min != nil && *column.Min >= 0:
		control.Attr("inputmode", "numeric")
	case column.Kind == data.Notation:
		control.Attr("autocapitalize", "off").Attr("spellcheck", "false")
	}
	speak := f.insisted || !d.Empty()
	control.Attr("name", path).Flag("aria-required", column.Required).Flag("aria-invalid", speak && f.faultAt(path) != "").Attr("aria-describedby", "about-"+path)
	return ui.Div("cell", ui.Field(cmp.Or(column.Label, column.Name), control), f.remarks(help, path, speak)).ClassIf(wide, "wide")
}

// faultAt finds a field's problem, or that of an item in its list of plain values.
func (f *form) faultAt(path string) string {
	for _, p := range f.problems {
		if item, within := strings.CutPrefix(p.Field, path+"."); p.Field == path || within && strings.Trim(item, "0123456789") == "" {
			return p.Message
		}
	}
	return ""
}

func (f *form) remarks(help, path string, speak bool) *ui.Node {
	if fault := f.faultAt(path); speak && fault != "" {
		return ui.Tag("small", "fault", fault).ID("about-" + path)
	}
	return ui.Tag("small", "", help).ID("about-" + path)
}

func (f *form) fieldset(column data.Column, path string, content *ui.Node) *ui.Node {
	return ui.El("fieldset", "cell wide", ui.Tag("legend", "caption", column.Label), content, f.remarks(column.Help, path, f.insisted))
}

func (f *form) group(column data.Column, d *brew.Draft, path string) *ui.Node {
	const short, lead = 6, 4
	shown, folded := ui.Div("fields"), ui.Div("fields")
	for i, inner := range column.Columns {
		if field := f.field(inner, d.Parts[i], path+"."+inner.Name); i < lead || len(column.Columns) <= short || inner.Required {
			shown.Add(field)
		} else {
			folded.Add(field)
		}
	}
	return ui.Group(shown, ui.If(len(column.Columns) > short, ui.Details("More", folded)))
}

func (f *form) items(column data.Column, d *brew.Draft, path string) *ui.Node {
	list := ui.Div("stack")
	for i, item := range d.Parts {
		itemPath, label := path+"."+strconv.Itoa(i), column.Label+" "+strconv.Itoa(i+1)
		content := f.group(*column.Element, item, itemPath)
		if column.Element.Kind != data.Group {
			content = f.field(*column.Element, item, itemPath)
		}
		remove := ui.Button("small quiet", "Remove", func() {
			d.Parts = slices.Delete(d.Parts, i, i+1)
			f.changed()
		}).Label("Remove " + label)
		list.Add(ui.Div("item", content, remove).Attr("role", "group").Label(label))
	}
	return list.Add(ui.IconTextButton("small", "plus", "Add to "+strings.ToLower(column.Label), func() {
		d.Parts = append(d.Parts, brew.Blank(*column.Element))
		f.changed()
	}))
}

// options lists what a column can name, and anything else that it names now.
func (f *form) options(column data.Column, current ...string) (options []ui.Option) {
	for _, choice := range column.Enum {
		options = append(options, ui.Option{Value: choice, Text: choice})
	}
	for _, row := range f.at.book().Rows(column.Ref) {
		options = append(options, ui.Option{Value: row.Identity().ID, Text: row.Identity().Name})
	}
	for _, value := range current {
		if value != "" && !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == value }) {
			options = append(options, ui.Option{Value: value, Text: value + " (missing)"})
		}
	}
	return options
}

func (f *form) several(column data.Column, d *brew.Draft, set func(string)) *ui.Node {
	chosen, toggles := d.Lines(), ui.Div("row several").Static()
	for _, option := range f.options(column, chosen...) {
		toggles.Add(ui.Toggle(option.Text, slices.Contains(chosen, option.Value), func(on bool) {
			lines := slices.DeleteFunc(d.Lines(), func(line string) bool { return line == option.Value })
			if on {
				lines = append(lines, option.Value)
			}
			set(strings.Join(lines, "\n"))
		}))
	}
	return toggles
}

// resultsField takes a random table as lines, and fills in its dice until the user does.
func (f *form) resultsField() *ui.Node {
	lines := ui.TextArea(f.results, func(text string) {
		roll := f.draft.Part(*f.at.table.Element, "dice")
		if roll.Text == f.guessedDice {
			roll.Text = ""
		}
		guessing := roll.Text == ""
		f.results = text
		if sheet.SetResults(f.at.table, f.draft, text); guessing {
			f.guessedDice = roll.Text
		}
		f.changed()
	}).Attr("rows", "10").Attr("name", "rows").Attr("placeholder", "01-35 Tribals\n36-95 [[2d6]] raiders\n96-00 [[Another table]]")
	faults := ui.Div("")
	for _, p := range f.problems[:min(len(f.problems), 10)] {
		if strings.HasPrefix(p.Field, "rows") && f.results != "" {
			faults.Add(ui.Tag("small", "fault", wordProblem(f.at.table, p)))
		}
	}
	return ui.Div("cell wide", ui.Field("Results", lines), faults,
		ui.Tag("small", "", "One to a line, with or without ranges. [[2d6]] is rolled with the result, and so is [[the name of another table]]."))
}
