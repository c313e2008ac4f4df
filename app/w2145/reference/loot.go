package reference

import (
	"cmp"
	"strconv"
	"strings"

	"wasteland/app/rolllog"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

func (t tables) lootName(loot w2145.Loot) string {
	if loot.Ammo != "" {
		return nameIn(t.Ammo, loot.Ammo)
	}
	return nameIn(t.Goods, loot.Goods)
}

func (t tables) lootLine(m *w2145.Monster) *ui.Node {
	list := ui.El("ul", "")
	for _, loot := range m.Loot {
		name := t.lootName(loot)
		list.Add(ui.El("li", "",
			ui.If(!loot.Quantity.IsZero(), ui.Group(chip(loot.Quantity, name), ui.Text(" "))),
			ui.Text(name+" "),
			ui.Tag("small", "", ui.Dotted(ui.When(loot.Chance > 0, strconv.Itoa(loot.Chance)+"% chance"), goodsLine(data.Find(t.Goods, loot.Goods)))),
		))
	}
	return ui.If(len(m.Loot) > 0, ui.Div("entry-loot", ui.Span("caption", "Loot"), list))
}

func goodsLine(goods *w2145.Goods) string {
	switch {
	case goods == nil:
		return ""
	case goods.Edible:
		return ui.Dotted(ui.When(goods.Heals > 0, ui.Signed(goods.Heals)+" HP"), ui.Count(goods.Rads, "rad", "rads"))
	}
	return caps(goods.Value)
}

// rollLoot searches one body. The logged total is the number of things found.
func (t tables) rollLoot(m *w2145.Monster) {
	entry := rolllog.Entry{Label: m.Name + " loot"}
	var found []string
	for i := range m.Loot {
		if count := combat.RollLoot(&m.Loot[i], t.env.Dice); count > 0 {
			entry.Total += count
			found = append(found, strconv.Itoa(count)+" × "+t.lootName(m.Loot[i]))
		}
	}
	entry.Text = cmp.Or(strings.Join(found, ", "), "Nothing worth carrying")
	t.env.Log.Show(entry, func() { t.rollLoot(m) })
}
