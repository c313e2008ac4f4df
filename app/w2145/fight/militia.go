package fight

import (
	"wasteland/app/book"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// startMilitiaFight asks how many of a settlement's fighters turn out, and for whom.
func startMilitiaFight(env *book.Env, militia book.Militia) {
	class := func(mutant bool) string {
		if found := tables(env).MilitiaClass(mutant, militia.WellArmed); found != nil {
			return "the " + book.MarkedName(found.Row) + " class"
		}
		return "any class"
	}
	about := "They are " + ui.When(militia.WellArmed, "well armed, and ") + "of " + class(false) + ui.When(militia.Mutants > 0, "; mutants are of "+class(true)) + ". "
	tracker.Muster(env, militia, fight.MaxGroup, ui.Group(ui.Text(about), stamp("encounters")), func(count int, allied bool) {
		muster := func(side combat.Side) []fight.Recruit {
			mutants := militia.Mutants * count / max(1, militia.Fighters)
			return fight.Militia(characters.Rules(env), count, mutants, militia.WellArmed, side, random.Seeded(militia.Seed, "militia"))
		}
		if allied {
			startEncounter(env, &fight.Encounter{Title: "The defence of " + militia.Name, Distance: fight.UsualDistance}, muster(combat.Party)...)
		} else {
			startEncounter(env, &fight.Encounter{Title: "The militia of " + militia.Name, Distance: fight.UsualDistance, Foes: muster(combat.Foes)})
		}
	})
}
