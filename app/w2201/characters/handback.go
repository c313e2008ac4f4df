package characters

import (
	"encoding/json"
	"errors"
	"slices"

	"wasteland/app/book"
	"wasteland/app/sharesheet"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

const handBackPath = game.ListPath + "back/"

// version is a character as one save of its record had it.
type version struct {
	ID        string          `json:"id"`
	Revision  int             `json:"revision"`
	Character w2201.Character `json:"character"`
	// Lent marks a receipt that came by Share, and so has an owner to go back to.
	Lent bool `json:"lent,omitempty"`
}

// receipts holds each character as it last came from another device. What a
// copy has gained since then is what a hand-back passes on.
type receipts struct {
	Versions []version `json:"versions,omitempty"`
}

var received = store.Define(
	store.Kind{ID: "2201/received", Label: "2201 hand-back record", Plural: "2201 hand-back records", Address: func(string) string { return handBackPath }, Singleton: true},
	store.Codec[receipts]{
		Title: func(r *receipts) (string, string) {
			return "Sheets as they arrived", ui.Count(len(r.Versions), "character", "characters")
		},
		Check: func(r *receipts) error { return checkVersions(r.Versions...) },
	},
)

const receiptsID = "all"

func checkVersions(versions ...version) error {
	for _, v := range versions {
		if v.Revision < 1 {
			return errors.New("a character in it has no revision")
		}
		if err := v.Character.Check(); err != nil {
			return err
		}
	}
	return nil
}

// noteReceipt also forgets the characters that have been deleted.
func noteReceipt(s *store.Store, arrived version) {
	// The store itself warns of a failure.
	_, _ = received.Update(s, receiptsID, func(r *receipts) {
		r.Versions = append(slices.DeleteFunc(r.Versions, func(v version) bool {
			_, saved := s.Get(characterKind, v.ID)
			return v.ID == arrived.ID || !saved
		}), arrived)
	})
}

// noteKept notes a character that came whole, by Share.
func noteKept(s *store.Store, id string) {
	if c, ref, err := (store.Type[w2201.Character]{Kind: s.Kind(characterKind)}).Load(s, id); err == nil {
		noteReceipt(s, version{ID: id, Revision: ref.Revision, Character: *c, Lent: true})
	}
}

// receipt is nil for a character that never arrived, or has been put back to
// before it did.
func receipt(s *store.Store, saved store.Ref) *version {
	all, _, _ := received.Load(s, receiptsID) // A damaged record reads as empty.
	for _, v := range all.Versions {
		if v.ID == saved.ID && v.Revision <= saved.Revision {
			return &v
		}
	}
	return nil
}

// handBack carries a character to its player, with the version that the sender
// was given, if any.
type handBack struct {
	Now  version  `json:"now"`
	Base *version `json:"base,omitempty"`
}

func (h *handBack) versions() []*version {
	if h.Base == nil {
		return []*version{&h.Now}
	}
	return []*version{&h.Now, h.Base}
}

var handBacks = store.Define(
	store.Kind{ID: "2201/handback", Label: "2201 sheet handed back", Plural: "2201 sheets handed back", Address: func(string) string { return handBackPath }, ReceivedAt: handBackPath},
	store.Codec[handBack]{
		Title: func(h *handBack) (string, string) { return h.Now.Character.Name, "Handed back" },
		Check: func(h *handBack) error {
			if h.Base != nil {
				return checkVersions(h.Now, *h.Base)
			}
			return checkVersions(h.Now)
		},
		Compact: func(h *handBack) (small []byte, leavesOut []string) {
			for _, v := range slices.Backward(h.versions()) {
				v.Character, leavesOut = shorten(&v.Character)
			}
			small, _ = json.Marshal(h) // It has just been decoded from JSON.
			return small, leavesOut
		},
		Expand: func(small []byte) (*handBack, error) {
			h := new(handBack)
			return h, json.Unmarshal(small, h)
		},
	},
)

// HandBack shows a code and a link for each character, which add what has
// happened on this device to the player's own copy.
func HandBack(env *book.Env, ids []string) {
	sheet.HandBackAs(env, characterKind, ids, func(r store.Record) (store.Record, error) { return wrap(env.Store, r) })
}

func wrap(s *store.Store, r store.Record) (store.Record, error) {
	c, err := Saved.Decode(r)
	if err != nil {
		return r, err
	}
	sent := &handBack{version{ID: r.ID, Revision: r.Revision, Character: *c}, receipt(s, r.Ref)}
	// With copies of printed rows, the link is too long for some chat apps.
	for _, v := range sent.versions() {
		v.Character = v.Character.Compact()
	}
	return handBacks.Record(s, store.Ref{}, sent)
}

// openShare steers a character who came from elsewhere towards HandBack.
func openShare(env *book.Env, id string) {
	r, found := env.Store.Get(characterKind, id)
	if !found {
		return
	}
	came, whole := receipt(env.Store, r.Ref), sharesheet.View(env, r)
	lent := came != nil && came.Lent && came.Revision < r.Revision
	env.OpenSheet("Share "+r.Title(), ui.Func(func() *ui.Node {
		return ui.Div("stack", ui.If(lent, sheet.Banner("warn", "Returning this sheet? Sharing replaces the owner’s copy. Hand back adds to it.",
			ui.Button("small", "Hand back", func() { HandBack(env, []string{id}) }))), ui.Embed(whole))
	}))
}

// ancestor is the latest version that both devices have held, or nil.
func (h *handBack) ancestor(s *store.Store, saved store.Ref) *version {
	own := receipt(s, saved)
	if h.Base != nil && h.Base.Revision <= saved.Revision && (own == nil || own.Revision < h.Base.Revision) {
		return h.Base
	}
	return own
}

// apply saves c as a revision later than either device's, so that revisions go
// on telling which version is the latest. The copy that it replaces goes to the bin.
func (h *handBack) apply(s *store.Store, saved store.Ref, c *w2201.Character) error {
	r, err := Saved.Record(s, store.Ref{ID: h.Now.ID, Revision: max(saved.Revision, h.Now.Revision)}, c)
	if err == nil {
		err = r.CheckEnvelope()
	}
	if err == nil {
		s.Import([]store.Arrival{{Record: r, Choice: store.Take}})
		noteReceipt(s, h.Now)
	}
	return err
}
