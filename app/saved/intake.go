package saved

import (
	"fmt"
	"strings"
	"time"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// intake takes a file, pasted text or a scanned code, and previews what it holds.
type intake struct {
	env   *book.Env
	field *ui.PasteArea
	// linked is set when the page was opened by a link, whose preview comes first.
	linked  bool
	fault   error
	preview ui.View
	// reading counts what has been handed in, so that a later file stops the checking of an earlier one.
	reading int
}

func newIntake(env *book.Env) *intake {
	in := &intake{env: env}
	in.field = &ui.PasteArea{Rows: "2", Changed: in.paste}
	return in
}

// newReceiver is /saved/receive/, which share links open.
func newReceiver(env *book.Env) ui.View {
	in := newIntake(env)
	if fragment := env.Fragment(); fragment != "" && fragment != "main" {
		in.linked = true
		in.read("This link", share.Path+"#"+fragment, nil)
	}
	return in
}

func (in *intake) Render() *ui.Node {
	result := ui.Div("intake-result", ui.Problem(in.fault)).ID("preview")
	if in.preview != nil {
		result.Add(ui.Embed(in.preview))
	}
	form := ui.Div("stack",
		ui.Field("Paste a link or a backup", ui.Embed(in.field)),
		ui.Div("row",
			ui.FileButton("Choose a file", store.MaxFileBytes, store.ErrFileTooBig, in.take),
			ui.If(ui.Live && browser.CanScan(), ui.IconTextButton("", "qr", "Scan a code", func() {
				in.env.OpenSheet("Scan a code", &scanner{env: in.env, found: in.take})
			})),
		),
	)
	if in.linked {
		return ui.Div("intake stack", in.carryAcross(), result, form)
	}
	return ui.Div("intake stack", form, result)
}

// carryAcross is for iOS, which opens links in Safari and never in the installed app.
func (in *intake) carryAcross() *ui.Node {
	return ui.If(in.fault == nil, ui.Div("note when-ios",
		ui.P("", "Use the installed app? It does not see what Safari keeps. Copy this link, then paste it under Saved in the app."),
		ui.IconTextButton("small", "link", "Copy this link", func() { in.env.Copy("Link", in.env.Address(share.Path)+"#"+in.env.Fragment()) }),
	))
}

func (in *intake) paste(text string) {
	if strings.TrimSpace(text) == "" {
		in.reset()
		ui.Update(in)
		return
	}
	in.take("The pasted text", text, nil)
}

func (in *intake) take(source, text string, err error) {
	in.read(source, text, err)
	in.show()
}

func (in *intake) reset() {
	in.fault, in.preview = nil, nil
	in.reading++
}

func (in *intake) show() {
	ui.Update(in)
	ui.AfterFrame(func() { browser.Reveal(browser.ByID("preview")) })
}

func (in *intake) read(source, text string, err error) {
	var records []store.Record
	if err == nil {
		records, err = share.Read(in.env.Store, text)
	}
	if in.reset(); err != nil {
		in.fault = fmt.Errorf("%s could not be read: %w. Nothing was changed.", source, err)
		return
	}
	in.check(records, make([]store.Arrival, 0, len(records)), in.env.Store.Previewer())
}

// check previews records for a spell, and comes back for the rest.
func (in *intake) check(records []store.Record, arrivals []store.Arrival, next func(store.Record) store.Arrival) {
	const spell = 100 * time.Millisecond
	for start := time.Now(); len(arrivals) < len(records) && time.Since(start) < spell; {
		arrivals = append(arrivals, next(records[len(arrivals)]))
	}
	switch reading := in.reading; {
	case len(arrivals) < len(records):
		in.preview = ui.Func(func() *ui.Node {
			return ui.Div("card stack", ui.P("", "Checking "+ui.Number(len(records))+" things…"), ui.Meter("Checked", len(arrivals), len(records)))
		})
		browser.After(0, func() {
			if reading == in.reading {
				in.check(records, arrivals, next)
				in.show()
			}
		})
	case len(arrivals) == 1 && arrivals[0].Verdict != store.Refused && arrivals[0].Binned.Reason == "":
		in.preview = newOffer(in.env, arrivals[0], in.done)
	default:
		in.preview = newMerge(in.env, arrivals, in.done)
	}
}

func (in *intake) done() {
	in.reset()
	in.field.Clear()
	ui.Update(in)
}

// Unmounted abandons any checking.
func (in *intake) Unmounted() { in.reading++ }
