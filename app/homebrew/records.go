package homebrew

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	brew "wasteland/rules/homebrew"
)

// Packs is the kind of record that holds a pack.
func Packs() store.Type[brew.Pack] {
	return store.Define(
		store.Kind{ID: "homebrew/pack", Label: "Homebrew pack", Plural: "Homebrew packs", Address: packAddress},
		store.Codec[brew.Pack]{
			Title:   func(p *brew.Pack) (string, string) { return p.Name, ui.Count(len(p.Entries), "entry", "entries") },
			Check:   (*brew.Pack).Check,
			Marshal: (*brew.Pack).Marshal,
			Reread:  (*brew.Pack).Reread,
			Lines:   packLines,
		},
	)
}

// packLines names the first entries, each with a mark that changes when it does.
func packLines(p *brew.Pack) []store.Line {
	const named = 60
	lines := []store.Line{{Label: "About", Value: p.About}, {Label: "Entries", Value: strconv.Itoa(len(p.Entries))}}
	for _, e := range p.Entries[:min(len(p.Entries), named)] {
		value := "hidden in " + e.Book + " " + e.Table
		if !e.Hides() {
			value = e.Book + " " + e.Table + ", edition " + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(e.Row))%(36*36*36)), 36)
		}
		lines = append(lines, store.Line{Label: cmp.Or(e.Name(), e.ID), Value: value})
	}
	return lines
}

// inPlay is the record of which packs are switched on. Later ones win conflicts.
type inPlay struct {
	On []string `json:"on"`
}

const inPlayID = "table"

func inPlayRecords() store.Type[inPlay] {
	return store.Define(
		store.Kind{ID: "homebrew/switches", Label: "Homebrew switches", Singleton: true, Address: func(string) string { return path }},
		store.Codec[inPlay]{Title: func(p *inPlay) (string, string) {
			return "Packs in play", ui.Number(len(p.On)) + " switched on"
		}},
	)
}

// IsOn reports whether a pack is saved and switched on.
func IsOn(env *book.Env, id string) bool {
	switched, _, _ := inPlayRecords().Load(env.Store, inPlayID)
	if !slices.Contains(switched.On, id) {
		return false
	}
	_, saved := env.Store.Get(Packs().ID, id)
	return saved
}

// Switch puts a pack in play, last, where it wins conflicts, or takes it out.
// Unless pack is nil, it is first saved under that id; a different pack that
// had the id goes to the bin.
func Switch(env *book.Env, id string, pack *brew.Pack, on bool) error {
	if pack != nil {
		r, err := Packs().Record(env.Store, store.Ref{ID: id}, pack)
		if err != nil {
			return err
		}
		if old, _ := env.Store.Get(r.Kind, id); old.Body != r.Body {
			r.Revision += old.Revision
			env.Store.Import([]store.Arrival{{Record: r, Choice: store.Take}})
		}
	}
	_, err := inPlayRecords().Update(env.Store, inPlayID, func(p *inPlay) {
		if p.On = slices.DeleteFunc(p.On, func(other string) bool { return other == id }); on {
			p.On = append(p.On, id)
		}
	})
	return err
}
