package characters

import (
	"cmp"
	"strconv"

	"wasteland/app/book"
	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/tracker"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/combat"
)

// usualBand is the range that has no modifier.
func usualBand(r character.Rules) string {
	for _, band := range r.Bands {
		if band.Modifier == 0 {
			return band.ID
		}
	}
	return ""
}

// inHand is the weapon whose ammunition stays in view: the latest used, if it
// takes any, and otherwise the first that does.
func (v *live) inHand(r character.Rules, c *character.Character) *w2145.Weapon {
	weapons := append(c.Weapons(r), combat.BareHands(r.Data))
	shown := weapons[0]
	for _, weapon := range weapons {
		if rounds(c, weapon) != "" && !weapon.Detonator && (rounds(c, shown) == "" || weapon.ID == v.shot.Weapon) {
			shown = weapon
		}
	}
	return shown
}

func heldWeapon(r character.Rules, c *character.Character, id string) *w2145.Weapon {
	if weapon := c.WeaponRow(r, id); weapon != nil {
		return weapon
	}
	return combat.BareHands(r.Data)
}

func (v *live) openAttack(weapon string) {
	v.shot.Weapon = weapon
	v.open(heldWeapon(Rules(v.env), v.keeper.Now(), weapon).Name, v.attacking)
}

// attacking keeps its buttons last, so that they stay under the thumb as the
// result above them changes size.
func (v *live) attacking(r character.Rules, c *character.Character) *ui.Node {
	weapon, aim := heldWeapon(r, c, v.shot.Weapon), c.Aim(r, v.shot)
	return sheet.Panel([]*ui.Node{
		ui.El("p", "muted",
			rolling.Prose(ui.Dotted(damage(weapon), reach(weapon))+" ", weapon.Name+" damage"),
			ui.If(weapon.Range > 0, stamp("range")), ui.If(weapon.ID == "", stamp("bare-hands")),
		).Static(),
		ui.If(weapon.Range > 0, v.bandChips(r, weapon)),
		ui.If(!weapon.Mine, v.coverChips(r)),
		v.shotDetails(r, weapon, aim),
	}, []*ui.Node{v.result(r), v.attackButtons(r, c, weapon, aim)}).Class("attack")
}

func chip(name, detail string, pressed bool, tapped func()) *ui.Node {
	return ui.BareButton("toggle two-line", tapped, ui.Span("", name+" "), ui.Tag("small", "", detail)).Pressed(pressed)
}

func (v *live) bandChips(r character.Rules, weapon *w2145.Weapon) *ui.Node {
	chips := ui.Div("choices").Attr("role", "group").Label("Range")
	for _, band := range r.Bands {
		detail := strconv.Itoa(band.Limit(weapon.Range)) + " yd " + ui.Signed(band.Modifier)
		chips.Add(chip(book.MarkedName(band.Row), detail, v.shot.Band == band.ID, func() { v.shot.Band = band.ID }))
	}
	return chips.Static()
}

func (v *live) coverChips(r character.Rules) *ui.Node {
	chips := ui.Div("choices", chip("In the open", "+0", v.shot.Cover == "", func() { v.shot.Cover = "" })).Attr("role", "group").Label("Cover")
	for _, cover := range r.Cover {
		chips.Add(chip(book.MarkedName(cover.Row), ui.Signed(cover.Modifier), v.shot.Cover == cover.ID, func() { v.shot.Cover = cover.ID }))
	}
	return chips.Static()
}

func (v *live) shotDetails(r character.Rules, weapon *w2145.Weapon, aim character.Aim) *ui.Node {
	shot, sizes := &v.shot, []ui.Option{{Text: "Person-sized"}}
	for _, size := range r.Sizes {
		sizes = append(sizes, ui.Option{Value: size.ID, Text: book.MarkedName(size.Row) + " " + ui.Signed(size.Modifier)})
	}
	surprises := []ui.Option{
		{Text: "None"},
		{Value: "front", Text: "Surprise ×" + strconv.Itoa(r.Figures().SurpriseMultiplier)},
		{Value: "behind", Text: "From behind ×" + strconv.Itoa(r.Figures().BehindMultiplier)},
	}
	surprise := ui.Either(shot.Behind, "behind", ui.When(shot.Surprise, "front"))
	set := ui.Dotted(
		ui.When(shot.DR > 0, "DR "+strconv.Itoa(shot.DR)), ui.When(shot.Modifier != 0, ui.Signed(shot.Modifier)), shot.Size,
		ui.When(shot.Surprise, "surprise"), ui.When(shot.Suppressed, "suppressed"), ui.When(shot.Single && weapon.Burst() > 1, "single shot"),
	)
	return ui.Details(cmp.Or(set, "DR, modifier, size, surprise"), ui.Div("stack",
		ui.Div("field-pair",
			ui.Stepper("Target's DR", shot.DR, 0, character.MaxScore, func(dr int) { shot.DR = dr }),
			ui.Stepper("To hit", shot.Modifier, -mostModifier, mostModifier, func(modifier int) { shot.Modifier = modifier }),
			ui.Field("Size", ui.StaticSelect(shot.Size, sizes, func(size string) { shot.Size = size })).Static(),
			ui.Field("Surprise", ui.StaticSelect(surprise, surprises, func(kind string) { shot.Surprise, shot.Behind = kind != "", kind == "behind" })).Static(),
		),
		ui.Div("row",
			ui.Toggle("I am suppressed", shot.Suppressed, func(on bool) { shot.Suppressed = on }),
			ui.If(weapon.Burst() > 1, ui.Toggle("Single shot", shot.Single, func(on bool) { shot.Single = on })),
			ui.If(aim.Suppresses, ui.Button("", "Suppress a foe", func() { v.fire(weapon.Name, (*character.Character).Suppress) })),
			rolling.RealDiceToggle(v.env),
		).Static(),
	))
}

func (v *live) fire(label string, use func(*character.Character, character.Rules, character.Shot, *combat.Journal) error) {
	shot := v.shot
	v.perform(label, func(c *character.Character, r character.Rules, journal *combat.Journal) error {
		return use(c, r, shot, journal)
	})
}

func (v *live) attackButtons(r character.Rules, c *character.Character, weapon *w2145.Weapon, aim character.Aim) *ui.Node {
	ready := aim.Obstacle == combat.Clear
	attack := tracker.Act("primary", "Attack"+ui.When(ready, ": "+odds(r, aim.Check())), rounds(c, weapon), func() { v.fire(weapon.Name, (*character.Character).Attack) })
	reload := ui.Button("small", "Reload", func() {
		v.perform("Reload "+weapon.Name, func(c *character.Character, r character.Rules, journal *combat.Journal) error {
			return c.Reload(r, weapon.ID, journal)
		})
	})
	pickUp := ui.Button("small", "Pick up", func() { v.change("Pick up "+weapon.Name, func(c *character.Character) { c.Load(r, weapon) }) })
	item := c.Item(character.Thing{Kind: character.Weapon, ID: weapon.ID})
	return ui.Div("stack attack-buttons",
		ui.If(!ready, ui.P("note warn", aim.Obstacle.Error()+"."+ui.When(aim.Reloading == combat.NoAmmo, " "+aim.Reloading.Error()+"."))),
		tracker.Bar(
			attack.Flag("disabled", !ready),
			ui.If(aim.Reloading == combat.Clear, reload.ClassIf(!ready, "primary")),
			ui.If(item != nil && item.Thrown > 0, pickUp),
		),
	)
}
