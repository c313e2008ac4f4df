package settlements

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func catalogue() []Ware {
	var goods []Ware
	for i := range 80 {
		goods = append(goods, Ware{Name: strconv.Itoa(i), Kind: strconv.Itoa(i % 4), Price: i * i})
	}
	return goods
}

func counts(t *Town) map[string]int {
	held := map[string]int{}
	for _, ware := range t.Shop.Stock {
		held[ware.Name] = ware.Count
	}
	return held
}

func TestDealsOutliveANewLimitOrRate(t *testing.T) {
	d := book(t)
	changes := map[string]func(*Town) *Town{
		"a higher rate": func(town *Town) *Town { town.Shop.Rate = 300; return town },
		"a lower rate":  func(town *Town) *Town { town.Shop.Rate = 40; return town },
		"a new limit":   func(town *Town) *Town { return must(d.Set(town, "limit", strconv.Itoa(town.Limit.Value+1))) },
		"new wealth":    func(town *Town) *Town { return d.Reroll(town, "wealth") },
		"more adults":   func(town *Town) *Town { return must(d.Set(town, "adults", "300")) },
	}
	for seed := range 60 {
		quiet := rolled(d, seed)
		quiet.Shop = Shop{Game: "game", Rate: 100}
		if quiet.Restock(catalogue); len(quiet.Shop.Stock) == 0 {
			continue
		}
		busy, soldOut := quiet.Clone(), quiet.Shop.Stock[0].Name
		busy.Shop.Stock = append(slices.Clone(quiet.Shop.Stock[1:]), Ware{Name: "loot", Price: 9, Count: 2})
		for name, change := range changes {
			fresh, dealt := change(quiet.Clone()), change(busy.Clone())
			fresh.Shop.Basis = ""
			fresh.Restock(catalogue)
			dealt.Restock(catalogue)
			want := counts(fresh)
			delete(want, soldOut)
			if want["loot"] = 2; !maps.Equal(counts(dealt), want) {
				t.Fatalf("seed %d, %s: the stock is %v, want %v", seed, name, counts(dealt), want)
			}
		}
		busy.Shop.Again++
		if busy.Restock(catalogue); counts(busy)["loot"] != 0 {
			t.Fatalf("seed %d: fresh stock still holds the loot", seed)
		}
	}
}

func TestStockSavedWithoutItsLinesStays(t *testing.T) {
	town := rolled(book(t), 1)
	town.Shop = Shop{Game: "game", Rate: 100}
	town.Restock(catalogue)
	town.Shop.Basis = town.Shop.Basis[:strings.LastIndex(town.Shop.Basis, " ")]
	town.Shop.Stock = []Ware{{Name: "loot", Price: 9, Count: 2}}
	if town.Restock(catalogue); !maps.Equal(counts(town), map[string]int{"loot": 2}) {
		t.Errorf("the stock became %v", counts(town))
	}
}

func TestStockIsWithinTheTownsMeans(t *testing.T) {
	d := book(t)
	for seed := range 500 {
		town := rolled(d, seed)
		town.Shop.Rate = []int{25, 100, 250}[seed%3]
		town.Restock(catalogue)
		worth := 0
		for _, ware := range town.Shop.Stock {
			worth += ware.Price * ware.Count
			if ware.Count < 1 || 100*ware.Price > town.Limit.Value*town.Shop.Rate {
				t.Fatalf("seed %d: %+v with a limit of %d cp", seed, ware, town.Limit.Value)
			}
		}
		if 100*worth > town.Wealth.Value*town.Shop.Rate || worth == 0 && town.Limit.Value >= 4 {
			t.Fatalf("seed %d: the stock is worth %d in a town of %d cp", seed, worth, town.Wealth.Value)
		}
	}
}

func TestParseRate(t *testing.T) {
	for text, want := range map[string]string{"1": "1", "0.25": "0.25", " 2,5 ": "2.5", ".5": "0.5", "1000": "1000", "10": "10", "": "", "0": "", "-1": "", "1.005": "", "1001": "", "1e2": ""} {
		rate, err := ParseRate(text)
		if (err != nil) != (want == "") || err == nil && (Shop{Rate: rate}).RateText() != want {
			t.Errorf("%q gave %d, %v; want %q", text, rate, err, want)
		}
	}
}
