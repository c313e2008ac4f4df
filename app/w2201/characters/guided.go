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
	return sheet.Steps(steps, int(at), func(step int) { v.visit(true, w2201.Stage(step)) }, v.saveButton(d),
		ui.P("eyebrow stage-name", stageTitles[at]).Attr("aria-hidden", "true"), body(d))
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
			ui.Tag("strong", "", alignment.Name+" ").Add(game.Homebrew(alignment.Pack)), ui.Span("muted", alignment.Text)).Pressed(v.draft().Alignment == alignment.Name))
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
				ui.IconButton("plus", "Raise "+title, set(score+1)).Flag("disabled", score >= w2201.HighestScore),
			),
			game.Traits(d, traits, name),
		))
	}
	return ui.Div("stack",
		purse("points", left, "of "+strconv.Itoa(d.Core().AttributePoints)+" points left").Add(ui.El("span", "aside", ui.Text("Life "), ui.Figure("life", traits.Life))),
		rows.Static(),
		game.Hint("Intelligence decides which skills you can have at all.", game.Rule("attributes/", "The sub-tables"), ui.Text(" "), game.Stamp("sub-tables")),
		v.suggest("Spend them for me", w2201.AttributesStage),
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
	counts := ui.Div("row")
	for count := max(f.FewestMutations, 1); count <= f.MostMutations; count++ {
		counts.Add(ui.IconTextButton("primary grow", "dice", strconv.Itoa(count), func() { v.rollMutations(d, count) }).Label("Roll " + ui.Count(count, "mutation", "mutations")))
	}
	return ui.Div("stack",
		game.Hint("How many do you dare? They are rolled blind, and as many harm as help.", game.Rule("mutations/#chart", "The chart"), ui.Text(" "), game.Stamp("mutations")),
		counts,
		ui.Div("row no-print", rolling.RealDiceToggle(v.env)),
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
		row.Controls = game.Counter(gear, v.draft().Purchases(game.Data(v.env)).Find(gear.ID).Count, v.room(gear), v.buy)
		return game.DiceRow(row)
	}, game.GearFilter{Label: "Price", Option: "Affordable", Match: affordable}, game.GearFilter{Label: "Skill", Option: "For my skills", Match: skilled})
}

// room is how many more of something the draft can afford, up to a handful.
func (v *creator) room(gear w2201.Gear) int {
	most := 1
	if gear.Group() == "ammunition" {
		most = game.Handful
	}
	for most > 0 && !v.draft().CanAfford(game.Data(v.env), gear.Times(most)) {
		most--
	}
	return most
}

func (v *creator) buy(gear w2201.Gear) {
	v.change("Change "+gear.Goods().Name, func(dr *w2201.Draft) { dr.Take(gear) })
}

func (v *creator) equipment(d *w2201.Data) *ui.Node {
	dr := v.draft()
	load := "Load " + game.Kilos(dr.Gear.Grams()) + " of " + strconv.Itoa(dr.Traits(d).Capacity) + " kg"
	unloaded := ui.Div("stack banners")
	for _, weapon := range dr.Weapons(d) {
		if ammo, found := d.Gear(weapon.Ammo); found && dr.Gear.Find(ammo.ID).Count == 0 {
			room := v.room(ammo)
			unloaded.Add(sheet.Banner("warn", weapon.Name+" needs "+strings.ToLower(ammo.Goods().Name)+".",
				ui.If(room > 0, ui.Button("small", "Buy "+strconv.Itoa(room), func() { v.buy(ammo.Times(room)) }))))
		}
	}
	return ui.Div("stack",
		ui.Div("stack purse-bar", purse("budget", dr.BudgetLeft(d), "left to spend").Add(ui.Span("aside", load)), unloaded.Static()),
		ui.P("", "You have: "+game.Stacks(dr.Gear)+". ").Add(game.Stamp("starting-gear")),
		v.suggest("Shop for me", w2201.EquipmentStage),
		ui.Embed(v.shop),
	)
}

func (v *creator) history(d *w2201.Data) *ui.Node {
	return ui.Div("stack",
		game.Hint("Where you come from, and why you are not there now."),
		v.historyInput(), v.suggest("Roll a past", w2201.HistoryStage), v.faults(d),
	)
}
