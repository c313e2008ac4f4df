package characters

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

var stageTitles = [w2201.Stages]string{"Appearance", "Alignment", "Attributes", "Mutations", "Skills", "Equipment", "History"}

// creator makes a character, in one tap or by the book's seven steps. Both
// ways work on one draft, so a player can change between them at any time.
type creator struct {
	env    *book.Env
	keeper *sheet.Keeper[progress]
	shop   *listing.List
	// seeded is set while the draft is the unsaved result of the address's seed.
	seeded bool
	tongue string
}

func newCreator(env *book.Env) ui.View {
	v := &creator{env: env, keeper: sheet.Resume(env, drafts, "draft")}
	v.shop = v.newShop()
	if ui.Live && env.Path() == game.NewPath && env.Query("seed") != "" {
		var result progress
		result.Draft.RollAll(game.Data(env), random.Seeded(env.Query("seed"), "2201 character"))
		v.keeper.Show("Open a seed", &result)
		v.seeded = true
	}
	return v
}

func (v *creator) Mounted()   { v.keeper.Watch() }
func (v *creator) Unmounted() { v.keeper.Unwatch() }

func (v *creator) draft() *w2201.Draft { return &v.keeper.Now().Draft }

// changed returns a copy of the progress, after an edit to its draft. It drops
// the seed, or a reload would put the seed's result over the change.
func (v *creator) changed(edit func(*w2201.Draft)) *progress {
	if v.seeded {
		v.seeded = false
		v.env.Replace(game.NewPath)
	}
	next := *v.keeper.Now()
	next.Draft.Character = next.Draft.Clone()
	edit(&next.Draft)
	return &next
}

func (v *creator) change(label string, edit func(*w2201.Draft)) { v.keeper.Do(label, v.changed(edit)) }

// write takes typed text, and locks its stage so that no roll wipes it out.
func (v *creator) write(stage w2201.Stage, field func(*w2201.Draft) *string) func(string) {
	return func(text string) {
		v.keeper.Amend("Write the "+strings.ToLower(stageTitles[stage]), v.changed(func(dr *w2201.Draft) {
			*field(dr), dr.Locked[stage] = text, true
		}))
	}
}

func (v *creator) nameInput() *ui.Node {
	return nameInput(v.draft().Name, v.write(w2201.AppearanceStage, func(dr *w2201.Draft) *string { return &dr.Name }))
}

func (v *creator) appearanceInput() *ui.Node {
	return storyInput("Appearance", v.draft().Appearance, v.write(w2201.AppearanceStage, func(dr *w2201.Draft) *string { return &dr.Appearance }))
}

func (v *creator) historyInput() *ui.Node {
	return storyInput("History", v.draft().History, v.write(w2201.HistoryStage, func(dr *w2201.Draft) *string { return &dr.History }))
}

func (v *creator) visit(guided bool, stage w2201.Stage) {
	next := v.changed(func(dr *w2201.Draft) {
		if guided {
			dr.Begin(game.Data(v.env))
		}
	})
	next.Guided, next.Stage = guided, stage
	v.keeper.Replace(next)
	sheet.ScrollTo(".creator")
}

func (v *creator) Render() *ui.Node {
	d, now := game.Data(v.env), v.keeper.Now()
	guided, body := now.Guided && now.Draft.Begun(), v.quick
	if guided {
		body = v.guided
	}
	ways := []ui.Option{{Text: "One tap"}, {Value: "guided", Text: "Step by step"}}
	return ui.Div("creator creator-2201 stack",
		ui.Div("row creator-head",
			ui.Choices("Way of making", ui.When(guided, "guided"), ways, func(way string) { v.visit(way != "", now.Stage) }),
			v.keeper.UndoButton(), v.keeper.RedoButton(),
		),
		body(d),
	)
}

func (v *creator) rollAll() {
	v.change("Roll a character", func(dr *w2201.Draft) { dr.RollAll(game.Data(v.env), v.env.Dice) })
}

