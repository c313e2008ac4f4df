package random

// Enumerate calls run once for every sequence of faces that it can roll, and
// after each call gives that sequence's chance to each. Which dice run rolls
// may depend on earlier faces and nothing else, and their number must be bounded.
func Enumerate(run func(Source), each func(p float64)) {
	for wheels := new(odometer); ; {
		run(wheels)
		each(wheels.chance())
		if !wheels.advance() {
			return
		}
	}
}

type wheel struct{ face, sides int }

type odometer struct {
	wheels []wheel
	next   int
}

func (o *odometer) Roll(sides int) int {
	if o.next == len(o.wheels) {
		o.wheels = append(o.wheels, wheel{1, sides})
	}
	o.next++
	return o.wheels[o.next-1].face
}

func (o *odometer) chance() float64 {
	sequences := 1.0
	for _, w := range o.wheels {
		sequences *= float64(w.sides)
	}
	return 1 / sequences
}

func (o *odometer) advance() bool {
	o.next = 0
	for last := len(o.wheels) - 1; last >= 0; last-- {
		if w := &o.wheels[last]; w.face < w.sides {
			w.face++
			o.wheels = o.wheels[:last+1]
			return true
		}
	}
	return false
}
