package characters

import (
	"strconv"

	"wasteland/app/book"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// These parts serve both creation and the live sheet.

func nameInput(name string, typed func(string)) *ui.Node {
	return ui.TextInput(name, typed).Label("Name").Class("character-name").Attr("dir", "auto").Attr("maxlength", maxName).Attr("placeholder", "Name")
}

func storyInput(label, text string, typed func(string)) *ui.Node {
	return ui.TextArea(text, typed).Label(label).Class("growing").Attr("dir", "auto").Attr("maxlength", maxStory)
}

func alignmentSelect(d *w2201.Data, held string, chosen func(string)) *ui.Node {
	options := []ui.Option{{Value: held, Text: game.Alignment(d, held) + ui.When(held == "", "Choose one")}}
	for _, alignment := range d.Alignments {
		if alignment.Name != held {
			options = append(options, ui.Option{Value: alignment.Name, Text: book.MarkedName(alignment.Row)})
		}
	}
	return ui.Select(held, options, chosen).Label("Alignment")
}

func mutationList(d *w2201.Data, c *w2201.Character) *ui.Node {
	list := ui.El("ul", "mutation-list")
	for _, mutation := range c.Mutations {
		list.Add(ui.El("li", mutation.Kind,
			ui.Div("spread", ui.Tag("strong", "", mutation.Name).Add(game.Homebrew(mutation.Pack)), ui.Span("effect", game.Effects(d, mutation.Effects))),
			ui.Span("muted", mutation.Text),
		))
	}
	return list.Static()
}

func tongueField(tongue *string) *ui.Node {
	return ui.Field("Name a foreign language, to add it to the list", ui.TextInput(*tongue, func(text string) { *tongue = text }).Attr("maxlength", "40"))
}

// learnable lists every skill at the character's level in it: the book's, then
// their languages and any whose row is gone, then the tongue named, if it is new.
func learnable(d *w2201.Data, c *w2201.Character, tongue string) []w2201.Learned {
	var skills, fresh []w2201.Learned
	listed := map[string]bool{}
	for i := range d.Skills {
		if row := &d.Skills[i]; !row.Language {
			skills, listed[row.ID] = append(skills, row.At(c.Level(row.ID), "")), true
		} else if tongue != "" && c.LevelIn(row.ID, tongue) == 0 {
			fresh = append(fresh, row.At(0, tongue))
		}
	}
	for _, skill := range c.Skills {
		if !listed[skill.ID] {
			skills = append(skills, skill)
		}
	}
	return append(skills, fresh...)
}

func levelCounter(skill w2201.Learned, more bool, set func(w2201.Learned)) *ui.Node {
	lower := skill
	lower.Level--
	return ui.El("span", "counter",
		ui.If(skill.Level > 0, ui.Group(ui.IconButton("minus", "Lower "+skill.Title(), func() { set(lower) }), ui.Tag("b", "", strconv.Itoa(skill.Level)))),
		ui.IconButton("plus", "Raise "+skill.Title(), func() { set(skill.Next()) }).Flag("disabled", !more),
	)
}
