package characters

import (
	"strings"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
)

// creator makes a character, in one tap or by the book's nine steps. Both ways
// work on one draft, so a player can change between them at any time.
type creator struct {
	env    *book.Env
	keeper *sheet.Keeper[progress]
	shop   *shop
	// seeded is the unsaved result of the address's seed, until it is changed.
	seeded *progress
	// swapping is the attribute picked to change places, if any.
	swapping character.Part
}

func newCreator(env *book.Env) ui.View {
	v := &creator{env: env, keeper: sheet.Resume(env, drafts, draftID)}
	v.shop = newShop(env, v.character, v.trade)
	v.shop.refunds = true
	if ui.Live && env.Path() == newPath && env.Query("seed") != "" {
		v.seeded = &progress{}
		v.seeded.Draft.Fill(Rules(env), random.Seeded(env.Query("seed"), "2145 character"))
		v.keeper = sheet.Open(env, drafts, draftID) // An unsaved result leaves no steps behind.
		v.keeper.Show("Open a seed", v.seeded)
	}
	return v
}

func (v *creator) Mounted()   { v.keeper.Watch() }
func (v *creator) Unmounted() { v.keeper.Unwatch() }

func (v *creator) draft() *character.Draft         { return &v.keeper.Now().Draft }
func (v *creator) character() *character.Character { return v.draft().Character(Rules(v.env)) }

// changed returns the present progress with a draft that is safe to change.
func (v *creator) changed() *progress {
	next := *v.keeper.Now()
	next.Draft = *next.Draft.Clone()
	return &next
}

// dropSeed lets a seed's result become the draft. An earlier draft goes to the
// bin, and the seed leaves the address so that a reload keeps the changes.
func (v *creator) dropSeed() {
	if v.seeded == nil {
		return
	}
	if _, earlier := v.env.Store.Get(drafts.ID, draftID); earlier && v.seeded == v.keeper.Now() {
		v.env.Store.Delete(drafts.ID, draftID)
		v.env.Notify("Your earlier half-made character is in the bin, under Saved.", nil)
	}
	v.seeded = nil
	v.env.Replace(newPath)
}

func (v *creator) try(label string, edit func(*character.Draft) error) {
	next := v.changed()
	if err := edit(&next.Draft); err != nil {
		v.env.Notify(err.Error(), nil)
		return
	}
	v.dropSeed()
	v.keeper.Do(label, next)
}

func (v *creator) change(label string, edit func(*character.Draft)) {
	v.try(label, func(d *character.Draft) error { edit(d); return nil })
}

func (v *creator) trade(label string, deal func(*character.Character) error) {
	v.try(label, func(d *character.Draft) error { return d.Shop(Rules(v.env), deal) })
}

// write takes typed text, and locks it so that no roll wipes it out.
func (v *creator) write(part character.Part, text string) {
	next := v.changed()
	if part == character.NamePart {
		next.Draft.Name = character.Shorten(text, character.MaxName)
	} else {
		next.Draft.History = character.Shorten(text, character.MaxHistory)
	}
	next.Draft.Lock(part, text != "")
	v.dropSeed()
	v.keeper.Amend("Write the "+part.Name(), next)
}

func (v *creator) nameInput() *ui.Node {
	return ui.TextInput(v.draft().Name, func(text string) { v.write(character.NamePart, text) }).Label("Name").Attr("dir", "auto")
}

func (v *creator) historyInput() *ui.Node {
	return ui.TextArea(v.draft().History, func(text string) { v.write(character.HistoryPart, text) }).Label("History").Class("growing")
}

func (v *creator) visit(guided bool, step int) {
	next := v.changed()
	next.Guided, next.Step = guided, step
	v.dropSeed()
	v.keeper.Replace(next)
	sheet.ScrollTo(".creator")
}

func (v *creator) Render() *ui.Node {
	r, now := Rules(v.env), v.keeper.Now()
	var body *ui.Node
	if now.Guided {
		body = v.guided(r)
	} else {
		body = v.quick(r)
	}
	return ui.Div("creator stack",
		ui.Div("row creator-head",
			ui.Choices("Way of making", ui.When(now.Guided, "guided"), []ui.Option{{Text: "One tap"}, {Value: "guided", Text: "Step by step"}},
				func(way string) { v.visit(way != "", now.Step) }),
			v.keeper.UndoButton(), v.keeper.RedoButton(),
		).Static(),
		body,
	)
}

// problems lists what keeps the draft from being saved.
func (v *creator) problems(r character.Rules) *ui.Node {
	var unrolled, messages []string
	for _, problem := range v.draft().Problems(r) {
		if roll, _ := v.draft().Dice(r, problem.Part); roll != nil && !roll.Made {
			unrolled = append(unrolled, problem.Part.Name())
		} else {
			messages = append(messages, problem.Message)
		}
	}
	if unrolled != nil {
		messages = append(messages, "Still to roll: "+strings.Join(unrolled, ", ")+".")
	}
	return ui.If(messages != nil, sheet.Banner("warn", strings.Join(messages, " "),
		ui.Button("small", "Roll what is missing", func() {
			v.change("Roll what is missing", func(d *character.Draft) { d.Fill(r, v.env.Dice) })
		}),
	))
}

func (v *creator) saveButton(r character.Rules) *ui.Node {
	return ui.Button("primary grow", "Save", v.save).Flag("disabled", len(v.draft().Problems(r)) > 0)
}

func (v *creator) save() {
	var ref store.Ref
	if err := Saved.Save(v.env.Store, &ref, v.character()); err != nil {
		v.env.Notify("The character was not saved: "+err.Error()+".", nil)
		return
	}
	if v.seeded != v.keeper.Now() {
		v.keeper.Discard()
	}
	v.env.Go(SheetPath(ref.ID))
}
