package settlements

import (
	"fmt"
	"slices"
	"strconv"

	"wasteland/rules/data"
	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// maxTries bounds the rolls made again for vetoed or hidden rows.
const maxTries = 40

// RollOn rolls on one of the RolledTables. The total is held within the die's
// range, and a vetoed or missing row is rolled again.
func (d *Data) RollOn(table string, modifier int, vetoed []string, source random.Source) (row Result, total int) {
	rows, die := d.Table(table), d.Step(table).Dice
	allowed := slices.DeleteFunc(slices.Clone(rows), func(row Result) bool { return slices.Contains(vetoed, row.ID) })
	if len(allowed) == 0 {
		return Result{Row: data.Row{ID: "none", Name: "Nothing of note"}}, 0
	}
	for range maxTries {
		total = min(max(die.Total(source)+modifier, die.Min()), die.Max())
		// From the end, so that a pack's row wins over the printed one beneath it.
		for _, row := range slices.Backward(allowed) {
			if row.Range.Low <= total && total <= row.Range.High {
				return row, total
			}
		}
	}
	row = allowed[source.Roll(len(allowed))-1]
	return row, row.Range.Low
}

// RollAdults gives the rolled adults, for the sum of the background and type modifiers.
func (d *Data) RollAdults(modifier int, source random.Source) (adults int, working string) {
	step, few := d.Step("adults"), d.Step("few-adults")
	roll := step.Dice.Total(source)
	adults = (roll + modifier) * step.Value
	working = fmt.Sprintf("(%s rolled %d, %+d for background and type) × %d = %d.", step.Dice, roll, modifier, step.Value, adults)
	if adults < few.Value {
		adults = few.Dice.Total(source)
		working += fmt.Sprintf(" That is under %d, so %s instead: %d.", few.Value, few.Dice, adults)
	}
	return min(max(adults, 1), MaxAdults), working
}

// AssetCount is the number of assets that so many rolled adults have.
func (d *Data) AssetCount(rolled int) int {
	return min(max(rolled/d.Step("adults-per-asset").Value, 1), MaxAssets)
}

// settler brings a town up to date: it rolls the parts that are blank and
// works the figures out afresh from the dice that they already have.
type settler struct {
	*Town
	data *Data
}

// settle avoids the shunned phrases if it can. Rolled tables keep their true odds.
func (d *Data) settle(t *Town, shunned ...string) *Town {
	s := settler{t, d}
	s.pick("background", &t.Background, "backgrounds", t.Modifier, nil)
	s.pick("site", &t.Site, "sites", 0, nil)
	s.pick("demographics", &t.Demographics, "demographics", 0, nil)
	s.pick("government", &t.Government, "governments", 0, nil)
	s.pick("tolerance", &t.Tolerance, "tolerances", 0, nil)
	s.countAdults()
	s.countOthers()
	s.countMutants()
	s.countWealth()
	if t.Map.Name == "" {
		t.Map.Name = strconv.Itoa(s.fresh("map", &t.Map).Roll(1 << 30))
	}
	s.bringToLife(shunned...)
	return t
}

// fresh gives each part a stream of its own, so that no roll disturbs another.
func (s settler) fresh(id string, part *Part) random.Source {
	return random.Seeded(s.Seed, id+"#"+strconv.Itoa(part.Again))
}

// keptDice replays a part's dice, and rolls and keeps any more that it needs.
type keptDice struct {
	part  *Part
	old   [][2]int
	fresh random.Source
}

func (s settler) dice(id string, part *Part) random.Source {
	kept := &keptDice{part, part.Dice, s.fresh(id, part)}
	part.Dice = nil
	return kept
}

func (k *keptDice) Roll(sides int) int {
	face := k.fresh.Roll(sides)
	if next := len(k.part.Dice); next < len(k.old) && k.old[next][0] == sides {
		face = min(max(k.old[next][1], 1), sides)
	}
	k.part.Dice = append(k.part.Dice, [2]int{sides, face})
	return face
}

func (s settler) pick(id string, part *Part, table string, modifier int, vetoed []string) {
	if part.Row != "" {
		return
	}
	row, total := s.data.RollOn(table, modifier, vetoed, s.dice(id, part))
	part.take(row)
	part.Working = fmt.Sprintf("%s rolled %d.", s.data.Step(table).Dice, total)
	if modifier != 0 {
		part.Working = fmt.Sprintf("%s with %+d for the region came to %d.", s.data.Step(table).Dice, modifier, total)
	}
}

func (p *Part) take(row Result) {
	p.Row, p.Name, p.Text, p.Value = row.ID, row.Name, row.Text, row.Modifier
	p.Facts, p.Symbol, p.Effect, p.Pack = row.Facts, row.Layout, row.Effect, row.Pack
	// A demographic's dice are copied too, for counting mutants once the row is gone.
	p.When = ""
	if !row.Mutants.IsZero() {
		p.When = row.Mutants.String()
	}
}

func (p *Part) figure(value int, working string, args ...any) {
	p.Value, p.Working = min(max(value, 0), MaxFigure), fmt.Sprintf(working, args...)
}

// countAdults also rolls the assets: their number follows from the rolled
// adults, and the extra families among them then join the adults.
func (s settler) countAdults() {
	if !s.Adults.held() {
		s.Rolled, s.Adults.Working = s.data.RollAdults(s.Background.Value+s.Site.Value, s.dice("adults", &s.Adults))
	}
	count := s.data.AssetCount(s.Rolled)
	for i, asset := range s.Assets {
		if asset.Kind.Locked {
			count = max(count, i+1)
		}
	}
	s.Assets = resized(s.Assets, count)
	step := s.data.Step("families")
	for i := range s.Assets {
		asset, id := &s.Assets[i], Nth("asset", i)
		s.pick(id, &asset.Kind, "assets", 0, s.Vetoed)
		if asset.Kind.Effect == addsFamilies && !asset.Gain.held() {
			roll := step.Dice.Total(s.dice(id+".gain", &asset.Gain))
			asset.Gain.figure(roll, "%s rolled %d: that many more fertile adults, and as many children.", step.Dice, roll)
		}
	}
	if !s.Adults.held() {
		s.Adults.Value = s.Rolled + s.gained(addsFamilies)
		s.Adults.Working += s.familiesNote()
	}
}

func (s settler) familiesNote() string {
	if extra := s.gained(addsFamilies); extra > 0 {
		return fmt.Sprintf(" Extra families add %d.", extra)
	}
	return ""
}

func (s settler) countOthers() {
	adults := s.Adults.Value
	if step := s.data.Step("fertile"); !s.Fertile.held() {
		roll := step.Dice.Total(s.dice("fertile", &s.Fertile))
		s.Fertile.figure(min(s.Rolled*roll*step.Value/100+s.gained(addsFamilies), adults),
			"%s rolled %d, so %d%% of %d rolled adults.%s", step.Dice, roll, roll*step.Value, s.Rolled, s.familiesNote())
	}
	if !s.Children.held() {
		s.Children.figure(s.Fertile.Value, "One for each of %d fertile adults.", s.Fertile.Value)
	}
	if percent := s.data.Step("combatants").Value; !s.Combatants.held() {
		s.Combatants.figure(adults*percent/100, "%d%% of %d adults, rounded down.", percent, adults)
	}
	step := s.data.Step("enslaved")
	for i := range s.Assets {
		if asset := &s.Assets[i]; asset.Kind.Effect == addsEnslaved && !asset.Gain.held() {
			roll := step.Dice.Total(s.dice(Nth("asset", i)+".gain", &asset.Gain))
			asset.Gain.figure(max(adults*roll*step.Value/100, 1),
				"%s rolled %d, so %d%% of %d adults, and at least one.", step.Dice, roll, roll*step.Value, adults)
		}
	}
}

func (s settler) countMutants() {
	if s.Mutants.held() {
		return
	}
	source := s.dice("mutants", &s.Mutants)
	share, err := dice.Parse(s.Demographics.When)
	if err != nil {
		s.Mutants.figure(0, "%s: none.", s.Demographics.Name)
		return
	}
	percent, rounding := min(share.Total(source), 100), 0
	if s.Demographics.Effect == roundsUp {
		rounding = 99
	}
	s.Mutants.figure((s.Population()*percent+rounding)/100, "%s came to %d%% of %d people.", share, percent, s.Population())
}

func (s settler) countWealth() {
	if step, unit := s.data.Step("wealth"), s.data.Step("people-per-wealth").Value; !s.Wealth.held() {
		roll := step.Dice.Total(s.dice("wealth", &s.Wealth))
		people, rounded := s.Population(), ""
		if s.RoundUp {
			people, rounded = (people+unit-1)/unit*unit, ", rounded up"
		}
		s.Wealth.figure(people*roll*step.Value/unit, "(%d people ÷ %d%s) × (%s rolled %d) × %d cp.",
			s.Population(), unit, rounded, step.Dice, roll, step.Value)
	}
	if percent := s.data.Step("limit").Value; !s.Limit.held() {
		s.Limit.figure(s.Wealth.Value*percent/100, "%d%% of %d cp, rounded down.", percent, s.Wealth.Value)
	}
}
