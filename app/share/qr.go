package share

import (
	"fmt"
	"strings"

	"rsc.io/qr/coding"
)

const (
	quietZone = 4
	// Past this version a code is dense enough that fewer, larger modules help
	// a phone's camera more than stronger error correction does.
	densest coding.Version = 15
	// The library leaves the mask to its caller. Deflated data is noise under
	// any mask, so none is better than another.
	mask coding.Mask = 2
)

// QR draws a link as an SVG element of class "qr", black on white in any theme.
// Nothing of the link's text reaches the markup.
func QR(link string) (svg string, err error) {
	code, err := encodeQR(coding.String(link))
	if err != nil {
		return "", err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start+quietZone, y+quietZone, x-start)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="qr" role="img" aria-label="QR code" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path fill="#000" d="%s"/></svg>`, code.Size+2*quietZone, path.String()), nil
}

func encodeQR(text coding.String) (*coding.Code, error) {
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		level := coding.M
		if version >= densest {
			level = coding.L
		}
		if text.Bits(version) > 8*version.DataBytes(level) {
			continue
		}
		plan, err := coding.NewPlan(version, level, mask)
		if err != nil {
			return nil, err
		}
		return plan.Encode(text)
	}
	return nil, ErrTooBig
}
