package fight

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/app/w2145/reference"
	"wasteland/rules/data"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// editor is the sheet on which the GM overwrites anything about one fighter.
type editor struct {
	*screen
	who    int
	amount int
	// opened is the latest step when the sheet opened: any later one is shown on it.
	opened *fight.Step
}

func (s *screen) openFighter(who int) {
	e := &editor{screen: s, who: who, amount: 1, opened: s.record.Latest()}
	s.env.OpenSheet(s.record.Now.Fighters[who].Name, ui.Func(e.draw))
}

func (e *editor) draw() *ui.Node {
	f := e.view()
	if e.who >= len(f.Fighters) {
		return ui.Div("", ui.P("empty", "That fighter is no longer in the fight."))
	}
	var news *ui.Node
	if latest := e.record.Latest(); latest != e.opened && latest != nil && len(latest.Events) > 0 {
		news = ui.Div("note stack", tracker.Result(abridge(e.tell(latest))...), e.luckOffers())
	}
	fighter := &f.Fighters[e.who]
	return ui.Div("stack",
		ui.Div("fight-editor-news", news).Attr("aria-live", "polite"),
		ui.Div("spread", e.stepper(fighter, fight.HP), e.stepper(fighter, fight.Luck)),
		ui.Div("row fight-meeting",
			ui.Field("Amount", ui.NumberInput(e.amount, 0, fight.MaxFigure, func(n int) { e.amount = n })),
			ui.Button("small grow", "Damage, less DR", func() { e.do(fight.Action{Verb: fight.Hurt, By: e.who, Value: e.amount}) }),
			ui.Button("small", "Rads", func() { e.do(fight.Action{Verb: fight.Irradiate, By: e.who, Value: e.amount}) }),
		),
		e.marks(f),
		e.supplies(f),
		e.weapons(f),
		e.figures(fighter),
		e.deeds(f),
	)
}

func (e *editor) set(figure fight.Figure, item int) func(int) {
	return func(value int) {
		e.do(fight.Action{Verb: fight.Edit, By: e.who, Figure: figure, Item: item, Value: value})
	}
}

func (e *editor) stepper(fighter *combat.Fighter, figure fight.Figure) *ui.Node {
	least, most := figure.Bounds()
	return ui.Stepper(figureLabel(figure), *fight.Number(fighter, figure, 0), least, most, e.set(figure, 0))
}

func (e *editor) input(label string, figure fight.Figure, item, value int) *ui.Node {
	least, most := figure.Bounds()
	return ui.Field(label, ui.NumberInput(value, least, most, e.set(figure, item)))
}

func (e *editor) figures(fighter *combat.Fighter) *ui.Node {
	grid := ui.Div("fight-figures")
	for _, figure := range []fight.Figure{
		fight.MaxHP, fight.DR, fight.Position, fight.Speed, fight.Initiative, fight.Cover, fight.Size, fight.Rads, fight.DEX, fight.END,
	} {
		grid.Add(e.input(figureLabel(figure), figure, 0, *fight.Number(fighter, figure, 0)))
	}
	name := ui.El("input", "").Attr("type", "text").Value(fighter.Name).OnChange(func(name string) {
		e.do(fight.Action{Verb: fight.Edit, By: e.who, Figure: fight.Name, Text: name})
	})
	return ui.Group(grid, ui.Field("Name", name))
}

func (e *editor) marks(f *combat.Fight) *ui.Node {
	fighter, marks := &f.Fighters[e.who], ui.Div("row")
	mark := func(figure fight.Figure, on bool) *ui.Node {
		value := 1
		if on {
			value = 0
		}
		return ui.Toggle(figureLabel(figure), on, func(bool) { e.set(figure, 0)(value) })
	}
	burning, poisoned := f.Afflicted(e.who)
	return marks.Add(
		ui.If(burning, mark(fight.Burning, true)), ui.If(poisoned, mark(fight.Poisoned, true)),
		mark(fight.Suppressed, fighter.Suppressed), mark(fight.Fled, fighter.Fled), mark(fight.Foe, fighter.Side == combat.Foes),
		ui.If(fighter.Side == combat.Foes, mark(fight.Fearless, fighter.Fearless)),
	).Static()
}

func (e *editor) supplies(f *combat.Fight) *ui.Node {
	fighter, list := &f.Fighters[e.who], ui.Div("")
	for i, supply := range fighter.Supplies {
		var use *ui.Node
		if supply.Medicine != nil && fighter.Stock[i] > 0 {
			use = e.patients(f, i)
		}
		detail := ui.When(supply.Medicine == nil, "Spare ammunition") + ui.When(supply.Dose() && fighter.Dosed, "This round’s free stim is used")
		list.Add(sheet.Line(ui.Text(supply.Name), detail, use, e.input("Has", fight.Stock, i, fighter.Stock[i])))
	}
	return list
}

