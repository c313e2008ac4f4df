package lab

import (
	"wasteland/app/book"
	"wasteland/app/homebrew"
	"wasteland/app/ui"
	brew "wasteland/rules/homebrew"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

// patchID is the id of the homebrew pack that the balance patch is kept as.
const patchID = "2145-balance-patch"

// patchSwitch turns the balance patch on or off for this table.
type patchSwitch struct {
	env *book.Env
	err error
}

func newPatchSwitch(env *book.Env) ui.View { return &patchSwitch{env: env} }

func (s *patchSwitch) printed() *w2145.Data { return s.env.Printed(bookID).(*w2145.Data) }

func (s *patchSwitch) turn(on bool) {
	var pack *brew.Pack
	if on {
		if pack, _, s.err = lab.Amend(brew.NewBook(bookID, s.printed()), lab.PatchName, lab.PatchChanges(s.printed().Patch)); s.err != nil {
			return
		}
		pack.About = "The changes that the playtest report proposes for Wastelands 2145."
	}
	s.err = homebrew.Switch(s.env, patchID, pack, on)
}

func (s *patchSwitch) Render() *ui.Node {
	on, state := homebrew.IsOn(s.env, patchID), "Off: the patch changes nothing at this table."
	if on {
		state = "On: the book, the shop, the tracker and the lab use the patched figures. It is listed among your homebrew packs."
	}
	experiment := editor{changes: lab.PatchChanges(s.printed().Patch)}
	return ui.Div("card stack no-print",
		ui.Checkbox("Play with the balance patch", on, s.turn),
		ui.P("muted", state).Attr("aria-live", "polite"),
		ui.Problem(s.err),
		ui.If(!on, ui.Link("", whatIfPath+experiment.query().String(), ui.Text("Test it on a fight of your own"))),
	)
}
