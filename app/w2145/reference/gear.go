package reference

import (
	"errors"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// described heads a row with its name, its marks and a line about it.
func described(row data.Row, text string) *ui.Node {
	text = strings.TrimSpace(text)
	return ui.Group(ui.Text(row.Name+" "), book.Marks(bookID, row), ui.If(text != "", ui.El("small", "", rolling.Prose(text, row.Name))))
}

// unstamped is for tables whose every row falls under one ruling, stamped beside them.
func unstamped(row data.Row) data.Row {
	row.Ruling = ""
	return row
}

func (t tables) armour() *ui.Node {
	grid := newGrid("Armour", "DR", "Caps")
	for _, suit := range t.Armour {
		cost := number(suit.Cost)
		if suit.Priceless {
			cost = ui.Text("—")
		}
		bonus := ui.When(suit.Skill != "", ui.Signed(suit.Bonus)+" to "+nameIn(t.Skills, suit.Skill)+". ")
		grid.row("armour-"+suit.ID, described(suit.Row, bonus+ui.When(suit.Priceless, "Never traded. ")+suit.Text), number(suit.DR), cost)
	}
	return grid.Node
}

func (t tables) medicine() *ui.Node {
	grid := newGrid("Item", "Heals", "Caps")
	for _, item := range t.Medicine {
		heals := ui.Group(
			ui.If(!item.Heals.IsZero(), chip(item.Heals, item.Name)),
			ui.If(item.Skill != "", ui.Tag("small", "", "+ rank")),
			ui.If(item.CuresPoison, ui.Text(" poison")),
		)
		grid.row("medicine-"+item.ID, described(item.Row, item.Text), heals, number(item.Cost))
	}
	return grid.Node
}

func (t tables) ammo() *ui.Node {
	users := map[string]int{}
	for i := range t.Weapons {
		users[t.Weapons[i].Ammo]++
	}
	grid := newGrid("Ammunition", "Caps", "Fits")
	for _, ammo := range t.Ammo {
		fits := ui.Link("", weaponsPath+"?ammo="+ammo.ID, ui.Text(ui.Count(users[ammo.ID], "weapon", "weapons")))
		grid.row("ammo-"+ammo.ID, described(ammo.Row, ammo.Text), number(ammo.Cost), fits)
	}
	return grid.Node
}

func goodsWidget(env *book.Env, args *book.Args) (ui.View, error) {
	switch args.Text("edible") {
	case "yes":
		return drawing(tables.food)(env, args)
	case "no":
		return drawing(tables.loot)(env, args)
	}
	return nil, errors.New("say which goods to list: edible=yes or edible=no")
}

func (t tables) food() *ui.Node {
	grid := newGrid("Portion", "Heals", "Rads")
	for _, goods := range t.Goods {
		if goods.Edible {
			grid.row("goods-"+goods.ID, described(unstamped(goods.Row), goods.Text), number(goods.Heals), number(goods.Rads))
		}
	}
	return grid.Node
}

func (t tables) loot() *ui.Node {
	grid := newGrid("Loot", "Caps")
	for _, goods := range t.Goods {
		if !goods.Edible {
			grid.row("goods-"+goods.ID, described(unstamped(goods.Row), goods.Text), number(goods.Value))
		}
	}
	return grid.Node
}

func (t tables) bands() *ui.Node {
	grid := newGrid("Range", "Out to", "Target")
	for _, band := range t.Bands {
		grid.row("bands-"+band.ID, described(unstamped(band.Row), ""), ui.Text(bandLimit(band)), ui.Text(ui.Signed(band.Modifier)))
	}
	return grid.Node
}

func bandLimit(band w2145.Band) string {
	if band.Ranges == 0 {
		return ui.Count(band.Yards, "yard", "yards")
	}
	return strconv.Itoa(band.Ranges) + " × range"
}

func (t tables) cover() *ui.Node {
	grid := newGrid("Cover", "Target")
	for _, cover := range t.Cover {
		grid.row("cover-"+cover.ID, described(cover.Row, cover.Text), ui.Text(ui.Signed(cover.Modifier)))
	}
	return grid.Node
}

func (t tables) sizes() *ui.Node {
	const examples = 3
	grid := newGrid("Size", "Target")
	for _, size := range t.Sizes {
		var names []string
		for i := range t.Monsters {
			if t.Monsters[i].Size == size.ID && len(names) < examples {
				names = append(names, t.Monsters[i].Name)
			}
		}
		grid.row("sizes-"+size.ID, described(unstamped(size.Row), strings.Join(names, ", ")), ui.Text(ui.Signed(size.Modifier)))
	}
	return grid.Node
}
