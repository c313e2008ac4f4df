package townmap

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"slices"
)

const doorHalf = 4

// indoors reports whether a place with this symbol is a building, not a yard.
func indoors(symbol string) bool {
	return slices.Contains([]string{"cells", "tavern", "nursery", "store", "clinic", "workshop", "library"}, symbol)
}

func symbolOf(lot Lot, symbols []string) string {
	if lot.Number < len(symbols) && artFor(symbols[lot.Number]) != "" {
		return symbols[lot.Number]
	}
	return "store"
}

// walls outlines a surface building from one doorpost round to the other.
// A ruin has only some lengths left standing.
func (l Lot) walls() [][]Point {
	if l.Use == Ruin {
		var standing [][]Point
		corners := l.Corners()
		for i, corner := range corners {
			if noise(l.Centre, i, 5) > 0 {
				standing = append(standing, []Point{
					corner.towards(corners[(i+3)%4], 2+noise(l.Centre, i+4, 4), 10), corner,
					corner.towards(corners[(i+1)%4], 2+noise(l.Centre, i+8, 4), 10),
				})
			}
		}
		return standing
	}
	outline := l.Corners()
	if l.Round {
		outline = nil
		for turn := 30; turn < 360; turn += 30 {
			outline = append(outline, l.Centre.step(l.Angle+90+turn, l.Half.X))
		}
	}
	door := l.doorway()
	return [][]Point{slices.Concat(door[:1], outline, door[1:])}
}

func (l Lot) doorway() [2]Point {
	return [2]Point{l.at(-doorHalf, l.Half.Y), l.at(doorHalf, l.Half.Y)}
}

// Barriers lists all that blocks sight and movement, given the places' symbols.
func (p *Plan) Barriers(symbols []string) (walls [][]Point, doors [][2]Point) {
	walls = slices.Clone(p.Ramparts)
	for _, outline := range p.Rock {
		walls = append(walls, append(slices.Clone(outline), outline[0]))
	}
	for _, tower := range p.Towers {
		walls = append(walls, append(tower.Corners(), tower.Corners()[0]))
	}
	for _, gate := range p.Gates {
		doors = append(doors, [2]Point{gate.at(0, -gate.Half.Y), gate.at(0, gate.Half.Y)})
	}
	for _, lot := range p.Lots {
		switch {
		case p.style.onGrid:
			doors = append(doors, [2]Point{lot.at(-Square/2, lot.Half.Y+Square/2), lot.at(Square/2, lot.Half.Y+Square/2)})
		case p.style.below, lot.Use == Place && !indoors(symbolOf(lot, symbols)):
		case lot.Use == Ruin:
			walls = append(walls, lot.walls()...)
		default:
			walls, doors = append(walls, lot.walls()...), append(doors, lot.doorway())
		}
	}
	return walls, doors
}

// PixelsPerSquare is the scale of the battle map's image. It keeps the image
// within the 4,096 pixels a side that a phone's canvas can hold.
func (p *Plan) PixelsPerSquare() int {
	return min(4096*Square/max(p.Frame.Size().X, p.Frame.Size().Y), 70)
}

// gridPoint is a place in Universal VTT's terms: squares from the top left.
type gridPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type portal struct {
	Position     gridPoint    `json:"position"`
	Bounds       [2]gridPoint `json:"bounds"`
	Rotation     float64      `json:"rotation"`
	Closed       bool         `json:"closed"`
	Freestanding bool         `json:"freestanding"`
}

type universalVTT struct {
	Format     float64 `json:"format"`
	Resolution struct {
		Origin        gridPoint `json:"map_origin"`
		Size          gridPoint `json:"map_size"`
		PixelsPerGrid int       `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls       [][]gridPoint `json:"line_of_sight"`
	Objects     [][]gridPoint `json:"objects_line_of_sight"`
	Portals     []portal      `json:"portals"`
	Environment struct {
		BakedLighting bool   `json:"baked_lighting"`
		AmbientLight  string `json:"ambient_light"`
	} `json:"environment"`
	Lights []struct{} `json:"lights"`
	Image  string     `json:"image"`
}

// UniversalVTT writes a .dd2vtt file. The PNG is a picture of BattleMap.
func (p *Plan) UniversalVTT(symbols []string, png []byte) ([]byte, error) {
	// Tabletops lose walls that run off the image, so those follow its edge.
	onGrid := func(at Point) gridPoint {
		at, size := at.minus(p.Frame.Min), p.Frame.Size()
		return gridPoint{float64(min(max(at.X, 0), size.X)) / Square, float64(min(max(at.Y, 0), size.Y)) / Square}
	}
	file := universalVTT{Format: 0.3, Walls: [][]gridPoint{}, Objects: [][]gridPoint{}, Portals: []portal{}, Lights: []struct{}{}}
	file.Resolution.Size, file.Resolution.PixelsPerGrid = onGrid(p.Frame.Max), p.PixelsPerSquare()
	file.Environment.BakedLighting, file.Environment.AmbientLight = true, "ffffffff"
	file.Image = base64.StdEncoding.EncodeToString(png)
	walls, doors := p.Barriers(symbols)
	for _, wall := range walls {
		var line []gridPoint
		for _, at := range wall {
			line = append(line, onGrid(at))
		}
		if line = slices.Compact(line); len(line) > 1 {
			file.Walls = append(file.Walls, line)
		}
	}
	for _, door := range doors {
		a, b := onGrid(door[0]), onGrid(door[1])
		file.Portals = append(file.Portals, portal{
			Position: gridPoint{(a.X + b.X) / 2, (a.Y + b.Y) / 2}, Bounds: [2]gridPoint{a, b},
			Rotation: math.Atan2(b.Y-a.Y, b.X-a.X), Closed: true,
		})
	}
	return json.Marshal(file)
}
