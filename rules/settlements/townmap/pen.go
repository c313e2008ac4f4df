package townmap

import (
	_ "embed"
	"strconv"
	"strings"
)

// The inks. art.svg uses the same ones.
const (
	ink    = "#2b241c"
	paper  = "#f6f0e1"
	sand   = "#e4d3ab"
	dust   = "#d8c496"
	track  = "#f3e9cf"
	wood   = "#b98d5a"
	rust   = "#b4552d"
	ochre  = "#d9a441"
	steel  = "#a3aaa6"
	teal   = "#6f9c98"
	water  = "#8fc0c4"
	stone  = "#bfb5a0"
	tarmac = "#aaa395"
	secret = "#a3200f"
)

// art holds the drawings, one group to a line.
//
//go:embed art.svg
var art string

func artFor(name string) string {
	_, drawing, _ := strings.Cut(art, `<g id="`+name+`">`)
	drawing, _, _ = strings.Cut(drawing, "</g>\n")
	return drawing
}

// pen writes SVG. It styles by attribute alone: the site forbids inline
// styles, and an exported file has no style sheet.
type pen struct{ strings.Builder }

// put writes a template, with each ? replaced by the next value. It is several
// times quicker than fmt, and a map has thousands of numbers.
func (p *pen) put(template string, values ...any) {
	for _, value := range values {
		before, after, _ := strings.Cut(template, "?")
		p.WriteString(before)
		switch value := value.(type) {
		case int:
			p.WriteString(strconv.Itoa(value))
		case string:
			p.WriteString(value)
		case Point:
			p.point(value)
		}
		template = after
	}
	p.WriteString(template)
}

func (p *pen) point(at Point) {
	var digits [24]byte
	p.Write(strconv.AppendInt(append(strconv.AppendInt(digits[:0], int64(at.X), 10), ' '), int64(at.Y), 10))
}

// trace writes path data through the points.
func trace(closed bool, lines ...[]Point) string {
	var p pen
	for _, line := range lines {
		command := byte('M')
		for _, at := range line {
			p.WriteByte(command)
			p.point(at)
			command = ' '
		}
		if closed {
			p.WriteByte('Z')
		}
	}
	return p.String()
}

// curve writes path data that rounds off the corners of a line.
func curve(line []Point, closed bool) string {
	var p pen
	last := len(line) - 1
	if closed {
		line = append(line[:last+1:last+1], line[0], line[1])
		p.put("M?", line[0].towards(line[1], 1, 2))
	} else {
		p.put("M?", line[0])
	}
	for i := 1; i < len(line)-1; i++ {
		p.put("Q? ?", line[i], line[i].towards(line[i+1], 1, 2))
	}
	if !closed {
		p.put("L?", line[last])
	}
	return p.String()
}

func (p *pen) stroke(data, colour string, width int, more string) {
	p.put(`<path d="?" stroke="?" stroke-width="?"?/>`, data, colour, width, more)
}

func (p *pen) shape(data, fill string) { p.put(`<path d="?" fill="?"/>`, data, fill) }

func (p *pen) rect(x, y, width, height int, fill string) {
	p.put(`<rect x="?" y="?" width="?" height="?" fill="?"/>`, x, y, width, height, fill)
}

// enter starts a group in the box's own frame; leave ends it.
func (p *pen) enter(box Box) {
	p.put(`<g transform="translate(?)rotate(?)">`, box.Centre, box.Angle)
}

func (p *pen) leave() { p.WriteString("</g>") }

func (p *pen) stamp(name string, box Box) {
	p.enter(box)
	p.WriteString(artFor(name))
	p.leave()
}

// escaped makes text safe in XML, which cannot hold control characters at all.
func escaped(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(`<>&"'`, r):
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		case r >= ' ' && r != 0xFFFE && r != 0xFFFF:
			out.WriteRune(r)
		}
	}
	return out.String()
}
