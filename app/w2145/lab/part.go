// Package lab holds the screens that measure the balance of the 2145 game, and
// draws the playtest report.
package lab

import (
	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145"
)

const (
	bookID      = "2145"
	labPath     = "/2145/lab/"
	weaponsPath = labPath + "weapons/"
	fightsPath  = labPath + "fights/"
	whatIfPath  = labPath + "what-if/"
	reportPath  = "/2145/playtest/"
)

// Part is what this package adds to the manual.
func Part() book.Part {
	part := book.Part{Thread: newThread, Widgets: map[string]book.Widget{
		"lab-tabs":      book.Simple(newTabs),
		"lab-weapons":   later(newWeaponsPage),
		"lab-fights":    later(newFightsPage),
		"lab-what-if":   later(newWhatIfPage),
		"balance-patch": book.Simple(newPatchSwitch),
		"threat":        threats(),
	}}
	if !ui.Live {
		part.Build = reportBuild()
	}
	return part
}

// playsAsPrinted reports whether the table has neither homebrew nor a switched ruling.
func playsAsPrinted(env *book.Env) bool {
	r := characters.Rules(env)
	return r.Data == env.Printed(bookID) && r.Switches == w2145.Switches{}
}

// newTabs links the lab's pages to each other.
func newTabs(env *book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		tabs := ui.El("nav", "lab-tabs no-print").Label("Balance lab")
		for _, tab := range options(fightsPath, "Fights", weaponsPath, "Weapons", whatIfPath, "What if", reportPath, "Report") {
			link := ui.Link("", tab.Value, ui.Text(tab.Text))
			if env.Path() == tab.Value || env.Path() == labPath && tab.Value == fightsPath {
				link.Attr("aria-current", "page")
			}
			tabs.Add(link)
		}
		return tabs.Static()
	})
}
