package townmap

// Surface is what a path is made of.
type Surface int

// The surfaces.
const (
	Dirt Surface = iota
	Asphalt
	Rails
	Sewer
)

// Path is a road, lane or tunnel, made of strides of one length.
type Path struct {
	Points  []Point
	Width   int
	Surface Surface
	// Through paths leave the map, and are never cut back.
	Through bool

	headings []int
	stride   int
	parent   *Path
	// fork is how far along its parent it starts; used is how much of it is needed.
	fork, used int
}

func (p *Path) length() int { return p.stride * len(p.headings) }

// walked is the way from the middle to the start of the path.
func (p *Path) walked() int {
	if p.parent == nil {
		return 0
	}
	return p.parent.walked() + p.fork
}

func (p *Path) at(along int) (Point, int) {
	i := min(along/p.stride, len(p.headings)-1)
	return p.Points[i].step(p.headings[i], along-i*p.stride), p.headings[i]
}

func (p *Path) strides() []Box {
	boxes := make([]Box, len(p.Points)-1)
	for i := range boxes {
		from, to := p.Points[i], p.Points[i+1]
		boxes[i] = Box{from.towards(to, 1, 2), Point{(to.minus(from).length() + p.Width) / 2, p.Width / 2}, p.headings[i]}
	}
	return boxes
}

// course says how a path runs. At each stride it turns by bend, and strays by
// up to wander while tending back to its first heading.
type course struct {
	heading, length, width, stride, bend, wander int
	surface                                      Surface
	through                                      bool
}

func (p *Plan) walk(from Point, c course) *Path {
	if c.stride == 0 {
		c.stride = 30
	}
	path := &Path{Points: []Point{from}, Width: c.width, Surface: c.surface, Through: c.through, stride: c.stride}
	stray := 0
	for i := range max(c.length/c.stride, 1) {
		heading := c.heading + c.bend*(2*i+1)/2 + stray
		from = from.step(heading, c.stride)
		path.Points, path.headings = append(path.Points, from), append(path.headings, heading)
		stray = stray*3/4 + p.between(-c.wander, c.wander)
	}
	p.Paths = append(p.Paths, path)
	return path
}

// branch starts a path from another. Its heading is a turn from its parent's.
func (p *Plan) branch(parent *Path, along int, c course) *Path {
	from, heading := parent.at(along)
	c.heading += heading
	path := p.walk(from, c)
	path.parent, path.fork = parent, along
	return path
}

// layPaths lays the main way in first.
func (p *Plan) layPaths() {
	far := 2*p.radius + 200
	p.heading = p.between(0, 359)
	switch p.Layout {
	case Walled:
		p.layWheel(far, 36, course{width: 18}, course{width: 12, wander: 9})
	case Camp:
		p.layWheel(far, 42, course{width: 14, wander: 7}, course{width: 7, wander: 14})
	case Streets:
		p.layGrid(far)
	case Tunnels:
		p.layTunnels(far)
	case Cave:
		p.layCave(far)
	case Vault:
		p.layVault(far)
	default:
		p.layRoadside(far)
	}
}

// layWheel runs spokes from an open middle, with arcs between them.
func (p *Plan) layWheel(far, heart int, road, lane course) {
	p.Heart = around(Point{}, heart)
	headings := []int{0, p.between(105, 135), p.between(225, 255), 360}
	if p.Adults >= 60 {
		headings = []int{0, p.between(70, 110), 180, p.between(250, 290), 360}
	}
	for i, heading := range headings[:len(headings)-1] {
		c := lane
		if heading%180 == 0 {
			c = road
			c.through = true
		}
		c.heading, c.length = p.heading+heading, far
		spoke := p.walk(Point{}, c)
		for ring := p.between(135, 150); ring < far*3/4; ring += p.between(100, 115) {
			p.branch(spoke, ring, course{heading: 90, length: ring*(headings[i+1]-heading)/57 + 10, width: lane.width - 2,
				bend: divide(57*30, ring), wander: lane.wander * 2 / 3})
		}
	}
}

