// Package reference draws the tables of Wastelands 2145: its lists, stat
// blocks, class cards and GM screen.
package reference

import (
	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

const bookID = "2145"

// Part adds the book's check, its tables and a page for each weapon and monster.
func Part() book.Part {
	part := book.Part{
		Check: check(),
		Entry: entry,
		Widgets: map[string]book.Widget{
			"data:weapons":     book.Simple(weaponList),
			"data:monsters":    book.Simple(monsterList),
			"data:goods":       goodsWidget,
			"data:classes":     drawing(tables.classes),
			"data:skills":      drawing(tables.skills),
			"data:armour":      drawing(tables.armour),
			"data:medicine":    drawing(tables.medicine),
			"data:ammo":        drawing(tables.ammo),
			"data:bands":       drawing(tables.bands),
			"data:cover":       drawing(tables.cover),
			"data:sizes":       drawing(tables.sizes),
			"odds-ladder":      drawing(tables.oddsLadder),
			"burst-table":      drawing(tables.bursts),
			"rad-track":        drawing(tables.radTrack),
			"level-table":      drawing(tables.levels),
			"print-screen":     book.Simple(sheet.PrintButton),
			"odds-strip":       drawing(tables.oddsStrip),
			"attack-modifiers": drawing(tables.attackModifiers),
			"armour-strip":     drawing(tables.armourStrip),
			"monster-summary":  drawing(tables.monsterSummary),
			"stats":            statsWidget,
			"monster":          monsterWidget,
			"weapon":           weaponWidget,
		},
	}
	if !ui.Live {
		part.Build.Pages = pages
	}
	return part
}

// tables is the book as this table plays it, at the moment of one drawing.
type tables struct {
	*w2145.Data
	switches w2145.Switches
	env      *book.Env
}

func inPlay(env *book.Env) tables {
	return tables{env.Data(bookID).(*w2145.Data), switches(env), env}
}

func switches(env *book.Env) w2145.Switches {
	return w2145.SwitchesFrom(func(ruling string) bool { return env.Switch(bookID, ruling) })
}

func (t tables) rules() character.Rules { return character.Rules{Data: t.Data, Switches: t.switches} }

// drawing makes a widget of a part of the book that has no state.
func drawing(draw func(tables) *ui.Node) book.Widget {
	return book.Simple(func(env *book.Env) ui.View {
		return ui.Func(func() *ui.Node { return draw(inPlay(env)).Static() })
	})
}

// check is a skill check, an attack or a save, which no ruling tells apart.
func check() *book.Check {
	skill := checkOf(w2145.SkillCheck, "Skill or attack")
	skill.Others = []*book.Check{checkOf(w2145.AttributeCheck, "Attribute")}
	return skill
}

func checkOf(kind w2145.CheckKind, name string) *book.Check {
	return &book.Check{
		Name: name, Dice: dice.MustParse("2d6"), Usual: 7,
		Goal: func(env *book.Env, target, modifier int) string {
			return ui.Number(w2145.Check{Kind: kind, Target: target + modifier}.Highest(switches(env))) + " or under"
		},
		Passes: func(env *book.Env, total, target, modifier int) bool {
			return w2145.Check{Kind: kind, Target: target + modifier}.Passes(total, switches(env))
		},
	}
}

// chip draws dice to tap, or a fixed figure as plain text.
func chip(expr dice.Expr, label string) *ui.Node {
	if !expr.HasDice() {
		return ui.Span("fixed-figure", expr.String())
	}
	return rolling.Chip(expr, label)
}

func (t tables) checkChip(target int, label string) *ui.Node {
	return rolling.CheckChip(t.env, bookID, target, 0, label)
}

func homebrewMark(row data.Row) *ui.Node {
	return book.Marks(bookID, data.Row{Pack: row.Pack})
}

func stamp(ruling string) *ui.Node { return ui.Stamp(bookID, ruling) }

func number(value int) *ui.Node { return ui.Text(ui.Number(value)) }

func caps(cost int) string { return ui.Count(cost, "cap", "caps") }

// nameIn is a row's name, or its id if the table has no such row.
func nameIn[Row any, P data.Pointer[Row]](rows []Row, id string) string {
	if row := data.Find[Row, P](rows, id); row != nil {
		return P(row).Identity().Name
	}
	return id
}
