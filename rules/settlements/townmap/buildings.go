package townmap

func (p *Plan) drawPlace(out *pen, lot Lot, symbols []string) {
	out.WriteString(inked)
	switch symbol := symbolOf(lot, symbols); {
	case p.style.below:
		out.stamp(symbol, lot.Box)
	case indoors(symbol):
		drawShadows(out, lot)
		p.drawOpen(out, lot, symbol)
	default:
		out.stamp("plot", lot.Box)
		out.stamp(symbol, lot.Box)
	}
	out.leave()
}

func (p *Plan) drawBuildings(out *pen, roofless bool) {
	var buildings []Lot
	for _, lot := range p.Lots {
		if lot.Use != Place && lot.Use != Ruin {
			buildings = append(buildings, lot)
		}
	}
	drawShadows(out, buildings...)
	for _, lot := range buildings {
		if roofless {
			p.drawOpen(out, lot, furniture(lot))
			continue
		}
		out.enter(lot.Box)
		p.drawRoof(out, lot)
		out.leave()
	}
}

func drawShadows(out *pen, lots ...Lot) {
	var outlines [][]Point
	for _, lot := range lots {
		outlines = append(outlines, lot.walls()...)
	}
	out.put(`<path d="?" transform="translate(3 3)"?/>`, trace(true, outlines...), shadow)
}

// drawOpen draws a building without its roof.
func (p *Plan) drawOpen(out *pen, lot Lot, contents string) {
	walls := trace(false, lot.walls()...)
	out.put(`<path d="?Z" fill="?" stroke="none"/>`, walls, paper)
	out.enter(lot.Box)
	out.WriteString(artFor(contents))
	out.rect(-doorHalf, lot.Half.Y-1, 2*doorHalf, 2, wood)
	out.leave()
	out.stroke(walls, ink, 3, buttEnds)
	if p.Layout == Camp {
		out.stroke(walls, ochre, 1, buttEnds)
	}
}

// furniture names the drawing of what is inside a building.
func furniture(lot Lot) string {
	switch lot.Use {
	case Hall:
		return "hall"
	case Market:
		return "market"
	default:
		return "room-" + string(rune('a'+noise(lot.Centre, 1, 4)))
	}
}

func (p *Plan) drawRoof(out *pen, lot Lot) {
	colours := []string{rust, steel, wood, "#c9a56b", teal, "#c47a4a", steel, wood}
	if p.Layout == Camp {
		colours = []string{paper, "#ead9ae", "#d7b57c", paper, "#cf8a5b", "#a9b8a0"}
	}
	colour := colours[noise(lot.Centre, 2, len(colours))]
	if lot.Use == Hall {
		colour = rust
	}
	x, y := lot.Half.X, lot.Half.Y
	switch {
	case lot.Round:
		drawRoundTent(out, lot, colour)
		return
	case lot.Use == Market:
		out.rect(-x, -y, 2*x, 2*y, paper)
		out.put(`<path d="M? 0H?" stroke="?" stroke-width="?" stroke-dasharray="5.55"?/>`, -x, x, teal, 2*y, buttEnds)
		drawSlopes(out, lot, true)
	case p.Layout == Camp:
		out.put(`<path d="M?l-3-3M?l3-3M?l3 3M?l-3 3M? 0h-4M? 0h4" stroke-width=".7"/>`, Point{-x, -y}, Point{x, -y}, Point{x, y}, Point{-x, y}, -x, x)
		out.rect(-x, -y, 2*x, 2*y, colour)
		drawSlopes(out, lot, false)
		out.put(`<path d="M-4 ?l4-6 4 6z" fill="?"/>`, y, ink)
		return
	case p.Layout == Streets:
		drawFlatRoof(out, lot, colour)
	default:
		drawSheetRoof(out, lot, colour)
	}
	out.put(`<rect x="?" y="?" width="?" height="?" stroke-width="1.6"/>`, -x, -y, 2*x, 2*y)
	out.rect(-doorHalf, y, 2*doorHalf, 3, wood)
}

