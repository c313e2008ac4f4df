// Package sharesheet offers any record as a link, a QR code and a file.
package sharesheet

import (
	"cmp"
	"strings"
	"unicode"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/share"
	"wasteland/app/store"
	"wasteland/app/ui"
)

// Chat apps commonly cut or refuse a message past this many characters.
const longLink = 2_000

// Open slides up the sheet for a record, from Store.Get or Type.Record.
func Open(env *book.Env, r store.Record) { env.OpenSheet("Share "+r.Title(), View(env, r)) }

// OpenSaved opens the sheet for what is saved under an id.
func OpenSaved(env *book.Env, kind, id string) {
	if r, ok := env.Store.Get(kind, id); ok {
		Open(env, r)
	}
}

// View is what the sheet holds, for a page that shows it in place.
func View(env *book.Env, r store.Record) ui.View {
	link, err := Link(env, r)
	code := Code(env, r)
	return ui.Func(func() *ui.Node {
		links := ui.P("note", "This is too big for a link. Send the file instead.")
		if err == nil {
			links = linkChoices(env, r.Title(), link)
		}
		return ui.Div("share stack",
			code,
			links,
			ui.IconTextButton("", "download", "Download file", func() { Download(r) }),
			ui.P("muted", "Nothing is uploaded: the link, the code and the file each hold their own copy. After a change, share it again."),
		)
	})
}

func linkChoices(env *book.Env, title, link string) *ui.Node {
	send := func() {
		browser.SendLink(title, link, func(_ bool, err error) {
			if err != nil {
				env.Copy("Link", link)
			}
		})
	}
	field := ui.El("input", "").Attr("type", "text").Flag("readonly", true).Value(link).
		On("click", func(e ui.Event) { e.Element.Call("select") })
	return ui.Group(
		ui.Div("row",
			ui.IconTextButton("primary", "link", "Copy link", func() { env.Copy("Link", link) }),
			ui.If(browser.CanSend(), ui.IconTextButton("", "share", "Send link", send)),
		),
		ui.Field("Link", field),
		ui.If(len(link) > longLink, ui.P("muted", "This link has "+ui.Number(len(link))+" characters, and some chat apps cut long ones. If it arrives broken, send the file.")),
	)
}

// Link returns the address that carries all of a record.
func Link(env *book.Env, r store.Record) (string, error) {
	fragment, err := share.Fragment(r)
	return address(env, r, fragment), err
}

func address(env *book.Env, r store.Record, fragment string) string {
	return env.Address(cmp.Or(env.Store.Kind(r.Kind).ReceivedAt, share.Path)) + "#" + fragment
}

// Code draws a record's QR code with what it leaves out, for screen or paper.
// It takes several milliseconds: keep the node until the record changes.
func Code(env *book.Env, r store.Record) *ui.Node {
	fragment, leavesOut, err := share.SmallFragment(env.Store.Kind(r.Kind), r)
	var svg string
	if err == nil {
		svg, err = share.QR(address(env, r, fragment))
	}
	if err != nil {
		return ui.P("note no-qr", "This is too big for a QR code. Share it as a link or a file.")
	}
	caption := ""
	if len(leavesOut) > 0 {
		caption = " It leaves out: " + strings.Join(leavesOut, ", ") + ". A link or a file holds everything."
	}
	return ui.El("figure", "qr-code", ui.Raw(svg), ui.Tag("figcaption", "", "Scan with a phone’s camera."+caption))
}

// Download saves one record as a file that any import takes.
func Download(r store.Record) {
	r.Binned = store.Binned{}
	browser.Download(FileName(r.Title())+".json", "application/json", []byte(store.File(r)))
}

// FileName makes a name that every file system takes.
func FileName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), 50)]), "wasteland")
}
