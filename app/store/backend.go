package store

import (
	"maps"
	"slices"
)

// Backend is a string store with the shape of the browser's localStorage.
// A failed Set leaves the key's old value in place.
type Backend interface {
	Get(key string) (string, bool)
	// GetAll is Get for many keys, with "" for a key that is missing.
	GetAll(keys []string) []string
	// Start returns at least the first length bytes of a value, if they are ASCII.
	Start(key string, length int) string
	Set(key, value string) error
	Delete(key string)
	Keys() []string
}

// Memory returns an empty Backend that lasts as long as the program.
func Memory() Backend { return memory{} }

type memory map[string]string

func (m memory) Get(key string) (string, bool) {
	value, ok := m[key]
	return value, ok
}

func (m memory) GetAll(keys []string) []string {
	values := make([]string, len(keys))
	for i, key := range keys {
		values[i] = m[key]
	}
	return values
}

func (m memory) Start(key string, _ int) string { return m[key] }

func (m memory) Set(key, value string) error {
	m[key] = value
	return nil
}

func (m memory) Delete(key string) { delete(m, key) }

func (m memory) Keys() []string { return slices.Collect(maps.Keys(m)) }
