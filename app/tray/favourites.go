package tray

import (
	"errors"
	"slices"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/dice"
)

// favourites is the saved form. Rolls are kept as text, so that one which a
// later release refuses cannot take the others with it.
type favourites struct {
	Rolls []string `json:"rolls"`
}

const (
	favouritesID   = "favourites"
	mostFavourites = 40
)

func favouritesType() store.Type[favourites] {
	return store.Define(
		store.Kind{ID: "dice/favourites", Label: "Favourite dice", Plural: "Favourite dice", Singleton: true},
		store.Codec[favourites]{
			Title: func(f *favourites) (string, string) {
				return "Favourite dice", strconv.Itoa(len(f.Rolls)) + " in the tray"
			},
			Check: func(f *favourites) error {
				if len(f.Rolls) > mostFavourites {
					return errors.New("the tray has room for " + strconv.Itoa(mostFavourites) + " favourites; take the star off one first")
				}
				return nil
			},
		})
}

func (t *tray) favourites() []string {
	saved, _, _ := t.saved.Load(t.env.Store, favouritesID) // An unreadable record is listed on the Saved page.
	return saved.Rolls
}

func (t *tray) drawFavourites(rolls []string) *ui.Node {
	row := ui.Div("tray-favourites").Attr("role", "group").Label("Favourites")
	for _, text := range rolls {
		if expr, err := dice.Parse(text); err == nil {
			row.Add(ui.BareButton("chip", func() {
				t.draft = draft{text: text, rolled: true}
				t.roll(rolling.Request{Dice: text})
			}, ui.Text(expr.String())).Attr("data-roll", text))
		}
	}
	return ui.If(len(rolls) > 0, row.Static())
}

func (t *tray) drawStar(expr dice.Expr, rolls []string) *ui.Node {
	text := expr.String()
	starred := slices.Contains(rolls, text)
	return ui.IconButton("star", "Favourite", func() {
		_, err := t.saved.Update(t.env.Store, favouritesID, func(f *favourites) {
			f.Rolls = slices.DeleteFunc(f.Rolls, func(other string) bool { return other == text })
			if !starred {
				f.Rolls = append(f.Rolls, text)
			}
		})
		if err != nil {
			t.env.Notify("Not saved: "+err.Error()+".", nil)
		}
	}).Pressed(starred).Flag("disabled", expr.IsZero())
}
