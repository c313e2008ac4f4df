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

func (v *creator) guided(d *w2201.Data) *ui.Node {
	dr, at := v.draft(), min(max(v.keeper.Now().Stage, 0), w2201.Stages-1)
	steps := make([]sheet.Step, w2201.Stages)
	for stage, title := range stageTitles {
		steps[stage] = sheet.Step{Title: title, Done: true}
	}
	steps[w2201.SkillsStage].Done = len(dr.Skills) > 0
	steps[w2201.EquipmentStage].Done = len(dr.Purchases(d)) > 0
	steps[w2201.HistoryStage].Done = dr.History != ""
	for _, fault := range dr.Faults(d) {
		steps[fault.Stage].Done = false
	}
	body := [...]func(*w2201.Data) *ui.Node{v.appearance, v.alignment, v.attributes, v.mutations, v.skills, v.equipment, v.history}[at]
	return sheet.Steps(steps, int(at), func(step int) { v.visit(true, w2201.Stage(step)) }, v.saveButton(d), body(d))
}

func (v *creator) suggest(text string, stage w2201.Stage) *ui.Node {
	return ui.IconTextButton("", "dice", text, func() {
		v.change(text, func(dr *w2201.Draft) { dr.Suggest(game.Data(v.env), stage, v.env.Dice) })
	})
}

func (v *creator) appearance(*w2201.Data) *ui.Node {
	return ui.Div("stack",
		game.Hint("Anything you like. None of it changes a roll."),
		ui.Field("Name", v.nameInput()), ui.Field("Appearance", v.appearanceInput()),
		v.suggest("Roll a name and looks", w2201.AppearanceStage),
	)
}

func (v *creator) alignment(d *w2201.Data) *ui.Node {
	options := ui.Div("options")
	for _, alignment := range d.Alignments {
		options.Add(ui.BareButton("option", func() { v.align(alignment.Name) },
			ui.Tag("strong", "", alignment.Name+" "), ui.Span("muted", alignment.Text)).Pressed(v.draft().Alignment == alignment.Name))
	}
	return ui.Div("stack", game.Hint("How you feel about laws, and about other people.", game.Rule("creation/#alignment", "Alignment")), options.Static())
}

// purse is what is left to spend, kept in view.
func purse(field string, left int, text string) *ui.Node {
	return ui.El("p", "purse", ui.FigureText(field, strconv.Itoa(left), ui.Number(left)), ui.Text(" "+text)).ClassIf(left < 0, "bad").Attr("aria-live", "polite")
}

func (v *creator) attributes(d *w2201.Data) *ui.Node {
	dr := v.draft()
	left, traits, now, rows := dr.PointsLeft(d), dr.Traits(d), dr.Attributes(), ui.Div("lines")
	for _, name := range w2201.AllAttributes {
		title, score := game.Capital(string(name)), dr.Bought.Score(name)
		set := func(score int) func() {
			return func() { v.change("Change "+title, func(dr *w2201.Draft) { dr.Bought = dr.Bought.With(name, score) }) }
		}
		rows.Add(ui.Div("point-row",
			ui.Tag("strong", "", title).Add(ui.If(now.Score(name) != score, ui.Span("muted", " "+strconv.Itoa(now.Score(name))+" once mutated"))),
			ui.El("span", "counter",
				ui.IconButton("minus", "Lower "+title, set(score-1)).Flag("disabled", score <= w2201.LowestScore),
				ui.El("b", "", ui.Figure(string(name), score)),
				ui.IconButton("plus", "Raise "+title, set(score+1)).Flag("disabled", score >= w2201.HighestScore || left <= 0),
			),
			game.Traits(d, traits, name),
		))
	}
	return ui.Div("stack",
		purse("points", left, "of "+strconv.Itoa(d.Core().AttributePoints)+" points left").Add(ui.El("span", "aside", ui.Text("Life "), ui.Figure("life", traits.Life))),
		ui.Button("", "Start from average", func() { v.change("Start from average", func(dr *w2201.Draft) { dr.Bought = d.Average() }) }),
		rows.Static(),
		game.Hint("Intelligence decides which skills you can have at all.", game.Rule("attributes/", "The sub-tables"), ui.Text(" "), game.Stamp("sub-tables")),
	)
}

