package lab

import (
	"cmp"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/homebrew"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

const maxChanges = 60

// editor holds an experiment: changed figures and flipped rulings.
type editor struct {
	env     *book.Env
	changes []w2145.Change
	flipped []string
	// changed is given the figure that was just changed, if one was.
	changed func(figure string)

	// table and row are the ones whose figures are on show.
	table, row                  string
	book                        homebrew.Book
	othersOpened, rulingsOpened bool
}

func readEditor(env *book.Env, p params) *editor {
	e := &editor{env: env, flipped: p("flip"), table: "weapons", row: "gatling-laser"}
	for _, text := range p("set") {
		figure, value, _ := strings.Cut(text, ":")
		e.changes = append(e.changes, w2145.Change{Figure: figure, Value: value})
		e.table, e.row = lab.RowOf(figure)
	}
	if row := p.text("edit"); row != "" {
		e.table, e.row = lab.RowOf(row)
	}
	if e.rules().Row(e.table, e.row) == nil {
		e.showTable("weapons")
	}
	return e
}

func (e *editor) query() (q query) {
	for _, change := range e.changes {
		q.text("set", change.Figure+":"+change.Value, "")
	}
	q.list("flip", e.flipped)
	return q
}

func (e *editor) empty() bool { return len(e.changes)+len(e.flipped) == 0 }

// rules is the book that the experiment starts from.
func (e *editor) rules() homebrew.Book {
	if set := e.env.Data(bookID); e.book.Set != set {
		e.book = homebrew.NewBook(bookID, set)
	}
	return e.book
}

func (e *editor) showTable(table string) {
	e.table, e.row = table, append(rowsOf(e.env, table), ui.Option{})[0].Value
}

func (e *editor) find(figure string) int {
	return slices.IndexFunc(e.changes, func(c w2145.Change) bool { return c.Figure == figure })
}

// set changes a figure. Giving it its old value takes the change away.
func (e *editor) set(figure lab.Figure, value string) {
	if at := e.find(figure.Path); at >= 0 {
		e.changes = slices.Delete(e.changes, at, at+1)
	}
	if value = strings.TrimSpace(value); value != figure.Value && (figure.Value != "" || value != homebrew.FlagText(false)) {
		e.changes = append(e.changes, w2145.Change{Figure: figure.Path, Value: value})
	}
	e.changed(figure.Path)
}

func (e *editor) flip(ruling string, on bool) {
	if e.flipped = slices.DeleteFunc(e.flipped, func(id string) bool { return id == ruling }); on {
		e.flipped = append(e.flipped, ruling)
	}
	e.changed("")
}

func (e *editor) Render() *ui.Node {
	given, others := ui.Div("lab-fields"), ui.Div("lab-fields")
	for _, figure := range lab.Figures(e.rules(), e.table, e.row) {
		if figure.Value != "" && !strings.Contains(figure.Path, "/loot.") || strings.Contains(figure.Path, "/modifiers.") {
			given.Add(e.field(figure))
		} else {
			others.Add(e.field(figure))
		}
	}
	kinds := options("weapons", "Weapon", "armour", "Armour", "classes", "Class", "monsters", "Monster", "ammo", "Ammunition", "medicine", "Medicine", "bands", "Range band", "figures", "Core rules")
	return ui.Div("stack lab-editor",
		ui.Div("lab-fields",
			ui.Field("Change a", choose(e.table, kinds, e.showTable)).Static(),
			chooseRow(e.env, "Which", e.table, "", e.row, func(id string) { e.row = id }),
		),
		given,
		ui.Div("", fold("Its other figures", &e.othersOpened, func() *ui.Node { return others }), fold("Flip a ruling", &e.rulingsOpened, e.rulings)),
		e.list(),
	)
}

func (e *editor) rulings() *ui.Node {
	rulings := ui.Div("")
	for _, ruling := range tables(e.env).Rulings {
		if ruling.Switch != nil {
			rulings.Add(ui.Checkbox(e.otherReading(&ruling), slices.Contains(e.flipped, ruling.ID), func(on bool) { e.flip(ruling.ID, on) }))
		}
	}
	return rulings
}

// otherReading words the reading that this table does not play.
func (e *editor) otherReading(ruling *data.Ruling) string {
	return ui.Either(e.env.Switch(bookID, ruling.ID), ruling.Switch.Default, ruling.Switch.Rival)
}

func (e *editor) field(figure lab.Figure) *ui.Node {
	value, at := figure.Value, e.find(figure.Path)
	if at >= 0 {
		value = e.changes[at].Value
	}
	if figure.Kind == data.Flag {
		return ui.Checkbox(figure.Label, value == homebrew.FlagText(true), func(on bool) { e.set(figure, homebrew.FlagText(on)) })
	}
	return ui.Field(figure.Label, settledText(value, func(typed string) { e.set(figure, typed) })).ClassIf(at >= 0, "lab-changed")
}

// describeChange words a change as "Katana, Cost: 40 → 60".
func describeChange(rules homebrew.Book, change w2145.Change) string {
	figure, found := lab.FindFigure(rules, change.Figure)
	if !found {
		return change.Figure + ": " + change.Value
	}
	return figure.Row + ", " + figure.Label + ": " + cmp.Or(figure.Value, "none") + " → " + cmp.Or(change.Value, "none")
}

// wordings has a line for each change, and then one for each flipped ruling.
func (e *editor) wordings() (lines []string) {
	for _, change := range e.changes[:min(len(e.changes), maxChanges+1)] {
		lines = append(lines, describeChange(e.rules(), change))
	}
	for _, id := range e.flipped[:min(len(e.flipped), maxChanges)] {
		if ruling := data.Find(tables(e.env).Rulings, id); ruling != nil && ruling.Switch != nil {
			id = e.otherReading(ruling)
		}
		lines = append(lines, id)
	}
	return lines
}

func (e *editor) list() *ui.Node {
	if e.empty() {
		return ui.Div("empty stack", ui.P("", "Type over any figure, or flip a ruling. Nothing here changes your table's rules."),
			ui.Button("small", "Try the balance patch", func() {
				e.changes = lab.PatchChanges(tables(e.env).Patch)
				e.changed("")
			}))
	}
	list := ui.El("ul", "plain lab-changes").Label("The experiment")
	for i, text := range e.wordings() {
		list.Add(ui.El("li", "spread", ui.El("span", "", rolling.Prose(text, "")), ui.IconButton("close", "Undo "+text, func() {
			if changes := min(len(e.changes), maxChanges+1); i >= changes {
				e.flip(e.flipped[i-changes], false)
				return
			}
			e.changes = slices.Delete(e.changes, i, i+1)
			e.changed("")
		})))
	}
	return list.Static()
}
