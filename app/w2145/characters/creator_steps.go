package characters

import (
	"slices"
	"strconv"

	"wasteland/app/rolling"
	"wasteland/app/sheet"
	"wasteland/app/ui"
	"wasteland/rules/random"
	"wasteland/rules/w2145/character"
)

// The book's nine steps.
const (
	nameStep = iota
	attributesStep
	radsStep
	hpStep
	classStep
	modifiersStep
	skillsStep
	capsStep
	gearStep
)

type step struct {
	title string
	parts []character.Part
	draw  func(*creator, character.Rules) *ui.Node
}

func steps() []step {
	return []step{
		nameStep:       {"Name", []character.Part{character.NamePart}, (*creator).naming},
		attributesStep: {"Attributes", character.Parts[:len(character.AllAttributes)], (*creator).attributes},
		radsStep:       {"Rads", []character.Part{character.RadsPart}, (*creator).rads},
		hpStep:         {"Hit points", []character.Part{character.HPPart}, (*creator).hitPoints},
		classStep:      {"Class", []character.Part{character.ClassPart}, (*creator).classes},
		modifiersStep:  {"Modifiers", []character.Part{character.ClassPart}, (*creator).modifiers},
		skillsStep:     {"Skills", []character.Part{character.SkillsPart}, (*creator).skills},
		capsStep:       {"Caps", []character.Part{character.CapsPart}, (*creator).startingCaps},
		gearStep:       {"Gear", []character.Part{character.GearPart}, (*creator).gear},
	}
}

func (v *creator) guided(r character.Rules) *ui.Node {
	d, all := v.draft(), steps()
	problems, track := d.Problems(r), make([]sheet.Step, len(all))
	for i, step := range all {
		amiss := slices.ContainsFunc(problems, func(p character.Problem) bool { return slices.Contains(step.parts, p.Part) })
		track[i] = sheet.Step{Title: step.title, Done: !amiss && d.Has(r, step.parts[0])}
	}
	at := min(max(v.keeper.Now().Step, 0), len(all)-1)
	return ui.Div("stack",
		sheet.Steps(track, at, func(step int) { v.visit(true, step) }, v.saveButton(r), all[at].draw(v, r), v.summary(r)),
		ui.Div("row", ui.Button("small quiet", "Start afresh", func() { v.keeper.Do("Start afresh", &progress{Guided: true}) })),
	)
}

// summary is the character so far. It leaves out what is not rolled yet.
func (v *creator) summary(r character.Rules) *ui.Node {
	d, c := v.draft(), v.character()
	strip := ui.Div("draft-summary")
	add := func(caption, field string, value int, known bool) {
		figure := ui.Text("–")
		if known {
			figure = ui.Figure(field, value)
		}
		strip.Add(ui.Stat(caption, figure))
	}
	for _, a := range character.AllAttributes {
		add(a.String(), a.ID(), *c.Score(a), d.Scores[a].Made)
	}
	add("HP", "hp", c.MaxHP, c.MaxHP > 0)
	add("Rads", "rads", c.Rads, d.Rads.Made)
	add("Luck", "luck", c.Luck, true)
	add("Caps", "caps", c.Caps, d.Caps.Made)
	return strip.Add(ui.If(c.Name+c.Class != "",
		ui.El("p", "", ui.Tag("strong", "", c.Name+" "), ui.If(c.Class != "", classFigure(r, c))),
	)).Static()
}

// needsClass stands in for a step that depends on the class.
func (v *creator) needsClass(why string) *ui.Node {
	return ui.Div("empty stack", ui.P("", why), ui.Button("primary", "Choose a class", func() { v.visit(true, classStep) }))
}

func (v *creator) naming(r character.Rules) *ui.Node {
	suggest := func(label string, part character.Part) *ui.Node {
		return ui.IconButton("dice", label, func() { v.change(label, func(d *character.Draft) { d.Roll(r, part, v.env.Dice) }) })
	}
	return ui.Div("stack",
		hint("This screen is your paper and pencil, and it keeps everything if you leave. A name can wait until you know who this is.", stamp("names-and-histories")),
		ui.Div("row field-row", ui.Field("Name", v.nameInput()).Class("grow"), suggest("Roll a name", character.NamePart)),
		ui.Div("row field-row", ui.Field("History", v.historyInput()).Class("grow"), suggest("Roll a history", character.HistoryPart)),
	)
}

// roll makes some of the draft's rolls, with the app's dice or real ones.
func (v *creator) roll(r character.Rules, label string, parts ...character.Part) {
	rolling.Run(v.env, rolling.UsesRealDice(v.env), label, func(source random.Source) func() {
		rolled := v.draft().Clone()
		rolled.Locked = nil
		for _, part := range parts {
			rolling.For(source, part.Name())
			rolled.Roll(r, part, source)
		}
		return func() {
			v.change(label, func(d *character.Draft) { rolled.Locked = d.Locked; *d = *rolled })
			for _, part := range parts {
				made, expr := rolled.Dice(r, part)
				entry := rolling.Entry(expr.Roll(random.Script(made.Faces...)), "Starting "+part.Name())
				entry.Real = rolling.UsesRealDice(v.env)
				v.env.Log.Record(entry)
			}
		}
	})
}

