package saved

import (
	"errors"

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
		s.found("The code", text, cameraFault(err))
	})
}

// cameraFault says what to do about the browser's usual refusals.
func cameraFault(err error) error {
	switch refusal, _ := errors.AsType[browser.Rejection](err); refusal.Name {
	case "NotAllowedError":
		return errors.New("the camera is not allowed. Allow it in this site’s settings, or scan with the camera app and paste the link")
	case "NotFoundError":
		return errors.New("this device has no camera. Paste the link instead")
	case "NotReadableError":
		return errors.New("the camera is busy. Close any app that is using it, and try again")
	}
	return err
}

func (s *scanner) Unmounted() { s.stop() }