// drawSlopes draws a ridge, across the lot or from front to back, and shades
// the slope that faces away from the north-west sun.
func drawSlopes(out *pen, lot Lot, across bool) {
	x, y, facing := lot.Half.X, lot.Half.Y, lot.Angle
	if across {
		facing += 90
	}
	if direction(facing).dot(Point{1, 1}) < 0 {
		x, y = -x, -y
	}
	ridge := [2]Point{{0, -y}, {0, y}}
	eaves := [2]Point{{x, y}, {x, -y}}
	if across {
		ridge, eaves = [2]Point{{-x, 0}, {x, 0}}, [2]Point{{x, y}, {-x, y}}
	}
	out.put(`<path d="M? ? ? ?Z" fill="?" fill-opacity=".2"/>`, ridge[0], ridge[1], eaves[0], eaves[1], ink)
}

// drawSheetRoof draws corrugated iron, with a patch and a stovepipe.
func drawSheetRoof(out *pen, lot Lot, colour string) {
	x, y := lot.Half.X, lot.Half.Y
	out.rect(-x, -y, 2*x, 2*y, colour)
	ribs := ` stroke-dasharray=".6 2.6" opacity=".45"` + buttEnds
	if x >= y {
		out.put(`<path d="M? 0H?" stroke-width="?"?/>`, -x, x, 2*y, ribs)
	} else {
		out.put(`<path d="M0 ?V?" stroke-width="?"?/>`, -y, y, 2*x, ribs)
	}
	if luck := noise(lot.Centre, 3, 6); luck < 4 {
		out.rect(2-x+noise(lot.Centre, 4, x), 2-y+luck%2*y, 7+luck, y-5, []string{steel, ochre, paper, rust}[luck])
	}
	drawSlopes(out, lot, x >= y)
	if lot.Use == Hall {
		out.WriteString(artFor("belfry"))
	} else if noise(lot.Centre, 5, 2) == 0 {
		out.put(`<circle cx="?" cy="?" r="2" fill="?"/>`, x-6, 6-y, ink)
	}
}

// drawFlatRoof draws an old concrete roof with a tarpaulin over its holes.
func drawFlatRoof(out *pen, lot Lot, colour string) {
	x, y := lot.Half.X, lot.Half.Y
	out.rect(-x, -y, 2*x, 2*y, paper)
	out.put(`<rect x="?" y="?" width="?" height="?" fill="#e2d7bd" stroke-width=".6"/>`, 3-x, 3-y, 2*x-6, 2*y-6)
	side := 2*noise(lot.Centre, 3, 2) - 1
	tarp := []Point{{side * (x - 2), 2 - y}, {side * (x - 3), y / 2}, {-side * x / 4, y/2 + 2}, {-side * x / 3, 3 - y}}
	out.shape(trace(true, tarp), colour)
	out.put(`<path d="M? ?M? ?" opacity=".35"/>`, tarp[0], tarp[2], tarp[1], tarp[3])
	out.put(`<circle cx="?" cy="?" r="3" fill="?"/>`, -side*(x-8), y-8, []string{water, steel}[noise(lot.Centre, 4, 2)])
}

func drawRoundTent(out *pen, lot Lot, colour string) {
	radius := lot.Half.X
	var seams pen
	for turn := 0; turn < 360; turn += 45 {
		seams.put("M0 0 ?", Point{}.step(turn+22, radius+3))
	}
	out.put(`<circle r="?" fill="?" stroke-width="1.5"/>`, radius, colour)
	if lot.Use == Hall || noise(lot.Centre, 3, 3) == 0 {
		out.put(`<circle r="?" stroke="?" stroke-width="3"/>`, radius*2/3, ochre)
	}
	from := Point{}.step(-45-lot.Angle, radius)
	out.put(`<path d="M?A? ? 0 0 1 ?Z" fill="?" stroke="none" opacity=".16"/>`, from, radius, radius, Point{}.minus(from), ink)
	out.put(`<path d="?" stroke-width=".6"/><path d="M-4 ?l4-7 4 7z" fill="?"/><circle r="2" fill="?"/>`, seams.String(), radius-1, ink, ink)
}
