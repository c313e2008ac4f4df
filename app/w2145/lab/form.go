package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2145/characters"
	"wasteland/rules/data"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

// form edits a setup. It is a view of its own, so that a running simulation
// does not redraw it.
type form struct {
	env *book.Env
	setup
	changed func()

	// choosing shows the saved characters while none of them is ticked.
	choosing bool

	gearOpened, tacticsOpened bool
}

func tables(env *book.Env) *w2145.Data { return env.Data(bookID).(*w2145.Data) }

// rowsOf lists the ids and names in one of the book's tables.
func rowsOf(env *book.Env, table string) (options []ui.Option) {
	if _, rows, found := env.Rows(bookID, table); found {
		for i := range rows.Len() {
			row := rows.Index(i).Addr().Interface().(data.Entry).Identity()
			options = append(options, ui.Option{Value: row.ID, Text: book.MarkedName(row)})
		}
	}
	return options
}

// choose is a drop-down list that also shows a value from a link that it does not offer.
func choose(value string, options []ui.Option, chosen func(string)) *ui.Node {
	if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == value }) {
		options = append(options, ui.Option{Value: value, Text: value})
	}
	return ui.StaticSelect(value, options, chosen)
}

// chooseRow is a labelled list of a table's rows, after an empty choice if none names one.
func chooseRow(env *book.Env, label, table, none, value string, chosen func(string)) *ui.Node {
	options := rowsOf(env, table)
	if none != "" {
		options = append([]ui.Option{{Text: none}}, options...)
	}
	return ui.Field(label, choose(value, options, chosen)).Static()
}

// options pairs up values and their texts.
func options(pairs ...string) (list []ui.Option) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, ui.Option{Value: pairs[i], Text: pairs[i+1]})
	}
	return list
}

// settledText is a line of text that reports once the typing is over.
func settledText(value string, settled func(string)) *ui.Node {
	return ui.El("input", "").Attr("type", "text").Attr("autocomplete", "off").Attr("autocapitalize", "off").Value(value).OnChange(settled)
}

func (f *form) text(field *string) func(string) {
	return func(value string) {
		*field = value
		f.changed()
	}
}

func (f *form) number(field *int) func(int) {
	return func(value int) {
		*field = value
		f.changed()
	}
}

func (f *form) chooseNumber(label string, field *int, pairs ...string) *ui.Node {
	return ui.Field(label, choose(strconv.Itoa(*field), options(pairs...), func(value string) {
		*field, _ = strconv.Atoi(value)
		f.changed()
	})).Static()
}

func (f *form) Render() *ui.Node {
	return ui.Div("lab-form stack no-print",
		ui.El("fieldset", "stack", ui.Tag("legend", "eyebrow", "The foes"), f.foesFields()),
		ui.El("fieldset", "stack", ui.Tag("legend", "eyebrow", "The party"), f.partyFields()),
		ui.Div("", ui.If(f.generated(), fold("Gear", &f.gearOpened, f.gearFields)), fold("Tactics, distance and seed", &f.tacticsOpened, f.tacticsFields)),
	)
}

func (f *form) foesFields() *ui.Node {
	counts := options("0", "Usual")
	for count := 1; count <= lab.MaxGroup; count++ {
		counts = append(counts, ui.Option{Value: strconv.Itoa(count), Text: strconv.Itoa(count)})
	}
	groups := ui.Div("stack")
	for i := range f.foes[:min(len(f.foes), maxGroups+1)] {
		g := &f.foes[i]
		groups.Add(ui.Div("lab-inline lab-group",
			chooseRow(f.env, "Monster", "monsters", "", g.monster, f.text(&g.monster)),
			ui.Field("How many", choose(strconv.Itoa(g.count), counts, func(value string) {
				g.count, _ = strconv.Atoi(value)
				f.changed()
			})).Static(),
			ui.If(len(f.foes) > 1, ui.IconButton("close", "Remove group "+strconv.Itoa(i+1), func() {
				f.foes = slices.Delete(f.foes, i, i+1)
				f.changed()
			})),
			ui.If(i == len(f.foes)-1 && len(f.foes) < maxGroups, ui.IconButton("plus", "Add a group", f.addGroup)),
		))
	}
	return groups
}

func (f *form) addGroup() {
	f.foes = append(f.foes, group{firstOf(tables(f.env), ""), 1})
	f.changed()
}

func (f *form) partyFields() *ui.Node {
	source, fields := "generated", f.generatedFields
	if f.choosing || !f.generated() {
		source, fields = "saved", f.savedFields
	}
	return ui.Group(ui.Choices("Party", source, options("generated", "Generated", "saved", "My characters"), func(source string) {
		f.saved, f.guests, f.choosing = nil, nil, source == "saved"
		for _, header := range f.env.Store.List(characters.Saved.ID) {
			if !f.choosing || len(f.saved) == maxParty {
				break
			}
			if c, _, err := characters.Saved.Load(f.env.Store, header.ID); err == nil && c.Condition(characters.Rules(f.env)) != character.Dead {
				f.saved = append(f.saved, header.ID)
			}
		}
		f.changed()
	}), ui.Div("stack", fields()))
}

