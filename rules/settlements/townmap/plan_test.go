package townmap

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
)

// Collecting a tiny heap over and over would take a third of these tests' time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1600)
	m.Run()
}

var layouts = []string{Walled, Camp, Village, Streets, Tunnels, Cave, Vault}

// specFor spreads seeds over every layout and size, with a few at the limit of editing.
func specFor(seed int) Spec {
	adults := []int{1, 4, 9, 20, 30, 50, 60, 90, 120, 190, 300}[seed%11]
	if seed%250 == 0 {
		adults = 1000
	}
	return Spec{Seed: strconv.Itoa(seed), Layout: layouts[seed%7], Adults: adults, Places: max(adults/50, 1)}
}

func side(a, b, p Point) int { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

func cross(a, b, c, d Point) bool {
	return side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) <= 0
}

// apart looks for an edge with the whole of the other shape outside it. It
// shares no code with the layout's own test for overlaps.
func apart(a, b []Point) bool {
	outside := func(shape, other []Point) bool {
		for i, from := range shape {
			beyond := true
			for _, p := range other {
				beyond = beyond && side(from, shape[(i+1)%len(shape)], p) <= 0
			}
			if beyond {
				return true
			}
		}
		return false
	}
	return outside(a, b) || outside(b, a)
}

// checkRoute walks from a lot, out of its door and along the paths to the middle.
func checkRoute(p *Plan, lot Lot, walls [][]Point) error {
	clear := func(from, to Point) error {
		for _, wall := range walls {
			for i := range wall[1:] {
				if cross(from, to, wall[i], wall[i+1]) {
					return fmt.Errorf("a wall at %v bars the way from %v", wall[i], lot.Centre)
				}
			}
		}
		return nil
	}
	route := []Point{lot.Centre, lot.Door(), lot.Street}
	var path *Path
	stride := 0
	for _, candidate := range p.Paths {
		for i, box := range candidate.strides() {
			box.Half.Y = 2
			if path == nil && box.overlaps(around(lot.Street, 1)) {
				path, stride = candidate, i
			}
		}
	}
	if path == nil {
		return fmt.Errorf("the lot at %v is on no path", lot.Centre)
	}
	for ; path != nil && p.Layout != Streets; path = path.parent {
		if stride >= len(path.Points) {
			return fmt.Errorf("the lot at %v is cut off", lot.Centre)
		}
		for ; stride >= 0; stride-- {
			route = append(route, path.Points[stride])
		}
		if path.parent != nil {
			stride = path.fork / path.parent.stride
		}
	}
	for i := range route[1:] {
		if err := clear(route[i], route[i+1]); err != nil {
			return err
		}
	}
	return nil
}

func checkPlan(p *Plan) error {
	walls, _ := p.Barriers(nil)
	count := map[Use]int{}
	shapes := make([][]Point, len(p.Lots))
	for i, lot := range p.Lots {
		count[lot.Use]++
		shapes[i] = lot.Corners()
		for j, other := range shapes[:i] {
			if gap := lot.Centre.minus(p.Lots[j].Centre); abs(gap.X) < 130 && abs(gap.Y) < 130 && !apart(shapes[i], other) {
				return fmt.Errorf("the lots at %v and %v overlap", lot.Centre, p.Lots[j].Centre)
			}
		}
		if lot.Use != Ruin && !p.Frame.holds(lot.Centre) {
			return fmt.Errorf("the lot at %v is off the map", lot.Centre)
		}
		// Every keyed place, and the last home to be built.
		if lot.Use != Ruin && lot.Use != Home || lot.Use == Home && (i+1 == len(p.Lots) || p.Lots[i+1].Use != Home) {
			if err := checkRoute(p, lot, walls); err != nil {
				return err
			}
		}
	}
	if count[Place] != p.Places || count[Hall] != 1 || count[Market] != 1 || count[Home] < min(1+p.Adults/12, 30) {
		return fmt.Errorf("it has these lots: %v", count)
	}
	return checkRoute(p, Lot{Box: Box{Centre: p.Entrance}, Street: p.Entrance}, walls)
}

