package encounter

import (
	"slices"

	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *view) recorded(id string) *w2201.Fighter {
	fighters := v.now().Fighters
	if at := slices.IndexFunc(fighters, func(f w2201.Fighter) bool { return f.Record == id }); at >= 0 {
		return &fighters[at]
	}
	return nil
}

func (v *view) join(label string, c w2201.Character, count int, side w2201.Side, record string) {
	next := v.copy()
	for range count {
		if err := next.Join(c, side, record); err != nil {
			v.env.Notify(err.Error(), nil)
			return
		}
	}
	v.keeper.Do(label, next)
}

func (v *view) remove(f *w2201.Fighter) {
	v.change("Remove "+f.Name, func(s *session) { s.Leave(game.Data(v.env), f.Key) })
	if f.Unsettled() {
		v.env.Notify(f.Name+" left before their sheet was updated.", v.keeper.Undo)
	}
}

// recruiting holds the ways to add someone.
func (v *view) recruiting(d *w2201.Data) *ui.Node {
	s := v.now()
	var everyone, another *ui.Node
	if !slices.ContainsFunc(s.Fighters, func(f w2201.Fighter) bool { return f.Record != "" }) && s.Turn == 0 && s.Step < w2201.CombatStep {
		everyone = characters.Everyone(v.env, func(ids []string) {
			for _, id := range ids {
				v.enlist(id)
			}
		})
	}
	if v.another != nil && s.Step != w2201.PartingStep {
		another = ui.IconTextButton("small", "plus", "Another "+v.another.Name, func() { v.addOne(*v.another) })
	}
	return ui.Div("stack encounter-recruits no-print",
		ui.If(s.Step < w2201.CombatStep && s.Decided(d), ui.P("empty", "An encounter takes two sides. Add the party, and whoever they meet.")),
		everyone,
		ui.Div("row",
			ui.IconTextButton("small grow", "plus", "Characters", v.openCharacters).Label("Add characters"),
			ui.IconTextButton("small grow", "plus", "Opponents", v.openOpponents).Label("Add opponents"),
		),
		another,
	)
}

func (v *view) enlist(id string) {
	if c, _, err := characters.Load(v.env, id); err != nil {
		v.env.Notify("That character "+err.Error()+".", nil)
	} else {
		v.join("Add "+c.Name, *c, 1, w2201.Players, id)
	}
}

func (v *view) addOne(c w2201.Character) {
	v.another = &c
	v.join("Add "+c.Name, c, 1, w2201.Others, "")
}

func (v *view) openCharacters() {
	characters.Choose(v.env, "Add characters", func(id string) bool { return v.recorded(id) != nil }, func(id string, on bool) {
		if on {
			v.enlist(id)
		} else {
			v.remove(v.recorded(id))
		}
	})
}

// catchUp takes in what has happened on the sheets, or on the clock, to anyone
// who has nothing left to write back.
func (v *view) catchUp() {
	next, changed := v.copy(), false
	for i := range next.Fighters {
		if f := &next.Fighters[i]; f.Record != "" && !f.Unsettled() {
			if c, ref, err := characters.Load(v.env, f.Record); err == nil && ref.Revision != f.Revision {
				f.Become(*c)
				f.Revision, changed = ref.Revision, true
			}
		}
	}
	if changed {
		v.keeper.Replace(next)
	}
}
