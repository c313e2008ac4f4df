package fight

import (
	"cmp"
	"errors"
	"slices"

	"wasteland/app/book"
	"wasteland/app/share"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/character"
)

// parcel carries what a fight did to one character, from the GM to its player.
type parcel struct {
	// Fight is the fight's key, by which a character takes it only once.
	Fight     string            `json:"fight"`
	Title     string            `json:"title"`
	Character string            `json:"character"`
	Name      string            `json:"name"`
	Outcome   character.Outcome `json:"outcome"`
}

var parcels = store.Define(
	store.Kind{
		ID: "2145/outcome", Label: "2145 fight outcome", Plural: "2145 fight outcomes",
		Address: func(id string) string { return outcomePath + "?id=" + id }, ReceivedAt: outcomePath,
	},
	store.Codec[parcel]{
		Title: func(p *parcel) (string, string) { return p.Name + " after the fight", p.Title },
		Check: func(p *parcel) error {
			if p.Fight == "" || len(p.Outcome.Gear) > character.MaxGear {
				return errors.New("it is not the outcome of a fight")
			}
			return nil
		},
	},
)

// settled is a saved character as the parcel would leave it.
func (p *parcel) settled(env *book.Env, c *character.Character) (*character.Character, error) {
	after := c.Clone()
	if err := after.Settle(characters.Rules(env), p.Fight, p.Outcome); err != nil {
		return nil, err
	}
	return after, after.Check()
}

// deliver writes the parcel to a saved character. Undo is never nil, and leaves
// alone a character that has changed since.
func (p *parcel) deliver(env *book.Env, id string) (undo func(), err error) {
	undo = func() {}
	before, ref, err := characters.Saved.Load(env.Store, id)
	if err != nil {
		return undo, errors.New(p.Name + " " + err.Error())
	}
	after, err := p.settled(env, before)
	if err != nil {
		return undo, err
	}
	if err = characters.Saved.Save(env.Store, &ref, after); err != nil {
		return undo, err
	}
	return func() {
		if env.Store.Stale(characters.Saved.ID, ref) || characters.Saved.Save(env.Store, &ref, before) != nil {
			env.Notify(before.Name+" has changed since, so the fight stays on the sheet.", nil)
		}
		ui.Refresh()
	}, nil
}

// receiver is the page that a player's link opens.
type receiver struct {
	env    *book.Env
	parcel *parcel
	fault  error
	// id is the saved character that the parcel would go to.
	id        string
	delivered bool
}

func newReceiver(env *book.Env) ui.View {
	r := &receiver{env: env}
	record, found := env.Store.Get(parcels.ID, env.Query("id"))
	if env.Fragment() != "" {
		record, r.fault = share.ReadLink(env.Store, env.Fragment())
	} else if !found {
		return r
	}
	if r.fault == nil && record.Kind != parcels.ID {
		r.fault = errors.New("it holds something else")
	}
	if r.fault == nil {
		r.parcel, r.fault = parcels.Decode(record)
		r.id = r.parcel.Character
	}
	return r
}

func (r *receiver) Render() *ui.Node {
	paste := ui.Link("button", "/saved/receive/", ui.Text("Paste or scan a link"))
	switch {
	case r.fault != nil:
		return ui.Div("stack", ui.Problem(errors.New("That link cannot be read: "+r.fault.Error()+".")), paste)
	case r.parcel == nil:
		return ui.Div("stack", ui.P("empty", "When a fight ends, the GM’s tracker has a link and a QR code for each player. Yours opens here."), paste)
	}
	page := ui.Div("stack", ui.P("eyebrow", r.parcel.Title))
	before, ref, err := characters.Saved.Load(r.env.Store, r.id)
	if err != nil {
		return page.Add(r.chooser())
	}
	page.Add(ui.Tag("h2", "", before.Name))
	toSheet := ui.Link("button primary", characters.SheetPath(r.id), ui.Text("Open the sheet"))
	after, err := r.parcel.settled(r.env, before)
	switch {
	case errors.Is(err, character.ErrSettled) && r.delivered:
		return page.Add(ui.P("note good", "The sheet is up to date."), toSheet)
	case errors.Is(err, character.ErrSettled):
		return page.Add(ui.P("note", err.Error()), toSheet)
	case err != nil:
		return page.Add(ui.Problem(errors.New("This cannot be applied: " + err.Error() + ".")))
	}
	return page.Add(changes(r.lines(ref, before), r.lines(ref, after)), ui.Button("primary", "Apply to "+before.Name, func() {
		undo, err := r.parcel.deliver(r.env, r.id)
		if r.delivered = err == nil; r.delivered {
			r.env.Notify(before.Name+" is up to date.", undo)
		} else {
			r.env.Notify(err.Error(), nil)
		}
	}))
}

func (r *receiver) lines(ref store.Ref, c *character.Character) []store.Line {
	record, _ := characters.Saved.Record(r.env.Store, ref, c) // Both were checked as they were made.
	return characters.Saved.Lines(record)
}

// chooser asks for the character when this device has none with the parcel's id.
func (r *receiver) chooser() *ui.Node {
	list := ui.Div("")
	saved := readable(r.env, characters.Saved.ID)
	for _, header := range saved {
		list.Add(sheet.LineButton(ui.Text(header.Name), header.Detail, "Preview", func() { r.id = header.ID }))
	}
	return ui.Group(
		ui.P("note warn", r.parcel.Name+" is not saved in this browser. If you play from the installed app, copy this link and paste it there, under Saved."+
			when(saved != nil, " Or pick who it is meant for:")),
		list.Static(),
		ui.IconTextButton("", "copy", "Copy this link", func() { r.env.Copy("The link", r.env.Address(outcomePath)+"#"+r.env.Fragment()) }),
	)
}

// changes tabulates the facts that differ.
func changes(before, after []store.Line) *ui.Node {
	value := func(lines []store.Line, label string) string {
		if at := slices.IndexFunc(lines, func(line store.Line) bool { return line.Label == label }); at >= 0 {
			return lines[at].Value
		}
		return ""
	}
	body, seen := ui.El("tbody", ""), map[string]bool{}
	for _, line := range slices.Concat(after, before) {
		if was, is := value(before, line.Label), value(after, line.Label); was != is && !seen[line.Label] {
			seen[line.Label] = true
			body.Add(ui.El("tr", "", ui.Tag("th", "", line.Label).Attr("scope", "row"), ui.Tag("td", "", cmp.Or(was, "none")), ui.Tag("td", "", cmp.Or(is, "none"))))
		}
	}
	if len(seen) == 0 {
		return ui.P("note", "The fight left no mark.")
	}
	head := ui.El("tr", "", ui.Tag("th", "", "What"), ui.Tag("th", "", "Now"), ui.Tag("th", "", "After"))
	return ui.El("table", "", ui.El("thead", "", head), body).Static()
}
