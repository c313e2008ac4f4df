package characters

import (
	"errors"

	"wasteland/app/book"
	"wasteland/app/share"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// receiver is the page that a hand-back's link opens.
type receiver struct {
	env   *book.Env
	sent  *handBack
	fault error
}

func newReceiver(env *book.Env) ui.View {
	r := &receiver{env: env}
	if fragment := env.Fragment(); fragment != "" && fragment != "main" {
		r.sent, r.fault = readHandBack(env.Store, fragment)
	}
	return r
}

func readHandBack(s *store.Store, fragment string) (*handBack, error) {
	record, err := share.ReadLink(s, fragment)
	if err != nil {
		return nil, err
	}
	if record.Kind != handBacks.ID {
		return nil, errors.New("it holds something else")
	}
	sent, err := handBacks.Decode(record)
	for _, v := range sent.versions() {
		v.Character.Refresh(printed())
	}
	return sent, err
}

func (r *receiver) Render() *ui.Node {
	paste := ui.Link("button", share.Path, ui.Text("Paste or scan a link"))
	switch {
	case r.fault != nil:
		return ui.Div("stack", ui.Problem(errors.New("That link cannot be read: "+r.fault.Error()+".")), paste)
	case r.sent == nil:
		return ui.Div("stack", ui.P("empty", "After an encounter or a rest, the GM’s Hand back has a link and a QR code for each player. Yours opens here."), paste)
	}
	return ui.Div("stack", sheet.Section(r.sent.Now.Character.Name, nil, r.preview()))
}

func (r *receiver) preview() *ui.Node {
	theirs := r.sent.Now.Character.Clone()
	theirs.Refresh(game.Data(r.env))
	mine, ref, err := Load(r.env, r.sent.Now.ID)
	if errors.Is(err, store.ErrMissing) {
		return ui.Div("stack",
			ui.P("note", "Not yet saved in this browser. If you play from the installed app, copy this link and paste it there, under Saved."),
			ui.Div("row", r.saveButton("primary", "Keep", ref, &theirs),
				ui.IconTextButton("", "copy", "Copy this link", func() { r.env.Copy("The link", r.env.Address(handBackPath)+"#"+r.env.Fragment()) })))
	} else if err != nil {
		return sheet.Unopened("Your copy", err)
	}
	whole := theirs
	if whole.Notes == "" {
		refill(&whole, mine)
	}
	replace := ui.Div("stack", r.changes(ref, mine, &whole), r.saveButton("", "Replace mine", ref, &whole), ui.P("muted", "Your copy goes to the bin."))
	instead, toSheet := ui.Details("Take their whole sheet instead", replace), ui.Link("button primary", game.SheetPath(ref.ID), ui.Text("Open the sheet"))
	base := r.sent.ancestor(r.env.Store, ref)
	switch {
	case base == nil:
		return ui.Div("stack", ui.P("note warn", "Neither phone knows how this sheet stood when it was shared, so the two cannot be merged this time. Replacing yours drops whatever you have changed since."), replace)
	case base.Revision >= r.sent.Now.Revision:
		return ui.Div("stack", ui.P("note good", "Your sheet already has all of this."), toSheet, instead)
	}
	merged := mine.Merge(game.Data(r.env), &base.Character, &theirs)
	return ui.Div("stack", ui.P("", "This adds what happened on the other phone. What you changed on yours stays."),
		r.changes(ref, mine, &merged), ui.Div("row sticky-bottom", r.saveButton("primary grow", "Update", ref, &merged)), instead.Class("no-print"))
}

func (r *receiver) changes(ref store.Ref, before, after *w2201.Character) *ui.Node {
	was, _ := Saved.Record(r.env.Store, ref, before) // It was checked as it was loaded.
	now, err := Saved.Record(r.env.Store, ref, after)
	if err != nil {
		return ui.Problem(errors.New("This cannot be applied: " + err.Error() + "."))
	}
	return sheet.ChangeTable(Saved.Changes(was, now), "Nothing changes that the sheet shows.")
}

func (r *receiver) saveButton(class, text string, ref store.Ref, c *w2201.Character) *ui.Node {
	return ui.Button(class, text, func() {
		if r.env.Store.Stale(characterKind, ref) {
			r.env.Notify("Another tab has just changed this sheet. Look again, then update it.", nil)
		} else if err := r.sent.apply(r.env.Store, ref, c); err != nil {
			r.env.Notify("That change was not made: "+err.Error()+".", nil)
		} else {
			r.env.Go(game.SheetPath(ref.ID))
		}
	})
}
