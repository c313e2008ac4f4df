package settlements

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"wasteland/app/book"
	"wasteland/app/rolllog"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/data"
	"wasteland/rules/settlements"
)

// The keys of this device's preferences, and of its one unsaved, edited town.
const (
	habitsKey = "settlement-habits"
	draftKey  = "settlement-draft"
)

const undoDepth = 50

// habits are the choices that carry from one town to the next.
type habits struct {
	Vetoed []string       `json:"vetoed"`
	Game   string         `json:"game"`
	Rates  map[string]int `json:"rates"`
}

// moment is a town and where it is kept.
type moment struct {
	town *settlements.Town
	ref  store.Ref
	// edited is set once the seed alone no longer gives this town.
	edited bool
}

// generator holds the town on show, and keeps the address and the store in step with it.
type generator struct {
	env   *book.Env
	towns store.Type[settlements.Town]
	moment
	past     []moment
	habits   habits
	audience settlements.Audience
	problem  error
	// locked is the town's locks, worked out once for each drawing.
	locked map[string]bool
	// ownsPage is false where a chapter embeds the generator.
	ownsPage     bool
	address      string
	chart        *chart
	stopWatching func()
}

func newGenerator(env *book.Env, towns store.Type[settlements.Town]) *generator {
	g := &generator{env: env, towns: towns, ownsPage: env.Path() == generatorPath}
	g.chart = &chart{g: g, zoom: 1}
	if !ui.Live {
		return g
	}
	g.recall(habitsKey, &g.habits)
	if g.ownsPage {
		g.audience = env.Query("view") == "players"
		g.problem = g.open()
	}
	return g
}

func (g *generator) recall(key string, into any) bool {
	text, _ := g.env.Device.Get(key)
	return json.Unmarshal([]byte(text), into) == nil
}

func (g *generator) remember(key string, value any) {
	text, err := json.Marshal(value)
	if err == nil {
		err = g.env.Device.Set(key, string(text))
	}
	if err != nil {
		g.problem = errors.New("this browser could not keep your changes for later: export the town to keep it")
	}
}

// open shows what the address asks for: a saved town, a draft or a seed.
func (g *generator) open() error {
	if id := g.env.Query("id"); id != "" {
		return g.load(id)
	}
	draft := &settlements.Town{}
	if g.env.Query("edited") != "" && g.recall(draftKey, draft) && draft.Seed == g.env.Query("seed") && draft.Check() == nil {
		g.moment = moment{town: draft, edited: true}
		return nil
	}
	options := g.options(cmp.Or(g.env.Query("seed"), g.env.NewSeed()))
	if id := g.env.Query("region"); id != "" {
		region := data.Find(tablesOf(g.env).Regions, id)
		if region == nil {
			return fmt.Errorf("there is no region called %q", id)
		}
		options.Region, options.Modifier = region.ID, region.Modifier
	} else if text := strings.TrimSpace(g.env.Query("modifier")); text != "" {
		var err error
		if options.Modifier, err = strconv.Atoi(strings.Replace(text, "−", "-", 1)); err != nil {
			return fmt.Errorf("the modifier %q is not a whole number", text)
		}
	}
	town, err := tablesOf(g.env).Generate(options)
	if err == nil {
		g.town = g.stocked(town)
	}
	return err
}

func (g *generator) load(id string) error {
	town, ref, err := g.towns.Load(g.env.Store, id)
	if err != nil {
		return fmt.Errorf("that settlement %w", err)
	}
	g.moment = moment{town: g.stocked(town), ref: ref}
	return nil
}

// options are the table's settings for a new town, in the region on show.
func (g *generator) options(seed string) settlements.Options {
	options := settlements.Options{Seed: seed, Vetoed: g.habits.Vetoed, RoundUp: g.env.Switch(bookID, "wealth-rounding")}
	if g.town != nil {
		options.Region, options.Modifier = g.town.Region, g.town.Modifier
	}
	return options
}

func (g *generator) Mounted() {
	g.writeAddress()
	g.stopWatching = g.env.Store.Watch(func(string, string) {
		if g.ref.ID == "" || !g.env.Store.Stale(g.towns.ID, g.ref) {
			return
		}
		if g.load(g.ref.ID) != nil {
			// Deleted elsewhere: it stays on show, and can be saved again.
			g.ref, g.edited = store.Ref{}, true
			g.keep()
		}
		g.past = nil
		ui.Refresh()
	})
}

