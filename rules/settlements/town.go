package settlements

import (
	"slices"
	"strconv"
	"strings"
)

// Limits on what a town can hold.
const (
	MaxAdults = 1000
	MaxAssets = 20
	MaxPeople = 6
	MaxFigure = 1_000_000
	MaxName   = 60
	MaxText   = 1000
	MaxSeed   = 200
	MaxNotes  = 20_000
)

// Options are what the GM chooses before rolling.
type Options struct {
	Seed     string   `json:"seed"`
	Region   string   `json:"region,omitempty"`
	Modifier int      `json:"modifier,omitempty"`
	Vetoed   []string `json:"vetoed,omitempty"`
	// RoundUp rounds the population up to whole fifties when reckoning wealth.
	RoundUp bool `json:"roundUp,omitempty"`
}

// Town is a finished settlement. Its texts name the town and its people by
// placeholder, so that renaming reaches every mention: show them through Say.
type Town struct {
	Options
	Name         Part `json:"name"`
	Background   Part `json:"background"`
	Site         Part `json:"site"`
	Demographics Part `json:"demographics"`
	Government   Part `json:"government"`
	Tolerance    Part `json:"tolerance"`

	// Rolled is the number of adults before any extra families join.
	Rolled     int     `json:"rolled"`
	Adults     Part    `json:"adults"`
	Fertile    Part    `json:"fertile"`
	Children   Part    `json:"children"`
	Combatants Part    `json:"combatants"`
	Mutants    Part    `json:"mutants"`
	Wealth     Part    `json:"wealth"`
	Limit      Part    `json:"limit"`
	Assets     []Asset `json:"assets"`

	Traits    []Part   `json:"traits,omitempty"`
	Hall      Part     `json:"hall"`
	Custom    Part     `json:"custom"`
	People    []Person `json:"people"`
	Trouble   Part     `json:"trouble"`
	Arrival   [4]Part  `json:"arrival"`
	Rumours   [3]Part  `json:"rumours"`
	Hooks     [2]Part  `json:"hooks"`
	Hideaways [2]Part  `json:"hideaways"`

	// Map holds the seed of the map in its Name.
	Map   Part   `json:"map"`
	Shop  Shop   `json:"shop,omitzero"`
	Notes string `json:"notes,omitempty"`
}

// Part is one thing that the GM can lock, set or roll again: a row of a
// table, a figure or a line of text.
type Part struct {
	Row  string `json:"row,omitempty"`
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Value is a figure, or a row's modifier.
	Value int `json:"value,omitempty"`

	// These are copied from the row, which a later release or a pack may drop.
	Facts  string `json:"facts,omitempty"`
	When   string `json:"when,omitempty"`
	Symbol string `json:"symbol,omitempty"`
	Effect string `json:"effect,omitempty"`
	Pack   string `json:"pack,omitempty"`

	// Dice holds pairs of sides and face.
	Dice    [][2]int `json:"dice,omitempty"`
	Working string   `json:"working,omitempty"`
	// Again counts the times that it was rolled again.
	Again int `json:"again,omitempty"`
	// Locked parts follow nothing, and carry over to the next town.
	Locked bool `json:"locked,omitempty"`
	// Edited parts were set by the GM, and stay so until rolled again.
	Edited bool `json:"edited,omitempty"`
}

func (p *Part) held() bool { return p.Locked || p.Edited }

// Asset is one roll on the table of assets.
type Asset struct {
	Kind Part `json:"kind"`
	// Gain counts the people that the asset brings, if it brings any.
	Gain  Part `json:"gain,omitzero"`
	Place Part `json:"place"`
}

// Person is a notable adult.
type Person struct {
	Name    Part `json:"name"`
	Calling Part `json:"calling"`
	Look    Part `json:"look"`
	Want    Part `json:"want"`
	Secret  Part `json:"secret"`
	Mutant  bool `json:"mutant,omitempty"`
}

// Population is the adults and children. It leaves out the enslaved, as the source does.
func (t *Town) Population() int { return t.Adults.Value + t.Children.Value }

// Enslaved counts the people held by the town.
func (t *Town) Enslaved() int { return t.gained(addsEnslaved) }

