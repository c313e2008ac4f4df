package townmap

const (
	shadow   = ` fill="` + ink + `" stroke="none" opacity=".28"`
	buttEnds = ` stroke-linecap="butt"`
)

func (p *Plan) drawSurface(out *pen, roofless bool) {
	p.drawGround(out)
	p.drawPaths(out)
	p.drawProps(out)
	switch p.Layout {
	case Walled:
		out.stamp([]string{"statue", "windpump", "bonfire"}[noise(p.Frame.Min, 1, 3)], p.Heart)
	case Camp:
		out.stamp("bonfire", p.Heart)
	case Streets:
		out.stamp("crossing", p.Heart)
	}
	p.drawRuins(out)
	p.drawBuildings(out, roofless)
	p.drawDefences(out)
}

// drawGround paints the sand, its darker drifts, and ripples and tufts on it.
func (p *Plan) drawGround(out *pen) {
	f, ground := p.Frame, sand
	if p.Layout == Streets {
		ground = "#dfd2b2"
	}
	out.rect(f.Min.X-5, f.Min.Y-5, f.Size().X+10, f.Size().Y+10, ground)
	var drifts, marks pen
	for y := f.Min.Y; y < f.Max.Y+40; y += 40 {
		for x := f.Min.X; x < f.Max.X+40; x += 40 {
			at := Point{x, y}.shaken(19)
			switch luck := noise(at, p.radius, 24); {
			case luck == 0:
				drifts.WriteString(curve(blob(at, 50+noise(at, 1, 60), 9), true))
			case luck < 5:
				marks.put("M?q7-4 14-1t14-1m-20 6q6-3 13-1", at)
			case luck < 11:
				marks.put("M?l-2-3m3 3v-4m1 4l2-3", at)
			case luck < 19:
				marks.put("M?h.3m5 3h.3m-8 2h.3", at)
			}
		}
	}
	out.put(`<path d="?" fill="?" stroke="none" opacity=".6"/>`, drifts.String(), dust)
	out.stroke(marks.String(), "#a08c5e", 1, "")
	if p.Layout == Walled {
		var yard []Point
		for _, wall := range p.Ramparts {
			yard = append(yard, wall...)
		}
		out.put(`<path d="?" fill="#d2bb88" stroke="none" opacity=".7"/>`, trace(true, yard))
	}
}

func (p *Plan) drawPaths(out *pen) {
	var steps pen
	for _, lot := range p.Lots {
		if lot.Use != Ruin {
			steps.put("M? ?", lot.Centre, lot.Street)
		}
	}
	lines := make([]string, len(p.Paths))
	for i, path := range p.Paths {
		lines[i] = curve(path.Points, false)
	}
	each := func(surface Surface, colour string, wider int, more string) {
		for i, path := range p.Paths {
			if path.Surface == surface {
				out.stroke(lines[i], colour, max(path.Width+wider, 1), more)
			}
		}
	}
	square := curve(blob(Point{}, p.Heart.Half.X*5/4, 10), true)
	each(Dirt, "#b9a274", 2, "")
	out.stroke(steps.String(), "#b9a274", 7, "")
	out.put(`<path d="?" fill="?" stroke="#b9a274" stroke-width="2"/>`, square, track)
	each(Dirt, track, 0, "")
	out.stroke(steps.String(), track, 5, "")
	if p.Layout == Streets {
		each(Asphalt, "#e9e2d0", 10, "")
	}
	each(Asphalt, "#5d574c", 2, "")
	each(Asphalt, tarmac, 0, "")
	each(Asphalt, "#ecd9a0", -99, ` stroke-dasharray="9 8 9 8 4 30"`)

	var wear, drifts pen
	for _, path := range p.Paths {
		for along := 45; path.Through && along < path.length(); along += 23 {
			at, heading := path.at(along)
			luck := noise(at, 7, 8)
			switch {
			case !p.Frame.holds(at):
			case path.Surface == Dirt && luck > 1:
				rut := Box{Centre: at, Angle: heading}
				wear.put("M? ?M? ?", rut.at(-8, -3), rut.at(8, -3), rut.at(-5, 3), rut.at(11, 3))
			case path.Surface == Asphalt && luck < 3:
				wear.put("M?l3 3-1 3 4 2m-3-5 4-1", at.shaken(5).minus(Point{3, 4}))
			case path.Surface == Asphalt && luck == 3:
				drifts.WriteString(curve(blob(at.step(heading+90+180*noise(at, 1, 2), path.Width/2+1), 4+noise(at, 2, 4), 5), true))
				drifts.WriteString(curve(blob(at.step(heading+90+180*noise(at, 1, 2), path.Width/2+3).step(heading, 6), 7, 5), true))
			}
		}
	}
	out.put(`<path d="?" opacity=".35"/><path d="?" fill="?" stroke="none"/>`, wear.String(), drifts.String(), sand)
	if p.Layout == Streets {
		p.drawDunes(out)
	}
}

