package dice

import "slices"

// pool is one term of like dice, with its modifiers.
type pool struct {
	// text is the term as it was written.
	text         string
	count, sides int
	fate         bool
	*modifiers
}

type modifiers struct {
	reroll, rerollOnce conditions
	explode, success   condition
	raise, lower       *int // the min and max of each die
	keeps              []keep
	runs               []run
	// rollLimit stops a Source that is not random from exploding or rerolling
	// for ever. Fair dice reach it less than once in 10³⁰ rolls. Past it,
	// dice are set down showing restingFace.
	rollLimit, restingFace int
	// Room for the usual number of each spares Parse its slowest step, allocation.
	keepRoom [1]keep
	runRoom  [2]run
}

// condition picks out faces, as in the >=5 of 3d6!>=5. Its zero value picks none.
type condition struct {
	op    operator
	value int
}

func (c condition) isSet() bool { return c.op.isTest() }

func (c condition) has(face int) bool { return c.op.passes(face, c.value) }

type conditions []condition

func (cs conditions) has(face int) bool {
	for _, c := range cs {
		if c.has(face) {
			return true
		}
	}
	return false
}

type keep struct {
	drop, highest bool
	count         int
}

func (p *pool) isPlain() bool { return p.modifiers == nil && !p.fate }

// onlyKeeps reports whether the dice are ordinary ones, but for keeping or dropping.
func (p *pool) onlyKeeps() bool {
	return !p.fate && p.facesAlike() && p.raise == nil && p.lower == nil
}

func (m *modifiers) facesAlike() bool {
	return m.reroll == nil && m.rerollOnce == nil && !m.explode.isSet() && !m.success.isSet()
}

// shift turns a Source's 1 to 3 into a Fate die's -1 to 1.
func (p *pool) shift() int {
	if p.fate {
		return -2
	}
	return 0
}

func (p *pool) lowestFace() int  { return 1 + p.shift() }
func (p *pool) highestFace() int { return p.sides + p.shift() }

func (m *modifiers) bounded(face int) int {
	if m.raise != nil {
		face = max(face, *m.raise)
	}
	if m.lower != nil {
		face = min(face, *m.lower)
	}
	return face
}

// score is what a kept die adds to the total.
func (m *modifiers) score(face int) int {
	value := m.bounded(face)
	switch {
	case !m.success.isSet():
		return value
	case m.success.has(value):
		return 1
	}
	return 0
}

// kept returns which of that many dice count, by rank from the lowest.
func (m *modifiers) kept(dice int) (from, to int) {
	to = dice
	for _, k := range m.keeps {
		n := min(k.count, to-from)
		switch {
		case k.drop && k.highest:
			to -= n
		case k.drop:
			from += n
		case k.highest:
			from = to - n
		default:
			to = from + n
		}
	}
	return from, to
}

// run is a stretch of faces that every condition treats alike. It lets Parse
// reason about a die without visiting a million faces.
type run struct {
	low, high int
	// weight is the relative chance that a die settles on any one of these faces.
	weight   int
	explodes bool
}

func (r run) faces() int { return r.high - r.low + 1 }

// findRuns lists the faces that a die can settle on after its rerolls, lowest first.
func (p *pool) findRuns() []run {
	if p.facesAlike() {
		return append(p.runRoom[:0], run{low: p.lowestFace(), high: p.highestFace(), weight: p.sides})
	}
	end := p.highestFace() + 1
	cuts := append(make([]int, 0, 8), p.lowestFace(), end)
	for _, list := range [...]conditions{p.reroll, p.rerollOnce, {p.explode, p.success}} {
		for _, c := range list {
			if c.isSet() {
				cuts = append(cuts, c.value, c.value+1)
			}
		}
	}
	slices.Sort(cuts)
	runs := p.runRoom[:0]
	standing, retried := 0, 0
	for i, low := range cuts[:len(cuts)-1] {
		r := run{low: low, high: cuts[i+1] - 1, explodes: p.explode.has(low)}
		if r.faces() == 0 || low < p.lowestFace() || low >= end || p.reroll.has(low) {
			continue
		}
		runs = append(runs, r)
		standing += r.faces()
		if p.rerollOnce.has(low) {
			retried += r.faces()
		}
	}
	for i := range runs {
		runs[i].weight = retried
		if !p.rerollOnce.has(runs[i].low) {
			runs[i].weight += standing
		}
	}
	return runs
}

// weigh returns the relative chances that a settled die stops and that it explodes.
func (m *modifiers) weigh() (stops, explodes int) {
	for _, r := range m.runs {
		if r.explodes {
			explodes += r.weight * r.faces()
		} else {
			stops += r.weight * r.faces()
		}
	}
	return stops, explodes
}

// rollsPerDie is how many rolls one of the pool's dice takes on average, with
// its rerolls and the dice that it adds.
func (p *pool) rollsPerDie() float64 {
	rolls := 0
	for _, r := range p.runs {
		rolls += r.faces()
		if p.rerollOnce.has(r.low) {
			rolls += r.faces()
		}
	}
	stops, _ := p.weigh()
	return float64(p.sides*rolls) / float64(stops)
}
