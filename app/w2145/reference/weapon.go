package reference

import (
	"slices"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// weaponPage is a weapon's own page.
type weaponPage struct {
	chosenRow
	// target is the reader's own, or 0 for that of a newly trained character.
	target int
}

func weaponWidget(env *book.Env, args *book.Args) (ui.View, error) {
	return &weaponPage{chosenRow: chosenRow{env, args.Text("id")}}, nil
}

func (p *weaponPage) Render() *ui.Node {
	t := inPlay(p.env)
	w := data.Find(t.Weapons, p.rowID())
	if w == nil {
		return notInPlay("weapon")
	}
	return ui.Div("entry-page",
		p.title(w.Row),
		ui.El("p", "entry-text", rolling.Prose(w.Text, w.Name)).Static(),
		t.weaponBlock(w).Static(),
		ui.If(!w.Detonator, p.attacks(t, w)),
		t.weaponUsers(w).Static(),
	)
}

// weaponCard is a weapon in brief, for search results.
func (t tables) weaponCard(w *w2145.Weapon) *ui.Node {
	return ui.Div("entry-brief", damageChip(w), ui.Span("", ui.Dotted(nameIn(t.Skills, w.Skill), caps(w.Cost), t.weaponLine(w))))
}

func (t tables) weaponBlock(w *w2145.Weapon) *ui.Node {
	figures := ui.Div("entry-figures",
		ui.Stat("Damage", damageChip(w)),
		ui.Stat("Att", ui.Text(rate(w))),
		ui.Stat("Range", ui.Text(reach(w))),
		ui.Stat("Caps", ui.Figure("cost", w.Cost)),
	)
	traits := append(t.feeding(w), t.weaponTraits(w)...)
	return ui.El("section", "entry-block",
		ui.El("header", "", ui.Link("", weaponsPath+"?skill="+w.Skill, ui.Text(nameIn(t.Skills, w.Skill)))),
		figures,
		traits.node(w.Name),
		t.rulingLine(traits, w.Ruling),
	)
}

func (t tables) feeding(w *w2145.Weapon) traits {
	ammo := data.Find(t.Ammo, w.Ammo)
	if ammo == nil {
		return nil
	}
	holds := "Loads as it attacks."
	if w.Capacity > 0 {
		holds = "Holds " + strconv.Itoa(w.Capacity) + "."
	}
	price := caps(ammo.Cost) + " each"
	if t.switches.AmmoInBoxes {
		price = caps(ammo.Cost) + " for " + strconv.Itoa(t.Figures().AmmoBox)
	}
	var ts traits
	ts.add(true, "Ammunition", "reloading", ammo.Ruling, "%s, at %s. %s A full attack spends %d.", ammo.Name, price, holds, w.Burst()*w.ShotCost())
	return ts
}

// attacks gives the roll to hit at each range, for the reader's own target.
func (p *weaponPage) attacks(t tables, w *w2145.Weapon) *ui.Node {
	if p.target == 0 {
		p.target = t.Figures().Trained + t.switches.StartingRank()
	}
	grid := newGrid("Range", "Yards", "To hit")
	roll := func(band string, modifier int) *ui.Node {
		return t.checkChip(p.target+w.Modifier+modifier, w.Name+", "+band)
	}
	switch {
	case w.Mine:
		grid.row("", ui.Text("When set off"), ui.Text("any"), roll("set off", 0))
	case w.Melee():
		grid.row("", ui.Text("Melee"), number(t.Figures().Reach), roll("melee", 0))
	default:
		for _, band := range t.Bands {
			grid.row("", ui.Text(book.MarkedName(band.Row)), number(band.Limit(w.Range)), roll(band.Name, band.Modifier))
		}
	}
	return ui.El("section", "",
		ui.Tag("h2", "", "Attack"),
		ui.Stepper("Your "+nameIn(t.Skills, w.Skill)+" target", p.target, 1, 20, func(target int) { p.target = target }),
		grid.Static(),
		ui.El("p", "", ui.RuleLink(combatPath+"#cover", "Cover"), ui.Text(" and "), ui.RuleLink(combatPath+"#size", "size"), ui.Text(" also count. "), stamp("range")),
	)
}

func (t tables) weaponUsers(w *w2145.Weapon) *ui.Node {
	var carriers []*ui.Node
	for i := range t.Monsters {
		if m := &t.Monsters[i]; slices.ContainsFunc(m.Attacks, func(a w2145.Attack) bool { return a.Weapon == w.ID }) {
			carriers = append(carriers, ui.Link("", MonsterPath(m.Row), ui.Text(m.Name)))
		}
	}
	return ui.Div("",
		linkLine("Classes with this skill", t.classesWith(w.Skill)),
		linkLine("Carried by", carriers),
		ui.If(w.Ammo != "", ui.El("p", "link-line no-print", ui.Link("", weaponsPath+"?ammo="+w.Ammo, ui.Text("Every weapon that takes "+nameIn(t.Ammo, w.Ammo))))),
		ui.If(!w.Detonator, ui.El("p", "link-line no-print", ui.Link("", "/2145/lab/weapons/?weapon="+w.ID, ui.Text("Weigh it against armour in the lab")))),
		variantLink("weapons", w.ID),
	)
}
