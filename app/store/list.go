package store

import (
	"cmp"
	"slices"
	"strings"
)

// List returns the headers of one kind, latest first, with those that have a
// Fault. It decodes no bodies, and reads each record only once.
func (s *Store) List(kind string) []Header { return s.list(livePrefix + kind + "/") }

// All returns the headers of every record outside the bin, latest first.
func (s *Store) All() []Header { return s.list(livePrefix) }

// Usage counts the records outside the bin, and the bytes that all records take.
func (s *Store) Usage() (records, size int) {
	live := s.unsorted(livePrefix)
	for _, h := range append(live, s.unsorted(binPrefix)...) {
		size += h.Size
	}
	return len(live), size
}

func (s *Store) unsorted(prefix string) (found []*Header) {
	s.readHeaders(prefix)
	for key, h := range s.headers {
		if h != nil && strings.HasPrefix(key, prefix) {
			found = append(found, h)
		}
	}
	return found
}

func (s *Store) list(prefix string) []Header {
	found := s.unsorted(prefix)
	slices.SortFunc(found, func(a, b *Header) int {
		return cmp.Or(b.Binned.At.Compare(a.Binned.At), b.Updated.Compare(a.Updated), strings.Compare(a.key, b.key))
	})
	headers := make([]Header, len(found))
	for i, h := range found {
		headers[i] = *h
	}
	return headers
}

func (s *Store) readHeaders(prefix string) {
	if s.headers == nil {
		s.headers = map[string]*Header{}
		for _, key := range s.backend.Keys() {
			s.headers[key] = nil
		}
		for key := range s.unsaved {
			s.headers[key] = nil
		}
	}
	var unread []string
	for key, h := range s.headers {
		if h == nil && strings.HasPrefix(key, prefix) {
			unread = append(unread, key)
		}
	}
	for i, text := range s.backend.GetAll(unread) {
		key, exists := unread[i], true
		if text == "" || s.Unsaved() {
			text, exists = s.text(key)
		}
		if !exists {
			delete(s.headers, key)
			continue
		}
		h := s.parse(key, text).Header
		h.Name, h.Detail = strings.Clone(h.Name), strings.Clone(h.Detail) // lets the body be freed
		s.headers[key] = &h
	}
}
