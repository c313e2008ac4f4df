package encounter

import (
	"slices"
	"strconv"

	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func (v *view) rows(d *w2201.Data, order w2201.Order) []tracker.Row {
	s := v.now()
	aimedAt := order.Targets
	if s.Decided(d) && !order.Merciless {
		aimedAt = nil
	}
	tap := func(key int) { v.tap(key, order) }
	rows := make([]tracker.Row, len(s.Fighters))
	for i := range s.Fighters {
		f := &s.Fighters[i]
		traits, key := f.Traits(d), f.Key
		rows[i] = tracker.Row{
			Name: f.Name, Field: "life", Health: f.Life, Max: traits.Life, Tags: tags(d, f),
			Foe: f.Side == w2201.Others, Current: key == s.Turn, Down: !f.Standing(d), Target: slices.Contains(aimedAt, key),
			Lead: ui.When(f.Initiative > 0, strconv.Itoa(f.Initiative)),
			Edit: func() { v.openFighter(key) }, Tapped: func() { tap(key) },
		}
		switch row := &rows[i]; {
		case row.Down:
		case s.Turn == 0 && s.Step <= w2201.ReactionStep:
			row.Detail = "surprise " + ui.Signed(traits.Surprise) + " · reaction " + ui.Signed(traits.Reaction)
		default:
			row.Detail = game.Guard(d, &f.Character)
		}
	}
	return rows
}

func tags(d *w2201.Data, f *w2201.Fighter) []string {
	var tags []string
	switch {
	case f.Fled:
		tags = append(tags, "Fled")
	case f.State(d) != w2201.Conscious:
		tags = append(tags, game.Capital(f.State(d).String()))
	}
	if f.Pack != "" {
		tags = append(tags, "Homebrew")
	}
	if f.Bleeding() > 0 && f.State(d) != w2201.Dead {
		tags = append(tags, "Bleeding"+ui.When(f.Bleeding() > 1, " ×"+strconv.Itoa(f.Bleeding())))
	}
	return tags
}
