package home

import (
	"cmp"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

type settings struct {
	env       *book.Env
	installer ui.View
}

func newSettings(env *book.Env) ui.View { return &settings{env: env, installer: newInstaller(env)} }

func (s *settings) Render() *ui.Node {
	return ui.Div("stack",
		s.preference("Theme", "theme", []ui.Option{{Value: "auto", Text: "Follow device"}, {Value: "light", Text: "Light"}, {Value: "dark", Text: "Dark"}}),
		s.preference("Text size", "text", []ui.Option{{Value: "small", Text: "Small"}, {Value: "auto", Text: "Normal"}, {Value: "large", Text: "Large"}, {Value: "huge", Text: "Huge"}}),
		ui.Embed(s.installer),
		ui.Div("row",
			ui.IconTextButton("", "print", "Print this page", browser.Print),
			ui.Link("button quiet", "/help/", ui.Text("Help")),
			ui.Link("button quiet", "/about/", ui.Text("About")),
		),
	)
}

// preference is held in an attribute of the html element, which the boot
// script sets from storage before the first paint.
func (s *settings) preference(label, name string, options []ui.Option) *ui.Node {
	current := cmp.Or(browser.Attribute(browser.Root(), "data-"+name), "auto")
	return ui.Div("field", ui.Span("caption", label), ui.Choices(label, current, options, func(value string) {
		browser.Root().Call("setAttribute", "data-"+name, value)
		if s.env.Device.Set(name, value) != nil {
			s.env.Notify("Storage is full or blocked, so this lasts until you close the tab.", nil)
		}
	}))
}