// patients warns of a use that the book forbids, and allows it.
func (e *editor) patients(f *combat.Fight, supply int) *ui.Node {
	options := []ui.Option{{Text: "Use on…"}}
	dose := func(on int) *fight.Action {
		return &fight.Action{Verb: fight.Medicate, By: e.who, On: on, Item: supply}
	}
	for _, i := range e.record.Now.Members(f.Fighters[e.who].Side) {
		if caution := string(dose(i).Caution(f)); f.Fighters[i].Present() {
			options = append(options, ui.Option{Value: strconv.Itoa(i), Text: f.Fighters[i].Name + ui.When(caution != "", " ("+caution+")")})
		}
	}
	return ui.Select("", options, func(patient string) {
		if on, err := strconv.Atoi(patient); err == nil {
			e.do(*dose(on))
		}
	}).Label("Use " + f.Fighters[e.who].Supplies[supply].Name + " on").Class("fight-patient")
}

func (e *editor) weapons(f *combat.Fight) *ui.Node {
	fighter, list := &f.Fighters[e.who], ui.Div("")
	for i := range fighter.Weapons {
		w := &fighter.Weapons[i]
		holds := w.SingleUse || w.Ammo != "" && !w.FeedsItself()
		list.Add(sheet.DiceLine(ui.Text(book.MarkedName(w.Row)), w.Name, ui.Dotted(w.Damage.String(), ui.When(w.Range > 0, "range "+strconv.Itoa(w.Range)), load(fighter, i)),
			ui.If(holds, e.input("Loaded", fight.Loaded, i, fighter.Arms[i].Loaded)),
			e.input("Target", fight.Target, i, f.Skill(w)),
		))
	}
	options := []ui.Option{{Text: "Hand over a loaded weapon…"}}
	for i := range f.Data.Weapons {
		options = append(options, ui.Option{Value: f.Data.Weapons[i].ID, Text: book.MarkedName(f.Data.Weapons[i].Row)})
	}
	return ui.Group(list, ui.Div("", ui.StaticSelect("", options, func(id string) {
		if row := data.Find(f.Data.Weapons, id); row != nil {
			e.do(fight.Action{Verb: fight.Arm, By: e.who, Weapon: row})
		}
	}).Label("Hand over a loaded weapon").Attr("data-weapons", strconv.Itoa(len(fighter.Weapons)))).Static())
}

func (e *editor) deeds(f *combat.Fight) *ui.Node {
	fighter, origin, deeds := &f.Fighters[e.who], e.record.Now.Origins[e.who], ui.Div("grid")
	if e.running() && fighter.Up() && f.Current() != e.who {
		deeds.Add(ui.Button("small", "Attack out of turn", func() {
			e.setDraft(draft{e.record.Key, e.record.Suggest(f.Data, e.who)})
			e.env.CloseSheet()
		}))
	}
	deeds.Add(ui.BareButton("button small two-line", e.does(fight.Action{Verb: fight.Sneak, By: e.who}), ui.Span("", "Sneak "), ui.Tag("small", "", sneakOdds(f, e.who))))
	for i := range fighter.Weapons {
		if w := &fighter.Weapons[i]; w.Mine && f.Phase == combat.SetUp && fighter.Readiness(i) == combat.Clear {
			midway := (e.record.Now.Line(combat.Party) + e.record.Now.Line(combat.Foes)) / 2
			deeds.Add(ui.Button("small", "Lay "+w.Name+" between the sides", e.does(fight.Action{Verb: fight.Place, By: e.who, Item: i, Value: midway})))
		}
	}
	for i, mine := range f.Mines {
		deeds.Add(ui.Button("small", "Set off "+mineName(f, mine), e.does(fight.Action{Verb: fight.Trip, By: e.who, Item: i})))
	}
	if row := data.Find(f.Data.Monsters, fighter.Monster); row != nil {
		deeds.Add(ui.Link("button small", reference.MonsterPath(row.Row), ui.Text("Stat block")))
	}
	return deeds.Add(
		ui.If(origin.Character != "", ui.Link("button small", characters.SheetPath(origin.Character), ui.Text("Character sheet"))),
		ui.IconTextButton("small", "trash", "Remove", e.closesAndDoes(fight.Action{Verb: fight.Edit, By: e.who, Figure: fight.Removed, Value: 1})),
	).Static()
}
