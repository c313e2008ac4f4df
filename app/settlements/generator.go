package settlements

import (
	"wasteland/app/book"
	"wasteland/app/rolllog"
	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

const undoDepth = 50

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
	audience settlements.Audience
	problem  error
	// locked and packs describe the town's parts, and are worked out once for each drawing.
	locked map[string]bool
	packs  map[string]string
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
	if g.ownsPage {
		g.audience = env.Query("view") == "players"
		g.problem = g.open()
	}
	return g
}

// options are the table's settings for a new town, in the region on show.
func (g *generator) options(seed string) settlements.Options {
	options := settlements.Options{Seed: seed, Vetoed: g.habits().Vetoed, RoundUp: g.env.Switch(bookID, "wealth-rounding")}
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

// changeForGood is change for the GM's own words and for deals, which no seed could give back.
func (g *generator) changeForGood(town *settlements.Town) {
	g.change(town)
	g.saveOnce()
}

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
