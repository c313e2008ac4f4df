package reference

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// The GM screen must stay on one sheet, so its lists leave out the rows that
// homebrew adds, and follow only its changes to the book's own.

func (t tables) printed() *w2145.Data { return t.env.Printed(bookID).(*w2145.Data) }

func (t tables) oddsStrip() *ui.Node {
	strip := ui.El("dl", "odds-strip").Label("The chance of passing each target")
	for target := w2145.NaturalPass; target < w2145.NaturalFail; target++ {
		strip.Add(pair(strconv.Itoa(target), ui.Percent(w2145.Check{Target: target}.Chance(t.switches))))
	}
	return strip
}

func pair(term, value string) *ui.Node {
	return ui.Div("", ui.Tag("dt", "", term), ui.Tag("dd", "", value))
}

func (t tables) attackModifiers() *ui.Node {
	list := ui.El("dl", "screen-pairs")
	for _, band := range t.Bands {
		list.Add(pair(book.MarkedName(band.Row)+", to "+bandLimit(band), ui.Signed(band.Modifier)))
	}
	for _, cover := range t.Cover {
		list.Add(pair(book.MarkedName(cover.Row), ui.Signed(cover.Modifier)))
	}
	list.Add(pair("Under suppressing fire", ui.Signed(t.Figures().Suppressed)))
	for _, size := range t.Sizes {
		list.Add(pair(book.MarkedName(size.Row)+" target", ui.Signed(size.Modifier)))
	}
	return list
}

func (t tables) armourStrip() *ui.Node {
	list := ui.El("dl", "screen-pairs")
	for _, printed := range t.printed().Armour {
		if suit := data.Find(t.Armour, printed.ID); suit != nil {
			list.Add(pair(book.MarkedName(suit.Row), "DR "+strconv.Itoa(suit.DR)))
		}
	}
	return list
}

func (t tables) monsterSummary() *ui.Node {
	grid := newGrid("Monster", "HP", "DR", "Move", "Attacks")
	for _, printed := range t.printed().Monsters {
		if m := data.Find(t.Monsters, printed.ID); m != nil {
			grid.row("", ui.Link("", MonsterPath(m.Row), ui.Text(book.MarkedName(m.Row))), chip(m.HP, m.Name+" HP"), number(m.DR), number(m.Move), rolling.Prose(t.attacksInFull(m), m.Name+" damage"))
		}
	}
	return grid.Class("monster-summary")
}

// attacksInFull gives weapons by their figures, since paper has no links.
func (t tables) attacksInFull(m *w2145.Monster) string {
	var parts []string
	for _, attack := range t.routine(m) {
		part := attack.Damage.String() + attack.manner()
		if w := attack.weapon; w != nil {
			part = w.Damage.String() + attack.often() + " (" + ui.When(w.Burst() > 1, "Att "+rate(w)+", ") + reach(w) + ")"
		}
		parts = append(parts, part+ui.When(attack.ToHit != 0, " on "+strconv.Itoa(attack.ToHit)))
	}
	return strings.Join(parts, ", ") + ui.When(len(parts) == 0, "none")
}
