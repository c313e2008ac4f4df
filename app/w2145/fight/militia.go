package fight

import (
	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// How many of a militia turn out at first, and at most.
const usualMuster, largestMuster = 12, fight.MaxFighters / 2

// startMilitiaFight asks how many of a settlement's fighters turn out, and for whom.
func startMilitiaFight(env *book.Env, militia book.Militia) {
	all := max(1, militia.Fighters)
	count := min(all, usualMuster)
	start := func(side combat.Side) {
		source := random.Seeded(militia.Seed, "militia")
		recruits := fight.Militia(characters.Rules(env), count, militia.Mutants*count/all, militia.WellArmed, side, source)
		if side == combat.Foes {
			startEncounter(env, &fight.Encounter{Title: "The militia of " + militia.Name, Distance: fight.UsualDistance, Foes: recruits})
		} else {
			startEncounter(env, &fight.Encounter{Title: "The defence of " + militia.Name, Distance: fight.UsualDistance}, recruits...)
		}
	}
	env.OpenSheet("Call out the militia", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.P("", militia.Name+" has "+ui.Count(all, "fighter", "fighters")+". They are rolled up as "+
				ui.Either(militia.WellArmed, "well-armed soldiers", "villagers")+ui.When(militia.Mutants > 0, " and mutants")+". ").
				Add(stamp("encounters")),
			ui.Stepper("How many turn out", count, 1, min(all, largestMuster), func(n int) { count = n }),
			ui.Div("row",
				ui.Button("primary grow", "Against the party", func() { start(combat.Foes) }),
				ui.Button("grow", "Beside the party", func() { start(combat.Party) }),
			),
		)
	}))
}
