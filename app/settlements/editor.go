package settlements

import (
	"strconv"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/settlements"
)

// caption names a part for the GM, from the last word of its id.
func caption(id string) string {
	word, number, _ := strings.Cut(id[strings.LastIndex(id, ".")+1:], "-")
	switch word {
	case "site":
		return "Physical type"
	case "limit":
		return "Sale limit"
	case "gain":
		return "People"
	case "hall":
		return "Meeting place"
	case "arrival":
		return "Read aloud"
	case "hideaway":
		word = "hidden place"
	}
	return strings.TrimSpace(strings.ToUpper(word[:1]) + word[1:] + " " + number)
}

// ruleFor is where the book explains a part.
func ruleFor(id string) string {
	switch id {
	case "adults", "children", "combatants":
		return "/settlements/people/#" + id
	case "fertile":
		return "/settlements/people/#children"
	case "mutants", "demographics":
		return "/settlements/people/#demographics"
	case "wealth", "limit":
		return "/settlements/assets/#" + id
	case "government", "tolerance":
		return "/settlements/society/#" + id
	}
	if table := settlements.TableFor(id); table != "" {
		return chapterOf(table) + "#table"
	}
	return ""
}

// editor is the sheet behind a part: its dice, its value, its lock.
type editor struct {
	g  *generator
	id string
	// typing is the field whose text has not been taken yet, or was refused.
	typing, typed string
	take          func(text string) (*settlements.Town, error)
	problem       error
}

func (g *generator) edit(id string) {
	title := caption(id)
	if name := g.town.Part(id + ".name"); name != nil {
		title = name.Name
	}
	g.env.OpenSheet(title, &editor{g: g, id: id})
}

func (g *generator) lock(id string, locked bool) { g.change(tablesOf(g.env).Lock(g.town, id, locked)) }

func (e *editor) Render() *ui.Node {
	t, sheet := e.g.town, ui.Div("town-editor").ClassIf(e.g.town.Part(e.id) == nil, "town-group")
	slots := t.Within(e.id)
	if e.id == "government" {
		slots = append(slots, t.Within("hall")...)
	}
	if t.Part(e.id) == nil {
		sheet.Add(e.buttons(e.id, "all"))
	}
	for _, slot := range slots {
		if strings.HasSuffix(slot.ID, ".gain") && slot.Value == 0 && !slot.Edited {
			continue
		}
		field := e.field(slot).Label(caption(slot.ID))
		if slot.ID != e.id { // The sheet's title says it already.
			field = ui.Field(caption(slot.ID), field)
		}
		buttons := e.buttons(slot.ID, "")
		if t.Part(e.id) == nil {
			buttons = e.icons(slot)
		}
		sheet.Add(ui.Div("town-part", field, e.secondField(slot),
			ui.If(slot.ID == strings.TrimSuffix(e.typing, " text"), ui.Problem(e.problem)), working(slot), buttons,
		))
	}
	return sheet.Add(ui.P("town-gloss", "A locked part follows nothing, and stays when you roll a new town. Editing a part locks it."))
}

func (e *editor) reroll(id string) func() {
	return func() {
		e.typing = ""
		e.g.reroll(id)
	}
}

// icons stand in for buttons where a group has many lines.
func (e *editor) icons(slot settlements.Slot) *ui.Node {
	name := strings.ToLower(caption(slot.ID))
	return ui.Div("town-icons",
		ui.IconButton("dice", "Roll "+name+" again", e.reroll(slot.ID)),
		ui.IconButton("lock", "Lock "+name, func() { e.g.lock(slot.ID, !slot.Locked) }).Pressed(slot.Locked),
	)
}

func (e *editor) buttons(id, what string) *ui.Node {
	locked := e.g.town.Locks()[id]
	again := "Roll " + what + " again"
	if id == "children" || id == "combatants" || id == "limit" {
		again = "Work out again"
	}
	return ui.Div("town-actions",
		ui.IconTextButton("small", "dice", again, e.reroll(id)),
		ui.IconTextButton("small", "lock", strings.TrimSpace("Lock "+what), func() { e.g.lock(id, !locked) }).Pressed(locked),
	)
}