func (v *creator) mutations(d *w2201.Data) *ui.Node {
	dr, f := v.draft(), d.Core()
	if len(dr.Mutations) > 0 {
		return ui.Div("stack",
			ui.P("", "You dared ").Add(ui.Figure("mutations", len(dr.Mutations)), ui.Text(". This is how you were born.")),
			mutationList(d, &dr.Character),
			ui.Button("quiet", "Ask the GM for another go", func() { v.change("Clear the mutations", func(dr *w2201.Draft) { dr.Mutations = nil }) }),
		)
	}
	var counts []ui.Option
	for count := max(f.FewestMutations, 1); count <= f.MostMutations; count++ {
		counts = append(counts, ui.Option{Value: strconv.Itoa(count), Text: strconv.Itoa(count)})
	}
	dared := min(max(v.dared, f.FewestMutations, 1), f.MostMutations)
	return ui.Div("stack",
		game.Hint("Choose how many, then roll blind. As many harm as help.", game.Rule("mutations/#chart", "The chart"), ui.Text(" "), game.Stamp("mutations")),
		ui.Choices("How many mutations", strconv.Itoa(dared), counts, func(count string) { v.dared, _ = strconv.Atoi(count) }),
		ui.IconTextButton("primary wide", "dice", "Roll "+ui.Count(dared, "mutation", "mutations"), func() { v.rollMutations(d, dared) }),
		ui.Div("row", rolling.RealDiceToggle(v.env)),
	)
}

func (v *creator) rollMutations(d *w2201.Data, count int) {
	rolling.Run(v.env, rolling.UsesRealDice(v.env), "Mutations", func(src random.Source) func() {
		recorder := random.Record(src)
		rolled := d.RollMutations(count, recorder)
		return func() {
			v.change("Roll mutations", func(dr *w2201.Draft) { dr.Mutations = rolled })
			_, sides := d.MutationRanges()
			for _, face := range recorder.Faces {
				v.env.Log.Record(rolllog.Entry{
					Label: "Mutation", Dice: "1d" + strconv.Itoa(sides), Total: face, Faces: []rolllog.Face{{Sides: sides, Value: face}},
					Text: d.MutationAt(face).Name, Real: rolling.UsesRealDice(v.env),
				})
			}
		}
	})
}

func (v *creator) skills(d *w2201.Data) *ui.Node {
	dr := v.draft()
	set := func(skill w2201.Learned) {
		v.change("Change "+skill.Title(), func(dr *w2201.Draft) { dr.SetSkill(skill) })
	}
	rows := ui.Div("lines")
	for _, skill := range learnable(d, &dr.Character, strings.TrimSpace(v.tongue)) {
		refusal := dr.CanBuy(d, skill.Next())
		detail := fmt.Sprintf("Level %d costs %d.", skill.Level+1, skill.Level+1)
		if refusal != nil {
			detail = refusal.Error()
		}
		locked := dr.CanLearn(d, skill.Next()) != nil
		rows.Add(sheet.Line(ui.Group(ui.Text(skill.Title()+" "), game.Homebrew(skill.Pack), ui.If(locked && skill.Level == 0, ui.Icon("lock"))), detail,
			levelCounter(skill, refusal == nil, set),
		).ClassIf(skill.Level > 0, "held"))
	}
	return ui.Div("stack",
		purse("points", dr.SkillPointsLeft(d), "of "+strconv.Itoa(dr.Traits(d).Points)+" skill points left"),
		game.Hint("Level 2 is competent. A party with no Medic bleeds to death.", game.Rule("skills/#list", "What each does"), ui.Text(" "), game.Stamp("skill-costs")),
		v.suggest("Pick for me", w2201.SkillsStage),
		rows.Static(),
		tongueField(&v.tongue),
	)
}

