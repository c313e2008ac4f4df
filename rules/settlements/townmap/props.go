package townmap

import "strings"

// scatterProps fills the open ground: a few landmarks, the clutter of daily
// life beside the homes, and scrub everywhere else.
func (p *Plan) scatterProps() {
	if p.style.below {
		p.furnishPassages()
		return
	}
	g := p.taken()
	for _, tower := range p.Towers {
		g.take(tower.grown(4))
	}
	for _, wall := range p.Ramparts {
		for i, from := range wall[:len(wall)-1] {
			length := wall[i+1].minus(from).length() + 1
			for along := 0; along < length; along += 12 {
				g.take(around(from.towards(wall[i+1], along, length), 8))
			}
		}
	}
	put := func(art string, box Box) bool {
		fits := g.free(box)
		if fits {
			g.take(box)
			p.Props = append(p.Props, Prop{box, art})
		}
		return fits
	}
	clutter, landmarks, scrub := "barrels crates garden woodpile tyres washing", "mesa crater pylon graves mesa sump", "rocks bush bush tree cactus bones bush rocks"
	switch p.Layout {
	case Camp:
		clutter, landmarks = "cart embers rack barrels cart washing", "mesa mesa crater pylon ribs mesa"
	case Village:
		clutter = "garden garden barrels woodpile washing tree wreck garden"
	case Streets:
		clutter, landmarks, scrub = "barrels crates tyres garden", "crater sump", "rubble rubble rubble bush tree wreck"
	}
	for _, lot := range p.Lots {
		if lot.Use == Home && p.between(0, 3) > 0 {
			beside := lot.Half.X + p.style.gap + 11
			art := p.oneOf(clutter)
			for _, at := range []Point{lot.at(beside, 0), lot.at(-beside, 0), lot.at(0, -lot.Half.Y-p.style.gap-9)} {
				if put(art, Box{at, Point{10, 8}, lot.Angle}) {
					break
				}
			}
		}
	}
	area := p.Frame.Size().X * p.Frame.Size().Y
	for tries, wanted := 0, 3+area/160_000; tries < 120 && wanted > 0; tries++ {
		art, radius := p.oneOf(landmarks), 24
		if art == "mesa" {
			radius = p.between(35, 75)
		}
		if at := p.anywhere(); at.length() > p.radius && put(art, Box{at, Point{radius, radius}, p.between(0, 359)}) {
			wanted--
		}
	}
	for range area / 3600 {
		put(p.oneOf(scrub), Box{p.anywhere(), Point{8, 8}, p.between(0, 359)})
	}
	p.abandonCars()
}

func (p *Plan) oneOf(names string) string {
	list := strings.Fields(names)
	return list[p.between(0, len(list)-1)]
}

func (p *Plan) anywhere() Point {
	return Point{p.between(p.Frame.Min.X, p.Frame.Max.X), p.between(p.Frame.Min.Y, p.Frame.Max.Y)}
}

// abandonCars leaves wrecks on the old roads, beyond where people have cleared them.
func (p *Plan) abandonCars() {
	for _, path := range p.Paths {
		for along := p.between(0, 90); path.Surface == Asphalt && along < path.length(); along += p.between(50, 190) {
			if at, heading := path.at(along); at.length() > p.radius && p.Frame.holds(at) {
				p.Props = append(p.Props, Prop{Box{Centre: at.step(heading+90, p.between(-6, 6)), Angle: heading + p.between(-35, 35)}, "wreck"})
			}
		}
	}
}

func (p *Plan) furnishPassages() {
	for _, path := range p.Paths {
		if path.Surface == Rails {
			at, heading := path.at(p.between(100, 130))
			if at.length()+45 < p.Gates[heading/180].Centre.length() {
				p.Props = append(p.Props, Prop{Box{Centre: at.step(heading+90, 9), Angle: heading}, "carriage"})
			}
			continue
		}
		for along := p.between(60, 90); p.Layout != Vault && along < path.used; along += p.between(40, 90) {
			at, heading := path.at(along)
			art := p.oneOf("crates barrels rubble")
			if p.Layout == Cave {
				art = p.oneOf("spires spires puddle toadstools")
			}
			p.Props = append(p.Props, Prop{Box{Centre: at.step(heading+90, path.Width/5), Angle: heading}, art})
		}
	}
}
