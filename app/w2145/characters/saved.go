package characters

import (
	"fmt"
	"strconv"

	"wasteland/app/store"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

// Saved is the kind of record that holds a character.
var Saved = store.Define(
	store.Kind{ID: "2145/character", Label: "2145 character", Plural: "2145 characters", Address: SheetPath},
	store.Codec[character.Character]{
		Title:   title,
		Check:   (*character.Character).Check,
		Lines:   lines,
		Compact: (*character.Character).Compact,
		Expand:  character.Expand,
		Refill:  (*character.Character).Refill,
	},
)

// progress is a half-made character, and how far its maker has come.
type progress struct {
	Draft  character.Draft `json:"draft"`
	Guided bool            `json:"guided,omitempty"`
	Step   int             `json:"step,omitempty"`
}

const draftID = "draft"

var drafts = store.Define(
	store.Kind{
		ID: "2145/draft", Label: "Half-made 2145 character", Plural: "Half-made 2145 characters",
		Address: func(string) string { return newPath }, Singleton: true,
	},
	store.Codec[progress]{
		Title: func(p *progress) (string, string) { return "Half-made character", p.Draft.Name },
		Check: func(p *progress) error { return p.Draft.Check() },
	},
)

// noTables makes names from ids and from a character's own homebrew.
func noTables() character.Rules { return character.Rules{Data: &w2145.Data{}} }

// previewRules names the rows in a preview. The store's codecs take no
// arguments, so Start points this at the table's rules.
var previewRules = noTables

func title(c *character.Character) (name, detail string) {
	return c.Name, fmt.Sprintf("Level %d %s, %d of %d HP", c.Level, c.Calling(noTables()), c.HP, c.MaxHP)
}

func lines(c *character.Character) []store.Line {
	r := previewRules()
	var facts []store.Line
	add := func(label, value string) {
		if value != "" {
			facts = append(facts, store.Line{Label: label, Value: value})
		}
	}
	add("Name", c.Name)
	add("Class", c.Calling(r))
	add("History", c.History)
	for _, figure := range figures(c) {
		add(figure.label, strconv.Itoa(*figure.value))
	}
	if c.Mutation != nil {
		add("Mutation", c.Mutation.String())
	}
	for _, skill := range c.Skills {
		add(c.SkillName(r, skill), "rank "+strconv.Itoa(c.Rank(r, skill)))
	}
	for _, item := range c.Gear {
		add(c.Ware(r, item.Thing).Name, strconv.Itoa(item.Count)+itemState(item))
	}
	add("Notes", c.Notes)
	return facts
}

// figure is one of the plain numbers on a sheet, with the bounds of an edit.
type figure struct {
	label     string
	value     *int
	low, high int
}

func figures(c *character.Character) []figure {
	const most = character.MaxFigure
	var all []figure
	for _, a := range character.AllAttributes {
		all = append(all, figure{a.String(), c.Score(a), 0, character.MaxScore})
	}
	return append(all,
		figure{"Level", &c.Level, 1, character.MaxLevel}, figure{"HP", &c.HP, -most, c.MaxHP},
		figure{"Maximum HP", &c.MaxHP, 1, most}, figure{"Rads", &c.Rads, 0, most},
		figure{"Luck", &c.Luck, 0, most}, figure{"XP", &c.XP, 0, most}, figure{"Caps", &c.Caps, 0, most},
	)
}
