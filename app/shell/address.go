package shell

import (
	"net/url"
	"strings"

	"wasteland/app/ui"
)

// address is a place within the site. Its parts stay escaped, as typed, so
// that a link that was cut off mid-escape still opens.
type address struct{ path, query, fragment string }

// parseAddress reads a path with an optional query and fragment. What it
// leaves out at the front is taken from here.
func parseAddress(text string, here address) address {
	var a address
	text, a.fragment, _ = strings.Cut(text, "#")
	path, query, hasQuery := strings.Cut(text, "?")
	if path == "" {
		a.path, a.query = here.path, here.query
		if hasQuery {
			a.query = query
		}
		return a
	}
	a.path, a.query = strings.TrimSuffix(strings.TrimSuffix(path, "index.html"), "/")+"/", query
	return a
}

// href is the address as the browser shows it.
func (a address) href() string {
	href := ui.Href(a.path)
	if a.query != "" {
		href += "?" + a.query
	}
	if a.fragment != "" {
		href += "#" + a.fragment
	}
	return href
}

func (a address) values(name string) []string {
	var values []string
	for pair := range strings.SplitSeq(a.query, "&") {
		if key, value, _ := strings.Cut(pair, "="); key == name {
			if plain, err := url.QueryUnescape(value); err == nil {
				// Other bytes would not come back the same from a save or a thread.
				value = strings.ToValidUTF8(plain, "\uFFFD")
			}
			values = append(values, value)
		}
	}
	return values
}

// Path implements book.Shell.
func (s *Shell) Path() string { return s.here.path }

// Fragment implements book.Shell.
func (s *Shell) Fragment() string { return s.here.fragment }

// QueryAll implements book.Shell.
func (s *Shell) QueryAll(name string) []string { return s.here.values(name) }

// Query implements book.Shell.
func (s *Shell) Query(name string) string { return append(s.here.values(name), "")[0] }
