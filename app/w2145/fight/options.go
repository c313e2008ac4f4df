package fight

import (
	"slices"

	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// openOptions offers what an ordinary attack does not need.
func (s *screen) openOptions() {
	s.env.OpenSheet("This turn", ui.Func(func() *ui.Node {
		f := s.view()
		attack, exists := s.attack()
		if !exists {
			return ui.Div("", ui.P("empty", "Nobody is acting now."))
		}
		plan, aim := s.record.Now.Plan(f.Data, attack), attack.Aim
		bursts := slices.ContainsFunc(f.Fighters[attack.By].Weapons, func(w combat.Weapon) bool { return w.Burst() > 1 })
		return ui.Div("stack",
			ui.If(plan.Obstacle == combat.Clear && plan.Action.Verb == fight.Attack, ui.El("p", "note",
				rule("combat/#to-hit", "Target"), ui.Text(" "+ui.Number(plan.Terms.Check().Target)+chain.Terms(&plan.Terms)+": "+chances(&plan)+
					ui.When(plan.Steps > 0, ", after moving in "+yards(plan.Steps))+"."),
			)),
			ui.Div("spread",
				ui.Stepper("Modifier", aim.Modifier, -20, 20, func(n int) { s.choose(func(a *fight.Action) { a.Aim.Modifier = n }) }),
				ui.Div("",
					ui.If(bursts, ui.Checkbox("Single shots", aim.Single, func(on bool) { s.choose(func(a *fight.Action) { a.Aim.Single = on }) })),
					ui.Checkbox("From behind, by surprise", aim.Behind, func(on bool) { s.choose(func(a *fight.Action) { a.Aim.Behind = on }) }),
				),
			),
			s.blastTicks(f, &plan),
			s.otherDeeds(f, &attack),
		)
	}))
}

// blastTicks lets the GM say who a blast catches.
func (s *screen) blastTicks(f *combat.Fight, plan *fight.Plan) *ui.Node {
	if plan.Caught == nil {
		return nil
	}
	ticks := ui.Div("row")
	for i := range f.Fighters {
		ticks.Add(ui.If(f.Fighters[i].Present(), ui.Toggle(f.Fighters[i].Name, slices.Contains(plan.Caught, i), func(bool) {
			s.choose(func(a *fight.Action) { a.Aim.Caught = toggled(plan.Caught, i) })
		}).Flag("disabled", i == plan.Action.On)))
	}
	return ui.Div("field", ui.El("p", "caption", rule("combat/#blasts", "Caught in the blast")), ticks.Static())
}

// toggled copies a list, with one fighter added or taken out.
func toggled(list []int, fighter int) []int {
	list = slices.Clone(list)
	if at := slices.Index(list, fighter); at >= 0 {
		return slices.Delete(list, at, at+1)
	}
	return append(list, fighter)
}

// otherDeeds are the ways to spend a turn besides attacking.
func (s *screen) otherDeeds(f *combat.Fight, attack *fight.Action) *ui.Node {
	by, on, deeds := &f.Fighters[attack.By], &f.Fighters[attack.On], ui.Div("grid")
	deed := func(possible bool, text string, action fight.Action) {
		if action.By = attack.By; possible {
			deeds.Add(ui.Button("small", text, s.closesAndDoes(action)))
		}
	}
	toward := f.Toward(attack.By, attack.On, by.Stride())
	away := by.Position - by.Stride()
	if on.Position < by.Position {
		away = by.Position + by.Stride()
	}
	deed(toward != by.Position, "Close in, then act", fight.Action{Verb: fight.Move, Value: toward})
	deed(away != by.Position, "Back off "+yards(by.Stride())+", then act", fight.Action{Verb: fight.Move, Value: away})
	deed(toward != by.Position, "Run at "+on.Name, fight.Action{Verb: fight.Run, On: attack.On})
	suppresses := attack.Item < len(by.Weapons) && attack.On != attack.By && f.CanSuppress(attack.Attack(f.Data)) == combat.Clear
	deed(suppresses, "Suppress "+on.Name, fight.Action{Verb: fight.Suppress, On: attack.On, Item: attack.Item, Aim: attack.Aim})
	for i := range by.Weapons {
		deed(by.Reloadable(i) == combat.Clear, "Reload "+by.Weapons[i].Name, fight.Action{Verb: fight.Reload, Item: i})
	}
	deed(true, "Flee", fight.Action{Verb: fight.Edit, Figure: fight.Fled, Value: 1})
	return deeds.Add(ui.Button("small", "Stims and figures", func() { s.openFighter(attack.By) })).Static()
}
