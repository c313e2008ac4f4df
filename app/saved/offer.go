package saved

import (
	"time"

	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// offer previews one arriving record in full.
type offer struct {
	env  *book.Env
	kind *store.Kind
	store.Arrival
	lines   []store.Line
	changes []store.Change
	done    func()
}

func newOffer(env *book.Env, a store.Arrival, done func()) ui.View {
	o := &offer{env: env, kind: env.Store.Kind(a.Kind), Arrival: a, done: done}
	if o.lines = o.kind.Lines(a.Record); a.Verdict != store.Fresh && a.Verdict != store.Same {
		o.changes = o.kind.Changes(a.Saved, a.Record)
	}
	return o
}

func (o *offer) Render() *ui.Node {
	facts := ui.El("dl", "offer-facts").Static()
	for _, line := range o.lines {
		if line.Value != "" && line.Value != o.Name {
			const fitsATile = 18
			facts.Add(ui.Div("", ui.Tag("dt", "caption", line.Label), ui.Tag("dd", "", line.Value)).ClassIf(len(line.Value) > fitsATile, "long"))
		}
	}
	differs := o.Verdict != store.Fresh && o.Verdict != store.Same
	if differs {
		facts = ui.Group(changeTable(o.changes, "Yours", "This one"), ui.Details("All of this one", facts))
	}
	return ui.El("section", "offer card stack",
		ui.El("header", "", ui.Span("caption", o.kind.Label), ui.Tag("h2", "", o.Title()), ui.P("", o.Detail)),
		ui.P("finding", o.verdict()).Attr("aria-live", "polite"),
		o.actions(),
		facts,
		ui.If(o.Partial, ui.P("muted", "This came from a QR code, which can leave things out. A link or a file holds everything.")),
	)
}

func (o *offer) verdict() string {
	now := time.Now()
	dates := "This one was changed " + ago(o.Updated, now) + ", and yours " + ago(o.Saved.Updated, now) + "."
	switch {
	case o.kind.ReceivedAt != "":
		return "Nothing changes until you have seen what it does."
	case o.Verdict == store.Same:
		return "You already have this, and nothing has changed."
	case o.Verdict == store.Newer:
		return "This is newer than your copy, but lacks anything that you changed on yours alone. If you update, yours goes to the bin."
	case o.Verdict == store.Older:
		return "Your copy is newer than this one. " + dates
	case o.Verdict == store.Diverged:
		return "This and your copy have each changed. " + dates
	}
	return "Not yet saved on this device."
}

func (o *offer) actions() *ui.Node {
	choose := func(class, text string, choice store.Choice) *ui.Node {
		return ui.Button(class, text, func() { o.keep(choice) })
	}
	both := ui.If(!o.kind.Singleton, choose("", "Keep both", store.KeepBoth))
	switch {
	case o.kind.ReceivedAt != "":
		return ui.Button("primary", "Continue", o.forward)
	case o.Verdict == store.Fresh:
		return choose("primary", "Keep", store.Take)
	case o.Verdict == store.Same:
		return ui.Button("primary", "Open", func() { o.openKept(o.ID) })
	case o.Verdict == store.Newer:
		return ui.Div("row", choose("primary", "Update", store.Take), both)
	}
	return ui.Div("row", choose("", "Replace mine", store.Take), both, ui.Button("", "Open mine", func() { o.open(o.ID) }))
}

func (o *offer) keep(choice store.Choice) {
	o.Choice = choice
	o.openKept(o.env.Store.Import([]store.Arrival{o.Arrival})[0].ID)
}

func (o *offer) openKept(id string) {
	if o.kind.Kept != nil {
		o.kind.Kept(o.env.Store, id)
	}
	o.open(id)
}

func (o *offer) open(id string) {
	o.done()
	if o.kind.Address == nil {
		o.env.Go("/saved/")
		return
	}
	o.env.Go(o.kind.Address(id))
}

// forward hands a message to the page that acts on it.
func (o *offer) forward() {
	fragment, err := share.Fragment(o.Record)
	if err != nil {
		o.env.Notify("This cannot be opened: "+err.Error()+".", nil)
		return
	}
	o.env.Go(o.kind.ReceivedAt + "#" + fragment)
}

func changeTable(changes []store.Change, before, after string) *ui.Node {
	if len(changes) == 0 {
		return ui.P("muted", "The two differ only in details that this preview does not show.")
	}
	return records.Changes(changes, "—", [...]string{"What changed", before, after})
}