func (v *creator) rollButton(r character.Rules, label string, parts ...character.Part) *ui.Node {
	return ui.Div("row",
		ui.IconTextButton("grow", "dice", label, func() { v.roll(r, label, parts...) }).ClassIf(!v.draft().Has(r, parts[0]), "primary"),
		rolling.RealDiceToggle(v.env),
	).Static()
}

// rollLine shows one roll: its faces, and a total that can be typed instead.
func (v *creator) rollLine(r character.Rules, label string, part character.Part, end ...*ui.Node) *ui.Node {
	made, expr := v.draft().Dice(r, part)
	faces := ui.El("span", "roll-faces")
	for _, term := range expr.Roll(random.Script(made.Faces...)).Terms {
		for _, die := range term.Dice {
			faces.Add(ui.If(len(made.Faces) > 0, rolling.Die(term.Sides, die.Face)))
		}
	}
	total := ui.NumberInput(made.Total, 0, character.MaxFigure, func(total int) {
		v.try("Type "+label, func(d *character.Draft) error { return d.Enter(r, part, total) })
	})
	if !made.Made {
		total.Value("")
	}
	return ui.Div("roll-line", ui.Span("line-name", label), faces.Static(), total.Label(label+", "+expr.String()).Attr("placeholder", expr.String())).Add(end...)
}

func (v *creator) attributes(r character.Rules) *ui.Node {
	list := ui.Div("lines")
	for _, a := range character.AllAttributes {
		list.Add(v.rollLine(r, a.Name(), a.Part(), v.swapButton(a)))
	}
	return ui.Div("stack",
		hint("Roll in order, or type the totals from your own dice. If the GM lets you assign them, tap Swap on any two.", rule("creation/#attributes", "The rule")),
		v.rollButton(r, "Roll all five", steps()[attributesStep].parts...),
		list,
	)
}

func (v *creator) swapButton(a character.Attribute) *ui.Node {
	return ui.Toggle("Swap", v.swapping == a.Part(), func(on bool) {
		first := slices.Index(character.Parts[:], v.swapping)
		v.swapping = ""
		if on && first < 0 {
			v.swapping = a.Part()
		} else if on {
			v.change("Swap two rolls", func(d *character.Draft) { d.Swap(character.Attribute(first), a) })
		}
	}).Label("Swap "+a.Name()).Flag("disabled", !v.draft().Scores[a].Made)
}

func (v *creator) rads(r character.Rules) *ui.Node {
	return ui.Div("stack",
		hint("Luck and XP start at 0. Rads do not: you have lived here all your life.", rule("creation/#rads", "The rule")),
		v.rollButton(r, "Roll rads", character.RadsPart),
		v.rollLine(r, "Rads", character.RadsPart),
	)
}

func (v *creator) hitPoints(r character.Rules) *ui.Node {
	return ui.Div("stack",
		hint("Your HP are your END, as rolled, plus this roll. A class may change them.", rule("creation/#hp", "The rule")),
		v.rollButton(r, "Roll HP", character.HPPart),
		v.rollLine(r, "Added to END", character.HPPart),
	)
}

func (v *creator) startingCaps(r character.Rules) *ui.Node {
	warnings := ui.Div("stack")
	for _, skill := range v.draft().Skills {
		if warning := v.unaffordable(r, skill.ID); warning != "" {
			warnings.Add(sheet.Banner("warn", v.character().SkillName(r, skill)+": "+warning, v.stepLink("Change skills", skillsStep)))
		}
	}
	return ui.Div("stack",
		hint("Bottle caps are the only money that anyone still believes in.", rule("creation/#caps", "The rule")),
		v.rollButton(r, "Roll caps", character.CapsPart),
		v.rollLine(r, "Caps", character.CapsPart),
		warnings,
	)
}

func (v *creator) gear(r character.Rules) *ui.Node {
	return ui.Div("stack",
		v.problems(r),
		ui.Div("choices",
			ui.Toggle("Shop", !v.shop.carrying, func(bool) { v.shop.show(false) }),
			ui.Toggle("Carried ("+strconv.Itoa(len(v.draft().Gear))+")", v.shop.carrying, func(bool) { v.shop.show(true) }),
			ui.IconTextButton("small", "dice", "Shop for me", func() {
				v.change("Shop for me", func(d *character.Draft) { d.Roll(r, character.GearPart, v.env.Dice) })
				v.shop.show(true)
			}),
		),
		ui.Embed(v.shop),
	)
}
