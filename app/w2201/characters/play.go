package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func (v *live) playing(d *w2201.Data, c *w2201.Character) *ui.Node {
	target := v.difficulty.Target(d)
	unskilled, skills := ui.Div("stat-buttons unskilled"), ui.Div("lines")
	for _, trait := range w2201.Unskilled {
		check := c.TraitCheck(d, trait, target)
		unskilled.Add(sheet.StatButton(game.Capital(trait), ui.Text(ui.Signed(check.Bonus)), game.Needs(check), strconv.Itoa(check.Percent())+"%",
			func() { v.check(game.Capital(trait), check, trait) }))
	}
	for _, skill := range c.Skills {
		check := c.SkillCheck(d, skill, target)
		skills.Add(sheet.LineButton(ui.Text(game.Marked(skill.Title()+" "+strconv.Itoa(skill.Level), skill.Pack)), ui.When(check.Bonus != skill.Level, ui.Signed(check.Bonus)+" in all"),
			game.Goal(check), func() { v.check(skill.Title(), check, "") }))
	}
	return ui.Div("stack",
		sheet.Section("Checks", game.Stamp("checks"), ui.Div("stack",
			v.difficulty.Choices(d),
			unskilled.Static(), skills.Static(),
		)),
		sheet.Section("Attacks", game.Stamp("combat"), v.weapons(d, c).Static()),
		ui.Div("spread attack-settings no-print", ui.Stepper("The target's dodge", v.dodge, -9, 9, func(dodge int) { v.dodge = dodge }), rolling.RealDiceToggle(v.env)),
		sheet.Section("Body", ui.Button("small", "Hurt or heal", func() { v.open("Health", v.health) }), ui.Div("stack",
			bodyFigures(d, c).Static(), mutationList(d, c), v.clockLink("", "Pass time"),
		)),
		v.training(c),
	)
}

func bodyFigures(d *w2201.Data, c *w2201.Character) *ui.Node {
	dose := ui.Text("no Geiger counter")
	if (w2201.Party{*c}).HasGeiger() {
		dose = ui.Group(ui.Figure("rads", c.Rads()), ui.Text(" rads"))
	}
	return ui.El("dl", "traits",
		game.Pair("Hit on", ui.Text(strconv.Itoa(c.Defence(d)))),
		game.Pair("Stops melee/shot/blast", ui.Text(game.Protection(c)+ui.When(game.Protection(c) == "", "nothing"))),
		game.Pair("Load", ui.Text(load(d, c))),
		game.Pair("Dose", dose),
		ui.If(c.SuitHours > 0, game.Pair("Suit lasts", ui.Text(game.Span(c.SuitHours)))),
	)
}

func load(d *w2201.Data, c *w2201.Character) string {
	return game.Kilos(c.Gear.Grams()) + " of " + strconv.Itoa(c.Traits(d).Capacity) + " kg"
}

// check rolls a skill, or an unskilled trait that may cost stamina.
func (v *live) check(label string, check w2201.Check, trait string) {
	rolling.Run(v.env, rolling.UsesRealDice(v.env), label, func(src random.Source) func() {
		entry := game.CheckEntry(v.keeper.Now().Name+": "+label, check.Roll(src))
		return func() {
			if w2201.Tiring(trait) {
				entry.Working += ", and costs 1 stamina"
				v.change(label+" roll", func(c *w2201.Character) { c.Exert(trait) })
			}
			v.show(entry)
		}
	})
}

func (v *live) show(entry rolllog.Entry) {
	entry.Real = rolling.UsesRealDice(v.env)
	v.env.Log.Show(entry, nil)
}

func (v *live) weapons(d *w2201.Data, c *w2201.Character) *ui.Node {
	lines, defence := ui.Div("lines"), d.Dummy(v.dodge).Defence(d)
	for _, weapon := range c.Weapons(d) {
		aim := c.Aim(d, weapon, 0, 0)
		left, limited := c.Attacks(weapon)
		detail := ui.Dotted(game.Damage(weapon, c.DamageBonus(d, weapon)), game.Aim(aim), ui.When(limited, strconv.Itoa(left)+" left"))
		lines.Add(sheet.LineButton(ui.Text(game.Marked(weapon.Name, weapon.Pack)), detail, game.Goal(w2201.Check{Target: aim.HitsOn(defence)}), func() { v.attack(d, weapon, aim) }))
	}
	return lines
}

// act rolls something that changes the character, and shows its entry.
func (v *live) act(label string, deed func(*w2201.Character, random.Source) (rolllog.Entry, error)) {
	rolling.Run(v.env, rolling.UsesRealDice(v.env), label, func(src random.Source) func() {
		c := v.character()
		entry, err := deed(c, src)
		return func() {
			if err != nil {
				v.env.Notify(err.Error(), nil)
			} else if v.keeper.Do(label, c) {
				v.show(entry)
			}
		}
	})
}

func (v *live) attack(d *w2201.Data, weapon *w2201.Weapon, aim w2201.Aim) {
	v.act("Attack with "+weapon.Name, func(c *w2201.Character, src random.Source) (rolllog.Entry, error) {
		attack, err := c.Attack(d, weapon, aim, []*w2201.Character{d.Dummy(v.dodge)}, src)
		if err != nil {
			return rolllog.Entry{}, err
		}
		entry, strike := game.AttackEntry(c.Name+": "+weapon.Name, attack), attack.Strikes[0]
		entry.Text = ui.When(strike.Hit, game.Capital(string(weapon.Harm()))+" damage, before armour.") +
			ui.When(strike.VitalFace > 0, fmt.Sprintf(" Vital roll %d: ", strike.VitalFace)+ui.When(!strike.Vital, "not ")+"a kill"+ui.When(strike.Vital, ", if any damage gets through")+".")
		return entry, nil
	})
}
