package settlements

import (
	"cmp"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

// gameThat finds the chosen game if it can do something; with none chosen, any that can.
func (g *generator) gameThat(can func(book.Game) bool) *book.Book {
	for _, other := range g.env.Books {
		if g.forGM() && can(other.Game) && cmp.Or(g.town.Shop.Game, other.ID) == other.ID {
			return other
		}
	}
	return nil
}

func (g *generator) personButton(index int) *ui.Node {
	game := g.gameThat(func(game book.Game) bool { return game.MakePerson != nil })
	if game == nil {
		return nil
	}
	return ui.Button("small quiet", "Open as a "+game.ID+" character", func() {
		person := g.town.Report(settlements.GM).People[index]
		game.Game.MakePerson(g.env, book.Person{
			Seed: g.town.Seed + " " + person.Name, Name: person.Name, Role: person.Calling, Mutant: person.Mutant,
			History: person.Calling + ", of " + g.town.Name.Name + ". " + person.Look + " Wants: " + person.Want + " Secret: " + person.Secret,
		})
	})
}

func (g *generator) militiaButton() *ui.Node {
	t, game := g.town, g.gameThat(func(game book.Game) bool { return game.StartFight != nil })
	if game == nil || t.Combatants.Value == 0 {
		return nil
	}
	return ui.Button("small town-militia", "Put the militia in a "+game.ID+" fight", func() {
		game.Game.StartFight(g.env, book.Militia{
			Seed: t.Seed, Name: t.Name.Name, Fighters: t.Combatants.Value, Mutants: t.MutantCombatants(),
			WellArmed: t.WellArmed(),
		})
	})
}