func TestTenThousandPlans(t *testing.T) {
	for half := range 2 {
		t.Run(strconv.Itoa(half), func(t *testing.T) {
			t.Parallel()
			for seed, faults := half, 0; seed < 10_000 && faults < 8; seed += 2 {
				if err := checkPlan(Lay(specFor(seed))); err != nil {
					faults++
					t.Errorf("%+v: %v", specFor(seed), err)
				}
			}
		})
	}
}

// Saved towns hold a Spec, not a drawing. A change that moves these plans
// moves every saved map: give it a new layout name instead.
func TestPlansStayAsTheyWere(t *testing.T) {
	want := []uint32{0x1141d900, 0x4c585638, 0xcd7be391, 0x60c2a2f0, 0x3e015dd5, 0x155281f9, 0xa1022cbd}
	var got []uint32
	for _, layout := range layouts {
		hash := fnv.New32a()
		for _, adults := range []int{5, 70, 280} {
			p := Lay(Spec{Seed: "pinned", Layout: layout, Adults: adults, Places: 1 + adults/50})
			if err := json.NewEncoder(hash).Encode(p); err != nil {
				t.Fatal(err)
			}
		}
		got = append(got, hash.Sum32())
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %#v", got)
	}
}

func TestAnotherSymbolRedrawsOnlyItsPlace(t *testing.T) {
	for _, layout := range layouts {
		p := Lay(Spec{Seed: "a", Layout: layout, Adults: 100, Places: 2})
		before, _ := p.SVG(Sheet{Symbols: []string{"pen", "well"}})
		after, _ := p.SVG(Sheet{Symbols: []string{"mine", "well"}})
		if before == after || strings.Replace(before, artFor("pen"), artFor("mine"), 1) != after {
			t.Errorf("%s: more changed than the one drawing", layout)
		}
	}
}

func TestEveryPropHasArt(t *testing.T) {
	for seed := range 140 {
		for _, prop := range Lay(specFor(seed)).Props {
			if prop.Art != "mesa" && artFor(prop.Art) == "" {
				t.Fatalf("there is no drawing of %q", prop.Art)
			}
		}
	}
}

func TestUniversalVTT(t *testing.T) {
	for seed := range 21 {
		p := Lay(specFor(seed))
		text, err := p.UniversalVTT(nil, []byte("png"))
		var file universalVTT
		if err != nil || json.Unmarshal(text, &file) != nil || strings.Contains(string(text), "null") {
			t.Fatalf("%s: %v in %.200s", p.Layout, err, text)
		}
		size, scale := file.Resolution.Size, float64(file.Resolution.PixelsPerGrid)
		if _, pixels := p.BattleMap(nil); float64(pixels.X) != size.X*scale || float64(pixels.Y) != size.Y*scale || pixels.X > 4096 || file.Image != "cG5n" {
			t.Errorf("%s: a %v image for %v squares of %v", p.Layout, pixels, size, scale)
		}
		if len(file.Walls) == 0 || len(file.Portals) == 0 && p.Layout != Cave {
			t.Errorf("%s has %d walls and %d doors", p.Layout, len(file.Walls), len(file.Portals))
		}
		for _, door := range file.Portals {
			if at := door.Position; !door.Closed || door.Bounds[0] == door.Bounds[1] || at.X <= 0 || at.Y <= 0 || at.X >= size.X || at.Y >= size.Y {
				t.Errorf("%s has the door %+v", p.Layout, door)
			}
		}
	}
}

func BenchmarkLargestMap(b *testing.B) {
	for _, layout := range layouts {
		b.Run(layout, func(b *testing.B) {
			for b.Loop() {
				Lay(Spec{Seed: "a", Layout: layout, Adults: 300, Places: 6}).SVG(Sheet{})
			}
		})
	}
}
