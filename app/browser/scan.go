package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// CanScan reports whether the browser has a camera API and reads QR codes itself.
func CanScan() bool {
	return Window().Get("BarcodeDetector").Truthy() && navigator().Get("mediaDevices").Truthy()
}

// Scan shows the back camera in a video element until it sees a QR code, fails
// or is stopped. The camera is off by the time that done is called.
func Scan(video app.Value, done func(text string, err error)) (stop func()) {
	s := &scan{video: video, done: done}
	wanted := Window().Get("Object").New()
	wanted.Set("video", Object("facingMode", "environment"))
	Await(navigator().Get("mediaDevices").Call("getUserMedia", wanted), func(stream app.Value, err error) {
		if err == nil {
			s.stream = stream
		}
		if err != nil || s.stopped {
			s.finish("", err)
			return
		}
		s.detector = Window().Get("BarcodeDetector").New()
		video.Set("muted", true)
		video.Set("srcObject", stream)
		Await(video.Call("play"), func(_ app.Value, err error) { s.look(err) })
	})
	return s.stop
}

type scan struct {
	video, stream, detector app.Value
	done                    func(string, error)
	stopped                 bool
}

func (s *scan) look(err error) {
	if err != nil || s.stopped {
		s.finish("", err)
		return
	}
	Await(s.detector.Call("detect", s.video), func(codes app.Value, err error) {
		if err == nil && codes.Length() > 0 {
			s.finish(codes.Index(0).Get("rawValue").String(), nil)
			return
		}
		After(150*time.Millisecond, func() { s.look(err) })
	})
}

func (s *scan) finish(text string, err error) {
	wanted := !s.stopped
	if s.stop(); wanted {
		s.done(text, err)
	}
}

func (s *scan) stop() {
	if s.stopped = true; s.stream == nil {
		return
	}
	tracks := s.stream.Call("getTracks")
	for i := range tracks.Length() {
		tracks.Index(i).Call("stop")
	}
}
