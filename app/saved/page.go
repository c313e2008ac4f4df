package saved

import (
	"wasteland/app/book"
	"wasteland/app/records"
	"wasteland/app/ui"
)

// page is /saved/. Its sections are views of their own, so that typing in one
// does not redraw the others.
type page struct {
	env                       *book.Env
	list, backup, intake, bin ui.View
	stop                      func()
}

func newPage(env *book.Env) ui.View {
	return &page{env: env, list: &list{env: env, sections: map[string]*records.List{}}, backup: &backup{env: env}, intake: newIntake(env), bin: &bin{env: env, pager: records.Pager{First: latestBinned}}}
}

func (p *page) Mounted() {
	p.stop = p.env.Store.Watch(func(string, string) {
		ui.Update(p.list)
		ui.Update(p.backup)
		ui.Update(p.bin)
	})
}

func (p *page) Unmounted() { p.stop() }

func (p *page) Render() *ui.Node {
	return ui.Div("saved",
		ui.El("nav", "saved-jumps no-print",
			ui.Link("button small quiet", "#import", ui.Icon("upload"), ui.Text("Import")),
			ui.Link("button small quiet", "#bin", ui.Icon("trash"), ui.Text("Bin")),
		).Label("On this page").Static(),
		ui.Embed(p.backup),
		ui.Embed(p.list),
		ui.Tag("h2", "", "Import").ID("import"),
		ui.Embed(p.intake),
		ui.Tag("h2", "", "Bin").ID("bin"),
		ui.Embed(p.bin),
	)
}