func (g *generator) Unmounted() { g.stopWatching() }

func (g *generator) writeAddress() {
	if !g.ownsPage || g.town == nil {
		return
	}
	address := "?id=" + g.ref.ID
	if g.ref.ID == "" {
		address = "?seed=" + url.QueryEscape(g.town.Seed)
		if g.town.Region != "" {
			address += "&region=" + url.QueryEscape(g.town.Region)
		}
		if g.town.Modifier != 0 {
			address += "&modifier=" + strconv.Itoa(g.town.Modifier)
		}
		if g.edited {
			address += "&edited=1"
		}
	}
	if g.audience == settlements.Players {
		address += "&view=players"
	}
	// Safari limits how often a page may rewrite its address.
	if address != g.address {
		g.address = address
		g.env.Replace(address)
	}
}

// keep stores the town on show: in its record if it has one, or else as the draft.
func (g *generator) keep() {
	if g.ref.ID != "" {
		g.write()
	} else if g.edited {
		g.remember(draftKey, g.town)
	}
	g.writeAddress()
	ui.Update(g.chart)
	ui.Update(g)
}

func (g *generator) write() {
	// Saving tells the watchers, who must not take this save for another tab's.
	ref, town := g.ref, g.town.Clone()
	g.ref = store.Ref{}
	g.problem = g.towns.Save(g.env.Store, &ref, town)
	g.ref, g.town = ref, town
}

func (g *generator) save() {
	if g.write(); g.problem != nil {
		return
	}
	if !g.ownsPage {
		g.env.Go(g.towns.Address(g.ref.ID))
	}
	g.writeAddress()
	g.env.Notify(g.town.Name.Name+" is saved. Changes to it now save themselves.", nil)
}

func (g *generator) moveTo(next moment) {
	if g.town != nil {
		g.past = append(g.past[max(len(g.past)-undoDepth, 0):], g.moment)
	}
	next.town = g.stocked(next.town)
	g.moment, g.problem = next, nil
	g.keep()
}

// change shows an altered form of the same town.
func (g *generator) change(town *settlements.Town) { g.moveTo(moment{town, g.ref, true}) }

func (g *generator) reroll(id string) {
	g.change(tablesOf(g.env).Reroll(g.town, id))
	g.log(id, caption(id)+" of "+g.town.Name.Name)
}

// log records a part's dice. Lines of text have none, and may be secret.
func (g *generator) log(id, label string) {
	part := g.town.Part(id)
	if part == nil || len(part.Dice) == 0 {
		return
	}
	entry := rolllog.Entry{Label: label, Working: part.Working, Text: part.Name, Total: part.Value}
	for _, die := range part.Dice {
		entry.Faces = append(entry.Faces, rolllog.Face{Sides: die[0], Value: die[1]})
		if !settlements.IsFigure(id) {
			entry.Total = die[1]
		}
	}
	g.env.Log.Record(entry)
}

// rollAnother leaves a saved town as it is, and starts an unsaved one with the same locks.
func (g *generator) rollAnother() {
	last := &settlements.Town{}
	if g.town != nil {
		last = g.town.Clone()
	}
	last.Options = g.options("")
	town := tablesOf(g.env).Next(last, g.env.NewSeed())
	unsaved := g.edited && g.ref.ID == "" && !last.HasLocks()
	g.moveTo(moment{town: town, edited: town.HasLocks()})
	g.log("adults", "Adults of "+town.Name.Name)
	if unsaved {
		g.env.Notify(last.Name.Name+" was not saved.", g.undo)
	}
}

func (g *generator) undo() {
	if len(g.past) == 0 {
		return
	}
	back := g.past[len(g.past)-1]
	g.past = g.past[:len(g.past)-1]
	switch {
	case back.town.Seed == g.town.Seed:
		// The same town, perhaps saved since. Notes are typed, and have their own undo.
		notes := g.town.Notes
		g.town = back.town.Clone()
		g.town.Notes, g.edited = notes, back.edited || notes != ""
	case back.ref.ID == "" || g.load(back.ref.ID) != nil:
		g.moment = moment{town: back.town, edited: back.edited || back.ref.ID != ""}
	}
	g.keep()
}

func (g *generator) setOptions(alter func(*settlements.Options)) {
	options := g.town.Options
	alter(&options)
	town, err := tablesOf(g.env).WithOptions(g.town, options)
	if g.problem = err; err == nil {
		g.change(town)
	}
}
