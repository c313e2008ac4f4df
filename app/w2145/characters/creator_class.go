package characters

import (
	"strings"

	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

// classEffect is what a class does to one figure of a draft.
type classEffect struct {
	label                   string
	rolled, modifier, final int
	known                   bool
}

func classEffects(r character.Rules, d *character.Draft, class *w2145.Class) []classEffect {
	before, after := d.AsClass(r, ""), d.AsClass(r, class.ID)
	var effects []classEffect
	for _, a := range character.AllAttributes {
		effects = append(effects, classEffect{a.String(), *before.Score(a), character.Modifier(class.Modifiers, a), *after.Score(a), d.Scores[a].Made})
	}
	return append(effects, classEffect{"HP", before.MaxHP, class.Modifiers.HP, after.MaxHP, before.MaxHP > 0})
}

func radEffect(class *w2145.Class) string {
	return ui.When(class.Rads == w2145.HalfRads, "takes half rads") + ui.When(class.Rads == w2145.ImmuneRads, "ignores rads")
}

func (v *creator) classes(r character.Rules) *ui.Node {
	list := ui.Div("class-choices")
	for i := range r.Classes {
		list.Add(v.classCard(r, &r.Classes[i]))
	}
	return ui.Div("stack", hint("Each card shows what that class would make of your rolls.", rule("classes/", "About the classes")), list.Static())
}

func (v *creator) classCard(r character.Rules, class *w2145.Class) *ui.Node {
	d, scores := v.draft(), ui.El("span", "class-scores")
	for _, effect := range classEffects(r, d, class) {
		score := ui.El("span", "", ui.Span("caption", effect.label+" "), ui.Tag("b", "", ui.Either(effect.known, ui.Number(effect.final), "–")))
		if effect.modifier != 0 {
			// The figure already counts the modifier, so a plus or minus would read as a sum still to do.
			score.Class(ui.Either(effect.modifier > 0, "up", "down")).Add(ui.Tag("small", "", ui.Either(effect.modifier > 0, " ↑", " ↓")+ui.Number(max(effect.modifier, -effect.modifier))))
		}
		scores.Add(score, ui.Text(" "))
	}
	var skills []string
	for _, id := range class.Skills {
		skills = append(skills, (&character.Character{}).SkillRow(r, id).Name)
	}
	choose := func() { v.change("Choose "+class.Name, func(d *character.Draft) { d.ChooseClass(r, class.ID) }) }
	return ui.BareButton("class-card", choose,
		ui.El("span", "line-name", ui.Text(class.Name+" "), homebrewMark(class.Row), ui.Span("line-detail", radEffect(class))),
		scores,
		ui.Span("line-detail", strings.Join(skills, ", ")),
	).Pressed(d.Class == class.ID)
}

func (v *creator) modifiers(r character.Rules) *ui.Node {
	d := v.draft()
	if d.Class == "" {
		return v.needsClass("Once you have a class, its modifiers are applied for you.")
	}
	class, rows := v.character().ClassRow(r), ui.El("tbody", "")
	for _, effect := range classEffects(r, d, class) {
		held := effect.known && effect.final != effect.rolled+effect.modifier
		rows.Add(ui.El("tr", "",
			ui.Tag("th", "", effect.label), ui.Tag("td", "", ui.When(effect.known, ui.Number(effect.rolled))),
			ui.Tag("td", "", ui.When(effect.modifier != 0, ui.Signed(effect.modifier))),
			ui.El("td", "", ui.Tag("strong", "", ui.When(effect.known, ui.Number(effect.final))), ui.Span("muted", ui.When(held, " at its limit"))),
		))
	}
	head := ui.El("tr", "", ui.Tag("th", "", "Figure"), ui.Tag("th", "", "Rolled"), ui.Tag("th", "", class.Name), ui.Tag("th", "", "Result"))
	return ui.Div("stack",
		ui.P("", class.Text+" ").Add(homebrewMark(class.Row)),
		ui.El("table", "", ui.El("thead", "", head), rows).Static(),
		hint("These are applied already."+ui.When(class.Rads != "", " This class "+radEffect(class)+"."), rule("creation/#modifiers", "The rule")),
	)
}
