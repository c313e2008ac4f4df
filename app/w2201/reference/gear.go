package reference

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

func weaponList(env *book.Env) ui.View {
	return game.GearList(env, "weapons", func(gear w2201.Gear) bool { return gear.Weapon != nil }, func(gear w2201.Gear, row listing.Row) *ui.Node {
		d, weapon := game.Data(env), gear.Weapon
		row.Figures[len(row.Figures)-1] = ui.Dotted(game.SkillName(d, weapon.Skill), game.Quirks(d, weapon))
		row.Controls = rolling.Chip(weapon.Damage, weapon.Name+" damage")
		return anchored(gear, row)
	})
}

func itemList(env *book.Env) ui.View {
	return game.GearList(env, "goods", func(gear w2201.Gear) bool { return gear.Item != nil }, func(gear w2201.Gear, row listing.Row) *ui.Node {
		if gear.Item.Use == w2201.Stimulant {
			row.Figures[len(row.Figures)-1], row.Controls = "lends life", rolling.Chip(game.Data(env).Core().Stimulant, gear.Item.Name)
		}
		return anchored(gear, row)
	})
}

func anchored(gear w2201.Gear, row listing.Row) *ui.Node {
	return ui.Div("gear-entry", row.Node()).ID(gear.Table() + "-" + gear.ID)
}

func gearCard(d *w2201.Data, gear w2201.Gear) *ui.Node {
	goods := gear.Goods()
	worth := ui.When(gear.Tradable(), "worth "+strconv.Itoa(goods.Value)+" · "+game.Weight(goods.Grams))
	if gear.Weapon != nil {
		return ui.El("p", "", rolling.Chip(gear.Weapon.Damage, goods.Name+" damage"), ui.Text(" "+ui.Dotted(game.Quirks(d, gear.Weapon), worth)))
	}
	return ui.El("p", "", rolling.Prose(ui.Dotted(game.Does(d, gear), worth), goods.Name))
}
