package characters

import (
	"fmt"
	"strconv"
	"strings"

	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/rolllog"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func (v *live) target(d *w2201.Data) int {
	switch v.difficulty {
	case "easy":
		return d.Core().Easy
	case "hard":
		return d.Core().Hard
	}
	return d.Core().Standard
}

func (v *live) playing(d *w2201.Data, c *w2201.Character) *ui.Node {
	f, target := d.Core(), v.target(d)
	difficulties := []ui.Option{
		{Value: "easy", Text: "Easy " + ui.Number(f.Easy)}, {Text: "Standard " + ui.Number(f.Standard)}, {Value: "hard", Text: "Hard " + ui.Number(f.Hard)},
	}
	unskilled, skills := ui.Div("stat-buttons unskilled"), ui.Div("lines")
	for _, trait := range w2201.Unskilled {
		check := c.TraitCheck(d, trait, target)
		unskilled.Add(sheet.StatButton(game.Capital(trait), ui.Text(ui.Signed(check.Bonus)), game.Needs(check), strconv.Itoa(check.Percent())+"%",
			func() { v.check(game.Capital(trait), check, trait) }))
	}
	for _, skill := range c.Skills {
		check := c.SkillCheck(d, skill, target)
		skills.Add(sheet.LineButton(ui.Text(skill.Title()+" "+strconv.Itoa(skill.Level)), game.When(check.Bonus != skill.Level, ui.Signed(check.Bonus)+" in all"),
			game.Goal(check), func() { v.check(skill.Title(), check, "") }))
	}
	return ui.Div("stack",
		sheet.Section("Checks", game.Stamp("checks"), ui.Div("stack",
			ui.Choices("Difficulty", v.difficulty, difficulties, func(chosen string) { v.difficulty = chosen }),
			unskilled.Static(), skills.Static(),
		)),
		sheet.Section("Attacks", game.Stamp("combat"), v.weapons(d, c).Static(),
			ui.Stepper("The target's dodge", v.dodge, -9, 9, func(dodge int) { v.dodge = dodge })),
		ui.Checkbox("Use real dice", v.realDice, func(on bool) { v.realDice = on }),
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
		game.Pair("Stops melee/shot/blast", ui.Text(game.Protection(c)+game.When(game.Protection(c) == "", "nothing"))),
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
	rolling.Run(v.env, v.realDice, label, func(src random.Source) func() {
		entry := game.CheckEntry(v.keeper.Now().Name+": "+label, check.Roll(src), v.realDice)
		return func() {
			if w2201.Tiring(trait) {
				entry.Working += ", and costs 1 stamina"
				v.change(label+" roll", func(c *w2201.Character) { c.Exert(trait) })
			}
			v.env.Log.Show(entry, nil)
		}
	})
}

func (v *live) weapons(d *w2201.Data, c *w2201.Character) *ui.Node {
	lines, defence := ui.Div("lines"), d.Dummy(v.dodge).Defence(d)
	for _, weapon := range c.Weapons(d) {
		aim := c.Aim(d, weapon, 0, 0)
		left, limited := c.Attacks(weapon)
		detail := listing.Dotted(game.Damage(weapon, c.DamageBonus(d, weapon)), game.Aim(aim), game.When(limited, strconv.Itoa(left)+" left"))
		lines.Add(sheet.LineButton(ui.Text(weapon.Name), detail, game.Goal(w2201.Check{Target: aim.HitsOn(defence)}), func() { v.attack(d, weapon, aim) }))
	}
	return lines
}

// act rolls something that changes the character, and shows its entry.
func (v *live) act(label string, deed func(*w2201.Character, random.Source) (rolllog.Entry, error)) {
	rolling.Run(v.env, v.realDice, label, func(src random.Source) func() {
		c := v.character()
		entry, err := deed(c, src)
		return func() {
			if err != nil {
				v.env.Notify(err.Error(), nil)
			} else if v.keeper.Do(label, c) {
				v.env.Log.Show(entry, nil)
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
		entry, strike := game.AttackEntry(c.Name+": "+weapon.Name, attack, v.realDice), attack.Strikes[0]
		entry.Text = game.When(strike.Hit, game.Capital(string(weapon.Harm()))+" damage, before armour.") +
			game.When(strike.VitalFace > 0, fmt.Sprintf(" Vital roll %d: ", strike.VitalFace)+game.When(!strike.Vital, "not ")+"a kill"+game.When(strike.Vital, ", if any damage gets through")+".")
		return entry, nil
	})
}

func (v *live) health(d *w2201.Data, c *w2201.Character) *ui.Node {
	traits, wounds := c.Traits(d), ui.Div("lines")
	for i, wound := range c.Wounds {
		title := "wound " + strconv.Itoa(i+1)
		wounds.Add(sheet.Line(ui.Text(game.Capital(title)), woundState(wound),
			ui.If(wound.Dressed <= 0, ui.Button("small", "Treated", func() {
				v.change("Treat "+title, func(c *w2201.Character) { c.Wounds[i].Dress(d) })
			}).Label("Treated: "+title)),
			ui.IconButton("trash", "Remove "+title, func() {
				v.change("Remove "+title, func(c *w2201.Character) { c.Wounds = append(c.Wounds[:i], c.Wounds[i+1:]...) })
			}),
		))
	}
	return ui.Div("stack",
		ui.Div("spread", ui.P("", game.Capital(listing.Dotted(ui.Number(c.Life)+" life", game.Hurts(d, c)))).Attr("aria-live", "polite"), v.keeper.UndoButton()),
		game.HurtForm(&v.damage, func(damage int, harm w2201.Harm) {
			v.change("Take damage", func(c *w2201.Character) { v.env.Notify(game.Injury(c.Hurt(d, damage, harm))+".", nil) })
		}),
		wounds.Static(),
		v.remedies(d, c).Static(),
		ui.Div("field-pair",
			ui.Stepper("Life", c.Life, min(d.Core().Dead, c.Life), max(traits.Life, c.Life), func(life int) {
				v.change("Set life", func(c *w2201.Character) { c.Life = life })
			}),
			ui.Stepper("Stamina", c.Stamina, 0, max(traits.Stamina, c.Stamina), func(stamina int) {
				v.change("Set stamina", func(c *w2201.Character) { c.Stamina = stamina })
			}),
		),
	)
}

func (v *live) remedies(d *w2201.Data, c *w2201.Character) *ui.Node {
	return ui.Div("row",
		ui.If(c.Carer(d).Level > 0 && c.NeedsCare(d), ui.Button("", "Treat yourself: "+game.Goal(c.Carer(d).Dress(d)), func() {
			v.act("Medic", func(c *w2201.Character, src random.Source) (rolllog.Entry, error) {
				given := c.Carer(d).Tend(d, c, src)
				entry := game.CheckEntry(c.Name+": Medic", given[0].Outcome, v.realDice)
				entry.Text = game.Cares(given)
				return entry, nil
			})
		})),
		ui.If(c.Failing(d), ui.Button("", "Stabilised", func() { v.change("Stabilise", func(c *w2201.Character) { c.Stable = true }) })),
		ui.If(c.Gear.For(w2201.Stimulant).Count > 0, ui.Button("", "Take a stimulant", func() {
			v.act("Stimulant", func(c *w2201.Character, src random.Source) (rolllog.Entry, error) {
				lent, err := c.Stimulate(d, c, src)
				entry := rolling.Entry(lent, c.Name+": Stimulant")
				entry.Text = "Life on loan until the hour ends."
				return entry, err
			})
		})),
		ui.If(c.Gear.For(w2201.Suit).Count > 0 && c.SuitHours == 0, ui.Button("", "Put on a radiation suit", func() {
			v.change("Put on a suit", func(c *w2201.Character) { c.WearSuit(d) })
		})),
	)
}

func (v *live) training(c *w2201.Character) *ui.Node {
	if c.Training.Hours <= 0 {
		return sheet.Section("Training", ui.Button("small", "Train a skill", func() { v.open("Train a skill", v.lessons) }),
			game.Hint("New levels take weeks, and a teacher helps.", game.Stamp("training")))
	}
	study := func(text string, hours int) *ui.Node {
		return ui.Button("small", text, func() {
			v.change("Study", func(c *w2201.Character) {
				if goal := c.Training.Goal; c.Study(game.Data(v.env), hours) {
					v.env.Notify(goal.Title()+" is now level "+strconv.Itoa(goal.Level)+".", nil)
				}
			})
		})
	}
	return sheet.Section("Training", ui.Button("small quiet", "Give up", func() {
		v.change("Give up training", func(c *w2201.Character) { c.Training = w2201.Training{} })
	}), ui.Div("stack",
		ui.P("", training(c)+". Rest on the clock counts too."),
		ui.Problem(c.CanLearn(game.Data(v.env), c.Training.Goal)),
		ui.Div("row", study("Study for a day", w2201.Day), study("Study for a week", w2201.Week)),
	))
}

func (v *live) lessons(d *w2201.Data, c *w2201.Character) *ui.Node {
	lines := ui.Div("lines")
	for _, skill := range learnable(d, c, strings.TrimSpace(v.tongue)) {
		goal := skill.Next()
		if err := c.CanLearn(d, goal); err != nil {
			lines.Add(sheet.Line(ui.Text(skill.Title()), err.Error(), ui.Icon("lock")))
			continue
		}
		start := func(how string, taught bool) *ui.Node {
			weeks := strconv.Itoa(d.TrainingWeeks(goal.Level, taught)) + " weeks"
			return ui.Button("small two-line", how, func() {
				v.env.CloseSheet()
				v.change("Start training", func(c *w2201.Character) {
					if err := c.Train(d, goal, taught); err != nil {
						v.env.Notify(err.Error(), nil)
					}
				})
			}).Add(ui.Tag("small", "", weeks)).Label(how + " " + weeks + ": " + skill.Title())
		}
		lines.Add(sheet.Line(ui.Text(skill.Title()), "to level "+strconv.Itoa(goal.Level), start("Taught", true), start("Alone", false)))
	}
	return ui.Div("stack", game.Hint("A teacher must already have the level that you want."), lines.Static(), tongueField(&v.tongue))
}
