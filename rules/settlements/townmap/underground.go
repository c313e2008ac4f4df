package townmap

import "strconv"

func (p *Plan) drawUnderground(out *pen) {
	rock, floor := "#cdbb98", "#f3e9cf"
	switch p.Layout {
	case Tunnels:
		rock, floor = "#b5ad9c", "#efe9da"
	case Vault:
		rock, floor = "#5c6f78", "#eef1ec"
	}
	f, outline := p.Frame, trace(true, p.Rock...)
	out.rect(f.Min.X-5, f.Min.Y-5, f.Size().X+10, f.Size().Y+10, rock)
	p.drawStrata(out)
	out.WriteString(artFor("patterns"))
	switch p.Layout {
	case Cave:
		out.stroke(outline, "#b09a72", 26, "")
		out.stroke(outline, "url(#town-hatch)", 24, "")
	case Tunnels:
		out.stroke(outline, "url(#town-hatch)", 30, ` opacity=".6"`)
		out.stroke(outline, ink, 11, ` stroke-linejoin="miter"`)
		out.stroke(outline, "#b9785a", 9, buttEnds+` stroke-linejoin="miter" stroke-dasharray="7 .7"`)
	case Vault:
		out.stroke(outline, ink, 21, "")
		out.stroke(outline, "#93a6ab", 18, "")
		out.stroke(outline, "#35444b", 8, ` stroke-linejoin="miter"`)
	}
	out.put(`<path d="?" fill="?" fill-rule="evenodd" stroke="none"/>`, outline, floor)
	if p.style.onGrid {
		p.drawWorks(out)
		out.put(`<path d="?" fill="url(#town-tiles)" fill-rule="evenodd" stroke="none"/>`, outline)
	}
	if p.Layout == Cave {
		p.drawDaylight(out, outline)
	}
	out.stamp("heart-"+p.Layout, p.Heart)
	p.drawProps(out)
	for _, lot := range p.Lots {
		out.enter(lot.Box)
		if lot.Use != Place {
			out.WriteString(artFor(furniture(lot)))
		}
		if p.style.onGrid {
			out.rect(-Square/2, lot.Half.Y+3, Square, 4, ochre)
		}
		out.leave()
	}
	out.stroke(outline, ink, 2, "")
	if p.Layout == Vault {
		out.stamp("vault-door", Box{Centre: p.Gates[0].Centre})
	} else {
		p.drawDefences(out)
	}
}

// drawDaylight turns the floor beyond the cave's mouth into open ground.
func (p *Plan) drawDaylight(out *pen, outline string) {
	f := p.Frame
	id := "town-floor-" + strconv.Itoa(noise(f.Min, len(outline), 1<<30))
	out.put(`<clipPath id="?"><path d="?" clip-rule="evenodd"/></clipPath><g clip-path="url(#?)" stroke="none">`, id, outline, id)
	out.rect(f.Min.X-5, f.Max.Y-outsideDepth, f.Size().X+10, outsideDepth+5, "#ecd08f")
	out.leave()
	for x := f.Min.X + 20; x < f.Max.X; x += 45 {
		if at := (Point{x, f.Max.Y - 10}).shaken(4); abs(at.X-p.Entrance.X) > 30 {
			out.stamp([]string{"bush", "rocks", "cactus", "bush"}[noise(at, 1, 4)], Box{Centre: at})
		}
	}
}

// drawStrata marks the solid rock with cracks and buried stones.
func (p *Plan) drawStrata(out *pen) {
	var marks pen
	for y := p.Frame.Min.Y; y < p.Frame.Max.Y; y += 36 {
		for x := p.Frame.Min.X; x < p.Frame.Max.X; x += 36 {
			switch at := (Point{x, y}).shaken(17); noise(at, p.radius, 7) {
			case 0:
				marks.put("M?l7 2 4 6 8 1m-12-7 5-4", at)
			case 1:
				marks.WriteString(trace(true, blob(at, 4, 5)))
			case 2, 3:
				marks.put("M?h.3m5 3h.3m-8 2h.3", at)
			}
		}
	}
	out.put(`<path d="?" opacity=".3"/>`, marks.String())
}

// drawWorks draws what the builders left: rails, drains and guide lines.
func (p *Plan) drawWorks(out *pen) {
	for _, lot := range p.Lots {
		if lot.Use != Home {
			out.put(`<path d="?" fill="#ecdcae" stroke="none"/>`, trace(true, lot.Corners()))
		}
	}
	for _, path := range p.Paths {
		line := trace(false, path.Points)
		switch {
		case path.Surface == Sewer:
			out.stroke(line, "#4f7470", 8, "")
			out.stroke(line, "#9dbfa8", 6, "")
		case p.Layout == Vault:
			out.stroke(line, "#c9d8d8", 18, ` stroke-linecap="square"`)
		}
	}
	for _, path := range p.Paths {
		line := trace(false, path.Points)
		switch {
		case p.Layout == Vault:
			out.stroke(line, ochre, 2, "")
		case path.Surface == Rails:
			out.stroke(line, "#cfc6b2", 36, buttEnds)
			for _, side := range []int{-9, 9} {
				out.enter(Box{Centre: Point{0, side}})
				out.stroke(line, "#8a6a45", 13, buttEnds+` stroke-dasharray="2 4"`)
				for _, rail := range []string{"-4", "4"} {
					out.stroke(line, ink, 1, ` transform="translate(0 `+rail+`)"`)
				}
				out.leave()
			}
		}
	}
}
