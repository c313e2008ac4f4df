package homebrew

import (
	"cmp"
	"slices"
	"strings"

	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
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

// packLines spells out the first entries, so that two editions can be compared.
func packLines(p *brew.Pack) []store.Line {
	const named, longest = 100, 300
	lines := []store.Line{{Label: "About", Value: p.About}}
	for _, e := range p.Entries[:min(len(p.Entries), named)] {
		words := []rune(rowInWords(string(e.Row)))
		if e.Hides() {
			words = []rune("Hidden")
		} else if len(words) > longest {
			words = append(words[:longest], '…')
		}
		lines = append(lines, store.Line{Label: e.Name() + " · " + bookName(e.Book) + " " + e.Table, Value: cmp.Or(string(words), "Added")})
	}
	if left := len(p.Entries) - named; left > 0 {
		lines = append(lines, store.Line{Label: "Not listed", Value: ui.Count(left, "more entry", "more entries")})
	}
	return lines
}

// spelledOut words JSON for people: "damage 1d6 · half rate · cost 5".
func spelledOut(value string, without ...string) string {
	if !strings.HasPrefix(value, "{") && !strings.HasPrefix(value, "[") {
		return data.Unquote(value)
	}
	var words []string
	for parts := data.PartsOf(value); parts.Next(); {
		if !slices.Contains(without, parts.Name) {
			words = append(words, strings.TrimSpace(spaced(parts.Name)+ui.When(parts.Value != "true", " "+spelledOut(parts.Value))))
		}
	}
	if without == nil {
		return "(" + strings.Join(words, ", ") + ")"
	}
	return strings.Join(words, " · ")
}

// spaced turns "halfRate" into "half rate", and "ignoresDR" into "ignores DR".
func spaced(name string) string {
	at := strings.IndexFunc(name, func(r rune) bool { return 'A' <= r && r <= 'Z' })
	if at < 0 {
		return name
	}
	if rest := name[at:]; rest == strings.ToUpper(rest) {
		return name[:at] + " " + rest
	}
	return name[:at] + " " + spaced(strings.ToLower(name[at:at+1])+name[at+1:])
}

// rowInWords gives a row's figures, and under them its description.
func rowInWords(row string) string {
	words := spelledOut(row, "id", "name", "text")
	for parts := data.PartsOf(row); parts.Next(); {
		if parts.Name == "text" {
			words += "\n" + spelledOut(parts.Value)
		}
	}
	return strings.TrimSpace(words)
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
