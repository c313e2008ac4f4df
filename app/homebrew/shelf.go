package homebrew

import (
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
	brew "wasteland/rules/homebrew"
)

// ExampleID is the record id of the pack that ships with the manual.
const ExampleID = "zombie-plague"

// shelf holds the saved packs, and keeps the books' data in step with them.
// It reads a pack only when one is switched on or opened.
type shelf struct {
	env      *book.Env
	packs    store.Type[brew.Pack]
	switches store.Type[inPlay]

	on       []string
	saving   *opened // need not be read back when the store announces it
	opened   map[string]*opened
	books    map[string]brew.Book
	outcomes map[[2]string]outcome
}

type opened struct {
	*brew.Pack
	ref store.Ref
	err error
}

// outcome is a book under some packs, with those packs' ids in order.
type outcome struct {
	brew.Outcome
	ids []string
}

func newShelf() *shelf {
	return &shelf{
		packs: Packs(), switches: inPlayRecords(),
		opened: map[string]*opened{}, books: map[string]brew.Book{}, outcomes: map[[2]string]outcome{},
	}
}

func (s *shelf) start(env *book.Env) {
	s.env = env
	s.readSwitches()
	env.Amend = func(bookID string) data.Set {
		if len(s.on) == 0 {
			return nil
		}
		return s.outcome(bookID, "").Set
	}
	env.Store.Watch(s.follow)
	if len(s.on) > 0 {
		env.RulesChanged() // in case an earlier part has already asked for data
	}
}

func (s *shelf) readSwitches() {
	saved, _, _ := s.switches.Load(s.env.Store, inPlayID) // An unreadable record plays the printed game; /saved/ names it.
	s.on = saved.On
	names := strings.Join(s.on, " ")
	if mirrored, _ := s.env.Device.Get("homebrew"); mirrored != names {
		_ = s.env.Device.Set("homebrew", names) // Only the boot script reads this copy.
	}
}

// follow notices imports, deletions and other tabs.
func (s *shelf) follow(kind, id string) {
	if kind != "" && kind != s.packs.ID && kind != s.switches.ID {
		return
	}
	before := s.on
	s.readSwitches()
	changed := !slices.Equal(before, s.on)
	for openID, o := range s.opened {
		if o != s.saving && (kind == "" || id == openID) && s.env.Store.Stale(s.packs.ID, o.ref) {
			delete(s.opened, openID)
			changed = true
		}
	}
	if changed {
		s.changed()
	} else if s.env.Path() == path {
		ui.Refresh()
	}
}

func (s *shelf) changed() {
	clear(s.outcomes)
	s.env.RulesChanged()
}

func (s *shelf) open(id string) (*brew.Pack, error) {
	o := s.opened[id]
	if o == nil {
		o = &opened{}
		o.Pack, o.ref, o.err = s.packs.Load(s.env.Store, id)
		s.opened[id] = o
	}
	return o.Pack, o.err
}

// edit changes a pack, or makes one and switches it on if id is "". It returns
// the pack's id, or "" if the store refused the change and has said why.
func (s *shelf) edit(id string, change func(*brew.Pack)) string {
	o := &opened{Pack: &brew.Pack{Name: "Our homebrew"}}
	if id != "" {
		if _, err := s.open(id); err != nil {
			s.env.Notify("This pack "+err.Error()+".", nil)
			return ""
		}
		o = s.opened[id]
	}
	next := *o.Pack
	change(&next)
	s.saving = o
	err := s.packs.Save(s.env.Store, &o.ref, &next)
	if s.saving = nil; err != nil {
		delete(s.opened, id)
		s.changed()
		return ""
	}
	o.Pack, s.opened[o.ref.ID] = &next, o
	if s.changed(); id == "" {
		s.setOn(o.ref.ID, true)
	}
	return o.ref.ID
}

func (s *shelf) isOn(id string) bool { return slices.Contains(s.on, id) }

func (s *shelf) setOn(id string, on bool) {
	_ = Switch(s.env, id, nil, on) // The store shows its own warning.
}

// usualPack is where an entry goes when the user has not picked a pack.
func (s *shelf) usualPack() string {
	for _, h := range s.env.Store.List(s.packs.ID) {
		if h.Fault == nil && h.ID != ExampleID && s.isOn(h.ID) {
			return h.ID
		}
	}
	return ""
}

func (s *shelf) printed(bookID string) brew.Book {
	if _, known := s.books[bookID]; !known {
		s.books[bookID] = brew.NewBook(bookID, s.env.Printed(bookID))
	}
	return s.books[bookID]
}

// outcome applies the packs that are on, and then also, if it is off.
func (s *shelf) outcome(bookID, also string) outcome {
	if s.isOn(also) {
		also = ""
	}
	result, known := s.outcomes[[2]string{bookID, also}]
	if known {
		return result
	}
	var packs []*brew.Pack
	for _, id := range append(slices.Clone(s.on), also) {
		if id == "" {
			continue
		}
		if pack, err := s.open(id); err == nil {
			packs, result.ids = append(packs, pack), append(result.ids, id)
		}
	}
	result.Outcome = s.printed(bookID).Apply(packs...)
	s.outcomes[[2]string{bookID, also}] = result
	return result
}

func (o outcome) faults(packID string, key brew.Key) []data.Problem {
	return o.Faults[brew.Source{Pack: slices.Index(o.ids, packID), Key: key}]
}

// booksOf lists the books that any of some packs change.
func (s *shelf) booksOf(ids ...string) (books []string) {
	for _, b := range s.env.Books {
		if slices.ContainsFunc(ids, func(id string) bool {
			pack, _ := s.open(id)
			return slices.ContainsFunc(pack.Entries, func(e brew.Entry) bool { return e.Book == b.ID })
		}) {
			books = append(books, b.ID)
		}
	}
	return books
}
