package home

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// newInstaller explains installing. The boot script marks the html element
// with what this browser offers, and the style sheet shows the matching lines,
// so the text is right from first paint.
func newInstaller(*book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		return ui.Div("install card stack",
			ui.El("p", "when-online-only", ui.Tag("strong", "", "Not yet stored. "), ui.Text("Stay online for a moment, and every page will work with no signal.")),
			ui.El("p", "when-offline-ready", ui.Tag("strong", "", "Ready offline. "), ui.Text("Every page and tool on this site now works with no signal.")),
			ui.IconTextButton("primary when-installable", "download", "Install the manual", func() { browser.Boot().Call("install") }),
			ui.P("when-ios", "To install on an iPhone or iPad, tap Share, then Add to Home Screen, and open it once while online. Do it before you make characters: the installed app starts empty, and Safari erases a tab's data after seven days away."),
			ui.P("when-menu", "To install, choose Install or Add to Home Screen in your browser's menu."),
		).Static()
	})
}
