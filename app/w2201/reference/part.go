// Package reference draws the tables of Wasteland 2201, and offers its check
// to the rest of the site.
package reference

import (
	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/site"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2201"
)

// Part adds the book's check, its tables and a page for each opponent.
func Part() book.Part {
	part := book.Part{
		Check: &book.Check{
			Dice: dice.MustParse("1d10"), Usual: 6,
			Goal: func(_ *book.Env, target, modifier int) string {
				return ui.Number(w2201.Check{Bonus: modifier, Target: target}.Needs()) + " or more"
			},
			Passes: func(_ *book.Env, face, target, modifier int) bool {
				return w2201.Outcome{Check: w2201.Check{Bonus: modifier, Target: target}, Face: face}.Passed()
			},
		},
		Entry:      entry,
		RollTables: rollTables,
		Widgets: map[string]book.Widget{
			"sub-tables":       subTables,
			"stats":            statsWidget,
			"data:weapons":     book.Simple(weaponList),
			"data:items":       book.Simple(itemList),
			"data:armour":      drawing(armourTable),
			"data:skills":      drawing(skillTable),
			"data:alignments":  drawing(alignments),
			"data:opponents":   drawing(opponentList),
			"data:healing":     drawing(healingTable),
			"data:zones":       drawing(zoneTable),
			"data:mutations":   drawing(mutationChart),
			"data:reactions":   drawing(reactionChart),
			"screen-reactions": drawing(screenReactions),
			"screen-healing":   drawing(screenHealing),
			"screen-zones":     drawing(screenZones),
			"screen-arms":      book.Simple(screenArms),
			"print-screen":     book.Simple(sheet.PrintButton),
		},
	}
	if !ui.Live {
		part.Build.Pages = pages
	}
	return part
}

// drawing makes a widget of a part of the book that has no state.
func drawing(draw func(*w2201.Data) *ui.Node) book.Widget {
	return book.Simple(func(env *book.Env) ui.View {
		return ui.Func(func() *ui.Node { return draw(game.Data(env)).Static() })
	})
}

func pages(env *book.Env) []site.Page {
	page := func(path, title, summary, id string) site.Page {
		return site.Page{
			Link: site.Link{Path: path, Title: title, Summary: summary}, Kind: site.Unlisted, Book: game.ID,
			Blocks: []site.Block{{Widget: "stats", Args: map[string]string{"id": id}}},
		}
	}
	made := []site.Page{page(homebrewOpponent, "Homebrew opponent", "An opponent from one of your homebrew packs.", "")}
	for _, opponent := range game.Data(env).Opponents {
		made = append(made, page(opponentPath(opponent.Row), opponent.Name, opponent.Text, opponent.ID))
	}
	return made
}

func entry(env *book.Env, table, id string) (book.Entry, bool) {
	d, anchor := game.Data(env), "/#"+table+"-"+id
	found := func(path string, card func() *ui.Node) (book.Entry, bool) {
		return book.Entry{Path: game.Root + path, Card: card}, true
	}
	switch table {
	case "weapons", "armour", "items":
		gear, _ := d.Gear(id)
		return found("equipment"+anchor, func() *ui.Node { return gearCard(d, gear) })
	case "opponents":
		if opponent := data.Find(d.Opponents, id); opponent != nil {
			return book.Entry{Path: opponentPath(opponent.Row), Card: func() *ui.Node { return opponentCard(d, opponent) }}, true
		}
	case "mutations":
		if mutation := data.Find(d.Mutations, id); mutation != nil {
			return found("mutations"+anchor, func() *ui.Node { return ui.P("", game.Effects(d, mutation.Effects)) })
		}
	case "traits":
		if trait := data.Find(d.Traits, id); trait != nil {
			return found("attributes/#"+string(trait.Attribute), nil)
		}
	case "skills":
		return found("skills"+anchor, nil)
	case "alignments":
		return found("creation"+anchor, nil)
	case "reactions":
		return found("encounters"+anchor, nil)
	case "zones":
		return found("radiation"+anchor, nil)
	}
	return book.Entry{}, false
}
