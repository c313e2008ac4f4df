package townmap

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// SheetWidth is the width of a sheet's viewBox.
const SheetWidth = 1000

const (
	border      = 20
	width       = SheetWidth - 2*border
	titleHeight = 124
	keyRow      = 46
	headingFont = `'Avenir Next Condensed','Roboto Condensed','Arial Narrow','Liberation Sans Narrow',sans-serif-condensed,sans-serif`
)

// Label names something on the map.
type Label struct {
	Name string
	// Anchor, if set, is the id of the text that its marker links to.
	Anchor string
}

// Sheet is the lettering of a map, and how to draw it.
type Sheet struct {
	Title, Subtitle string
	Hall, Market    Label
	Places          []Label
	Symbols         []string
	// Secrets are the cache and the passage. A players' sheet has none.
	Secrets  []Label
	Roofless bool
}

type marker struct {
	Label
	sign, colour string
	at           Point
}

const (
	inked    = `<g fill="none" stroke="` + ink + `" stroke-linejoin="round" stroke-linecap="round">`
	lettered = `<g font-family="` + headingFont + `" font-weight="700" fill="` + ink + `">`
)

// drawBase draws everything but the numbered places.
func (p *Plan) drawBase(out *pen, roofless bool) {
	out.WriteString(inked)
	if p.style.below {
		p.drawUnderground(out)
	} else {
		p.drawSurface(out, roofless)
	}
	out.leave()
}

// BattleMap draws the ground alone, roofless and unlettered, for a virtual tabletop.
func (p *Plan) BattleMap(symbols []string) (svg string, pixels Point) {
	size, scale := p.Frame.Size(), p.PixelsPerSquare()
	pixels = Point{size.X / Square * scale, size.Y / Square * scale}
	var out pen
	out.put(`<svg xmlns="http://www.w3.org/2000/svg" width="?" height="?" viewBox="? ?">`, pixels.X, pixels.Y, p.Frame.Min, size)
	p.drawBase(&out, true)
	for _, lot := range p.Lots {
		if lot.Use == Place {
			p.drawPlace(&out, lot, symbols)
		}
	}
	out.WriteString("</svg>")
	return out.String(), pixels
}

// SVG draws the map with its title plate, key and scale.
func (p *Plan) SVG(sheet Sheet) (svg string, size Point) {
	overlays, size := p.Overlays(sheet)
	var out pen
	out.put(`<svg xmlns="http://www.w3.org/2000/svg" width="?" height="?" viewBox="0 0 ?">`, size.X, size.Y, size)
	out.rect(0, 0, size.X, size.Y, paper)
	return out.String() + p.Ground(sheet.Roofless) + strings.Join(overlays, "") + "</svg>", size
}

func (p *Plan) height() int { return width * p.Frame.Size().Y / p.Frame.Size().X }

// openWindow starts the part of a sheet that is drawn in map units.
func (p *Plan) openWindow(out *pen) {
	out.put(`<svg x="?" y="?" width="?" height="?" viewBox="? ?" preserveAspectRatio="xMidYMid slice" aria-hidden="true">`,
		border, titleHeight, width, p.height(), p.Frame.Min, p.Frame.Size())
}

// Ground is the lowest of a sheet's layers, and most of its weight. No
// edit to a town's places or words changes it, so a page need not redraw it.
func (p *Plan) Ground(roofless bool) string {
	var out pen
	out.Grow(64 << 10)
	p.openWindow(&out)
	p.drawBase(&out, roofless)
	out.WriteString("</svg>")
	return out.String()
}

// Overlays are the layers above the ground: each place, the plate, then each
// marker with its line of the key. An edit changes few of them. It gives the sheet's size.
func (p *Plan) Overlays(sheet Sheet) (layers []string, size Point) {
	var out pen
	finish := func(end string) {
		layers = append(layers, out.String()+end)
		out.Reset()
	}
	for _, lot := range p.Lots {
		if lot.Use == Place {
			p.openWindow(&out)
			p.drawPlace(&out, lot, sheet.Symbols)
			finish("</svg>")
		}
	}

	out.WriteString(lettered)
	if len(sheet.Secrets) > 1 {
		p.openWindow(&out)
		out.stroke(curve(p.Passage, false), paper, 7, ` fill="none" stroke-linecap="round" opacity=".8"`)
		out.stroke(curve(p.Passage, false), secret, 3, ` fill="none" stroke-dasharray="5 3"`)
		out.WriteString("</svg>")
	}
	out.put(`<rect x="?" y="?" width="?" height="?" fill="none" stroke="?" stroke-width="4"/>`, border, titleHeight, width, p.height(), ink)
	p.drawTitle(&out, sheet)
	finish("</g>")

	markers := p.markers(sheet)
	rows, keyTop := (len(markers)+1)/2, titleHeight+p.height()+18
	for i, m := range markers {
		out.WriteString(lettered)
		p.drawKeyed(&out, m, Point{border + 20 + i/rows*width/2, keyTop + i%rows*keyRow + keyRow/2})
		finish("</g>")
	}
	return layers, Point{SheetWidth, keyTop + rows*keyRow + border}
}

