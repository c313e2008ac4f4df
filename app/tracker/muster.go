package tracker

import (
	"wasteland/app/book"
	"wasteland/app/ui"
)

// usualMuster is how many of a militia turn out unless the GM says otherwise.
const usualMuster = 12

// Muster asks how many of a settlement's fighters turn out, up to most, and for
// whom. About says what they will be in the game.
func Muster(env *book.Env, militia book.Militia, most int, about *ui.Node, start func(count int, allied bool)) {
	all := max(1, militia.Fighters)
	count := min(all, usualMuster)
	env.OpenSheet("Call out the militia", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.P("", militia.Name+" has "+ui.Count(all, "fighter", "fighters")+". ").Add(about),
			ui.Stepper("How many turn out", count, 1, min(all, most), func(n int) { count = n }),
			ui.Div("row",
				ui.Button("primary grow", "Against the party", func() { start(count, false) }),
				ui.Button("grow", "Beside the party", func() { start(count, true) }),
			),
		)
	}))
}
