package settlements

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wasteland/rules/random"
)

// MaxRate bounds an exchange rate, in hundredths.
const MaxRate = 100_000

// A trader starts with at most mostLines of stock, and may buy up to MaxStock.
const (
	mostLines = 16
	MaxStock  = 2000
)

// Shop is the trader's stock in one game's gear.
type Shop struct {
	Game string `json:"game,omitempty"`
	// Money is what that game's prices are counted in.
	Money string `json:"money,omitempty"`
	// Rate is the worth of one cp in hundredths of that money.
	Rate  int `json:"rate,omitempty"`
	Again int `json:"again,omitempty"`
	// Basis records what the stock was drawn for.
	Basis string `json:"basis,omitempty"`
	Stock []Ware `json:"stock,omitempty"`
}

// Ware is something for sale, priced in its game's money.
type Ware struct {
	// ID names it in its game.
	ID     string `json:"id,omitempty"`
	Name   string `json:"name"`
	Kind   string `json:"kind,omitempty"`
	Detail string `json:"detail,omitempty"`
	Pack   string `json:"pack,omitempty"`
	Price  int    `json:"price"`
	Count  int    `json:"count,omitempty"`
}

// Convert turns cp into the game's money, rounding down.
func (s Shop) Convert(cp int) int { return cp * s.Rate / 100 }

// RateText writes the rate as a decimal.
func (s Shop) RateText() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", s.Rate/100, s.Rate%100), "0"), ".")
}

// ParseRate reads an exchange rate such as "2" or "0.25", giving hundredths.
func ParseRate(text string) (int, error) {
	whole, fraction, _ := strings.Cut(strings.Replace(strings.TrimSpace(text), ",", ".", 1), ".")
	rate, err := strconv.ParseUint(whole+(fraction + "00")[:2], 10, 31)
	if err != nil || len(fraction) > 2 || rate < 1 || rate > MaxRate {
		return 0, errors.New("the rate must be a number from 0.01 to 1000, with at most two decimals")
	}
	return int(rate), nil
}

// Restock fills the shop from a game's goods, unless it is stocked already for
// this limit and rate. No ware costs more than the sale limit, and the whole
// stock is worth no more than the town.
func (t *Town) Restock(catalogue func() []Ware) {
	shop := &t.Shop
	limit, purse := shop.Convert(t.Limit.Value), shop.Convert(t.Wealth.Value)
	basis := fmt.Sprint(shop.Game, " ", shop.Again, limit, purse)
	if shop.Basis == basis {
		return
	}
	shop.Basis, shop.Stock = basis, nil
	// Every good is shuffled, affordable or not, so that a new limit changes little.
	source := random.Seeded(t.Seed, "stock#"+strconv.Itoa(shop.Again))
	goods := slices.Clone(catalogue())
	for i := range goods {
		other := source.Roll(i+1) - 1
		goods[i].Count = source.Roll(6)
		goods[i], goods[other] = goods[other], goods[i]
	}
	lines := min(5+t.Rolled/25, mostLines)
	ofKind := map[string]int{}
	// The early passes keep any one kind from filling the shelves.
	for _, mostOfKind := range []int{1, 2, 3, lines} {
		for i, ware := range goods {
			if ware.Price < 1 || ware.Price > min(limit, purse) || ofKind[ware.Kind] >= mostOfKind || len(shop.Stock) == lines {
				continue
			}
			ware.Count = max(min(ware.Count, min(limit/4, purse)/ware.Price), 1)
			purse -= ware.Count * ware.Price
			ofKind[ware.Kind]++
			shop.Stock = append(shop.Stock, ware)
			goods[i].Price = 0
		}
	}
	slices.SortStableFunc(shop.Stock, func(a, b Ware) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.Price-a.Price) })
}