// bound ties a field to a change of the town. Refused text stays, beside the reason.
func (e *editor) bound(field *ui.Node, key, value string, take func(string) (*settlements.Town, error)) *ui.Node {
	if key == e.typing {
		value = e.typed
	}
	note := func(text string) { e.typing, e.typed, e.take, e.problem = key, text, take, nil }
	return field.Value(value).OnInput(note).OnChange(func(text string) {
		note(text)
		e.commit()
	})
}

func (e *editor) commit() {
	town, err := e.take(e.typed)
	if e.problem = err; err != nil {
		return
	}
	id := e.typing
	if e.typing = ""; settlements.IsFigure(id) || settlements.TableFor(id) != "" {
		e.g.change(town)
	} else {
		e.g.changeForGood(town)
	}
}

// Unmounted takes what was being typed when Back closed the sheet.
func (e *editor) Unmounted() {
	if e.typing == "" {
		return
	}
	if e.commit(); e.problem != nil {
		e.g.env.Notify("Not changed: "+e.problem.Error()+".", nil)
	}
}

func (e *editor) field(slot settlements.Slot) *ui.Node {
	d := tablesOf(e.g.env)
	set := func(value string) (*settlements.Town, error) { return d.Set(e.g.town, slot.ID, value) }
	if table := settlements.TableFor(slot.ID); table != "" {
		var options []ui.Option
		if data.Find(d.Table(table), slot.Row) == nil {
			options = append(options, ui.Option{Value: slot.Row, Text: slot.Name})
		}
		for _, row := range d.Table(table) {
			options = append(options, ui.Option{Value: row.ID, Text: markedTitle(table, row)})
		}
		return ui.Select(slot.Row, options, func(row string) {
			e.typing, e.typed, e.take = slot.ID, row, set
			e.commit()
		})
	}
	field, value := ui.El("input", "").Attr("type", "text").Attr("autocomplete", "off"), slot.Name
	switch {
	case settlements.IsFigure(slot.ID):
		field, value = field.Attr("inputmode", "numeric"), strconv.Itoa(slot.Value)
	case strings.HasSuffix(slot.ID, "name"):
	case slot.ID == "hall" || strings.HasSuffix(slot.ID, ".place") || strings.HasSuffix(slot.ID, ".calling") || strings.HasPrefix(slot.ID, "hideaway"):
		value = e.g.town.Say(value)
	default:
		field, value = ui.El("textarea", "").Attr("rows", "3"), e.g.town.Say(value)
	}
	return e.bound(field, slot.ID, value, set)
}

func (e *editor) secondField(slot settlements.Slot) *ui.Node {
	if slot.Text == "" || settlements.TableFor(slot.ID) != "" {
		return nil
	}
	label := "Description"
	if strings.HasPrefix(slot.ID, "rumour") {
		label = "The truth"
	}
	field := ui.El("textarea", "").Attr("rows", "3")
	return ui.Field(label, e.bound(field, slot.ID+" text", e.g.town.Say(slot.Text), func(text string) (*settlements.Town, error) {
		return tablesOf(e.g.env).SetText(e.g.town, slot.ID, text)
	}))
}

// working shows the dice behind a part.
func working(slot settlements.Slot) *ui.Node {
	line := ui.El("p", "town-working")
	for _, die := range slot.Dice {
		line.Add(rolling.Die(die[0], die[1]))
	}
	text := slot.Working
	if slot.Edited {
		text = "Set by the GM."
	}
	words := ui.Span("", text+" ")
	if rule := ruleFor(slot.ID); rule != "" {
		words.Add(ui.RuleLink(rule, "The rule"))
	}
	return ui.If(text != "", line.Add(words))
}
