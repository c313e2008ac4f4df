package store

// move stores text under one key in place of another. With no room for that,
// only this tab sees the move, and closing it loses nothing that was saved.
func (s *Store) move(from, to, text string) {
	s.touch(from)
	w := s.unsaved[from]
	delete(s.unsaved, from)
	claimed := false
	for key, waiting := range s.unsaved {
		if waiting.from == from { // That copy is now all that will be left of the saved text.
			waiting.isCopy, claimed = false, true
			s.unsaved[key] = waiting
		}
	}
	switch {
	case claimed:
	case w.from == "":
		w.from = from
		w.fromText, _ = s.backend.Get(from)
	default: // The text was on its way here, and whatever it replaced is safe in the bin.
		s.backend.Delete(from)
	}
	if w.text = text; w.from == to {
		w = unsaved{text: text}
	}
	s.offer(to, w)
}

// copy is move, but leaves the source to be written over once the copy is safe.
func (s *Store) copy(from, to, text string) {
	fromText, _ := s.backend.Get(from)
	s.offer(to, unsaved{text: text, from: from, fromText: fromText, isCopy: true})
}

// isLeaving reports whether a move's source is still as the move found it.
func (s *Store) isLeaving(w unsaved) bool {
	if w.from == "" || w.isCopy {
		return false
	}
	text, exists := s.backend.Get(w.from)
	return exists && text == w.fromText
}

func (s *Store) isBeingLeft(key string) bool {
	for _, waiting := range s.unsaved {
		if waiting.from == key && s.isLeaving(waiting) {
			return true
		}
	}
	return false
}
