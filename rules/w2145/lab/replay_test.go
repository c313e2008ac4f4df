package lab

import (
	"slices"
	"testing"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

func TestASimulatedFightAndItsReplayAreIdentical(t *testing.T) {
	r := printed(t)
	rival := r
	rival.Switches = w2145.SwitchesFrom(func(string) bool { return true })
	pools := []*Recruits{
		Recruit(r, Kit{}, "new"),
		Recruit(rival, Kit{Caps: 900}, "rich"),
		Recruit(r, Kit{Weapon: "molotov-cocktail", Armour: "combat-armor"}, "fire"),
		Recruit(r, Kit{Weapon: "boxing-gloves", Armour: "power-armor"}, "stalemate"),
	}
	var endings [Wipe + 1]int
	for m := range r.Monsters {
		for p, recruits := range pools {
			scenario := against(recruits, r.Monsters[m].ID, 1+(m+p)%4)
			scenario.Tactics = combat.Tactics{Spread: m%2 == 0, StimAt: 50, FleeAt: m % 3 * 50}
			scenario.Field.Ambushed[m%2] = p == 1
			// The fight to compare is the run's last, which reuses the memory of those before it.
			run := NewRun(scenario, 3)
			for run.Step() {
			}
			start, dice := scenario.Deal(run.Fights)
			record, err := fight.Replay(start, scenario.Tactics, dice)
			if err == nil {
				err = record.Seek(len(record.Steps))
			}
			if err != nil {
				t.Fatal(err)
			}
			simulated, replayed := &run.dealer.fight, record.Now.Fight(r.Data)
			if *dice != run.dealer.dice || simulated.Round != replayed.Round || replayed.Phase != combat.Ended || len(simulated.Fighters) != len(replayed.Fighters) {
				t.Fatalf("%s against the %s pool: the replay took other dice or rounds", r.Monsters[m].Name, recruits.Seed)
			}
			for i := range simulated.Fighters {
				simulated.Fighters[i].Recover() // as the tracker does at the end
				if a, b := &simulated.Fighters[i], &replayed.Fighters[i]; a.State != b.State || !slices.Equal(a.Arms, b.Arms) || !slices.Equal(a.Stock, b.Stock) {
					t.Fatalf("%s against the %s pool: simulated %+v, replayed %+v", r.Monsters[m].Name, recruits.Seed, a, b)
				}
			}
			for ending, count := range run.Endings {
				endings[ending] += count.Fights
			}
		}
	}
	for ending, count := range endings {
		if count == 0 {
			t.Errorf("no fight had ending %d", ending)
		}
	}
}
