package fight

import (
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

// receiver is the page that a player's link opens.
type receiver struct {
	env     *book.Env
	parcels []parcel
	fault   error
	// delivered holds the ids of the characters that this page has written to.
	delivered []string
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
		var sent *parcel
		if sent, r.fault = parcels.Decode(record); r.fault == nil {
			r.parcels = sent.all()
		}
	}
	return r
}

func (r *receiver) Render() *ui.Node {
	paste := ui.Link("button", "/saved/receive/", ui.Text("Paste or scan a link"))
	switch {
	case r.fault != nil:
		return ui.Div("stack", ui.Problem(errors.New("That link cannot be read: "+r.fault.Error()+".")), paste)
	case r.parcels == nil:
		return ui.Div("stack", ui.P("empty", "When a fight ends, the GM’s tracker has a link and a QR code for each player. Yours opens here."), paste)
	}
	var previews []*ui.Node
	for _, p := range r.savedHere() {
		if before, ref, err := characters.Saved.Load(r.env.Store, p.Character); err == nil {
			previews = append(previews, r.preview(&p, before, ref))
		}
	}
	return ui.Div("stack", ui.P("eyebrow", r.parcels[0].Title), ui.If(previews == nil, r.chooser())).Add(previews...)
}

// savedHere lists the parcels for characters that this device has.
func (r *receiver) savedHere() []parcel {
	return slices.DeleteFunc(slices.Clone(r.parcels), func(p parcel) bool {
		_, found := r.env.Store.Get(characters.Saved.ID, p.Character)
		return !found
	})
}

func (r *receiver) preview(p *parcel, before *character.Character, ref store.Ref) *ui.Node {
	page := sheet.Section(before.Name, nil).Class("stack")
	toSheet := ui.Link("button primary", characters.SheetPath(ref.ID), ui.Text("Open the sheet"))
	after, err := p.settled(r.env, before)
	switch {
	case errors.Is(err, character.ErrSettled) && slices.Contains(r.delivered, ref.ID):
		return page.Add(ui.P("note good", "The sheet is up to date."), toSheet)
	case errors.Is(err, character.ErrSettled):
		return page.Add(ui.P("note", err.Error()), toSheet)
	case err != nil:
		return page.Add(ui.Problem(errors.New("This cannot be applied: " + err.Error() + ".")))
	}
	return page.Add(sheet.ChangeTable(characters.Saved.Changes(r.record(ref, before), r.record(ref, after)), "The fight left no mark."), ui.Button("primary", "Apply to "+before.Name, func() {
		undo, err := p.deliver(r.env, ref.ID)
		if err == nil {
			if r.delivered = append(r.delivered, ref.ID); len(r.savedHere()) == 1 {
				r.env.Go(characters.SheetPath(ref.ID))
			}
			r.env.Notify(before.Name+" is up to date.", undo)
		} else {
			r.env.Notify(err.Error(), nil)
		}
	}))
}

func (r *receiver) record(ref store.Ref, c *character.Character) store.Record {
	record, _ := characters.Saved.Record(r.env.Store, ref, c) // Both were checked as they were made.
	return record
}

// chooser asks for the character when this device has none with the parcel's id.
func (r *receiver) chooser() *ui.Node {
	list := ui.Div("")
	var saved []store.Header
	if len(r.parcels) == 1 {
		saved = readable(r.env, characters.Saved.ID)
	}
	for _, header := range saved {
		list.Add(sheet.LineButton(ui.Text(header.Name), header.Detail, "Preview", func() { r.parcels[0].Character = header.ID }))
	}
	return ui.Group(
		ui.P("note warn", ui.Either(len(r.parcels) == 1, r.parcels[0].Name+" is not", "None of this party is")+" saved in this browser. If you play from the installed app, copy this link and paste it there, under Saved."+
			ui.When(saved != nil, " Or pick who it is meant for:")),
		list.Static(),
		ui.IconTextButton("", "copy", "Copy this link", func() { r.env.Copy("The link", r.env.Address(outcomePath)+"#"+r.env.Fragment()) }),
	)
}
