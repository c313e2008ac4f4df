package townmap

// reach is how far the points go along a heading.
func reach(points []Point, heading int) int {
	farthest := 0
	for _, point := range points {
		farthest = max(farthest, point.along(heading))
	}
	return farthest
}

func (p *Plan) defend() {
	switch p.Layout {
	case Walled:
		p.raiseWall()
	case Streets:
		for _, street := range p.Paths[:4] {
			p.barricade(street, 8)
		}
	case Tunnels:
		for _, line := range p.Paths {
			if line.Through {
				p.barricade(line, 0)
			}
		}
	case Vault:
		depth := (reach(p.built(), 90)/Square + 4) * Square
		p.Gates = []Box{{Centre: Point{0, depth}, Half: Point{3, 10}, Angle: 90}}
	}
}

// barricade blocks a straight path beyond its last door, leaving a gate.
func (p *Plan) barricade(path *Path, overhang int) {
	along := (max(path.used, p.radius*2/3)/Square + 3) * Square
	at, heading := path.at(along)
	for _, cross := range p.Paths {
		// Not in a crossroads, where it would bar nothing.
		if cross.Through && (cross.headings[0]-heading)%180 != 0 && abs(cross.Points[0].along(heading)-along) < 25 {
			at, _ = path.at(along + 50)
		}
	}
	gate := Box{at, Point{3, 6}, heading}
	p.Gates = append(p.Gates, gate)
	for _, side := range []int{-1, 1} {
		p.Ramparts = append(p.Ramparts, []Point{gate.at(0, side*gate.Half.Y), gate.at(0, side*(path.Width/2+overhang))})
	}
}

// raiseWall draws straight lengths of wall up against the town from all sides.
// The roads out are square to two of them, and get the gates.
func (p *Plan) raiseWall() {
	const berth, gateHalf, gatehouse = 18, 10, 46
	points := p.built()
	gated := []int{p.heading}
	if p.Adults >= 60 {
		gated = append(gated, p.heading+180)
	}
	for _, heading := range gated {
		mouth := Box{Centre: Point{}.step(heading, reach(points, heading)), Angle: heading}
		points = append(points, mouth.at(0, -gatehouse), mouth.at(0, gatehouse))
	}
	sides := 2 * p.between(3, 4+min(p.Adults/120, 1))
	if p.Adults < 60 {
		sides = 2 * p.between(2, 3)
	}
	headings := make([]int, sides+1)
	for i := range headings {
		headings[i] = p.heading + 360*i/sides
		if i%(sides/2) != 0 {
			headings[i] += p.between(-9, 9)
		}
	}
	var wall []Point
	for i, heading := range headings[:sides] {
		next := headings[i+1]
		out := reach(points, heading) + berth
		if i == 0 || i == sides/2 && len(gated) > 1 {
			gate := Box{Point{}.step(heading, out), Point{3, gateHalf}, heading}
			p.Gates = append(p.Gates, gate)
			for _, side := range []int{-1, 1} {
				p.Towers = append(p.Towers, Box{gate.at(0, side*(gateHalf+8)), Point{11, 8}, heading})
			}
			if i > 0 {
				p.Ramparts = append(p.Ramparts, append(wall, gate.at(0, -gateHalf)))
			}
			wall = []Point{gate.at(0, gateHalf)}
		}
		turn := direction(next - heading)
		across := divide((reach(points, next)+berth)*unit-out*turn.X, turn.Y)
		corner := Point{out, across}.turned(heading)
		if corner.minus(wall[len(wall)-1]).length() > 40 {
			p.Towers = append(p.Towers, Box{corner, Point{11, 11}, (heading + next) / 2})
		}
		wall = append(wall, corner)
	}
	p.Ramparts = append(p.Ramparts, append(wall, p.Gates[0].at(0, -gateHalf)))
}
