package settlements

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"wasteland/rules/data"
	"wasteland/rules/settlements"
)

// open shows what the address asks for: a saved town, a draft or a seed.
func (g *generator) open() error {
	if id := g.env.Query("id"); id != "" {
		return g.load(id)
	}
	var lost error
	if g.env.Query("edited") != "" {
		if draft := g.drafts().find(g.env.Query("seed")); draft != nil {
			g.moment = moment{town: draft, edited: true}
			return nil
		}
		lost = errors.New("this is the town as first rolled: its locks and rerolls are not on this device. Save keeps them, and Share sends them")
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
	if err != nil {
		return err
	}
	if game := g.env.Book(g.env.Query("game")); game != nil && game.Game.Goods != nil {
		town.Shop.Game = game.ID
	}
	g.town = g.stocked(town)
	return lost
}

func (g *generator) load(id string) error {
	town, ref, err := g.towns.Load(g.env.Store, id)
	if err != nil {
		return fmt.Errorf("that settlement %w", err)
	}
	g.moment = moment{town: g.stocked(town), ref: ref}
	return nil
}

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
		if g.town.Shop.Game != g.habits().shop("").Game {
			address += "&game=" + url.QueryEscape(g.town.Shop.Game)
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