func tongueField(tongue *string) *ui.Node {
	return ui.Field("Name a foreign language, to add it to the list", ui.TextInput(*tongue, func(text string) { *tongue = text }).Attr("maxlength", "40"))
}

// learnable lists every skill at the character's level in it: the book's, then
// their languages and any whose row is gone, then the tongue named, if it is new.
func learnable(d *w2201.Data, c *w2201.Character, tongue string) []w2201.Learned {
	var skills, fresh []w2201.Learned
	listed := map[string]bool{}
	for i := range d.Skills {
		if row := &d.Skills[i]; !row.Language {
			skills, listed[row.ID] = append(skills, row.At(c.Level(row.ID), "")), true
		} else if tongue != "" && c.LevelIn(row.ID, tongue) == 0 {
			fresh = append(fresh, row.At(0, tongue))
		}
	}
	for _, skill := range c.Skills {
		if !listed[skill.ID] {
			skills = append(skills, skill)
		}
	}
	return append(skills, fresh...)
}

func (v *creator) newShop() *listing.List {
	fits := func(gear w2201.Gear) bool { return gear.Tradable() && !gear.Goods().Rare }
	affordable := func(gear w2201.Gear) bool { return v.draft().CanAfford(game.Data(v.env), gear) }
	skilled := func(gear w2201.Gear) bool {
		return gear.Weapon != nil && v.draft().Level(gear.Weapon.Skill) > 0 || gear.Item != nil && v.draft().Level(gear.Item.Aids) > 0
	}
	return game.GearList(v.env, "goods", fits, func(gear w2201.Gear, row listing.Row) *ui.Node {
		if weapon := gear.Weapon; weapon != nil {
			row.Figures = append(row.Figures, ui.When(weapon.Starter, "one is free"), ui.When(!skilled(gear), "untrained"))
		}
		row.Controls = game.Counter(gear, v.draft().Purchases(game.Data(v.env)).Find(gear.ID).Count, affordable(gear), v.buy)
		return row.Node()
	}, game.GearFilter{Label: "Price", Option: "Affordable", Match: affordable}, game.GearFilter{Label: "Skill", Option: "For my skills", Match: skilled})
}

func (v *creator) buy(gear w2201.Gear) {
	v.change("Change "+gear.Goods().Name, func(dr *w2201.Draft) { dr.Take(gear) })
}

func (v *creator) equipment(d *w2201.Data) *ui.Node {
	dr := v.draft()
	load := "Load " + game.Kilos(dr.Gear.Grams()) + " of " + strconv.Itoa(dr.Traits(d).Capacity) + " kg"
	unloaded := ui.Div("stack")
	for _, weapon := range dr.Weapons(d) {
		if ammo, found := d.Gear(weapon.Ammo); found && dr.Gear.Find(ammo.ID).Count == 0 {
			unloaded.Add(sheet.Banner("warn", weapon.Name+" needs "+strings.ToLower(ammo.Goods().Name)+".",
				ui.Button("small", "Buy one", func() { v.buy(ammo) }).Flag("disabled", !dr.CanAfford(d, ammo))))
		}
	}
	return ui.Div("stack",
		purse("budget", dr.BudgetLeft(d), "left to spend").Add(ui.Span("aside", load)),
		ui.P("", "You have: "+game.Stacks(dr.Gear)+". ").Add(game.Stamp("starting-gear")),
		unloaded.Static(), v.suggest("Shop for me", w2201.EquipmentStage),
		ui.Embed(v.shop),
	)
}

func (v *creator) history(d *w2201.Data) *ui.Node {
	return ui.Div("stack",
		game.Hint("Where you come from, and why you are not there now."),
		v.historyInput(), v.suggest("Roll a past", w2201.HistoryStage), v.faults(d),
	)
}
