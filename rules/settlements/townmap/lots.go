package townmap

import "slices"

// frontage is a spot beside a path where a lot might stand.
type frontage struct {
	path         *Path
	at           Point
	along, angle int
	// rank orders the frontages, roughly by distance from the middle.
	rank int
}

func (p *Plan) frontages() []frontage {
	length := 0
	for _, path := range p.Paths {
		length += path.length()
	}
	all := make([]frontage, 0, 2*length/Square)
	for _, path := range p.Paths {
		for along := Square / 2; along < path.length(); along += Square {
			at, heading := path.at(along)
			distance := at.length()
			if distance > 2*p.radius+120 {
				continue
			}
			if p.Layout == Village || p.Layout == Tunnels || p.Layout == Vault {
				distance = Point{at.along(p.heading) * 3 / 4, at.along(p.heading + 90)}.length()
			}
			if p.Layout == Vault {
				distance = max(abs(at.X), abs(at.Y)*5/4)
			}
			// A spot that is near as the crow flies, but a long walk, can wait.
			if p.Layout != Streets && p.Layout != Vault {
				distance += max(path.walked()+along-at.length(), 0) / 7
			}
			for _, side := range []int{0, 180} {
				// Neighbours share their luck, so that houses come in rows.
				luck := noise(Point{at.X >> 6, at.Y >> 6}, p.radius+side, p.style.scatter+1)
				all = append(all, frontage{path, at, along, heading + side, distance + luck})
			}
		}
	}
	// Sorting plain numbers is quicker than a stable sort, and as repeatable.
	order := make([]int, len(all))
	for i, spot := range all {
		order[i] = spot.rank<<20 | i
	}
	slices.Sort(order)
	sorted := make([]frontage, len(all))
	for i, key := range order {
		sorted[i] = all[key&(1<<20-1)]
	}
	return sorted
}

// taken is the ground under the paths, the heart and the lots, with room to spare.
func (p *Plan) taken() *ground {
	clearance := p.style.setback / 2
	if p.style.below {
		clearance = p.style.gap
	}
	g := &ground{}
	g.take(p.Heart.grown(clearance))
	for _, path := range p.Paths {
		for _, stride := range path.strides() {
			g.take(stride.grown(clearance))
		}
	}
	for _, lot := range p.Lots {
		g.take(lot.grown(p.style.gap))
	}
	return g
}

// build stands a lot on a frontage, if it fits.
func (p *Plan) build(g *ground, spot frontage, lot Lot) bool {
	lot.Angle, lot.Street = spot.angle+noise(spot.at, 3, 2*p.style.skew+1)-p.style.skew, spot.at
	lot.Centre = spot.at.step(spot.angle-90, spot.path.Width/2+p.style.setback+lot.Half.Y+p.style.skew/3)
	if !g.free(lot.Box) {
		return false
	}
	g.take(lot.grown(p.style.gap))
	p.Lots = append(p.Lots, lot)
	spot.path.used = max(spot.path.used, spot.along)
	return true
}

func (p *Plan) layLots(homes int, spots []frontage) {
	g := p.taken()
	// buildFrom tries the frontages from a rank outwards, and then the inner ones.
	buildFrom := func(rank int, lot Lot) {
		start := max(slices.IndexFunc(spots, func(spot frontage) bool { return spot.rank >= rank }), 0)
		for i := range spots {
			if p.build(g, spots[(start+i)%len(spots)], lot) {
				return
			}
		}
	}
	buildFrom(0, p.sized(Hall))
	buildFrom(0, p.sized(Market))
	for number := range p.Places {
		lot := p.sized(Place)
		lot.Number = number
		buildFrom(p.radius*p.between(20, 65)/100, lot)
	}
	home := p.sized(Home)
	for _, spot := range spots {
		if homes > 0 && p.build(g, spot, home) {
			homes, home = homes-1, p.sized(Home)
		}
	}
}

// sized makes a lot of a size to suit its use. On the grid, widths are an odd
// number of squares, so that the door is a whole square too.
func (p *Plan) sized(use Use) Lot {
	lot := Lot{Use: use}
	switch {
	case use == Place:
		lot.Half = Point{35, 30}
	case use == Hall && p.Adults >= 40:
		lot.Half = Point{35, 25}
	case use != Home:
		lot.Half = Point{25, 20}
	case p.Layout == Vault:
		lot.Half = Point{15, 15}
	case p.Layout == Tunnels:
		lot.Half = Point{15 + Square*(p.between(0, 3)/2), 5 * p.between(2, 5)}
	case p.Layout == Camp && p.between(0, 4) > 1:
		radius := p.between(12, 16)
		lot.Half, lot.Round = Point{radius, radius}, true
	case p.Layout == Camp:
		lot.Half = Point{p.between(9, 11), p.between(14, 18)}
	case p.Layout == Streets:
		lot.Half = Point{p.between(15, 28), p.between(17, 23)}
	case p.Layout == Cave:
		lot.Half = Point{p.between(14, 28), p.between(13, 22)}
	default:
		lot.Half = Point{p.between(12, 22), p.between(12, 17)}
	}
	if p.Layout == Camp && use == Hall {
		lot.Half.X, lot.Half.Y, lot.Round = lot.Half.Y+4, lot.Half.Y+4, true
	}
	if p.Layout == Cave {
		// A chamber loses its corners, so it needs more room for the same furniture.
		lot.Half = Point{lot.Half.X*5/4 + 1, lot.Half.Y*5/4 + 1}
	}
	return lot
}

// layRuins lines the rest of the streets with empty shells.
func (p *Plan) layRuins(spots []frontage) {
	g := p.taken()
	inside := p.Frame.grown(10, 10)
	for _, largest := range []int{34, 18} {
		for _, spot := range spots {
			half := Point{largest - noise(spot.at, 4, largest/3), largest*3/4 - noise(spot.at, 5, largest/5)}
			if inside.holds(spot.at) && noise(Point{spot.at.X >> 7, spot.at.Y >> 7}, p.radius, 4) > 0 {
				p.build(g, spot, Lot{Box: Box{Half: half}, Use: Ruin})
			}
		}
	}
}
