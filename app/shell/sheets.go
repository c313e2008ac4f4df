package shell

import (
	"strconv"

	"wasteland/app/browser"
	"wasteland/app/ui"
)

type sheet struct {
	title  string
	view   ui.View
	opener browser.Place
}

// OpenSheet implements book.Shell.
func (s *Shell) OpenSheet(title string, view ui.View) {
	s.sheets = append(s.sheets, &sheet{title: title, view: view, opener: browser.FocusedPlace()})
	s.toasts.dismiss()
	ui.Update(s)
	ui.AfterFrame(func() {
		s.matchHistoryToSheets()
		first := browser.First(".sheet:not([inert]) [autofocus]")
		if !first.Truthy() {
			first = browser.First(".sheet:not([inert]) [role=dialog]")
		}
		browser.Focus(first)
	})
}

// CloseSheet implements book.Shell.
func (s *Shell) CloseSheet() {
	if len(s.sheets) > 0 {
		s.popSheet()
		ui.AfterFrame(s.matchHistoryToSheets)
	}
}

func (s *Shell) popSheet() {
	top := s.sheets[len(s.sheets)-1]
	s.sheets = s.sheets[:len(s.sheets)-1]
	// A sheet usually changes what lies under it.
	ui.Refresh()
	ui.AfterFrame(top.opener.Restore)
}

// drawSheets does without <dialog>, whose modal state would silence the
// result card for screen readers.
func (s *Shell) drawSheets() *ui.Node {
	stack := ui.Div("sheets")
	for i, open := range s.sheets {
		title := "sheet-title-" + strconv.Itoa(i)
		stack.Add(ui.Div("sheet",
			ui.Div("sheet-scrim").OnClick(s.CloseSheet),
			ui.Div("sheet-panel",
				ui.Div("sheet-head", ui.Tag("h2", "", open.title).ID(title), ui.IconButton("close", "Close", s.CloseSheet)),
				ui.Div("sheet-body", ui.Embed(open.view)).Attr("tabindex", "0"),
			).Attr("role", "dialog").Attr("aria-labelledby", title).Attr("tabindex", "-1"),
		).Flag("inert", i < len(s.sheets)-1))
	}
	return stack
}
