package fight

import (
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

// turnControls are the weapon, the chips and the button that rolls.
func (s *screen) turnControls(f *combat.Fight) *ui.Node {
	attack, _ := s.attack()
	plan := s.record.Now.Plan(f.Data, attack)
	main := s.mainButton(f, &plan)
	var playPack *ui.Node
	if pack := s.record.Now.Pack(f); attack.By == f.Current() && s.record.Now.Origins[attack.By].Character == "" {
		playPack = tracker.Act("narrow", "Auto", ui.When(len(pack) > 1, "all "+strconv.Itoa(len(pack))), s.does(fight.Action{Verb: fight.Pack}))
		playPack.ClassIf(len(pack) > 1, "primary")
		main.ClassIf(len(pack) == 1, "primary")
	} else {
		main.Class("primary")
	}
	return ui.Group(
		ui.If(attack.By != f.Current(), ui.P("muted", f.Fighters[attack.By].Name+" is acting out of turn.")),
		blastWarning(f, &plan),
		s.weaponChips(f, &attack),
		tracker.Chips("Range and cover",
			s.rangeChip(f, &attack),
			s.coverChip(f, attack.On),
			ui.Button("small", "More"+ui.When(hasExtras(&attack), " •"), s.openOptions),
		),
		tracker.Bar(main, playPack, tracker.Next(s.does(fight.Action{Verb: fight.Next}))),
	)
}

func blastWarning(f *combat.Fight, plan *fight.Plan) *ui.Node {
	var friends []string
	for _, i := range plan.Caught {
		if f.Fighters[i].Side == f.Fighters[plan.Action.By].Side {
			friends = append(friends, f.Fighters[i].Name)
		}
	}
	return ui.If(len(plan.Caught) > 1, ui.El("p", "muted", rule("combat/#blasts", "The blast"), ui.Text(" catches "+strconv.Itoa(len(plan.Caught))),
		ui.If(friends != nil, ui.Tag("strong", "bad", ", including "+strings.Join(friends, ", "))), ui.Text("."),
	))
}

func hasExtras(a *fight.Action) bool {
	return a.Aim.Single || a.Aim.Behind || a.Aim.Modifier != 0 || a.Aim.Caught != nil
}

func (s *screen) weaponChips(f *combat.Fight, attack *fight.Action) *ui.Node {
	by := &f.Fighters[attack.By]
	if len(by.Weapons) < 2 {
		return nil
	}
	chips := tracker.Chips("Weapon")
	chip := func(item int, text string) {
		chips.Add(ui.Toggle(text, attack.Item == item, func(bool) { s.choose(func(a *fight.Action) { a.Item = item }) }))
	}
	if by.Routine {
		chip(combat.AllAttacks, "All attacks")
	}
	for i := range by.Weapons {
		if !by.Weapons[i].Detonator {
			chip(i, ui.Dotted(book.MarkedName(by.Weapons[i].Row), load(by, i)))
		}
	}
	return chips
}

// load words what a weapon has in it: "6/20".
func load(f *combat.Fighter, weapon int) string {
	switch w, arm := &f.Weapons[weapon], f.Arms[weapon]; {
	case arm.Broken:
		return "broken"
	case w.SingleUse || w.Ammo != "" && w.FeedsItself():
		return "×" + strconv.Itoa(f.Shots(weapon))
	case w.Ammo != "":
		return strconv.Itoa(arm.Loaded) + "/" + strconv.Itoa(w.Capacity)
	}
	return ""
}

func (s *screen) rangeChip(f *combat.Fight, attack *fight.Action) *ui.Node {
	distance, by := f.Distance(attack.By, attack.On), &f.Fighters[attack.By]
	measured := yards(distance) + " off"
	if weapon := max(0, attack.Item); weapon < len(by.Weapons) && by.Weapons[weapon].Range > 0 {
		if band := f.Data.BandAt(distance, by.Weapons[weapon].Range); band != nil {
			measured = yards(distance) + ", " + book.MarkedName(band.Row)
		}
	}
	options := []ui.Option{{Text: measured}}
	for _, band := range f.Data.Bands {
		options = append(options, ui.Option{Value: band.ID, Text: book.MarkedName(band.Row) + " " + ui.Signed(band.Modifier)})
	}
	return ui.StaticSelect(attack.Aim.Band, options, func(band string) { s.choose(func(a *fight.Action) { a.Aim.Band = band }) }).Label("Range")
}

// coverChip steps through the kinds of cover. The target keeps what it is given.
func (s *screen) coverChip(f *combat.Fight, target int) *ui.Node {
	cover, next := f.Fighters[target].Cover, 0
	if at := slices.IndexFunc(f.Data.Cover, func(c w2145.Cover) bool { return c.Modifier == cover }); at+1 < len(f.Data.Cover) {
		next = f.Data.Cover[at+1].Modifier
	}
	return ui.Toggle(ui.When(cover == 0, "No cover")+coverName(f.Data, cover), cover != 0, func(bool) {
		s.choose(func(*fight.Action) {})
		s.do(fight.Action{Verb: fight.Edit, By: target, Figure: fight.Cover, Value: next})
	})
}

// mainButton attacks, or does what must come before an attack.
func (s *screen) mainButton(f *combat.Fight, plan *fight.Plan) *ui.Node {
	action := plan.Action
	by, on := &f.Fighters[action.By], &f.Fighters[action.On]
	var title, detail string
	switch {
	case action.Verb == fight.Run:
		title, detail = "Run at "+on.Name, "Too far to attack this turn"
	case action.Verb == fight.Reload && by.Arms[action.Item].Unready:
		title, detail = "Ready "+by.Weapons[action.Item].Name, "It fires every other round"
	case action.Verb == fight.Reload:
		title, detail = "Reload "+by.Weapons[action.Item].Name, "It is empty"
	case action.Verb == fight.Place:
		title, detail = "Lay "+by.Weapons[action.Item].Name, "at "+yards(action.Value)
	case plan.Obstacle != combat.Clear:
		return tracker.Act("", "No attack", plan.Obstacle.Error(), s.openOptions)
	default:
		title, detail = "Attack "+on.Name, ui.Dotted(ui.When(plan.Multiplier > 1, "Damage ×"+strconv.Itoa(plan.Multiplier)), chances(plan))
	}
	return tracker.Act("fight-roll", title, detail, s.does(action))
}

func chances(plan *fight.Plan) string {
	if !plan.OddsKnown {
		return "Target " + ui.Number(plan.Terms.Check().Target)
	}
	return oddsWords(&plan.Odds)
}

func oddsWords(odds *combat.Odds) string {
	return ui.Percent(odds.Hit) + " hit · " + ui.Percent(odds.Drop) + " drop"
}
