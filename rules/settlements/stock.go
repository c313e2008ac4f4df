package settlements

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/random"
)

// mostLines is the most that a trader starts with.
const mostLines = 16

// terms are all that a draw of stock depends on, besides the seed and the catalogue.
type terms struct {
	game                       string
	again, limit, purse, lines int
}

func (t terms) String() string { return fmt.Sprint(t.game, " ", t.again, t.limit, t.purse, t.lines) }

// readTerms reads a Basis. Towns saved by the first release leave out the lines.
func readTerms(basis string, lines int) terms {
	read, words := terms{lines: lines}, strings.Split(basis, " ")
	read.game, words = words[0], words[1:]
	for i, figure := range []*int{&read.again, &read.limit, &read.purse, &read.lines} {
		if i < len(words) {
			*figure, _ = strconv.Atoi(words[i]) // A damaged basis only draws other goods.
		}
	}
	return read
}

// Restock fills the shop from a game's goods. No ware drawn costs more than the
// sale limit, and together they are worth no more than the town. A new limit,
// wealth or rate moves only the wares that it affects, and every deal stands.
func (t *Town) Restock(catalogue func() []Ware) {
	shop := &t.Shop
	now := terms{shop.Game, shop.Again, shop.Convert(t.Limit.Value), shop.Convert(t.Wealth.Value), min(5+t.Rolled/25, mostLines)}
	was := readTerms(shop.Basis, now.lines)
	if shop.Basis != "" && was == now {
		return
	}
	goods := catalogue()
	stock := now.draw(t.Seed, goods)
	if shop.Basis != "" && was.game == now.game && was.again == now.again {
		stock = withDeals(stock, was.draw(t.Seed, goods), shop.Stock)
	}
	slices.SortStableFunc(stock, func(a, b Ware) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.Price-a.Price) })
	shop.Basis, shop.Stock = now.String(), stock
}

func (t terms) draw(seed string, catalogue []Ware) []Ware {
	// Every good is shuffled, affordable or not, so that a new limit changes little.
	source, goods := random.Seeded(seed, "stock#"+strconv.Itoa(t.again)), slices.Clone(catalogue)
	for i := range goods {
		other := source.Roll(i+1) - 1
		goods[i].Count = source.Roll(6)
		goods[i], goods[other] = goods[other], goods[i]
	}
	var stock []Ware
	ofKind := map[string]int{}
	// The early passes keep any one kind from filling the shelves.
	for _, mostOfKind := range []int{1, 2, 3, t.lines} {
		for i, ware := range goods {
			if ware.Price < 1 || ware.Price > min(t.limit, t.purse) || ofKind[ware.Kind] >= mostOfKind || len(stock) >= t.lines {
				continue
			}
			ware.Count = max(min(ware.Count, min(t.limit/4, t.purse)/ware.Price), 1)
			t.purse -= ware.Count * ware.Price
			ofKind[ware.Kind]++
			stock = append(stock, ware)
			goods[i].Price = 0
		}
	}
	return stock
}

// withDeals carries over to a new draw whatever was bought from, or sold to, the
// shelves that began as the old one. What was sold out stays so.
func withDeals(drawn, began, held []Ware) []Ware {
	count := func(wares []Ware, like Ware) int {
		for _, ware := range wares {
			if cmp.Or(ware.ID, ware.Name) == cmp.Or(like.ID, like.Name) {
				return ware.Count
			}
		}
		return 0
	}
	var stock []Ware
	for _, ware := range drawn {
		if count(began, ware)+count(held, ware) == 0 {
			stock = append(stock, ware)
		}
	}
	for _, ware := range held {
		if ware.Count += count(drawn, ware) - count(began, ware); ware.Count > 0 {
			stock = append(stock, ware)
		}
	}
	return stock[:min(len(stock), MaxStock)]
}
