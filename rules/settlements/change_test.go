package settlements

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// moved lists the parts that read differently.
func moved(before, after *Town) []string {
	var ids []string
	for _, slot := range before.Slots() {
		if now := after.Part(slot.ID); now == nil || now.Name != slot.Name || now.Value != slot.Value {
			ids = append(ids, slot.ID)
		}
	}
	return ids
}

func TestARerollMovesOnlyWhatFollowsFromIt(t *testing.T) {
	d := book(t)
	for seed := range 200 {
		town := rolled(d, seed)
		pristine := town.Clone()
		for id, followers := range map[string]string{
			"name": "", "map": "", "hook-2": "", "person-1.want": "", "trouble": "arrival.line-4 rumour-1 hook-1",
		} {
			after := d.Reroll(town, id)
			ids := moved(town, after)
			if after.Part(id).Again != 1 || slices.ContainsFunc(ids, func(moved string) bool { return moved != id && !strings.Contains(followers, moved) }) {
				t.Fatalf("seed %d: rolling %s again moved %v", seed, id, ids)
			}
		}
		after := d.Reroll(town, "asset-1")
		checkArithmetic(t, after)
		checkLife(t, after)
		if after.MapSpec() != town.MapSpec() {
			t.Fatalf("seed %d: another asset moved the map", seed)
		}
		for _, id := range moved(town, after) {
			if id == "name" || strings.HasSuffix(id, ".name") || TableFor(id) != "" && id != "asset-1" {
				t.Fatalf("seed %d: another asset moved %s", seed, id)
			}
		}
		checkLife(t, must(d.Set(town, "site", "cave")))
		checkLife(t, must(d.Set(town, "adults", "3")))
		if !reflect.DeepEqual(town, pristine) {
			t.Fatalf("seed %d: a change altered the town that it was given", seed)
		}
	}
}

func TestALineRolledAgainIsNew(t *testing.T) {
	d := book(t)
	for seed := range 200 {
		town := must(d.Set(rolled(d, seed), "adults", "80"))
		for _, id := range []string{"trouble", "custom", "arrival.line-1", "hook-1", "person-2.secret"} {
			if d.Reroll(town, id).Part(id).Row == town.Part(id).Row {
				t.Fatalf("seed %d: %s came up the same", seed, id)
			}
		}
	}
}

func TestEditedFiguresFeedTheRest(t *testing.T) {
	d := book(t)
	town := must(d.Set(must(d.Set(rolled(d, 4), "wealth", "1234")), "adults", " 260 "))
	if town.Combatants.Value != 52 || len(town.Assets) != 5 || town.Wealth.Value != 1234 || town.Limit.Value != 246 {
		t.Errorf("got %d combatants, %d assets, %d wealth, limit %d", town.Combatants.Value, len(town.Assets), town.Wealth.Value, town.Limit.Value)
	}
	if town = d.Reroll(town, "wealth"); town.Wealth.held() || town.Wealth.Value%(4*town.Population()) != 0 {
		t.Errorf("rolled again, wealth is %+v", town.Wealth)
	}
	if town = must(d.Set(town, "combatants", "300")); len(town.Warnings()) != 1 {
		t.Errorf("got warnings %v", town.Warnings())
	}
	for _, bad := range [][2]string{{"adults", "0"}, {"adults", "1001"}, {"wealth", "lots"}, {"name", " "}, {"name", strings.Repeat("x", 61)}, {"site", "moon"}, {"moat", "1"}} {
		if _, err := d.Set(town, bad[0], bad[1]); err == nil {
			t.Errorf("%s = %q was accepted", bad[0], bad[1])
		}
	}
	if _, err := d.Generate(Options{Modifier: 21}); err == nil {
		t.Error("a modifier of 21 was accepted")
	}
}

func TestRenamingChangesEveryMention(t *testing.T) {
	d := book(t)
	town := must(d.Set(must(d.Set(rolled(d, 2), "name", "Ash")), "person-1.name", "Bo"))
	town = must(d.Set(town, "hook-2", "Bo owes Ash for the Ashes in a Box."))
	town = must(d.Set(must(d.Set(town, "name", "{leader} Ford")), "person-1.name", "Imre"))
	if got, want := town.Say(town.Hooks[1].Name), "Imre owes {leader} Ford for the Ashes in a Box."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !strings.Contains(town.ReadAloud(), "{leader} Ford") {
		t.Errorf("the new name is missing from %q", town.ReadAloud())
	}
}

func TestALockedPersonMovesTown(t *testing.T) {
	d := book(t)
	town := d.Lock(must(d.Set(rolled(d, 3), "adults", "90")), "person-3", true)
	if next := d.Next(town, "elsewhere"); !reflect.DeepEqual(next.People[2], town.People[2]) || next.People[0].Name.Name == town.People[0].Name.Name {
		t.Errorf("got %+v", next.People)
	}
}

// The address of a new town holds only its seed, so the seed must be enough.
func TestWithoutLocksTheNextTownIsItsSeeds(t *testing.T) {
	d := book(t)
	town := rolled(d, 0)
	for seed := 4; seed < 800; seed += 4 {
		want := rolled(d, seed)
		town = d.Next(d.Reroll(town, "site"), want.Seed)
		if town.Report(GM).Markdown() != want.Report(GM).Markdown() || town.MapSpec() != want.MapSpec() {
			t.Fatalf("seed %d: %v differ", seed, moved(want, town))
		}
	}
}
