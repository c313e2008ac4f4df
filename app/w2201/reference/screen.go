package reference

import (
	"fmt"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/browser"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

func printButton(*book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		return ui.Div("no-print screen-2201", ui.Button("primary", "Print this page", browser.Print))
	})
}

func screenCharts(d *w2201.Data) *ui.Node {
	reactions, healing, zones := ui.El("dl", "traits"), ui.El("dl", "traits"), ui.El("dl", "traits")
	chart := reactionTable(d)
	for _, row := range chart.Rows {
		reaction := data.Find(d.Reactions, row.ID)
		reactions.Add(game.Pair(game.Marked(reaction.Name, reaction.Pack), ui.Text(row.Range.Label(chart.Dice))))
	}
	for _, row := range d.Healing {
		healing.Add(game.Pair(game.Marked(strconv.Itoa(row.From)+"+ damage", row.Pack), ui.Text(ui.Count(row.Days, "day", "days"))))
	}
	for _, zone := range d.Zones {
		zones.Add(game.Pair(game.Marked(zone.Name, zone.Pack), ui.Text(strconv.Itoa(zone.Rads))))
	}
	return ui.Div("screen-charts", ui.P("caption", "Reactions"), reactions, ui.P("caption", "Healing a wound"), healing, ui.P("caption", "Rads an hour"), zones)
}

// screenArms leaves out what homebrew adds, so that the screen stays on one sheet.
func screenArms(env *book.Env) ui.View {
	return ui.Func(func() *ui.Node {
		d, weapons, armour := game.Data(env), ui.El("dl", "traits"), ui.El("dl", "traits")
		for _, printed := range env.Printed(game.ID).(*w2201.Data).AllGear() {
			if gear, _ := d.Gear(printed.ID); gear.Weapon != nil {
				weapons.Add(game.Pair(game.Marked(gear.Weapon.Name, gear.Weapon.Pack), rolling.Prose(game.Damage(gear.Weapon, 0), gear.Weapon.Name)))
			} else if a := gear.Armour; a != nil {
				armour.Add(game.Pair(game.Marked(a.Name, a.Pack), ui.Text(fmt.Sprintf("%d/%d/%d", a.Melee, a.Shots, a.Blasts))))
			}
		}
		return ui.Div("screen-charts", ui.P("caption", "Damage"), weapons, ui.P("caption", "Armour: melee, shot, blast"), armour).Static()
	})
}
