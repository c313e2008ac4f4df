package random

import "fmt"

// Scripted is a Source that shows given faces in order. When they run out, or
// one does not fit its die, it goes on with filler so that the action can
// finish. The caller then discards the outcome and asks for the Missing die.
type Scripted struct {
	faces   []int
	used    int
	missing int
	filler  Generator
}

// Script returns a Source that shows these faces.
func Script(faces ...int) *Scripted { return &Scripted{faces: faces} }

// Roll returns the next face.
func (s *Scripted) Roll(sides int) int {
	if s.missing == 0 && s.used < len(s.faces) {
		if face := s.faces[s.used]; 1 <= face && face <= sides {
			s.used++
			return face
		}
	}
	if s.missing == 0 {
		s.missing = sides
	}
	// Filler varies, or a rule that rerolls until it differs would never end.
	return s.filler.Roll(sides)
}

// Missing reports the first die that had no fitting face.
func (s *Scripted) Missing() (sides int, ok bool) { return s.missing, s.missing != 0 }

// Unused returns the faces that no die has taken.
func (s *Scripted) Unused() []int { return s.faces[s.used:] }

// Err says why filler was needed, or is nil if it was not.
func (s *Scripted) Err() error {
	switch {
	case s.missing == 0:
		return nil
	case s.used < len(s.faces):
		return fmt.Errorf("die %d is a d%d, which cannot show %d", s.used+1, s.missing, s.faces[s.used])
	}
	return fmt.Errorf("die %d, a d%d, has no face yet", s.used+1, s.missing)
}

// Recorder is a Source that notes what another one rolls.
// Script(recorder.Faces...) replays it.
type Recorder struct {
	Faces []int
	// Sides holds the size of the die that showed each face.
	Sides  []int
	source Source
}

// Record starts noting the faces that source rolls.
func Record(source Source) *Recorder { return &Recorder{source: source} }

// Roll passes on one face and notes it.
func (r *Recorder) Roll(sides int) int {
	face := r.source.Roll(sides)
	r.Faces, r.Sides = append(r.Faces, face), append(r.Sides, sides)
	return face
}
