// Package townmap lays out a settlement and draws it.
//
// Every layout grows the same way: an over-large network of paths, lots along
// it from the middle outwards, then the unused paths cut back. The geometry is
// whole numbers, so a map is the same on every device. It depends on the Spec
// alone, and saved towns rely on that: a test pins each layout's plan.
package townmap

import (
	"slices"

	"wasteland/rules/random"
)

// The layouts, one for each physical type.
const (
	Walled  = "walled"
	Camp    = "camp"
	Village = "village"
	Streets = "streets"
	Tunnels = "tunnels"
	Cave    = "cave"
	Vault   = "vault"
)

const maxHomes = 110

// Spec is all that a plan depends on. What the places are is no part of it, so
// changing one moves nothing.
type Spec struct {
	Seed, Layout   string
	Adults, Places int
}

// Use is what a lot is for.
type Use int

// The uses of a lot.
const (
	Home Use = iota
	Hall
	Market
	Place
	Ruin
)

// Lot is a building, tent, room or yard. Its front faces its path.
type Lot struct {
	Box
	Use Use
	// Number counts the places, from zero.
	Number int
	Round  bool
	// Street is the point on a path that its door leads to.
	Street Point
}

// Door is the middle of the lot's front.
func (l Lot) Door() Point { return l.at(0, l.Half.Y) }

// Prop is scenery, drawn from the art of the same name.
type Prop struct {
	Box
	Art string
}

// Plan is a settlement's geometry.
type Plan struct {
	Spec
	Frame Frame
	// Heart is the open space in the middle.
	Heart Box
	Paths []*Path
	Lots  []Lot
	// Ramparts are town walls and barricades; Gates are the ways through them.
	Ramparts [][]Point
	Gates    []Box
	Towers   []Box
	// Rock outlines the floor of an underground settlement.
	Rock  [][]Point
	Props []Prop
	// Entrance is where visitors come in. Cache and Passage are the secrets.
	Entrance Point
	Cache    Point
	Passage  []Point

	style style
	dice  random.Source
	// radius estimates how far the settlement will spread.
	radius int
	// heading is the direction of the main way in.
	heading int
}

// style is how a layout spaces its lots.
type style struct {
	// gap lies between lots, and setback between a lot and its path.
	gap, setback int
	// scatter loosens the order in which frontages fill; skew turns lots off square.
	scatter, skew int
	margin        int
	below, onGrid bool
}

func styleOf(layout string) style {
	switch layout {
	case Walled:
		return style{gap: 4, setback: 5, scatter: 12, skew: 2, margin: 50}
	case Camp:
		return style{gap: 8, setback: 7, scatter: 40, skew: 12, margin: 60}
	case Streets:
		return style{gap: 3, setback: 6, scatter: 70, margin: 70}
	case Tunnels:
		return style{gap: 10, setback: 10, scatter: 90, margin: 50, below: true, onGrid: true}
	case Cave:
		return style{gap: 8, setback: 11, scatter: 50, skew: 10, margin: 40, below: true}
	case Vault:
		return style{gap: 10, setback: 10, margin: 40, below: true, onGrid: true}
	}
	return style{gap: 11, setback: 9, scatter: 70, skew: 6, margin: 55}
}

// Lay makes the plan. An unknown layout is drawn as an open village.
func Lay(spec Spec) *Plan {
	p := &Plan{Spec: spec, style: styleOf(spec.Layout), dice: random.Seeded(spec.Seed, "map")}
	homes := min(1+spec.Adults/4, maxHomes)
	if p.Layout == Cave || p.Layout == Streets || p.Layout == Tunnels {
		// In a big place, several households share a chamber or a block.
		homes = min(homes, 8+homes/3)
	}
	p.radius = 50 + root(homes*800+(spec.Places+2)*2400)
	p.layPaths()
	spots := p.frontages()
	p.layLots(homes, spots)
	if p.Layout != Streets {
		p.trimPaths()
	}
	p.defend()
	p.frame()
	if p.Layout == Streets {
		p.layRuins(spots)
	}
	if p.style.below {
		p.carve()
	}
	p.hideSecrets()
	p.scatterProps()
	return p
}

// HasRoofs reports whether the settlement is above ground.
func (p *Plan) HasRoofs() bool { return !p.style.below }

func (p *Plan) between(low, high int) int { return low + p.dice.Roll(high-low+1) - 1 }

// built lists the points that the settlement must enclose.
func (p *Plan) built() []Point {
	points := p.Heart.Corners()
	for _, lot := range p.Lots {
		points = append(append(points, lot.Corners()...), lot.Street)
	}
	for _, path := range p.Paths {
		if !path.Through {
			points = append(points, path.Points...)
		}
	}
	return points
}

// frame fits whole squares round the settlement, in a shape that suits a page.
func (p *Plan) frame() {
	var f Frame
	for _, point := range p.built() {
		f = f.including(point)
	}
	for _, box := range append(p.Towers[:len(p.Towers):len(p.Towers)], p.Gates...) {
		f = f.including(box.Centre)
	}
	f = f.grown(p.style.margin, p.style.margin)
	if p.Layout == Cave || p.Layout == Vault {
		f.Max.Y += outsideDepth
	}
	f = f.grown(max(f.Size().Y*21/20-f.Size().X, 400-f.Size().X, 0)/2, 0)
	f.Min.Y -= max(f.Size().X*3/4-f.Size().Y, 0) / 2
	f.Max.Y += max(f.Size().X*3/4-f.Size().Y, 0)
	snap := func(at Point) Point { return Point{at.X / Square * Square, at.Y / Square * Square} }
	p.Frame = Frame{snap(f.Min), snap(f.Max)}

	way := p.Paths[0]
	for along := 0; along < way.length(); along += 5 {
		at, _ := way.at(along)
		if !p.Frame.grown(-24, -24).holds(at) {
			break
		}
		p.Entrance = at
	}
}

// hideSecrets runs a passage out from the edge of town, and puts a cache in another home.
func (p *Plan) hideSecrets() {
	homes := slices.DeleteFunc(slices.Clone(p.Lots), func(lot Lot) bool { return lot.Use != Home })
	best, inside := -1, p.Frame.grown(-18, -18)
	for _, home := range homes {
		passage := []Point{home.Centre}
		for out := 22; out <= 110; out += 22 {
			next := home.Centre.towards(Point{}, -out, max(home.Centre.length(), 1)).shaken(4)
			if inside.holds(next) && next.minus(p.Entrance).length() > 50 {
				passage = append(passage, next)
			} else {
				break
			}
		}
		if score := home.Centre.length() + 40*len(passage); score > best {
			best, p.Passage = score, passage
		}
	}
	p.Cache = p.Lots[0].Centre
	if home := homes[p.between(0, len(homes)-1)]; home.Centre != p.Passage[0] {
		p.Cache = home.Centre
	}
}
