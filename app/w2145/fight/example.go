package fight

import (
	"cmp"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/app/w2145/chain"
	"wasteland/app/w2145/characters"
	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// example is one attack that a reader can change and roll.
type example struct {
	env                    *book.Env
	weapon, monster        string
	skill, distance, cover int
	surprise               string

	// lost is the HP that the target has lost to earlier rolls.
	lost   int
	result []tracker.Line
}

// How the example's target is caught.
const alert, surprised, fromBehind = "", "surprised", "behind"

func newExample(env *book.Env) ui.View {
	return &example{env: env, weapon: "military-ar", monster: "yeo-guai", skill: 9, distance: 40}
}

// stage sets the attack up afresh, or gives nil if homebrew has left nothing to use.
func (e *example) stage() (*combat.Fight, *combat.Attack) {
	r := characters.Rules(e.env)
	if len(r.Weapons) == 0 || len(r.Monsters) == 0 {
		return nil, nil
	}
	weapon, monster := cmp.Or(data.Find(r.Weapons, e.weapon), &r.Weapons[0]), cmp.Or(data.Find(r.Monsters, e.monster), &r.Monsters[0])
	shooter := combat.Person(r.Data, "Scout", 1)
	shooter.AddWeapon(r.Data, weapon, e.skill, combat.OneLoad(weapon))
	for i := range r.Weapons {
		if weapon.NeedsDetonator && r.Weapons[i].Detonator {
			shooter.AddWeapon(r.Data, &r.Weapons[i], e.skill, 1)
		}
	}
	target := combat.Monster(r.Data, monster, random.Seeded("example", monster.ID))
	target.HP, target.Cover = target.HP-e.lost, e.cover
	if !weapon.Melee() {
		target.Position = e.distance
	}
	attack := &combat.Attack{On: 1, Surprise: e.surprise != alert, Behind: e.surprise == fromBehind, Caught: []int{}}
	return combat.New(r.Data, r.Switches, shooter, target), attack
}

func (e *example) roll() {
	f, attack := e.stage()
	journal := combat.NewJournal(e.env.Dice)
	f.Record(journal)
	if f.Attack(attack) != combat.Clear {
		return
	}
	names, target := chain.NamesOf(f.Fighters), &f.Fighters[attack.On]
	if e.result, e.lost = chain.Lines(journal.Events, names), target.MaxHP-target.HP; !target.Up() {
		e.lost = 0
	}
	if entry, rolled := chain.Entry(journal.Events, names); rolled {
		e.env.Log.Record(entry)
	}
}

func (e *example) Render() *ui.Node {
	f, attack := e.stage()
	if f == nil {
		return ui.Div("", ui.P("empty", "Homebrew has hidden every weapon or every monster."))
	}
	weapon, target := &f.Fighters[attack.By].Weapons[0], &f.Fighters[attack.On]
	return ui.Div("card stack fight-example",
		ui.Div("fight-pair",
			ui.Field("Weapon", ui.StaticSelect(weapon.ID, weaponOptions(f.Data), func(id string) { e.weapon = id })),
			ui.Field("Against", ui.StaticSelect(target.Monster, monsterOptions(f.Data), func(id string) { e.monster, e.lost = id, 0 })),
			ui.Field("Cover", ui.StaticSelect(strconv.Itoa(e.cover), coverOptions(f.Data), func(cover string) { e.cover, _ = strconv.Atoi(cover) })),
			ui.Field("It is", ui.StaticSelect(e.surprise, []ui.Option{
				{Value: alert, Text: "Alert"}, {Value: surprised, Text: "Surprised"}, {Value: fromBehind, Text: "Surprised, from behind"},
			}, func(how string) { e.surprise = how })),
		).Static(),
		ui.Div("spread",
			ui.Stepper("Skill target", e.skill, 0, 20, func(n int) { e.skill = n }),
			ui.If(weapon.Range > 0, ui.Field("Yards", ui.NumberInput(e.distance, 0, 9999, func(n int) { e.distance = n }))),
		),
		e.odds(f, attack),
		ui.Div("", ui.If(e.result != nil, tracker.Result(e.result...))).Attr("aria-live", "polite"),
	)
}

func (e *example) odds(f *combat.Fight, attack *combat.Attack) *ui.Node {
	var terms combat.Terms
	if obstacle := f.Aim(attack, 0, &terms); obstacle != combat.Clear {
		return ui.P("note warn", obstacle.Error()+".")
	}
	odds, err := f.Odds(attack)
	if err != nil {
		return ui.P("note warn", err.Error()+".")
	}
	target := &f.Fighters[attack.On]
	return ui.Div("stack",
		ui.El("p", "",
			ui.Text("The roll needs "), ui.Figure("target", terms.Check().Target), ui.Text(" or under"+chain.Terms(&terms)+". "+target.Name+" has "),
			ui.Figure("hp", target.HP), ui.Text(" HP and DR "+strconv.Itoa(target.DR)+", and loses "+strconv.FormatFloat(odds.Loss.Mean(), 'f', 1, 64)+" HP on average."),
		),
		tracker.Bar(tracker.Act("primary", "Roll the attack", oddsWords(&odds), e.roll)),
	).Static()
}

// mostExampleWeapons keeps a huge homebrew pack from slowing the chapter down.
const mostExampleWeapons = 250

func weaponOptions(d *w2145.Data) (options []ui.Option) {
	for i := range d.Weapons {
		if row := &d.Weapons[i]; !row.Detonator && i < mostExampleWeapons {
			options = append(options, ui.Option{Value: row.ID, Text: book.MarkedName(row.Row)})
		}
	}
	return options
}

func monsterOptions(d *w2145.Data) (options []ui.Option) {
	for i := range d.Monsters {
		options = append(options, ui.Option{Value: d.Monsters[i].ID, Text: book.MarkedName(d.Monsters[i].Row)})
	}
	return options
}

func coverOptions(d *w2145.Data) []ui.Option {
	options := []ui.Option{{Value: "0", Text: "None"}}
	for _, cover := range d.Cover {
		options = append(options, ui.Option{Value: strconv.Itoa(cover.Modifier), Text: book.MarkedName(cover.Row)})
	}
	return options
}