func (v *creator) part(stage w2201.Stage) sheet.Part {
	title := stageTitles[stage]
	return sheet.Part{
		Label: title, Locked: v.draft().Locked[stage],
		Lock: func(locked bool) {
			v.change("Lock or unlock "+title, func(dr *w2201.Draft) { dr.Locked[stage] = locked })
		},
		Reroll: func() {
			v.change("Roll "+title, func(dr *w2201.Draft) { dr.Reroll(game.Data(v.env), stage, v.env.Dice) })
		},
	}
}

func (v *creator) quick(d *w2201.Data) *ui.Node {
	dr := v.draft()
	if !dr.Begun() {
		return ui.Div("creator-start stack",
			ui.P("", "A name, a past, thirty points well spent, and whatever the fallout thought best. Keep what you like and roll the rest again."),
			ui.IconTextButton("primary wide", "dice", "Roll a character", v.rollAll),
		)
	}
	traits := dr.Traits(d)
	edit := func(text string, stage w2201.Stage) *ui.Node {
		return ui.Button("small quiet", text, func() { v.visit(true, stage) })
	}
	return ui.Div("stack",
		ui.Div("part-card",
			v.part(w2201.AppearanceStage).Field(v.nameInput(), v.appearanceInput().Attr("placeholder", "Appearance")).Class("part-person"),
			v.part(w2201.AttributesStage).Row(ui.Div("stack", game.Scores(&dr.Character, true), ui.El("dl", "traits",
				game.Pair("Life", ui.Figure("life", traits.Life)), game.Pair("Stamina", ui.Figure("stamina", traits.Stamina)),
				game.Pair("Dodge", ui.Text(ui.Signed(traits.Dodge))), game.Pair("Mutations", ui.Figure("mutations", len(dr.Mutations))),
			)).Static(), edit("Spend the points yourself", w2201.AttributesStage)),
			v.part(w2201.MutationsStage).Row(mutationList(d, &dr.Character)),
			v.part(w2201.SkillsStage).Row(ui.P("", strings.Join(game.Skills(&dr.Character), ", ")), edit("Pick your own", w2201.SkillsStage)),
			v.part(w2201.EquipmentStage).Row(ui.P("", game.Stacks(dr.Gear)), edit("Go shopping", w2201.EquipmentStage)),
			v.part(w2201.AlignmentStage).Field(alignmentSelect(d, dr.Alignment, v.align)),
			v.part(w2201.HistoryStage).Field(v.historyInput().Attr("placeholder", "History")),
		),
		v.faults(d),
		ui.Div("row sticky-bottom", ui.IconTextButton("grow", "dice", "Roll again", v.rollAll), v.saveButton(d)),
	)
}

func (v *creator) align(name string) {
	v.change("Choose an alignment", func(dr *w2201.Draft) { dr.Alignment = name })
}

// faults lists what keeps the draft from being saved, each with the way there.
func (v *creator) faults(d *w2201.Data) *ui.Node {
	var banners []*ui.Node
	for _, fault := range v.draft().Faults(d) {
		banners = append(banners, sheet.Banner("", fault.Message, ui.Button("small", "Step "+strconv.Itoa(int(fault.Stage)+1), func() { v.visit(true, fault.Stage) })))
	}
	return ui.If(banners != nil, ui.Div("stack", banners...).Static())
}

func (v *creator) saveButton(d *w2201.Data) *ui.Node {
	return ui.Button("primary grow", "Save", func() {
		var ref store.Ref
		c := v.draft().Finish(d)
		if err := Saved.Save(v.env.Store, &ref, &c); err != nil {
			v.env.Notify("The character was not saved: "+err.Error()+".", nil)
			return
		}
		if !v.seeded {
			v.keeper.Discard()
		}
		v.env.Go(game.SheetPath(ref.ID))
	}).Flag("disabled", len(v.draft().Faults(d)) > 0)
}