// drawDunes buries the streets that nobody sweeps.
func (p *Plan) drawDunes(out *pen) {
	var dunes, crests pen
	for y := p.Frame.Min.Y; y < p.Frame.Max.Y+70; y += 70 {
		for x := p.Frame.Min.X; x < p.Frame.Max.X+70; x += 70 {
			at := Point{x, y}.shaken(30)
			if size := 30 + noise(at, 1, 45); at.length() > p.radius+size && noise(at, 2, 5) < 2 {
				dunes.WriteString(curve(blob(at, size, 11), true))
				crests.put("M?q9-5 18-1t18-1m-26 8q7-3 16-1", at.minus(Point{18, 0}))
			}
		}
	}
	out.put(`<path d="?" fill="?" stroke="none"/>`, dunes.String(), sand)
	out.stroke(crests.String(), "#a08c5e", 1, "")
}

func (p *Plan) drawProps(out *pen) {
	for _, prop := range p.Props {
		if prop.Art != "mesa" {
			out.stamp(prop.Art, prop.Box)
			continue
		}
		foot := blob(prop.Centre, prop.Half.X, 13)
		var top, crown []Point
		var slopes pen
		for i, at := range foot {
			top = append(top, at.towards(prop.Centre.minus(Point{6, 6}), 1, 4))
			crown = append(crown, at.towards(prop.Centre.minus(Point{8, 4}), 2, 3).shaken(2))
			for part := range 4 {
				from := at.towards(foot[(i+1)%len(foot)], part, 4)
				slopes.put("M? ?", from.towards(prop.Centre, noise(from, 1, 4), 24), from.towards(prop.Centre.minus(Point{6, 6}), 1, 4))
			}
		}
		out.put(`<path d="?" fill="#bf9a6a" stroke="none"/><path d="?" opacity=".55"/>`, trace(true, foot), slopes.String())
		out.shape(trace(true, top), "#dcbf8e")
		out.put(`<path d="?" fill="#e6cfa3" stroke-opacity=".4"/>`, trace(true, crown))
	}
}

func (p *Plan) drawRuins(out *pen) {
	var floors, walls, rubble pen
	for _, lot := range p.Lots {
		if lot.Use != Ruin {
			continue
		}
		floors.WriteString(trace(true, lot.Corners()))
		walls.WriteString(trace(false, lot.walls()...))
		heap := lot.at(noise(lot.Centre, 1, lot.Half.X)-lot.Half.X/2, noise(lot.Centre, 2, lot.Half.Y)-lot.Half.Y/2)
		for i := range lot.Half.X / 4 {
			rubble.WriteString(trace(true, blob(heap.plus(Point{i, 0}).shaken(lot.Half.Y/2).minus(Point{i, 0}), 2+i%3, 4)))
		}
	}
	if floors.Len() > 0 {
		out.put(`<path d="?" fill="#c6bca6" fill-opacity=".7" stroke="#8d8471" stroke-dasharray="1 3"/>`, floors.String())
		out.put(`<path d="?" fill="#aaa08b" stroke="#6b6353" stroke-width=".6"/>`, rubble.String())
		out.stroke(walls.String(), "#756c5b", 3, buttEnds+` stroke-linejoin="miter"`)
	}
}

func (p *Plan) drawDefences(out *pen) {
	if len(p.Ramparts) > 0 {
		walls := trace(false, p.Ramparts...)
		out.stroke(walls, ink, 11, buttEnds+` opacity=".28" transform="translate(4 4)"`)
		out.stroke(walls, ink, 11, buttEnds)
		if p.Layout == Walled && noise(p.Frame.Max, 1, 2) == 0 {
			out.stroke(walls, stone, 8, buttEnds+` stroke-dasharray="11 1 7 1"`)
			out.stroke(walls, "#ddd5c2", 3, buttEnds)
		} else {
			// Scrap: lengths of plate and car body.
			out.stroke(walls, steel, 8, buttEnds+` stroke-dasharray="13 1"`)
			out.stroke(walls, rust, 8, buttEnds+` stroke-dasharray="13 29 13 15"`)
			out.stroke(walls, ochre, 8, buttEnds+` stroke-dasharray="0 14 13 71"`)
		}
	}
	for _, gate := range p.Gates {
		out.enter(gate)
		out.rect(-2, -gate.Half.Y, 4, 2*gate.Half.Y, wood)
		out.WriteString(`<path d="M-2 0h4"/>`)
		out.leave()
	}
	for _, tower := range p.Towers {
		x, y := tower.Half.X, tower.Half.Y
		out.put(`<path d="?" transform="translate(5 5)"?/>`, trace(true, tower.Corners()), shadow)
		out.enter(tower)
		out.put(`<rect x="?" y="?" width="?" height="?" fill="?" stroke-width="2"/>`, -x, -y, 2*x, 2*y, stone)
		out.rect(4-x, 4-y, 2*x-8, 2*y-8, wood)
		out.put(`<path d="M? ?M? ?"/>`, Point{4 - x, 4 - y}, Point{x - 4, y - 4}, Point{x - 4, 4 - y}, Point{4 - x, y - 4})
		out.leave()
	}
}
