package settlements

import (
	"slices"
	"strings"

	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

// habits are the table's choices, which carry from one town to the next.
type habits struct {
	Vetoed []string `json:"vetoed,omitempty"`
	// Shops holds the last rate for each game, with the chosen game first.
	Shops []settlements.Shop `json:"shops,omitempty"`
}

const habitsID = "table"

var savedHabits = store.Define(
	store.Kind{ID: "settlements/habits", Label: "Settlement settings", Plural: "Settlement settings", Singleton: true, Address: func(string) string { return generatorPath }},
	store.Codec[habits]{
		Title: func(h *habits) (string, string) {
			return "Vetoes and exchange rates", ui.Count(len(h.Vetoed), "veto", "vetoes")
		},
		Lines: func(h *habits) []store.Line {
			lines := []store.Line{{Label: "Vetoed", Value: strings.Join(h.Vetoed, ", ")}}
			for _, shop := range h.Shops {
				lines = append(lines, store.Line{Label: "Rate for " + shop.Game, Value: shop.RateText()})
			}
			return lines
		},
	},
)

// habits reads as none if the record is damaged; the next change bins it.
func (g *generator) habits() *habits {
	h, _, _ := savedHabits.Load(g.env.Store, habitsID)
	return h
}

func (g *generator) changeHabits(change func(*habits)) {
	if _, err := savedHabits.Update(g.env.Store, habitsID, change); err != nil {
		g.env.Notify("That will not carry over to new towns: the record of your settings "+err.Error()+".", nil)
	}
}

// shop gives the usual terms for a game, or with no game for the one last chosen.
func (h *habits) shop(game string) settlements.Shop {
	for _, shop := range h.Shops {
		if game == "" || shop.Game == game {
			return shop
		}
	}
	return settlements.Shop{Game: game}
}

func (h *habits) choose(shop settlements.Shop) {
	others := slices.DeleteFunc(h.Shops, func(other settlements.Shop) bool { return other.Game == shop.Game })
	h.Shops = append([]settlements.Shop{{Game: shop.Game, Rate: shop.Rate}}, others...)
}