func (f *form) generatedFields() *ui.Node {
	return ui.Div("lab-fields",
		ui.Field("Characters", ui.NumberInput(f.size, 1, maxParty, f.number(&f.size))),
		chooseRow(f.env, "Class", "classes", "Any", f.kit.Class, f.text(&f.kit.Class)),
	)
}

func (f *form) gearFields() *ui.Node {
	return ui.Div("lab-fields",
		chooseRow(f.env, "Issue a weapon", "weapons", "Their own", f.kit.Weapon, f.text(&f.kit.Weapon)),
		chooseRow(f.env, "Issue armour", "armour", "Their own", f.kit.Armour, f.text(&f.kit.Armour)),
		ui.Field("Extra caps each", ui.NumberInput(f.kit.Caps, 0, maxCaps, f.number(&f.kit.Caps))),
	)
}

func (f *form) savedFields() *ui.Node {
	list := ui.Div("lab-party")
	for _, header := range f.env.Store.List(characters.Saved.ID) {
		list.Add(ui.Checkbox(header.Name, slices.Contains(f.saved, header.ID), func(on bool) {
			f.choosing = true
			if f.saved = slices.DeleteFunc(f.saved, func(id string) bool { return id == header.ID }); on {
				f.saved = append(f.saved, header.ID)
			}
			f.changed()
		}))
	}
	var guests []string
	for _, guest := range f.guests[:min(len(f.guests), maxParty)] {
		if c, err := unpack(guest); err == nil {
			guests = append(guests, c.Name)
		}
	}
	return ui.Group(list,
		ui.If(len(guests) > 0, ui.P("", "From the link: "+strings.Join(guests, ", ")+".")),
		ui.If(f.generated(), ui.El("p", "note").Text("Nobody is chosen, so a generated party stands in. ").
			Add(ui.Link("", "/2145/characters/new/", ui.Text("Make a character")))),
		ui.If(!f.generated(), ui.Checkbox("Start at full HP", f.rested, func(on bool) {
			f.rested = on
			f.changed()
		})),
	)
}

func (f *form) tacticsFields() *ui.Node {
	return ui.Div("lab-fields",
		ui.Field("Attacks", choose(f.fire(), options("focus", "Focus fire", "spread", "Spread fire"), func(fire string) {
			f.tactics.Spread = fire == "spread"
			f.changed()
		})).Static(),
		ui.Field("Distance, in yards", ui.NumberInput(f.distance, 0, maxDistance, f.number(&f.distance))),
		f.chooseNumber("Use a stim", &f.tactics.StimAt, "0", "At 0 HP", "25", "At ¼ HP", "50", "At ½ HP", "75", "At ¾ HP", "100", "When hurt"),
		f.chooseNumber("Flee", &f.tactics.FleeAt, "0", "Never", "1", "At first down", "50", "At ½ down", "75", "At ¾ down"),
		ui.Field("Ambush", choose(f.ambush, options("", "None", "party", "By the party", "foes", "By the foes"), f.text(&f.ambush))).Static(),
		ui.Field("Seed", settledText(f.seed, func(seed string) {
			f.seed = cmp.Or(strings.TrimSpace(seed), lab.UsualSeed)
			f.changed()
		})),
	)
}

// describe puts the setup in a sentence.
func (s *setup) describe(d *w2145.Data) string {
	text := ui.Count(len(s.saved)+len(s.guests), "character", "characters")
	if s.generated() {
		text = ui.Count(s.size, "generated character", "generated characters")
		var kit []string
		if class := data.Find(d.Classes, s.kit.Class); class != nil {
			kit = append(kit, book.MarkedName(class.Row))
		}
		if weapon := data.Find(d.Weapons, s.kit.Weapon); weapon != nil {
			kit = append(kit, book.MarkedName(weapon.Row))
		}
		if armour := data.Find(d.Armour, s.kit.Armour); armour != nil {
			kit = append(kit, book.MarkedName(armour.Row))
		}
		if s.kit.Caps > 0 {
			kit = append(kit, strconv.Itoa(s.kit.Caps)+" extra caps")
		}
		if len(kit) > 0 {
			text += " (" + strings.Join(kit, ", ") + ")"
		}
	}
	var foes []string
	for _, g := range s.foes {
		if monster := data.Find(d.Monsters, g.monster); monster != nil && g.count == 0 {
			foes = append(foes, book.MarkedName(monster.Row)+" (its usual group)")
		} else if monster != nil {
			foes = append(foes, strconv.Itoa(g.count)+" × "+book.MarkedName(monster.Row))
		}
	}
	return text + " against " + strings.Join(foes, " and ") + ", from " + ui.Count(s.distance, "yard", "yards") + "."
}

// fold is a ui.Details whose body is not drawn until it is first opened.
func fold(summary string, opened *bool, body func() *ui.Node) *ui.Node {
	details := ui.El("details", "", ui.Tag("summary", "", summary).OnClick(func() { *opened = true }))
	if *opened {
		details.Add(body())
	}
	return details
}
