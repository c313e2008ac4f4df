package reference

import (
	"fmt"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

// ruled is a captioned list of names and figures, for the caller to fill.
func ruled(caption string) (whole, list *ui.Node) {
	list = ui.El("dl", "screen-list")
	return ui.Div("screen-chart", ui.P("caption", caption), list), list
}

func screenReactions(d *w2201.Data) *ui.Node {
	whole, list := ruled("Reactions")
	chart := reactionTable(d)
	for _, row := range chart.Rows {
		list.Add(game.Pair(book.MarkedName(data.Find(d.Reactions, row.ID).Row), ui.Text(row.Range.Label(chart.Dice))))
	}
	return whole
}

func screenHealing(d *w2201.Data) *ui.Node {
	whole, list := ruled("Healing a wound")
	for _, row := range d.Healing {
		list.Add(game.Pair(game.Marked(strconv.Itoa(row.From)+"+ damage", row.Pack), ui.Text(ui.Count(row.Days, "day", "days"))))
	}
	return whole
}

func screenZones(d *w2201.Data) *ui.Node {
	whole, list := ruled("Rads an hour")
	for _, zone := range d.Zones {
		list.Add(game.Pair(book.MarkedName(zone.Row), ui.Text(strconv.Itoa(zone.Rads))))
	}
	return whole
}

// screenArms leaves out what homebrew adds, so that the screen stays on one sheet.
func screenArms(env *book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		d := game.Data(env)
		damage, weapons := ruled("Damage")
		stops, armour := ruled("Armour: melee, shot, blast")
		for _, printed := range env.Printed(game.ID).(*w2201.Data).AllGear() {
			if gear, _ := d.Gear(printed.ID); gear.Weapon != nil {
				weapons.Add(game.Pair(game.Marked(gear.Weapon.Name, gear.Weapon.Pack), rolling.Prose(game.Damage(gear.Weapon, 0), gear.Weapon.Name)))
			} else if a := gear.Armour; a != nil {
				armour.Add(game.Pair(game.Marked(a.Name, a.Pack), ui.Text(fmt.Sprintf("%d/%d/%d", a.Melee, a.Shots, a.Blasts))))
			}
		}
		return ui.Div("", damage, stops).Static()
	})
}
