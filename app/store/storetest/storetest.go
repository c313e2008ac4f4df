// Package storetest supplies stores and a sample kind for tests.
package storetest

import (
	"bytes"
	"errors"
	"strconv"
	"time"

	"wasteland/app/store"
)

// Disk is a Backend with a quota, that counts its reads.
type Disk struct {
	store.Backend
	// Quota is the most bytes of keys and values that it holds; 0 is no limit.
	Quota int
	Reads int

	ticks int
}

// NewDisk returns an empty Disk.
func NewDisk() *Disk { return &Disk{Backend: store.Memory()} }

// Get counts a read.
func (d *Disk) Get(key string) (string, bool) {
	d.Reads++
	return d.Backend.Get(key)
}

// GetAll counts a read for each key.
func (d *Disk) GetAll(keys []string) []string {
	d.Reads += len(keys)
	return d.Backend.GetAll(keys)
}

// Set refuses a value that would pass the quota.
func (d *Disk) Set(key, value string) error {
	growth := len(key) + len(value)
	if old, exists := d.Backend.Get(key); exists {
		growth = len(value) - len(old)
	}
	if d.Quota != 0 && d.Used()+growth > d.Quota {
		return errors.New("quota exceeded")
	}
	return d.Backend.Set(key, value)
}

// Used is how much of the quota is taken.
func (d *Disk) Used() (size int) {
	for _, key := range d.Keys() {
		text, _ := d.Backend.Get(key)
		size += len(key) + len(text)
	}
	return size
}

// Tab opens a store on the disk. Its clock gains a minute at every look.
func (d *Disk) Tab(kinds ...*store.Kind) *store.Store {
	tick := func() int { d.ticks++; return d.ticks }
	s := store.New(d,
		func() time.Time { return time.Date(2027, 1, 1, 0, tick(), 0, 0, time.UTC) },
		func() string { return "id" + strconv.Itoa(tick()) })
	s.Register(kinds...)
	return s
}

// Hero is a sample record. Its version 1 called HP "life".
type Hero struct {
	Name  string `json:"name"`
	HP    int    `json:"hp"`
	Notes string `json:"notes,omitempty"`
}

// Heroes defines a kind that uses every feature of the store.
func Heroes() store.Type[Hero] {
	rename := func(body []byte) ([]byte, error) {
		return bytes.Replace(body, []byte(`"life":`), []byte(`"hp":`), 1), nil
	}
	return store.Define(store.Kind{ID: "test/hero", Label: "hero", Migrations: []func([]byte) ([]byte, error){rename}}, store.Codec[Hero]{
		Title: func(h *Hero) (string, string) { return h.Name, strconv.Itoa(h.HP) + " HP" },
		Check: func(h *Hero) error {
			if h.HP < 0 {
				return errors.New("HP is below 0")
			}
			return nil
		},
		Lines: func(h *Hero) []store.Line {
			return []store.Line{{Label: "HP", Value: strconv.Itoa(h.HP)}, {Label: "Notes", Value: h.Notes}}
		},
		Compact: func(h *Hero) ([]byte, []string) { return append([]byte{byte(h.HP)}, h.Name...), []string{"notes"} },
		Expand:  func(small []byte) (*Hero, error) { return &Hero{HP: int(small[0]), Name: string(small[1:])}, nil },
		Refill:  func(received, saved *Hero) { received.Notes = saved.Notes },
	})
}
