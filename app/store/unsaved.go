package store

import (
	"maps"
	"slices"
)

// unsaved is a write that the backend refused.
type unsaved struct {
	text string
	// over is what the backend held at the time, to notice another tab's write.
	over string
	// from is the key that the text is moving out of, or is a copy of. The
	// backend keeps what it held there, fromText, until this write is made.
	from, fromText string
	isCopy         bool
}

// Warning is what the user must be told about their data, or "".
func (s *Store) Warning() string {
	if s.Unsaved() {
		return "This browser’s storage is full or blocked. Earlier saves are safe, but your latest changes " +
			"will be lost when this tab closes. Download a backup now."
	}
	return s.notice
}

// Unsaved reports whether some changes exist only in this tab's memory.
func (s *Store) Unsaved() bool { return len(s.unsaved) > 0 }

// Dismiss clears a Warning about a past event. One about unsaved changes stays.
func (s *Store) Dismiss() { s.tell("") }

func (s *Store) tell(notice string) {
	s.notice = notice
	s.announce("")
}

// Retry writes whatever unsaved changes now fit.
func (s *Store) Retry() {
	// One write may be waiting on another.
	for again := true; again; {
		again = false
		for _, key := range slices.Sorted(maps.Keys(s.unsaved)) {
			s.settle(key)
			if waiting, ok := s.unsaved[key]; ok && s.set(key, waiting) {
				again = true
			}
		}
	}
}

// set reports whether the backend took a write.
func (s *Store) set(key string, w unsaved) bool {
	for _, waiting := range s.unsaved {
		if waiting.from == key {
			return false
		}
	}
	leaves := s.isLeaving(w)
	if leaves {
		s.backend.Delete(w.from) // First, to make room.
	}
	if s.backend.Set(key, w.text) == nil {
		delete(s.unsaved, key)
		return true
	}
	if leaves {
		_ = s.backend.Set(w.from, w.fromText) // It fitted a moment ago.
	}
	return false
}

// settle gives way to another tab that saved a key while ours waited in memory.
func (s *Store) settle(key string) {
	waiting, ok := s.unsaved[key]
	if !ok {
		return
	}
	if current, exists := s.backend.Get(key); exists && current != waiting.over {
		delete(s.unsaved, key)
		s.touch(key)
		s.touch(waiting.from)
		s.conflict(parseRecord(key, waiting.text))
	}
}

func (s *Store) text(key string) (string, bool) {
	s.settle(key)
	if waiting, ok := s.unsaved[key]; ok {
		return waiting.text, true
	}
	if s.isBeingLeft(key) {
		return "", false
	}
	return s.backend.Get(key)
}

func (s *Store) write(key, text string) {
	w := s.unsaved[key]
	w.text = text
	s.offer(key, w)
}

func (s *Store) offer(key string, w unsaved) {
	s.touch(key)
	if !s.set(key, w) {
		w.over, _ = s.backend.Get(key)
		s.unsaved[key] = w
	}
}

func (s *Store) remove(key string) {
	s.touch(key)
	if w := s.unsaved[key]; s.isLeaving(w) {
		s.backend.Delete(w.from)
	}
	delete(s.unsaved, key)
	s.backend.Delete(key)
}
