package settlements

import (
	"encoding/json"
	"errors"
	"slices"

	"wasteland/app/store"
	"wasteland/app/ui"
	"wasteland/rules/settlements"
)

const (
	draftsKey  = "settlement-drafts"
	mostDrafts = 12
)

// drafts are the unsaved towns whose locks and rerolls this device remembers,
// so that Back and reload find them. Each has a key, and a list orders their seeds.
type drafts struct{ device store.Backend }

func (g *generator) drafts() drafts { return drafts{g.env.Device} }

func (d drafts) read(key string, into any) bool {
	text, _ := d.device.Get(key)
	return json.Unmarshal([]byte(text), into) == nil
}

func (d drafts) write(key string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return d.device.Set(key, string(text))
}

func draftKey(seed string) string { return draftsKey + ":" + seed }

func (d drafts) find(seed string) *settlements.Town {
	if town := new(settlements.Town); d.read(draftKey(seed), town) && town.Check() == nil {
		return town
	}
	return nil
}

func (d drafts) put(town *settlements.Town) error {
	var seeds []string
	if d.read(draftsKey, &seeds); slices.Index(seeds, town.Seed) != 0 {
		seeds = append([]string{town.Seed}, slices.DeleteFunc(seeds, func(seed string) bool { return seed == town.Seed })...)
		kept := min(len(seeds), mostDrafts)
		for _, oldest := range seeds[kept:] {
			d.device.Delete(draftKey(oldest))
		}
		if err := d.write(draftsKey, seeds[:kept]); err != nil {
			return err
		}
	}
	return d.write(draftKey(town.Seed), town)
}

// keep stores the town on show: in its record if it has one, or else as a draft.
func (g *generator) keep() {
	if g.ref.ID != "" {
		g.write()
	} else if g.edited && g.drafts().put(g.town) != nil {
		g.problem = errors.New("this browser could not keep your changes for later: export the town to keep it")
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

// saveOnce gives the town a record, unless it has one.
func (g *generator) saveOnce() {
	if g.ref.ID != "" {
		return
	}
	if g.write(); g.problem == nil {
		g.writeAddress()
		g.env.Notify(g.town.Name.Name+" is saved. Changes to it now save themselves.", nil)
	}
}

func (g *generator) save() {
	if g.ref.ID != "" && g.ownsPage {
		g.env.Notify("Every change to "+g.town.Name.Name+" is saved.", nil)
	}
	if g.saveOnce(); g.ref.ID != "" && !g.ownsPage {
		g.env.Go(g.towns.Address(g.ref.ID))
	}
}
