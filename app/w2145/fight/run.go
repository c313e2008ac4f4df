package fight

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// field lists the fighters in the order of their turns.
func (s *screen) field() *ui.Node {
	f := s.view()
	attack, attacking := s.attack()
	order, listed := slices.Clone(f.Order), make([]bool, len(f.Fighters))
	for _, i := range order {
		listed[i] = true
	}
	for i := range f.Fighters {
		if !listed[i] {
			order = append(order, i)
		}
	}
	var rows []tracker.Row
	for _, i := range order {
		if f.Fighters[i].Removed {
			continue
		}
		row := s.row(f, i)
		if f.Round > 0 {
			row.Lead = strconv.Itoa(f.Fighters[i].Initiative)
		}
		// A position rather than a distance, so that a new turn redraws few rows.
		row.Detail = ui.Dotted(ui.When(f.Fighters[i].Present(), "at "+yards(f.Fighters[i].Position)), row.Detail)
		if attacking && i != attack.By && f.Fighters[i].Present() {
			row.Target = i == attack.On
			row.Tapped = func() { s.choose(func(a *fight.Action) { a.On, a.Aim.Caught = i, nil }) }
		}
		rows = append(rows, row)
	}
	return ui.Div("fight-field", tracker.Roster("Fighters, in order", rows), s.mines(f))
}

func (s *screen) row(f *combat.Fight, i int) tracker.Row {
	fighter := &f.Fighters[i]
	edit := func() { s.openFighter(i) }
	return tracker.Row{
		Name: fighter.Name, Detail: ui.Dotted("DR "+strconv.Itoa(fighter.DR), coverName(f.Data, fighter.Cover)), Tags: conditions(f, i),
		Field: "hp", Health: fighter.HP, Max: fighter.MaxHP,
		Foe: fighter.Side == combat.Foes, Current: i == f.Current(), Down: !fighter.Up(),
		Tapped: edit, Edit: edit,
	}
}

func conditions(f *combat.Fight, i int) []string {
	fighter := &f.Fighters[i]
	switch {
	case fighter.Dead():
		return []string{"Dead"}
	case fighter.Fled:
		return []string{"Fled"}
	}
	burning, poisoned := f.Afflicted(i)
	return slices.DeleteFunc([]string{
		ui.When(fighter.HP == 0, "Unconscious"),
		ui.When(burning, "Burning"), ui.When(poisoned, "Poisoned"), ui.When(fighter.Suppressed, "Suppressed"),
		ui.When(fighter.Up() && f.FreeRound() && f.Surprised[fighter.Side], "Surprised"),
	}, func(tag string) bool { return tag == "" })
}

func coverName(d *w2145.Data, modifier int) string {
	for _, cover := range d.Cover {
		if cover.Modifier == modifier && modifier != 0 {
			return book.MarkedName(cover.Row)
		}
	}
	return ui.When(modifier != 0, "Cover "+ui.Signed(modifier))
}

func (s *screen) mines(f *combat.Fight) *ui.Node {
	var laid []string
	for _, mine := range f.Mines {
		laid = append(laid, mineName(f, mine))
	}
	return ui.If(laid != nil, ui.El("p", "note warn", rule("combat/#mines", "Mines"), ui.Text(": "+ui.Dotted(laid...))))
}

func mineName(f *combat.Fight, mine combat.Mine) string {
	return f.Fighters[mine.By].Weapons[mine.Weapon].Name + " at " + yards(mine.Position)
}
