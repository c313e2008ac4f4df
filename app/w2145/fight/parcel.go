package fight

import (
	"errors"
	"slices"

	"wasteland/app/book"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/fight"
)

// parcel carries what a fight did to one character, from the GM to its player.
type parcel struct {
	// Fight is the fight's key, by which a character takes it only once.
	Fight     string            `json:"fight"`
	Title     string            `json:"title"`
	Character string            `json:"character"`
	Name      string            `json:"name"`
	Outcome   character.Outcome `json:"outcome"`
	// Others are for the rest of the party, when one link goes to all of them.
	Others []parcel `json:"others,omitempty"`
}

var parcels = store.Define(
	store.Kind{
		ID: "2145/outcome", Label: "2145 fight outcome", Plural: "2145 fight outcomes",
		Address: func(id string) string { return outcomePath + "?id=" + id }, ReceivedAt: outcomePath,
	},
	store.Codec[parcel]{
		Title: func(p *parcel) (string, string) {
			return ui.Either(p.Others == nil, p.Name, "The party") + " after the fight", p.Title
		},
		Check: func(p *parcel) error {
			unsound := func(p parcel) bool { return p.Fight == "" || len(p.Outcome.Gear) > character.MaxGear }
			if len(p.Others) > fight.MaxFighters || slices.ContainsFunc(p.all(), unsound) {
				return errors.New("it is not the outcome of a fight")
			}
			return nil
		},
	},
)

func (p *parcel) all() []parcel { return append([]parcel{*p}, p.Others...) }

// settled is a saved character as the parcel would leave it.
func (p *parcel) settled(env *book.Env, c *character.Character) (*character.Character, error) {
	after := c.Clone()
	if err := after.Settle(characters.Rules(env), p.Fight, p.Outcome); err != nil {
		return nil, err
	}
	return after, after.Check()
}

// deliver writes the parcel to a saved character. Undo is never nil, and leaves
// alone a character that has changed since.
func (p *parcel) deliver(env *book.Env, id string) (undo func(), err error) {
	undo = func() {}
	before, ref, err := characters.Saved.Load(env.Store, id)
	if err != nil {
		return undo, errors.New(p.Name + " " + err.Error())
	}
	after, err := p.settled(env, before)
	if err != nil {
		return undo, err
	}
	if err = characters.Saved.Save(env.Store, &ref, after); err != nil {
		return undo, err
	}
	return func() {
		if env.Store.Stale(characters.Saved.ID, ref) || characters.Saved.Save(env.Store, &ref, before) != nil {
			env.Notify(before.Name+" has changed since, so the fight stays on the sheet.", nil)
		}
		ui.Refresh()
	}, nil
}
