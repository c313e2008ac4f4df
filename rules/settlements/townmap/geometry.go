package townmap

import "math"

// Square is the side of a grid square in map units. A square is five feet.
const Square = 10

const feetPerSquare = 5

// Point is a place on the map. Y grows downwards.
type Point struct{ X, Y int }

func (p Point) plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) dot(q Point) int     { return p.X*q.X + p.Y*q.Y }
func (p Point) length() int         { return root(p.dot(p)) }

// towards goes part/whole of the way to q.
func (p Point) towards(q Point, part, whole int) Point {
	return Point{p.X + divide((q.X-p.X)*part, whole), p.Y + divide((q.Y-p.Y)*part, whole)}
}

// turned rotates clockwise about the origin, as SVG's rotate does.
func (p Point) turned(degrees int) Point {
	u := direction(degrees)
	return Point{divide(p.X*u.X-p.Y*u.Y, unit), divide(p.X*u.Y+p.Y*u.X, unit)}
}

// step moves along a heading, on which 0 is east and 90 is south.
func (p Point) step(heading, distance int) Point { return p.plus(Point{distance, 0}.turned(heading)) }

// along is how far the point lies in the direction of a heading.
func (p Point) along(heading int) int { return divide(p.dot(direction(heading)), unit) }

// unit is the length of a direction.
const unit = 4096

// directions spares a plan its hundred thousand sines.
var directions = func() (all [360]Point) {
	for degrees := range all {
		all[degrees] = Point{sine(degrees + 90), sine(degrees)}
	}
	return all
}()

func direction(degrees int) Point {
	if degrees %= 360; degrees < 0 {
		degrees += 360
	}
	return directions[degrees]
}

// sine is Bhaskara's approximation, which is exact at right angles and needs
// no floats: those differ between platforms.
func sine(degrees int) int {
	if degrees > 180 {
		return -sine(degrees - 180)
	}
	product := uint32(degrees * (180 - degrees))
	return int(4 * unit * product / (40500 - product))
}

// divide rounds to the nearest whole number.
func divide(a, b int) int {
	if (a < 0) != (b < 0) {
		return (a - b/2) / b
	}
	return (a + b/2) / b
}

// root may use a float: square roots are exact on every platform.
func root(n int) int { return int(math.Sqrt(float64(n))) }

func abs(n int) int { return max(n, -n) }

// Box is a turned rectangle. Its front is the side towards its own +Y.
type Box struct {
	Centre Point
	// Half is half its width and half its depth.
	Half  Point
	Angle int
}

func around(centre Point, radius int) Box { return Box{Centre: centre, Half: Point{radius, radius}} }

// at turns a point in the box's own frame into a point on the map.
func (b Box) at(x, y int) Point { return b.Centre.plus(Point{x, y}.turned(b.Angle)) }

func (b Box) grown(by int) Box {
	b.Half = b.Half.plus(Point{by, by})
	return b
}

// Corners runs clockwise from the front left.
func (b Box) Corners() []Point {
	x, y := b.Half.X, b.Half.Y
	return []Point{b.at(-x, y), b.at(-x, -y), b.at(x, -y), b.at(x, y)}
}

// overlaps looks for a separating axis. Boxes that only touch do not overlap.
func (b Box) overlaps(other Box) bool {
	apart := other.Centre.minus(b.Centre)
	if reach := b.Half.X + b.Half.Y + other.Half.X + other.Half.Y; abs(apart.X) >= reach || abs(apart.Y) >= reach {
		return false
	}
	turn := direction(other.Angle - b.Angle)
	cos, sin := abs(turn.X), abs(turn.Y)
	separates := func(own, far Box) bool {
		u := direction(own.Angle)
		return abs(apart.dot(u)) >= own.Half.X*unit+far.Half.X*cos+far.Half.Y*sin ||
			abs(apart.dot(Point{-u.Y, u.X})) >= own.Half.Y*unit+far.Half.X*sin+far.Half.Y*cos
	}
	return !separates(b, other) && !separates(other, b)
}

// Frame is an upright rectangle.
type Frame struct{ Min, Max Point }

// Size is the frame's width and height.
func (f Frame) Size() Point { return f.Max.minus(f.Min) }

func (f Frame) including(p Point) Frame {
	return Frame{Point{min(f.Min.X, p.X), min(f.Min.Y, p.Y)}, Point{max(f.Max.X, p.X), max(f.Max.Y, p.Y)}}
}

func (f Frame) grown(x, y int) Frame {
	return Frame{f.Min.minus(Point{x, y}), f.Max.plus(Point{x, y})}
}

func (f Frame) holds(p Point) bool { return f.including(p) == f }

// noise is a repeatable number from 0 to below n for a place on the map.
// Decoration uses it in place of dice, so that drawing one thing never moves another.
func noise(p Point, salt, n int) int {
	h := uint32(p.X)*0x9E3779B1 ^ uint32(p.Y)*0x85EBCA77 ^ uint32(salt)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return int((h ^ h>>15) % uint32(n))
}

// shaken moves a point by up to so much each way.
func (p Point) shaken(by int) Point {
	return Point{p.X + noise(p, 1, 2*by+1) - by, p.Y + noise(p, 2, 2*by+1) - by}
}

// blob is a rough ring of points, between three quarters of the radius and all of it.
func blob(centre Point, radius, corners int) []Point {
	points := make([]Point, corners)
	for i := range points {
		points[i] = centre.step(360*i/corners+noise(centre, 9, 60), radius-noise(centre, i, radius/4+1))
	}
	return points
}