// Headcount is everyone who lives in the town.
func (t *Town) Headcount() int { return t.Population() + t.Enslaved() }

// MutantCombatants is the militia's share of the mutants.
func (t *Town) MutantCombatants() int {
	return t.Combatants.Value * min(t.Mutants.Value, t.Population()) / max(t.Population(), 1)
}

func (t *Town) gained(effect string) int {
	people := 0
	for _, asset := range t.Assets {
		if asset.Kind.Effect == effect {
			people += asset.Gain.Value
		}
	}
	return people
}

// Repeats counts the town's assets of one kind.
func (t *Town) Repeats(row string) int {
	count := 0
	for _, asset := range t.Assets {
		if asset.Kind.Row == row {
			count++
		}
	}
	return count
}

// Nth makes the id of an item in a list, counting from zero: Nth("asset", 0) is "asset-1".
func Nth(list string, index int) string { return list + "-" + strconv.Itoa(index+1) }

// Slot is a part with its id. Ids nest: "person-2" covers "person-2.want".
type Slot struct {
	ID string
	*Part
}

// single lists the parts of which a town has just one.
func (t *Town) single() [17]Slot {
	return [...]Slot{
		{"name", &t.Name}, {"background", &t.Background}, {"site", &t.Site}, {"demographics", &t.Demographics},
		{"government", &t.Government}, {"tolerance", &t.Tolerance}, {"adults", &t.Adults}, {"fertile", &t.Fertile},
		{"children", &t.Children}, {"combatants", &t.Combatants}, {"mutants", &t.Mutants}, {"wealth", &t.Wealth},
		{"limit", &t.Limit}, {"hall", &t.Hall}, {"custom", &t.Custom}, {"trouble", &t.Trouble}, {"map", &t.Map},
	}
}

// Slots lists every part of the town.
func (t *Town) Slots() []Slot {
	single := t.single()
	slots := append(make([]Slot, 0, 96), single[:]...)
	for i := range t.Assets {
		asset, id := &t.Assets[i], Nth("asset", i)
		slots = append(slots, Slot{id, &asset.Kind}, Slot{id + ".gain", &asset.Gain}, Slot{id + ".place", &asset.Place})
	}
	for i := range t.People {
		person, id := &t.People[i], Nth("person", i)
		slots = append(slots, Slot{id + ".name", &person.Name}, Slot{id + ".calling", &person.Calling},
			Slot{id + ".look", &person.Look}, Slot{id + ".want", &person.Want}, Slot{id + ".secret", &person.Secret})
	}
	list := func(name string, parts []Part) {
		for i := range parts {
			slots = append(slots, Slot{Nth(name, i), &parts[i]})
		}
	}
	list("trait", t.Traits)
	list("arrival.line", t.Arrival[:])
	list("rumour", t.Rumours[:])
	list("hook", t.Hooks[:])
	list("hideaway", t.Hideaways[:])
	return slots
}

// Within lists the part with this id and the parts that it covers.
func (t *Town) Within(id string) []Slot {
	return slices.DeleteFunc(t.Slots(), func(slot Slot) bool {
		return slot.ID != id && !strings.HasPrefix(slot.ID, id+".")
	})
}

// Part returns the part with exactly this id, or nil.
func (t *Town) Part(id string) *Part {
	// Drawing a town asks for a dozen of these, and naming every slot is slow.
	for _, slot := range t.single() {
		if slot.ID == id {
			return slot.Part
		}
	}
	for _, slot := range t.Slots() {
		if slot.ID == id {
			return slot.Part
		}
	}
	return nil
}

// Clone returns a town that can be changed without touching this one.
func (t *Town) Clone() *Town {
	clone := *t
	clone.Vetoed, clone.Assets = slices.Clone(t.Vetoed), slices.Clone(t.Assets)
	clone.Traits, clone.People = slices.Clone(t.Traits), slices.Clone(t.People)
	return &clone
}

// resized cuts a list, or pads it with blanks.
func resized[T any](list []T, length int) []T {
	return append(list[:min(len(list), length)], make([]T, max(length-len(list), 0))...)
}