// drawKeyed draws a marker on the map, and again in its row of the key.
func (p *Plan) drawKeyed(out *pen, m marker, row Point) {
	if m.Anchor != "" {
		out.put(`<a href="#?">`, escaped(m.Anchor))
	}
	at := m.at.minus(p.Frame.Min)
	out.WriteString(`<g aria-hidden="true">`)
	m.draw(out, Point{border + at.X*width/p.Frame.Size().X, titleHeight + at.Y*width/p.Frame.Size().X})
	out.leave()
	m.draw(out, row)
	letter(out, m.Name, row.plus(Point{30, 10}), 28, width/2-64, "")
	if m.Anchor != "" {
		out.WriteString("</a>")
	}
}

func (p *Plan) markers(sheet Sheet) []marker {
	var places, others []marker
	// A marker takes the corner of its lot that is farthest from the rest.
	taken := []Point{p.Entrance}
	for _, lot := range p.Lots {
		if lot.Use == Home || lot.Use == Ruin {
			continue
		}
		at, best, inset := lot.Centre, -1, 3
		if p.Layout == Cave || lot.Round {
			inset = lot.Half.Y / 4
		}
		for _, corner := range lot.grown(-inset).Corners() {
			room := p.Frame.Size().X / 12
			for _, other := range taken {
				room = min(room, corner.minus(other).length())
			}
			for _, other := range p.Lots[:min(p.Places+2, len(p.Lots))] {
				if other != lot {
					room = min(room, corner.minus(other.Centre).length()-20)
				}
			}
			if room > best {
				at, best = corner, room
			}
		}
		taken = append(taken, at)
		switch {
		case lot.Use == Hall:
			others = append(others, marker{sheet.Hall, "H", "#2f5d62", at})
		case lot.Use == Market:
			others = append(others, marker{sheet.Market, "T", "#2f5d62", at})
		case lot.Use == Place && lot.Number < len(sheet.Places):
			places = append(places, marker{sheet.Places[lot.Number], strconv.Itoa(lot.Number + 1), ink, at})
		}
	}
	others = append(others, marker{Label{Name: "The way in"}, "W", "#2f5d62", p.Entrance})
	for i, label := range sheet.Secrets[:min(len(sheet.Secrets), 2)] {
		others = append(others, marker{label, "XY"[i : i+1], secret, []Point{p.Cache, p.Passage[len(p.Passage)-1]}[i]})
	}
	return append(places, others...)
}

func (m marker) draw(out *pen, at Point) {
	out.put(`<g transform="translate(?)">`, at)
	if m.Anchor != "" {
		// A wider target for a finger.
		out.WriteString(`<rect x="-34" y="-23" width="68" height="46" opacity="0"/>`)
	}
	if m.colour == secret {
		out.put(`<path d="M0-22 22 0 0 22-22 0z" fill="?" stroke="?" stroke-width="3"/>`, secret, paper)
	} else {
		out.put(`<circle r="19" fill="?" stroke="?" stroke-width="3"/>`, m.colour, paper)
	}
	out.put(`<text y="8" font-size="23" text-anchor="middle" fill="?">?</text></g>`, paper, m.sign)
}

// letter writes a line of text, smaller if need be. The reader's fonts are
// unknown, so a line that might overrun is held to its room.
func letter(out *pen, text string, at Point, size, room int, more string) {
	percent := 0
	for _, r := range text {
		switch {
		case r >= 0x2E80 || r == 'W' || r == 'M':
			percent += 100
		case strings.ContainsRune(" ·'.,()ijlt", r):
			percent += 32
		case r < utf8.RuneSelf && (r < 'A' || r > 'Z'):
			percent += 56
		default:
			percent += 72
		}
	}
	if percent*size > room*100 {
		size = max(room*100/percent, size/2)
		more += ` textLength="` + strconv.Itoa(room) + `" lengthAdjust="spacingAndGlyphs"`
	}
	out.put(`<text x="?" y="?" font-size="?"?>?</text>`, at.X, at.Y, size, more, escaped(text))
}

func (p *Plan) drawTitle(out *pen, sheet Sheet) {
	const plate, barRight = 690, 890
	out.put(`<path d="M? ?h?l-26 ?H?z"/>`, border, border, plate, titleHeight-border-12, border)
	out.rect(border, border, 12, titleHeight-border-12, rust)
	letter(out, strings.ToUpper(sheet.Title), Point{border + 28, 72}, 50, plate-70, ` fill="`+paper+`"`)
	letter(out, sheet.Subtitle, Point{border + 28, 100}, 21, plate-70, ` fill="#e9c98a"`)

	// The scale is the longest round distance that fits beside the plate.
	feet, pixels := 0, 0
	for _, length := range []int{10, 20, 30, 50, 100, 150, 200} {
		if fit := length * Square * width / feetPerSquare / p.Frame.Size().X; fit <= 165 {
			feet, pixels = length, fit
		}
	}
	out.put(`<rect x="?" y="82" width="?" height="10" fill="none" stroke="?" stroke-width="2"/>`, barRight-pixels, pixels, ink)
	out.rect(barRight-pixels, 82, pixels/2, 10, ink)
	out.put(`<text x="?" y="70" font-size="24" text-anchor="middle">? feet</text>`, barRight-pixels/2, feet)
	out.stamp("compass", Box{Centre: Point{942, 72}})
}
