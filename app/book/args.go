package book

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Args are the key=value pairs of a widget's tag. A widget must read each of
// them as it is made: one left unread is taken for a typo.
type Args struct {
	// Book is the book of the page that embeds the widget, if it has one.
	Book   string
	unread map[string]string
	faults []error
}

// Text returns an argument, which is empty if it was not given.
func (a *Args) Text(key string) string {
	value := a.unread[key]
	delete(a.unread, key)
	return value
}

// Number returns a whole-number argument, or usual if it was not given.
func (a *Args) Number(key string, usual int) int {
	text := a.Text(key)
	if text == "" {
		return usual
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		a.faults = append(a.faults, fmt.Errorf("%s=%s is not a whole number", key, text))
	}
	return number
}

func (a *Args) check() error {
	for _, key := range slices.Sorted(maps.Keys(a.unread)) {
		a.faults = append(a.faults, fmt.Errorf("this widget takes no %q", key))
	}
	return errors.Join(a.faults...)
}
