package reference

import (
	"fmt"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// statBlock is one monster, within a chapter or as a page of its own.
type statBlock struct {
	chosenRow
	ownPage bool
	scene   scene
}

// scene is how a chapter meets a monster. Its fields are empty for the usual way.
type scene struct{ count, distance string }

func (s scene) fight(m *w2145.Monster) string {
	return "/2145/fight/?monster=" + m.ID + ui.When(s.count != "", ":"+s.count) + ui.When(s.distance != "", "&distance="+s.distance)
}

func (s scene) number(m *w2145.Monster) *ui.Node {
	switch {
	case s.count == "party":
		return ui.Text("1 each")
	case s.count != "":
		return ui.Text(s.count)
	case m.Group.IsZero():
		return number(1)
	}
	return ui.Group(chip(m.Group, m.Name+", number met"), ui.If(m.Group.Min() < 1, ui.Tag("small", "", "at least 1")))
}

func statsWidget(env *book.Env, args *book.Args) (ui.View, error) {
	id, met := args.Text("id"), scene{args.Text("count"), args.Text("distance")}
	if !ui.Live && data.Find(inPlay(env).Monsters, id) == nil {
		return nil, fmt.Errorf("there is no monster %q", id)
	}
	return &statBlock{chosenRow: chosenRow{env, id}, scene: met}, nil
}

func monsterWidget(env *book.Env, args *book.Args) (ui.View, error) {
	return &statBlock{chosenRow: chosenRow{env, args.Text("id")}, ownPage: true}, nil
}

func (s *statBlock) Render() *ui.Node {
	t := inPlay(s.env)
	m := data.Find(t.Monsters, s.rowID())
	switch {
	case m == nil:
		return notInPlay("monster")
	case !s.ownPage:
		return t.monsterBlock(m, s.scene, ui.El("h3", "", ui.Link("", MonsterPath(m.Row), ui.Text(m.Name)), homebrewMark(m.Row))).Static()
	}
	return ui.Div("entry-page",
		s.title(m.Row),
		ui.El("p", "entry-text", rolling.Prose(m.Text, m.Name)),
		t.monsterBlock(m, scene{}, nil),
		ui.If(m.Behaviour != "", ui.Group(ui.Tag("h2", "", "At the table"), ui.El("p", "", rolling.Prose(m.Behaviour+" ", m.Name), ui.If(m.Pack == "", stamp("gm-advice"))))),
		variantLink("monsters", m.ID),
	).Static()
}

// monsterCard is a monster in brief, for search results.
func (t tables) monsterCard(m *w2145.Monster) *ui.Node {
	card := ui.Div("entry-brief", ui.Span("caption", "HP"), chip(m.HP, m.Name+" HP"), ui.Span("", ui.Dotted("DR "+strconv.Itoa(m.DR), "move "+strconv.Itoa(m.Move))))
	for _, attack := range t.routine(m) {
		card.Add(ui.Div("entry-brief", ui.Span("caption", attack.name()+attack.often()), chip(attack.damage(), m.Name+", "+attack.name())))
	}
	return card
}

func (t tables) monsterBlock(m *w2145.Monster, met scene, name *ui.Node) *ui.Node {
	traits := t.monsterTraits(m)
	header := ui.El("header", "", name, ui.Span("", kindOf(m)))
	if size := data.Find(t.Sizes, m.Size); size != nil {
		traits.add(true, book.MarkedName(size.Row), "size", size.Ruling, "%s to hit it.", ui.Signed(size.Modifier))
	}
	traits.add(true, "XP", "", "advancement", "Worth its HP%s.", ui.When(m.DR > 0, " "+ui.Signed(combat.XP(t.Data, 0, m.DR))))
	return ui.El("section", "entry-block",
		header,
		ui.Div("entry-figures",
			ui.Stat("HP", chip(m.HP, m.Name+" HP")),
			ui.Stat("DR", ui.Figure("dr", m.DR)),
			ui.Stat("Move", ui.Figure("move", m.Move), ui.If(m.Swim > 0, ui.Tag("small", "", "swim "+strconv.Itoa(m.Swim)))),
			ui.Stat("Number", met.number(m)),
		),
		t.attacks(m),
		traits.node(m.Name),
		t.lootLine(m),
		t.threat(m),
		ui.El("footer", "",
			ui.Link("button primary", met.fight(m), ui.Text("Start a fight")),
			ui.If(len(m.Loot) > 0, ui.Button("", "Roll loot", func() { t.rollLoot(m) })),
		),
		t.rulingLine(traits, m.Ruling, ui.When(len(m.Attacks) > 0, "monster-to-hit"), ui.When(len(m.Loot) > 0 && !m.Robot, "selling")),
	)
}

// threat is the lab's rating, which it has only for some monsters.
func (t tables) threat(m *w2145.Monster) *ui.Node {
	rating, err := t.env.Widget(bookID, "threat", map[string]string{"id": m.ID})
	if err != nil {
		return nil
	}
	return rating.Render()
}

func (t tables) attacks(m *w2145.Monster) *ui.Node {
	routine := t.routine(m)
	if len(routine) == 0 {
		return ui.P("", "It has no attack.")
	}
	list := ui.El("ul", "entry-attacks")
	for _, attack := range routine {
		list.Add(t.attackRow(m, attack))
	}
	return ui.Div("", ui.Span("caption", "Attacks: to hit, then damage"), list)
}

func (t tables) attackRow(m *w2145.Monster, attack repeated) *ui.Node {
	name := ui.Tag("b", "", attack.name()+attack.often())
	var detail *ui.Node
	if w := attack.weapon; w != nil {
		name = ui.El("b", "", ui.Link("", WeaponPath(w.Row), ui.Text(w.Name)), ui.Text(attack.often()))
		detail = ui.Tag("small", "", t.weaponLine(w))
	}
	label := m.Name + ", " + attack.name()
	return ui.El("li", "",
		ui.Div("", name, detail),
		t.checkChip(t.MonsterTarget(attack.Attack, t.switches), label),
		chip(attack.damage(), label+" damage"),
	)
}
