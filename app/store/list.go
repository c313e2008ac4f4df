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

// Live is All without the copying, for a page that redraws a list of hundreds.
// The headers must not be changed.
func (s *Store) Live() []*Header { return s.under(livePrefix) }

// Usage counts the records outside the bin, and the bytes that all records take.
func (s *Store) Usage() (records, size int) {
	live := s.under(livePrefix)
	for _, h := range append(live, s.under(binPrefix)...) {
		size += h.Size
	}
	return len(live), size
}

func (s *Store) under(prefix string) []*Header {
	s.readHeaders(prefix)
	found := make([]*Header, 0, len(s.listed))
	for _, h := range s.listed {
		if strings.HasPrefix(h.key, prefix) {
			found = append(found, h)
		}
	}
	return found
}

func (s *Store) list(prefix string) []Header {
	found := s.under(prefix)
	headers := make([]Header, len(found))
	for i, h := range found {
		headers[i] = *h
	}
	return headers
}

func latestFirst(a, b *Header) int {
	if order := cmp.Or(b.Binned.At.Compare(a.Binned.At), b.Updated.Compare(a.Updated)); order != 0 {
		return order
	}
	return strings.Compare(a.key, b.key)
}

func (s *Store) readHeaders(prefix string) {
	if s.unread == nil {
		s.unread = map[string]bool{}
		for _, key := range s.backend.Keys() {
			s.unread[key] = true
		}
		for key := range s.unsaved {
			s.unread[key] = true
		}
	}
	var keys []string
	for key := range s.unread {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return
	}
	s.listed = slices.DeleteFunc(s.listed, func(h *Header) bool { return s.unread[h.key] })
	for i, text := range s.backend.GetAll(keys) {
		key, exists := keys[i], true
		if text == "" || s.Unsaved() {
			text, exists = s.text(key)
		}
		if delete(s.unread, key); exists {
			h := s.parse(key, text).Header
			h.Name, h.Detail = strings.Clone(h.Name), strings.Clone(h.Detail) // lets the body be freed
			at, _ := slices.BinarySearchFunc(s.listed, &h, latestFirst)
			s.listed = slices.Insert(s.listed, at, &h)
		}
	}
}