func (p *Plan) layRoadside(far int) {
	p.heading = p.between(-30, 30) + 180*p.between(0, 1)
	p.Heart = around(Point{}, 12)
	for _, heading := range []int{p.heading, p.heading + 180} {
		road := p.walk(Point{}, course{heading: heading, length: far + 200, width: 24, stride: 40, wander: 4, surface: Asphalt, through: true})
		for _, side := range []int{90, -90} {
			for along := p.between(50, 90); along < far*3/4; along += p.between(140, 190) {
				lane := p.branch(road, along, course{heading: side + p.between(-22, 22), length: far * 2 / 3, width: 10, wander: 14})
				p.branch(lane, p.between(110, 170), course{heading: 60 * (2*p.between(0, 1) - 1), length: 120, width: 8, wander: 14})
			}
		}
	}
}

func (p *Plan) layGrid(far int) {
	p.heading = p.between(-24, 24)
	p.Heart = Box{Half: Point{18, 18}, Angle: p.heading}
	street := func(from Point, heading, length, width int) {
		p.walk(from, course{heading: heading, length: length, width: width, stride: 100, surface: Asphalt, through: true})
	}
	for quarter := range 4 {
		street(Point{}, p.heading+90*quarter, far+100, 32-8*(quarter%2))
	}
	for quarter := range 4 {
		heading, block := p.heading+90*quarter, 190-50*(quarter%2)
		for out := block + p.between(0, 20); out < far; out += block + p.between(-10, 20) {
			street(Point{}.step(heading, out).step(heading-90, far), heading+90, 2*far+100, 20)
		}
	}
}

func (p *Plan) layTunnels(far int) {
	p.heading = 0
	p.Heart = Box{Half: Point{60, 50}}
	for _, heading := range []int{0, 180} {
		line := p.walk(Point{}, course{heading: heading, length: far + 200, width: 40, stride: 100, surface: Rails, through: true})
		for _, side := range []int{90, -90} {
			first := Square * p.between(9, 15)
			if heading == 0 {
				first = Square * p.between(-4, 4)
			}
			for along := max(first, 0); along < far*3/4; along += Square * p.between(16, 21) {
				passage := p.branch(line, along, course{heading: side, length: far, width: 20, stride: 50, surface: Sewer * Surface(p.between(0, 2)/2)})
				for out := Square * p.between(13, 17); out < far*2/3; out += Square * p.between(13, 17) {
					p.branch(passage, out, course{heading: 90 * (2*p.between(0, 1) - 1), length: 50 * p.between(2, 4), width: 20, stride: 50})
				}
			}
		}
	}
}

func (p *Plan) layCave(far int) {
	p.heading = 90
	p.Heart = around(Point{}, min(38+p.Adults/8, 70))
	p.walk(Point{}, course{heading: 90, length: far + 200, width: 22, wander: 22, through: true})
	arms := 3 + min(p.Adults/70, 2)
	for arm := 1; arm <= arms; arm++ {
		passage := p.walk(Point{}, course{heading: 90 + 360*arm/(arms+1) + p.between(-12, 12), length: far, width: 17, wander: 26})
		for along, side := p.between(140, 180), 55; along < far*3/4; along, side = along+p.between(80, 120), -side {
			p.branch(passage, along, course{heading: side, length: 210, width: 14, wander: 26})
		}
	}
}

func (p *Plan) layVault(far int) {
	p.heading = 90
	p.Heart = around(Point{}, 40)
	floor := Square * p.between(14, 15)
	for _, heading := range []int{90, 270} {
		spine := p.walk(Point{}, course{heading: heading, length: far + 200, width: 20, stride: 100, through: heading == 90})
		for along := floor * (heading % 270 / 90); along < far; along += floor {
			for _, side := range []int{90, -90} {
				p.branch(spine, along, course{heading: side, length: far, width: 20, stride: 100})
			}
		}
	}
}

// trimPaths cuts each path back to its last door or needed fork.
func (p *Plan) trimPaths() {
	var kept []*Path
	for i := len(p.Paths) - 1; i >= 0; i-- {
		if path := p.Paths[i]; path.used > 0 && path.parent != nil {
			path.parent.used = max(path.parent.used, path.fork, 1)
		}
	}
	for _, path := range p.Paths {
		if !path.Through && path.used > 0 {
			if p.style.onGrid {
				path.used = (path.used + Square - 1) / Square * Square
			}
			end, _ := path.at(path.used)
			strides := min((path.used-1)/path.stride+1, len(path.headings))
			path.Points, path.headings = append(path.Points[:strides], end), path.headings[:strides]
		}
		if path.Through || path.used > 0 {
			kept = append(kept, path)
		}
	}
	p.Paths = kept
}
