// Package characters holds the screens for Wasteland 2201 characters:
// creation, the live sheet and the printed sheet.
package characters

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/sheet"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/app/w2201/game"
	"wasteland/rules/w2201"
)

// Limits on typed text, in characters.
const (
	maxName  = "80"
	maxStory = "1000"
	maxNotes = "20000"
)

// qrStory is how many bytes of appearance and history a QR code has room for.
const qrStory = 300

// Part is what characters add to the book.
func Part() book.Part {
	return book.Part{
		Widgets: map[string]book.Widget{
			"creator":  book.Simple(newCreator),
			"sheet":    book.Simple(newLive),
			"paper":    book.Simple(newPaper),
			"handback": book.Simple(newReceiver),
			"roster":   book.Simple(func(env *book.Env) ui.View { return sheet.CharacterList(env, Saved.Kind, game.NewPath, printPath) }),
		},
		Kinds: []*store.Kind{Saved.Kind, drafts.Kind, received.Kind, handBacks.Kind},
		Game:  book.Game{MakePerson: makePerson},
		Start: []func(*book.Env){func(env *book.Env) {
			printed = func() *w2201.Data { return env.Printed(game.ID).(*w2201.Data) }
		}},
	}
}

// bestSkills tells one survivor from another in a list.
func bestSkills(c *w2201.Character) string {
	best := w2201.Character{Skills: slices.Clone(c.Skills)}
	slices.SortStableFunc(best.Skills, func(a, b w2201.Learned) int { return b.Level - a.Level })
	return strings.Join(game.Skills(&best)[:min(len(c.Skills), 2)], ", ")
}

// printed gives the rows that a QR code names by id. The store's codecs take no
// arguments, so Start points this at the book.
var printed = func() *w2201.Data { return &w2201.Data{} }

const characterKind = "2201/character"

// Saved is the kind of record that holds a character.
var Saved = store.Define(
	store.Kind{ID: characterKind, Label: "2201 character", Plural: "2201 characters", Address: game.SheetPath, Kept: noteKept},
	store.Codec[w2201.Character]{
		Title: func(c *w2201.Character) (string, string) {
			return c.Name, ui.Dotted(cmp.Or(bestSkills(c), c.Alignment), ui.Number(c.Life)+" life", ui.When(len(c.Wounds) > 0, ui.Count(len(c.Wounds), "wound", "wounds")))
		},
		Check:   (*w2201.Character).Check,
		Lines:   lines,
		Compact: compact,
		Expand:  expand,
		Refill:  refill,
	},
)

// Load reads a saved character, with their copies of rows brought up to date.
func Load(env *book.Env, id string) (*w2201.Character, store.Ref, error) {
	c, ref, err := Saved.Load(env.Store, id)
	c.Refresh(game.Data(env))
	return c, ref, err
}

func refill(arrived, saved *w2201.Character) {
	if arrived.Notes = saved.Notes; arrived.Appearance+arrived.History == "" {
		arrived.Appearance, arrived.History = saved.Appearance, saved.History
	}
}

// shorten leaves what a QR code has room for.
func shorten(c *w2201.Character) (short w2201.Character, leavesOut []string) {
	short = c.Compact()
	if short.Notes != "" {
		short.Notes, leavesOut = "", append(leavesOut, "notes")
	}
	if len(short.Appearance+short.History) > qrStory {
		short.Appearance, short.History, leavesOut = "", "", append(leavesOut, "appearance", "history")
	}
	return short, leavesOut
}

func compact(c *w2201.Character) (small []byte, leavesOut []string) {
	short, leavesOut := shorten(c)
	small, _ = json.Marshal(short) // It has just been decoded from JSON.
	return small, leavesOut
}

func expand(small []byte) (*w2201.Character, error) {
	c := new(w2201.Character)
	err := json.Unmarshal(small, c)
	c.Refresh(printed())
	return c, err
}

// lines leaves out the radiation dose, which a player may not know.
func lines(c *w2201.Character) []store.Line {
	var facts []store.Line
	add := func(label, value string) {
		if value != "" {
			facts = append(facts, store.Line{Label: label, Value: value})
		}
	}
	add("Name", c.Name)
	add("Alignment", c.Alignment)
	add("Appearance", c.Appearance)
	add("History", c.History)
	for _, name := range w2201.AllAttributes {
		add(game.Capital(string(name)), strconv.Itoa(c.Bought.Score(name)))
	}
	add("Life", ui.Number(c.Life))
	add("Stamina", strconv.Itoa(c.Stamina))
	for i, wound := range c.Wounds {
		add("Wound "+strconv.Itoa(i+1), woundState(wound))
	}
	for _, mutation := range c.Mutations {
		add(mutation.Name, "mutation")
	}
	for _, skill := range c.Skills {
		add(skill.Title(), "level "+strconv.Itoa(skill.Level))
	}
	add("Training", training(c))
	for _, gear := range c.Gear {
		add(gear.Goods().Name, strconv.Itoa(gear.Count)+ui.When(gear.ID == c.Wearing, ", worn"))
	}
	add("Notes", c.Notes)
	return facts
}

func woundState(wound w2201.Wound) string {
	state := "bleeding"
	if wound.Dressed > 0 {
		state = "treated for " + game.Span(wound.Dressed) + " more"
	}
	return ui.Count(wound.Days, "day", "days") + " to heal, " + state
}

func training(c *w2201.Character) string {
	t := c.Training
	return ui.When(t.Hours > 0, game.Skill(t.Goal)+" "+strconv.Itoa(t.Goal.Level)+", "+ui.Count(t.DaysLeft(), "day", "days")+" to go")
}

// progress is a half-made character, and how far its maker has come.
type progress struct {
	Draft  w2201.Draft `json:"draft"`
	Guided bool        `json:"guided,omitempty"`
	Stage  w2201.Stage `json:"stage,omitzero"`
}

var drafts = store.Define(
	store.Kind{
		ID: "2201/draft", Label: "Half-made 2201 character", Plural: "Half-made 2201 characters",
		Address: func(string) string { return game.NewPath }, Singleton: true,
	},
	store.Codec[progress]{
		Title: func(p *progress) (string, string) { return "Half-made character", p.Draft.Name },
		Check: func(p *progress) error {
			if !p.Draft.Begun() {
				return nil
			}
			return p.Draft.Check()
		},
	},
)
