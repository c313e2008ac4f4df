package fight

import (
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/listing"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// recruiter is the sheet that adds fighters to one side.
type recruiter struct {
	*screen
	side combat.Side
	tab  string

	saved, monsters *listing.List
	generator       *generator
	wish            character.Wish
	count           int
}

// The recruiter's tabs.
const (
	savedTab      = "Characters"
	monstersTab   = "Monsters"
	peopleTab     = "People"
	encountersTab = "Encounters"
)

func (s *screen) openRecruiter(side combat.Side) {
	r := &recruiter{screen: s, side: side, tab: [...]string{savedTab, monstersTab}[side], count: 1, generator: newGenerator(s.env)}
	r.saved = &listing.List{Plural: "characters", Load: r.savedContents, Revision: func() int { return 0 }}
	r.monsters = &listing.List{Plural: "monsters", Load: r.monsterContents, Revision: s.env.RulesRevision}
	r.generator.party, r.generator.use, r.generator.inSheet = s.party, r.meet, true
	s.env.OpenSheet("Add fighters", ui.Func(r.draw))
}

func (r *recruiter) draw() *ui.Node {
	var tabs []ui.Option
	for _, tab := range []string{savedTab, monstersTab, peopleTab, encountersTab} {
		tabs = append(tabs, ui.Option{Value: tab, Text: tab})
	}
	var sides []ui.Option
	for side, name := range [...]string{"To the party", "To the foes"} {
		count := len(r.record.Now.Members(combat.Side(side)))
		sides = append(sides, ui.Option{Value: strconv.Itoa(side), Text: name + " (" + strconv.Itoa(count) + ")"})
	}
	var body *ui.Node
	switch r.tab {
	case savedTab:
		body = r.drawSaved()
	case monstersTab:
		body = ui.Embed(r.monsters)
	case peopleTab:
		body = r.drawPeople()
	default:
		body = r.drawEncounters()
	}
	return ui.Div("stack fight-recruiter",
		ui.Choices("What to add", r.tab, tabs, func(tab string) { r.tab = tab }),
		ui.If(r.tab != encountersTab, ui.Choices("Side", strconv.Itoa(int(r.side)), sides, func(side string) {
			if r.side = combat.Foes; side == sides[combat.Party].Value {
				r.side = combat.Party
			}
		})),
		body,
	)
}

func (r *recruiter) join(recruits []fight.Recruit) {
	for i := range recruits {
		recruits[i].Fighter.Side = r.side
	}
	r.do(fight.Action{Verb: fight.Join, Recruits: recruits})
}

func (r *recruiter) joinAndClose(recruits []fight.Recruit) {
	r.env.CloseSheet()
	r.join(recruits)
}

func readable(env *book.Env, kind string) []store.Header {
	var headers []store.Header
	for _, header := range env.Store.List(kind) {
		if header.Fault == nil {
			headers = append(headers, header)
		}
	}
	return headers
}

func (r *recruiter) drawSaved() *ui.Node {
	saved := readable(r.env, characters.Saved.ID)
	return ui.Div("stack",
		r.partyButton(func(join fight.Action) { r.joinAndClose(join.Recruits) }),
		ui.If(saved == nil, ui.P("empty", "No characters are saved here. Have each player share theirs, or roll up strangers under People.")),
		ui.If(saved != nil, ui.Embed(r.saved)),
		ui.Div("row",
			ui.Link("button small", "/saved/receive/", ui.Text("Receive a shared one")),
			ui.Link("button small", "/2145/characters/new/", ui.Text("Make one")),
		),
	)
}

func (r *recruiter) savedContents() listing.Contents {
	saved := readable(r.env, characters.Saved.ID)
	return listing.Contents{
		Count: len(saved),
		Name:  func(row int) string { return saved[row].Name },
		Draw: func(row int) *ui.Node {
			header := saved[row]
			playing := r.record.Now.Playing(header.ID)
			toggle := ui.Toggle("In", playing != combat.Nobody, func(joins bool) {
				if joins {
					r.join(players(r.env, []string{header.ID}))
				} else {
					r.do(fight.Action{Verb: fight.Edit, By: playing, Figure: fight.Removed, Value: 1})
				}
			}).Label(header.Name + " is in the fight")
			return listing.Row{Name: header.Name, Figures: []string{header.Detail}, Controls: toggle}.Node()
		},
	}
}

func (r *recruiter) monsterContents() listing.Contents {
	d := tables(r.env)
	roll := func(row *w2145.Monster, count int) []fight.Recruit {
		return fight.Monsters(d, row, count, r.side, r.env.Dice)
	}
	return listing.Contents{
		Count: len(d.Monsters),
		Name:  func(i int) string { return d.Monsters[i].Name },
		Words: func(i int) string { return d.Monsters[i].Kind + " " + strings.Join(d.Monsters[i].Aliases, " ") },
		Draw: func(i int) *ui.Node {
			row := &d.Monsters[i]
			return listing.Row{
				Name: row.Name, Mark: book.Marks(bookID, data.Row{Pack: row.Pack}),
				Figures: []string{"HP " + row.HP.String(), "DR " + strconv.Itoa(row.DR)},
				Controls: ui.Group(
					ui.If(!row.Group.IsZero(), ui.Button("small", "+"+row.Group.String(), func() {
						r.joinAndClose(roll(row, combat.GroupSize(row, r.env.Dice)))
					}).Label("Add "+row.Group.String()+" "+row.Name)),
					ui.IconTextButton("small", "plus", "One", func() { r.join(roll(row, 1)) }).Label("Add one "+row.Name),
				),
			}.Node()
		},
	}
}

func (r *recruiter) drawPeople() *ui.Node {
	const creature = "creature:"
	rules := characters.Rules(r.env)
	options := []ui.Option{{Text: "Any class"}}
	for _, class := range rules.Classes {
		options = append(options, ui.Option{Value: class.ID, Text: book.MarkedName(class.Row)})
	}
	for i := range rules.Monsters {
		if row := &rules.Monsters[i]; row.AsAPerson != nil {
			options = append(options, ui.Option{Value: creature + row.ID, Text: book.MarkedName(row.Row) + ", built as a character"})
		}
	}
	chosen := r.wish.Class + ui.When(r.wish.Creature != "", creature+r.wish.Creature)
	return ui.Div("stack",
		ui.P("muted", "Each is rolled up, named and equipped as a new character would be."),
		ui.Field("Class", ui.Select(chosen, options, func(value string) {
			r.wish = character.Wish{Class: value}
			if id, isCreature := strings.CutPrefix(value, creature); isCreature {
				r.wish = character.Wish{Creature: id}
			}
		})),
		ui.Stepper("How many", r.count, 1, fight.MaxGroup, func(n int) { r.count = n }),
		ui.Button("primary", "Add "+ui.Count(r.count, "person", "people"), func() {
			r.joinAndClose(fight.People(rules, r.wish, r.count, r.side, r.env.Dice))
		}),
	)
}

func (r *recruiter) drawEncounters() *ui.Node {
	prepared := ui.Div("")
	for _, header := range readable(r.env, encounters.ID) {
		prepared.Add(sheet.LineButton(ui.Text(header.Name), header.Detail, "Add", func() {
			if encounter, _, err := encounters.Load(r.env.Store, header.ID); r.report(err) {
				r.meet(encounter)
			}
		}))
	}
	return ui.Div("stack", prepared.Static(), ui.Embed(r.generator))
}

// meet adds an encounter's foes and, before the start, its distance and surprise.
func (r *recruiter) meet(e *fight.Encounter) {
	r.side = combat.Foes
	if r.joinAndClose(e.Foes); r.record.Now.Field.Phase == combat.SetUp {
		for _, action := range e.Setting() {
			r.do(action)
		}
	}
}
