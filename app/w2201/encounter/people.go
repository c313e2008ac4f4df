package encounter

import (
	"slices"
	"strconv"
	"strings"

	"wasteland/app/listing"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2201/characters"
	"wasteland/app/w2201/game"
	"wasteland/rules/data"
	"wasteland/rules/w2201"
)

func (v *view) recorded(id string) *w2201.Fighter {
	fighters := v.now().Fighters
	if at := slices.IndexFunc(fighters, func(f w2201.Fighter) bool { return f.Record == id }); at >= 0 {
		return &fighters[at]
	}
	return nil
}

func (v *view) join(label string, c w2201.Character, count int, side w2201.Side, record string) {
	next := v.copy()
	for range count {
		if err := next.Join(c, side, record); err != nil {
			v.env.Notify(err.Error(), nil)
			return
		}
	}
	v.keeper.Do(label, next)
}

func (v *view) remove(f *w2201.Fighter) {
	v.change("Remove "+f.Name, func(s *session) { s.Leave(game.Data(v.env), f.Key) })
	if f.Unsettled() {
		v.env.Notify(f.Name+" left before their sheet was updated.", v.keeper.Undo)
	}
}

func (v *view) openCharacters() {
	characters.Choose(v.env, "Add characters", func(id string) bool { return v.recorded(id) != nil }, func(id string, on bool) {
		if !on {
			v.remove(v.recorded(id))
		} else if c, _, err := characters.Load(v.env, id); err != nil {
			v.env.Notify("That character "+err.Error()+".", nil)
		} else {
			v.join("Add "+c.Name, *c, 1, w2201.Players, id)
		}
	})
}

// catchUp takes in what has happened on the sheets, or on the clock, to anyone
// who has nothing left to write back.
func (v *view) catchUp() {
	next, changed := v.copy(), false
	for i := range next.Fighters {
		if f := &next.Fighters[i]; f.Record != "" && !f.Unsettled() {
			if c, ref, err := characters.Load(v.env, f.Record); err == nil && ref.Revision != f.Revision {
				f.Become(*c)
				f.Revision, changed = ref.Revision, true
			}
		}
	}
	if changed {
		v.keeper.Replace(next)
	}
}

// meet answers a link from the book: it adds a rolled group, to a new encounter
// if the last one is over.
func (v *view) meet(id string) {
	opponent := data.Find(game.Data(v.env).Opponents, id)
	if opponent == nil {
		v.env.Notify("That opponent is not in play on this device.", nil)
		return
	}
	if v.now().Step == w2201.PartingStep && len(v.unsettled()) == 0 {
		v.startAfresh()
	}
	v.addGroup(opponent)
}

func (v *view) addGroup(opponent *w2201.Opponent) {
	rolled := opponent.Number.Roll(v.env.Dice)
	if opponent.Number.HasDice() {
		v.env.Log.Record(rolling.Entry(rolled, "Number met: "+opponent.Name))
	}
	v.join("Add "+opponent.Name, opponent.Character(game.Data(v.env)), max(rolled.Total, 1), w2201.Others, "")
}

func (v *view) openOpponents() {
	list := &listing.List{Plural: "opponents", Revision: v.env.RulesRevision, Load: func() listing.Contents {
		d := game.Data(v.env)
		return listing.Contents{
			Count: len(d.Opponents),
			Name:  func(i int) string { return d.Opponents[i].Name },
			Draw: func(i int) *ui.Node {
				opponent := &d.Opponents[i]
				c := opponent.Character(d)
				figures := []string{strconv.Itoa(c.Life) + " life"}
				if weapon := c.Ready(d); weapon != nil {
					figures = append(figures, weapon.Name)
				}
				add := func(text string, tapped func()) *ui.Node {
					return ui.Button("small", text, func() {
						tapped()
						v.env.CloseSheet()
					}).Label(text + ": " + c.Name)
				}
				return listing.Row{Name: c.Name, Mark: game.Homebrew(opponent.Pack), Figures: figures, Controls: ui.Group(
					ui.If(opponent.Number.HasDice(), add(opponent.Number.String(), func() { v.addGroup(opponent) })),
					add("One", func() { v.join("Add "+c.Name, c, 1, w2201.Others, "") }),
				)}.Node()
			},
		}
	}}
	v.env.OpenSheet("Add opponents", ui.Func(func() *ui.Node {
		return ui.Div("stack", ui.Embed(list), ui.IconTextButton("", "dice", "A random stranger", func() {
			c := game.Data(v.env).Generate(v.env.Dice)
			v.join("Add "+c.Name, c, 1, w2201.Others, "")
			v.env.CloseSheet()
		}))
	}))
}

