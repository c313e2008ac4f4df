package reference

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/lab"
)

// personSized is the filter's value for monsters that list no size.
const personSized = "person"

func monsterList(env *book.Env) ui.View {
	list := &listing.List{Plural: "creatures", Revision: env.RulesRevision, Load: func() listing.Contents { return inPlay(env).monsterContents() }}
	return list.KeepIn(env, bestiaryPath)
}

func (t tables) monsterContents() listing.Contents {
	monsters, mean := t.Monsters, means{}
	var kinds []ui.Option
	for i := range monsters {
		if kind := (ui.Option{Value: kindOf(&monsters[i]), Text: kindOf(&monsters[i])}); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	sizes := []ui.Option{{Value: personSized, Text: "Like a person"}}
	for _, size := range t.Sizes {
		sizes = append(sizes, ui.Option{Value: size.ID, Text: book.MarkedName(size.Row)})
	}
	return listing.Contents{
		Count:   len(monsters),
		Name:    func(i int) string { return monsters[i].Name },
		Section: func(i int) string { return kindOf(&monsters[i]) },
		Words:   func(i int) string { return t.monsterWords(&monsters[i]) },
		Draw:    func(i int) *ui.Node { return t.monsterRow(&monsters[i]) },
		Filters: []listing.Filter{
			{ID: "kind", Label: "Kind", Options: kinds, Match: func(i int, kind string) bool { return kindOf(&monsters[i]) == kind }},
			{ID: "size", Label: "Size", Options: sizes, Match: func(i int, size string) bool {
				return monsters[i].Size == size || monsters[i].Size == "" && size == personSized
			}},
		},
		Sorts: []listing.Sort{
			{ID: "threat", Label: "Deadliest", HighFirst: true, Key: t.deadliness()},
			{ID: "hp", Label: "Most HP", HighFirst: true, Key: func(i int) float64 { return mean.of(monsters[i].HP) }},
			{ID: "dr", Label: "Highest DR", HighFirst: true, Key: func(i int) float64 { return float64(monsters[i].DR) }},
			{ID: "move", Label: "Fastest", HighFirst: true, Key: func(i int) float64 { return float64(monsters[i].Move) }},
		},
	}
}

// deadliness is the chance of a death in the lab's simulated fights. Homebrew
// has no such rating, and so comes last.
func (t tables) deadliness() func(monster int) float64 {
	var threats []lab.Threat
	return func(monster int) float64 {
		if threats == nil && json.Unmarshal(t.env.Computed(bookID, "threats"), &threats) != nil {
			threats = []lab.Threat{}
		}
		for _, threat := range threats {
			if m := &t.Monsters[monster]; threat.Monster == m.ID && m.Pack == "" {
				return threat.Death
			}
		}
		return -1
	}
}

func kindOf(m *w2145.Monster) string {
	if m.Kind == "" {
		return "Other"
	}
	return m.Kind
}

func (t tables) monsterWords(m *w2145.Monster) string {
	words := append([]string{m.Kind, t.attackNames(m)}, m.Aliases...)
	for _, loot := range m.Loot {
		words = append(words, t.lootName(loot))
	}
	return strings.Join(words, " ")
}

func (t tables) monsterRow(m *w2145.Monster) *ui.Node {
	return listing.Row{
		Path: MonsterPath(m.Row), Name: m.Name, Mark: homebrewMark(m.Row),
		Figures: []string{"DR " + strconv.Itoa(m.DR), "move " + strconv.Itoa(m.Move), t.attackNames(m)}, Note: m.Behaviour,
		Controls: ui.Group(captioned("HP", chip(m.HP, m.Name+" HP")), captioned("Damage", t.damageChips(m))),
	}.Node()
}

func captioned(caption string, chips *ui.Node) *ui.Node {
	return ui.Div("monster-dice", ui.Span("caption", caption), chips)
}

// damageChips has one chip for each different roll among a monster's attacks.
func (t tables) damageChips(m *w2145.Monster) *ui.Node {
	chips, seen := ui.Group(), []string(nil)
	for _, attack := range t.routine(m) {
		if damage := attack.damage(); !slices.Contains(seen, damage.String()) {
			seen = append(seen, damage.String())
			chips.Add(chip(damage, m.Name+", "+attack.name()))
		}
	}
	return chips.Add(ui.If(seen == nil, ui.Span("fixed-figure", "none")))
}
