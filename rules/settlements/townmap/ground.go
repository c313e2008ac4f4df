package townmap

// The ground is cut into patches 64 units wide, in a grid of 32 by 32 that wraps round.
const (
	patchBits = 6
	gridBits  = 5
	gridMask  = 1<<gridBits - 1
)

// ground finds what is near a box without looking at everything.
type ground struct {
	boxes []Box
	// Each patch has a chain of claims. Links count from one, and zero ends a chain.
	latest [1 << (2 * gridBits)]int32
	claims []claim
}

type claim struct{ box, earlier int32 }

// patches gives the first and last patch that a box may touch.
func patches(box Box) (from, to Point) {
	u := direction(box.Angle)
	x := (box.Half.X*abs(u.X)+box.Half.Y*abs(u.Y))/unit + 1
	y := (box.Half.X*abs(u.Y)+box.Half.Y*abs(u.X))/unit + 1
	return Point{(box.Centre.X - x) >> patchBits, (box.Centre.Y - y) >> patchBits}, Point{(box.Centre.X + x) >> patchBits, (box.Centre.Y + y) >> patchBits}
}

func (g *ground) patch(column, row int) *int32 {
	return &g.latest[row&gridMask<<gridBits|column&gridMask]
}

func (g *ground) take(box Box) {
	from, to := patches(box)
	for row := from.Y; row <= to.Y; row++ {
		for column := from.X; column <= to.X; column++ {
			latest := g.patch(column, row)
			g.claims = append(g.claims, claim{int32(len(g.boxes)), *latest})
			*latest = int32(len(g.claims))
		}
	}
	g.boxes = append(g.boxes, box)
}

func (g *ground) free(box Box) bool {
	from, to := patches(box)
	for row := from.Y; row <= to.Y; row++ {
		for column := from.X; column <= to.X; column++ {
			for link := *g.patch(column, row); link != 0; link = g.claims[link-1].earlier {
				if box.overlaps(g.boxes[g.claims[link-1].box]) {
					return false
				}
			}
		}
	}
	return true
}
