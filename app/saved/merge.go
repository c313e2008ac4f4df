package saved

import (
	"slices"

	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// merge previews a backup, and takes a choice for each record that needs one.
type merge struct {
	env      *book.Env
	arrivals []store.Arrival
	pager    records.Pager
	done     func()
}

// standings words each verdict. Their order is that of the preview: what
// needs a decision comes first.
var standings = [...]struct {
	verdict store.Verdict
	words   string
}{
	{store.Refused, "cannot be read"},
	{store.Diverged, "changed in both places"},
	{store.Newer, "newer than yours"},
	{store.Older, "older than yours"},
	{store.Fresh, "new"},
	{store.Same, "already here"},
}

func newMerge(env *book.Env, arrivals []store.Arrival, done func()) ui.View {
	return &merge{env: env, arrivals: arrivals, done: done}
}

func (m *merge) Render() *ui.Node {
	rows, tallies := ui.El("ul", "records").Static(), []string{}
	listed, binned, taken := 0, 0, 0
	for _, standing := range standings {
		count := 0
		for i := range m.arrivals {
			a := &m.arrivals[i]
			if a.Verdict != standing.verdict {
				continue
			}
			if a.Choice != store.Skip {
				taken++
			}
			if a.Binned.Reason != "" && a.Verdict != store.Refused {
				binned++
				continue
			}
			count++
			if listed++; listed == m.pager.Shown(listed) {
				rows.Add(m.row(a, standing.words))
			}
		}
		if count > 0 {
			tallies = append(tallies, ui.Number(count)+" "+standing.words)
		}
	}
	if binned > 0 {
		tallies = append(tallies, ui.Number(binned)+" in its bin")
	}
	replaces := slices.ContainsFunc(m.arrivals, func(a store.Arrival) bool { return a.Verdict != store.Fresh && a.Choice == store.Take })
	return ui.El("section", "merge card stack",
		ui.Tag("h3", "", "This holds "+ui.Count(len(m.arrivals), "thing", "things")),
		ui.P("finding", ui.Dotted(tallies...)).Attr("aria-live", "polite"),
		ui.Div("row",
			ui.Button("primary", "Import "+ui.Count(taken, "thing", "things"), m.finish).Flag("disabled", taken == 0),
			ui.Button("quiet", "Cancel", m.done),
		),
		ui.If(replaces, ui.P("muted", "Whatever is replaced goes to the bin.")),
		rows,
		m.pager.More(listed),
	)
}

func (m *merge) row(a *store.Arrival, standing string) *ui.Node {
	label := kindLabel(m.env.Store, a.Kind)
	if a.Verdict == store.Refused {
		return ui.El("li", "faulty", ui.Div("record", titled(a.Header, label, "It "+a.Fault.Error()+", and will be skipped.")))
	}
	facts := titled(a.Header, label, a.Detail, standing)
	switch a.Verdict {
	case store.Same:
		return ui.El("li", "", ui.Div("record", facts))
	case store.Fresh:
		adding := ui.El("input", "").Attr("type", "checkbox").Checked(a.Choice == store.Take).OnChange(func(string) {
			if a.Choice == store.Take {
				a.Choice = store.Skip
			} else {
				a.Choice = store.Take
			}
		})
		return ui.El("li", "", ui.El("label", "checkbox", adding, ui.El("span", "record", facts)))
	}
	option := func(text string, choice store.Choice) *ui.Node {
		return ui.Toggle(text, a.Choice == choice, func(bool) { a.Choice = choice })
	}
	choices, kind := ui.Div("choices").Attr("role", "group").Label(a.Title()), m.env.Store.Kind(a.Kind)
	compare := func() {
		changes := changeTable(kind.Changes(a.Saved, a.Record), "Yours", "In the file")
		m.env.OpenSheet(a.Title(), ui.Func(func() *ui.Node { return ui.Div("", changes) }))
	}
	return ui.El("li", "choosing", ui.Div("record", facts),
		ui.Button("small quiet", "Compare", compare),
		choices.Add(option("Replace", store.Take), ui.If(!kind.Singleton, option("Keep both", store.KeepBoth)), option("Skip", store.Skip)),
	)
}

func (m *merge) finish() {
	stored := m.env.Store.Import(m.arrivals)
	m.done()
	m.env.Notify("Imported "+ui.Count(len(stored), "thing", "things")+".", nil)
}
