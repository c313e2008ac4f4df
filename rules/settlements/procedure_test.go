package settlements

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"

	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
)

var loaded struct {
	once sync.Once
	data Data
}

// book returns the real tables. Tests that change them copy what they change.
func book(t testing.TB) *Data {
	loaded.once.Do(func() { datatest.Load(t, "settlements", &loaded.data) })
	return &loaded.data
}

// must unwraps a change that the test expects to be allowed.
func must(town *Town, err error) *Town {
	if err != nil {
		panic(err)
	}
	return town
}

func rolled(d *Data, seed int) *Town {
	return must(d.Generate(Options{Seed: strconv.Itoa(seed), Modifier: []int{0, -20, 5, 20}[seed%4]}))
}

func TestTablesMatchThePrintedFigures(t *testing.T) {
	type row struct {
		Name                string
		Low, High, Modifier int
	}
	var printed map[string][]row
	text, err := os.ReadFile("testdata/printed.json")
	if err != nil || json.Unmarshal(text, &printed) != nil || len(printed) != 5 {
		t.Fatal("cannot read the printed figures", err)
	}
	d := book(t)
	for name, want := range printed {
		var got []row
		for _, r := range d.Table(name) {
			got = append(got, row{r.Name, r.Range.Low, r.Range.High, r.Modifier})
		}
		if name == "regions" {
			for _, r := range d.Regions {
				got = append(got, row{Name: r.Name, Modifier: r.Modifier})
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", name, got, want)
		}
	}
}

func TestAGapFailsInPrintButNotInHomebrew(t *testing.T) {
	d := *book(t)
	d.Governments = slices.Delete(slices.Clone(d.Governments), 1, 2)
	problems := d.ValidatePrinted()
	if len(problems) != 1 || problems[0].Error() != "governments/assembly/range: gap: no row covers 4–5" || d.Validate() != nil {
		t.Errorf("got %v in print, and %v in homebrew", problems, d.Validate())
	}
}

func TestExactOddsByRegion(t *testing.T) {
	d := book(t)
	for _, want := range []struct {
		modifier                 int
		backgrounds              []float64
		adults, fallback, assets float64
	}{
		{-20, []float64{55, 10, 10, 5, 15, 5, 0, 0, 0, 0}, 91.43905, 14.76, 1.780075},
		{-10, []float64{45, 10, 10, 5, 15, 8, 7, 0, 0, 0}, 98.133075, 12.565, 1.8725},
		{-5, []float64{40, 10, 10, 5, 15, 8, 7, 3, 2, 0}, 99.012645, 12.179, 1.88384},
		{0, []float64{35, 10, 10, 5, 15, 8, 7, 3, 6, 1}, 98.511045, 12.529, 1.87824},
		{5, []float64{30, 10, 10, 5, 15, 8, 7, 3, 6, 6}, 97.479045, 13.279, 1.86674},
	} {
		near := func(what string, got, exact float64) {
			if math.Abs(got-exact) > 1e-7 {
				t.Errorf("region %+d, %s: got %v, want %v", want.modifier, what, got, exact)
			}
		}
		var background, site Result
		percent, sums := map[string]float64{}, map[int]float64{}
		random.Enumerate(func(source random.Source) {
			background, _ = d.RollOn("backgrounds", want.modifier, nil, source)
			site, _ = d.RollOn("sites", 0, nil, source)
		}, func(p float64) {
			percent[background.ID] += 100 * p
			sums[background.Modifier+site.Modifier] += p
		})
		for i, row := range d.Backgrounds {
			near(row.Name, percent[row.ID], want.backgrounds[i])
		}
		var mean, fallback, assets float64
		for sum, chance := range sums {
			var adults, dice int
			random.Enumerate(func(source random.Source) {
				recorder := random.Record(source)
				adults, _ = d.RollAdults(sum, recorder)
				dice = len(recorder.Faces)
			}, func(p float64) {
				mean += chance * p * float64(adults)
				fallback += chance * p * float64(100*(dice-1))
				assets += chance * p * float64(d.AssetCount(adults))
			})
		}
		near("mean adults", mean, want.adults)
		near("fallback", fallback, want.fallback)
		near("mean assets", assets, want.assets)
	}
}

// The chapter "A worked example" follows these same dice.
func TestTheWorkedExample(t *testing.T) {
	die := func(sides, face int) Part { return Part{Dice: [][2]int{{sides, face}}} }
	town := book(t).settle(&Town{
		Options: Options{Modifier: -10}, Background: die(100, 62), Site: die(100, 14), Adults: die(20, 9), Fertile: die(10, 5),
		Demographics: die(20, 15), Mutants: die(20, 12), Wealth: die(10, 6), Government: die(10, 4), Tolerance: die(10, 3),
		Assets: []Asset{{Kind: die(100, 38)}, {Kind: die(100, 72), Gain: die(10, 4)}},
	})
	rows := []string{town.Background.Row, town.Site.Row, town.Assets[0].Kind.Row, town.Assets[1].Kind.Row, town.Demographics.Row, town.Government.Row, town.Tolerance.Row}
	if want := []string{"resentful", "walled", "water", "families", "mostly-human", "elders", "segregated"}; !slices.Equal(rows, want) {
		t.Errorf("got %v, want %v", rows, want)
	}
	figures := []int{town.Rolled, town.Adults.Value, town.Fertile.Value, town.Population(), town.Combatants.Value, town.Mutants.Value, town.Wealth.Value, town.Limit.Value}
	if want := []int{130, 134, 36, 170, 26, 20, 4080, 816}; !slices.Equal(figures, want) {
		t.Errorf("got %v, want %v", figures, want)
	}
	roundedUp := must(book(t).WithOptions(town, Options{Modifier: -10, RoundUp: true}))
	if roundedUp.Wealth.Value != 4800 {
		t.Errorf("rounded up, wealth is %d, want 4800", roundedUp.Wealth.Value)
	}
}

// checkArithmetic works a town out again from its dice, with the printed constants.
func checkArithmetic(t *testing.T, town *Town) {
	face := func(part Part, nth int) int { return part.Dice[nth][1] }
	expect := func(what string, got, want int) {
		if got != want {
			t.Fatalf("seed %s: %s is %d, want %d", town.Seed, what, got, want)
		}
	}
	adults := (face(town.Adults, 0) + town.Background.Value + town.Site.Value) * 10
	if adults < 10 {
		adults = face(town.Adults, 1)
	}
	expect("assets", len(town.Assets), max(adults/50, 1))
	fertile := adults * face(town.Fertile, 0) * 5 / 100
	for _, asset := range town.Assets {
		if asset.Kind.Row == "families" {
			adults, fertile = adults+face(asset.Gain, 0), fertile+face(asset.Gain, 0)
		}
	}
	enslaved := 0
	for _, asset := range town.Assets {
		if asset.Kind.Row == "slaves" {
			enslaved += max(adults*face(asset.Gain, 0)/10, 1)
		}
	}
	people, mutants := adults+fertile, 0
	switch town.Demographics.Row {
	case "homogenous":
		mutants = people
	case "mixed-mutants":
		mutants = (people*(89+face(town.Mutants, 0)) + 99) / 100
	case "mixed":
		mutants = people * (25 + 5*face(town.Mutants, 0)) / 100
	case "mostly-human":
		mutants = people * face(town.Mutants, 0) / 100
	}
	expect("adults", town.Adults.Value, adults)
	expect("children", town.Children.Value, fertile)
	expect("combatants", town.Combatants.Value, adults/5)
	expect("enslaved", town.Enslaved(), enslaved)
	expect("mutants", town.Mutants.Value, mutants)
	expect("wealth", town.Wealth.Value, 4*people*face(town.Wealth, 0))
	expect("limit", town.Limit.Value, town.Wealth.Value/5)
}

func TestVetoedAssetsAreRolledAgain(t *testing.T) {
	d := book(t)
	for seed := range 300 {
		town := rolled(d, seed)
		options := town.Options
		options.Vetoed = []string{"slaves"}
		vetoed := must(d.WithOptions(town, options))
		for i, asset := range vetoed.Assets {
			if was := town.Assets[i].Kind.Row; asset.Kind.Row == "slaves" || was != "slaves" && was != asset.Kind.Row {
				t.Fatalf("seed %d: asset %d went from %s to %s", seed, i, was, asset.Kind.Row)
			}
		}
		checkArithmetic(t, vetoed)
	}
	var all []string
	for _, row := range d.Assets {
		all = append(all, row.ID)
	}
	if town := must(d.Generate(Options{Vetoed: all})); town.Assets[0].Kind.Row != "none" {
		t.Errorf("with every asset vetoed, got %s", town.Assets[0].Kind.Row)
	}
}
