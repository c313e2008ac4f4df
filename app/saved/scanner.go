package saved

import (
	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/ui"
)

// scanner is the sheet that reads a QR code through the camera.
type scanner struct {
	env   *book.Env
	found func(source, text string, err error)
	stop  func()
}

func (s *scanner) Render() *ui.Node {
	return ui.Div("stack",
		ui.El("video", "scanner").ID("scanner").Flag("playsinline", true).Label("Camera"),
		ui.P("muted", "Hold the whole code in view. The picture stays on this device."),
	)
}

func (s *scanner) Mounted() {
	s.stop = browser.Scan(browser.ByID("scanner"), func(text string, err error) {
		s.env.CloseSheet()
		s.found("The code", text, err)
	})
}

func (s *scanner) Unmounted() { s.stop() }
