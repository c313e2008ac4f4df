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
	for _, key := range slices.Sorted(maps.Keys(s.unsaved)) {
		s.settle(key)
		if waiting, ok := s.unsaved[key]; ok {
			s.set(key, waiting.text)
		}
	}
}

// set reports whether the backend took a write. A replaced save stays where it
// is until there has been room for its copy in the bin.
func (s *Store) set(key, text string) bool {
	for other := range s.unsaved {
		if h := parseKey(other); h.Binned.Reason == Replaced && liveKey(h.Kind, h.ID) == key {
			return false
		}
	}
	if s.backend.Set(key, text) != nil {
		return false
	}
	delete(s.unsaved, key)
	return true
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
		s.conflict(parseRecord(key, waiting.text))
	}
}

func (s *Store) text(key string) (string, bool) {
	s.settle(key)
	if waiting, ok := s.unsaved[key]; ok {
		return waiting.text, true
	}
	return s.backend.Get(key)
}

func (s *Store) write(key, text string) {
	s.touch(key)
	if !s.set(key, text) {
		over, _ := s.backend.Get(key)
		s.unsaved[key] = unsaved{text, over}
	}
}

func (s *Store) remove(key string) {
	s.touch(key)
	delete(s.unsaved, key)
	s.backend.Delete(key)
}
