package townmap

// An underground floor is dug out of a grid of cells, and its outline traced.
// The one outline is both drawn and exported as walls.

const (
	cell = 5
	// outsideDepth is the strip of open ground below a cave or a vault.
	outsideDepth = 50
)

type quarry struct {
	origin        Point
	columns, rows int
	open          []bool
}

func (q *quarry) isOpen(at Point) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < q.columns && at.Y < q.rows && q.open[at.Y*q.columns+at.X]
}

// dig opens a box, or the oval within it.
func (q *quarry) dig(box Box, oval bool) {
	var bounds Frame
	for _, corner := range box.Corners() {
		bounds = bounds.including(corner.minus(box.Centre))
	}
	from, to := box.Centre.plus(bounds.Min).minus(q.origin), box.Centre.plus(bounds.Max).minus(q.origin)
	u, w, d := direction(box.Angle), 2*box.Half.X, 2*box.Half.Y
	for row := max(from.Y/cell, 0); row <= min(to.Y/cell, q.rows-1); row++ {
		for column := max(from.X/cell, 0); column <= min(to.X/cell, q.columns-1); column++ {
			// In half units, where the middle of a cell is a whole number.
			at := Point{2*(q.origin.X-box.Centre.X) + (2*column+1)*cell, 2*(q.origin.Y-box.Centre.Y) + (2*row+1)*cell}
			x, y := abs(at.dot(u))/unit, abs(at.dot(Point{-u.Y, u.X}))/unit
			if x < w && y < d && (!oval || 10*(x*x*d*d+y*y*w*w) <= 11*w*w*d*d) {
				q.open[row*q.columns+column] = true
			}
		}
	}
}

func (p *Plan) carve() {
	bounds := p.Frame.grown(4*Square, 4*Square)
	q := &quarry{origin: bounds.Min, columns: bounds.Size().X / cell, rows: bounds.Size().Y / cell}
	q.open = make([]bool, q.columns*q.rows)
	rough := p.Layout == Cave
	q.dig(p.Heart, rough)
	for _, path := range p.Paths {
		for _, stride := range path.strides() {
			q.dig(stride, rough)
			if rough {
				q.dig(around(stride.at(stride.Half.X-path.Width/2, 0), path.Width/2+noise(stride.Centre, 1, 5)), true)
			}
		}
	}
	for _, lot := range p.Lots {
		q.dig(lot.Box, rough)
		neck := Box{lot.Door().towards(lot.Street, 1, 2), Point{Square / 2, lot.Door().minus(lot.Street).length() / 2}, lot.Angle}
		if rough {
			neck.Half = neck.Half.plus(Point{4, 8})
		}
		q.dig(neck, false)
	}
	if rough {
		for _, lobe := range blob(Point{}, p.Heart.Half.X*2/3, 5) {
			q.dig(around(lobe, p.Heart.Half.X*2/5), true)
		}
	}
	if p.Layout == Vault {
		q.dig(Box{Centre: p.Gates[0].at(-20, 0), Half: Point{20, 10}}, false)
		q.dig(Box{Centre: p.Gates[0].at(110, 0), Half: Point{50, 100}}, false)
	}
	if rough {
		for x := bounds.Min.X; x < bounds.Max.X; x += 25 {
			q.dig(around(Point{x, p.Frame.Max.Y + 10}, outsideDepth-noise(Point{x >> 6, p.radius}, 1, 20)), true)
		}
	}
	for _, outline := range q.outlines() {
		if rough {
			outline = roughen(outline)
		}
		if outline = corners(outline); len(outline) > 2 {
			p.Rock = append(p.Rock, outline)
		}
	}
}

// outlines walks round every edge of the floor, keeping the floor on its right.
func (q *quarry) outlines() [][]Point {
	var outlines [][]Point
	traced := make([]bool, len(q.open))
	ahead := [4]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	corner := [4]Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for i, open := range q.open {
		start := Point{i % q.columns, i / q.columns}
		if !open || traced[i] || q.isOpen(start.plus(ahead[3])) {
			continue
		}
		var outline []Point
		for at, facing := start, 0; len(outline) == 0 || at != start || facing != 0; {
			if facing == 0 {
				traced[at.Y*q.columns+at.X] = true
			}
			vertex := at.plus(corner[facing])
			outline = append(outline, q.origin.plus(Point{vertex.X * cell, vertex.Y * cell}))
			next, left := at.plus(ahead[facing]), (facing+3)%4
			switch {
			case !q.isOpen(next):
				facing = (facing + 1) % 4
			case q.isOpen(next.plus(ahead[left])):
				at, facing = next.plus(ahead[left]), left
			default:
				at = next
			}
		}
		outlines = append(outlines, outline)
	}
	return outlines
}

// roughen turns a staircase of cells into a rock face.
func roughen(outline []Point) []Point {
	var rough []Point
	for i := 0; i+1 < len(outline); i += 2 {
		rough = append(rough, outline[i].towards(outline[i+1], 1, 2).shaken(1))
	}
	return rough
}

// corners drops the points that lie on a straight line.
func corners(outline []Point) []Point {
	var kept []Point
	for i, at := range outline {
		in, out := at.minus(outline[(i+len(outline)-1)%len(outline)]), outline[(i+1)%len(outline)].minus(at)
		if in.X*out.Y != in.Y*out.X {
			kept = append(kept, at)
		}
	}
	return kept
}