func (v *view) openFighter(key int) {
	v.env.OpenSheet(v.now().Fighter(key).Name, ui.Func(func() *ui.Node {
		if f := v.now().Fighter(key); f != nil {
			return v.fighter(game.Data(v.env), f)
		}
		return ui.Div("", ui.P("empty", "They have left the encounter."))
	}))
}

// fighter lets the GM overwrite anything about one fighter.
func (v *view) fighter(d *w2201.Data, f *w2201.Fighter) *ui.Node {
	s, traits := v.now(), f.Traits(d)
	edit := func(label string, change func(*w2201.Fighter)) {
		v.change(label+": "+f.Name, func(s *session) { change(s.Fighter(f.Key)) })
	}
	actions, gear := ui.Div("row"), ui.Div("lines")
	for _, giver := range s.Standing(d, f.Side) {
		if giver.Gear.For(w2201.Stimulant).Count > 0 && f.State(d) != w2201.Dead {
			actions.Add(ui.Button("small", "Stimulant from "+giver.Name, func() { v.roll("Stimulant", stimulate(giver.Key, f.Key)) }))
		}
	}
	take := func(more w2201.Gear) { edit("Change gear", func(f *w2201.Fighter) { f.Take(more) }) }
	for _, held := range (w2201.Deal{}).Spare(&f.Character) {
		gear.Add(sheet.Line(ui.Text(held.Goods().Name), game.Does(d, held), game.Counter(held, held.Count, true, take)))
	}
	return ui.Div("stack",
		game.Scores(&f.Character, false).Static(),
		ui.P("muted", listing.Dotted(game.Capital(game.Hurts(d, &f.Character)), strings.Join(game.Skills(&f.Character), ", "))),
		ui.Div("field-pair",
			ui.Stepper("Life", f.Life, min(d.Core().Dead, f.Life), max(traits.Life, f.Life), func(life int) {
				edit("Set life", func(f *w2201.Fighter) { f.Life = life })
			}),
			ui.Stepper("Stamina", f.Stamina, 0, max(traits.Stamina, f.Stamina), func(stamina int) {
				edit("Set stamina", func(f *w2201.Fighter) { f.Stamina = stamina })
			}),
		),
		game.HurtForm(&v.damage, func(damage int, harm w2201.Harm) {
			v.change("Hurt "+f.Name, func(s *session) {
				injury := s.Fighter(f.Key).Hurt(d, damage, harm)
				s.tell(line{Headline: f.Name + " takes " + strconv.Itoa(injury.Taken), Chain: injuryLinks("", w2201.Strike{Injury: injury})})
			})
		}),
		actions.Add(
			ui.If(s.Turn != 0 && s.Turn != f.Key && f.Standing(d), ui.Button("small", "Act now", func() {
				v.change("Give the turn to "+f.Name, func(s *session) { s.Turn = f.Key })
				v.env.CloseSheet()
			})),
			ui.Toggle("Fled", f.Fled, func(on bool) { edit("Flee or return", func(f *w2201.Fighter) { f.Fled = on }) }),
			ui.Toggle("With the party", f.Side == w2201.Players, func(bool) { edit("Change sides", func(f *w2201.Fighter) { f.Side = f.Side.Other() }) }),
			ui.IconTextButton("small quiet", "trash", "Remove", func() {
				v.env.CloseSheet()
				v.remove(f)
			}),
		).Static(),
		gear.Static(),
		ui.IconTextButton("", "plus", "Give gear", func() {
			game.PickGear(v.env, "Give gear", func() w2201.Pile { return v.now().Fighter(f.Key).Gear }, take)
		}),
	)
}

func (v *view) openMenu() {
	log := &tracker.Log{
		Steps: func() (all, done int) { return len(v.now().Log), len(v.now().Log) },
		Lines: func(step int) []tracker.Line { return []tracker.Line{v.now().Log[step].told()} },
	}
	v.env.OpenSheet("Log and options", ui.Func(func() *ui.Node {
		return ui.Div("stack",
			ui.Checkbox("Use real dice", v.now().RealDice, func(on bool) {
				v.change("Change the dice", func(s *session) { s.RealDice = on })
			}),
			ui.Div("row",
				ui.IconTextButton("small", "copy", "Copy the log", func() {
					var text sheet.Markdown
					for _, l := range v.now().Log {
						text.Paragraphs(l.Headline + game.When(len(l.Chain) > 0, " ("+l.told().Working()+")"))
					}
					v.env.Copy("The log", text.String())
				}),
				ui.Button("small", "New encounter", func() {
					v.env.CloseSheet()
					v.startAfresh()
				}),
			),
			ui.Embed(log),
		)
	}))
}
