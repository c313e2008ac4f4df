package reference

import (
	"slices"
	"strings"

	"wasteland/app/rolling"
	"wasteland/app/ui"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

func (t tables) classes() *ui.Node {
	cards := ui.Div("class-cards")
	for i := range t.Classes {
		class := &t.Classes[i]
		cards.Add(ui.El("section", "entry-block",
			ui.El("header", "", ui.Tag("h3", "", class.Name), homebrewMark(class.Row)),
			ui.El("p", "", rolling.Prose(class.Text, class.Name)),
			t.classFigures(class),
			t.rulingLine(nil, class.Ruling),
		).ID(class.ID))
	}
	return cards
}

func (t tables) classFigures(class *w2145.Class) *ui.Node {
	tags := ui.El("ul", "class-modifiers").Label("Modifiers")
	for _, tag := range append(modifierTags(class.Modifiers),
		ui.When(class.Rads == w2145.HalfRads, "Half rads"),
		ui.When(class.Rads == w2145.ImmuneRads, "Immune to rads"),
		ui.When(class.TooBigToSwallow, "Too big to swallow"),
	) {
		tags.Add(ui.If(tag != "", ui.Tag("li", "", tag).ClassIf(strings.Contains(tag, "−"), "loss")))
	}
	var skills []*ui.Node
	for _, id := range class.Skills {
		skills = append(skills, ui.Link("", "/2145/skills/#skills-"+id, ui.Text(nameIn(t.Skills, id))))
	}
	return ui.Div("", tags, linkLine("Class skills", skills))
}

func modifierTags(modifiers w2145.Modifiers) []string {
	var tags []string
	for _, attribute := range character.AllAttributes {
		if modifier := character.Modifier(modifiers, attribute); modifier != 0 {
			tags = append(tags, attribute.String()+" "+ui.Signed(modifier))
		}
	}
	if modifiers.HP != 0 {
		tags = append(tags, "HP "+ui.Signed(modifiers.HP))
	}
	return tags
}

func modifiersText(modifiers w2145.Modifiers) string {
	return strings.Join(modifierTags(modifiers), " and ")
}

func (t tables) classesWith(skill string) []*ui.Node {
	var links []*ui.Node
	for _, class := range t.Classes {
		if slices.Contains(class.Skills, skill) {
			links = append(links, ui.Link("", "/2145/classes/#"+class.ID, ui.Text(class.Name)))
		}
	}
	return links
}

func (t tables) skills() *ui.Node {
	weapon, other := ui.El("dl", "skill-list"), ui.El("dl", "skill-list")
	for i := range t.Skills {
		if skill := &t.Skills[i]; skill.Weapon {
			weapon.Add(t.skill(skill))
		} else {
			other.Add(t.skill(skill))
		}
	}
	return ui.Div("", ui.Tag("h3", "", "Weapon skills"), weapon, ui.Tag("h3", "", "Other skills"), other)
}

func (t tables) skill(skill *w2145.Skill) *ui.Node {
	text := ui.El("dd", "", rolling.Prose(skill.Text, skill.Name))
	if len(skill.Specialities) > 0 {
		text.Text(" Such as: " + strings.ToLower(strings.Join(skill.Specialities, ", ")) + ".")
	}
	if skill.Weapon {
		text.Text(" ").Add(ui.Link("no-print", weaponsPath+"?skill="+skill.ID, ui.Text("Weapons")))
	}
	return ui.Div("",
		ui.Tag("dt", "", skill.Name).Add(homebrewMark(skill.Row)),
		text.Add(linkLine("Classes", t.classesWith(skill.ID))),
	).ID("skills-" + skill.ID)
}
