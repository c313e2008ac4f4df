package lab

import (
	"reflect"
	"strconv"
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// post is a deputy at the far end of a slow and unreliable line.
type post struct {
	liaison Liaison
	deputy  Deputy
	report  []byte
}

// share finishes a run, with the dice choosing who acts next, and counts the fights that came back.
func share(t *testing.T, run *Run, posts []post, dice random.Source) (returned int) {
	t.Helper()
	for run.Fights < run.Wanted {
		p, before := &posts[dice.Roll(len(posts))-1], run.Fights
		var err error
		switch roll := dice.Roll(10); {
		case roll <= 3:
			run.Step()
		case p.report == nil:
			var order []byte
			if order, err = p.liaison.Order(run); err == nil {
				p.report, err = p.deputy.Obey(order)
			}
		case roll == 10:
			p.report = nil
		default:
			err, p.report = p.liaison.Hear(p.report), nil
			returned += run.Fights - before
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return returned
}

func TestSharedRunsGiveTheSameTallyHoweverReportsArrive(t *testing.T) {
	r := printed(t)
	switched := r
	switched.Switches = w2145.Switches{TwoAttacks: true, InitiativeEachRound: true, SharpMonsters: true}
	var scenarios []*Scenario
	for i, monster := range r.Monsters {
		recruits := Recruit(r, Kit{Caps: 300 * (i % 3)}, strconv.Itoa(i/6))
		if i%4 == 0 {
			recruits = Recruit(switched, Kit{Weapon: r.Weapons[3*i].ID}, "switched")
		}
		scenario := against(recruits, monster.ID, i%5)
		scenario.Tactics = combat.Tactics{Spread: i%2 == 0, StimAt: 50, FleeAt: 25 * (i % 3)}
		scenarios = append(scenarios, scenario)
	}
	underWay, _ := against(Recruit(r, Kit{Caps: 900}, "saved"), "ant-soldier", 3).Deal(1)
	underWay.Use(random.Seeded("under way", ""))
	underWay.Start()
	underWay.Step(&UsualTactics)
	scenarios = append(scenarios, FromFight(underWay, UsualTactics, "on"))

	posts, dice, returned := make([]post, 3), random.Seeded("post", ""), 0
	for i, scenario := range scenarios {
		run := NewRun(scenario, 600)
		returned += share(t, run, posts, dice)
		run.Wanted = 1500
		returned += share(t, run, posts, dice)
		if want := Simulate(scenario, 1500); !reflect.DeepEqual(&run.Tally, want) {
			t.Errorf("scenario %d: shared, it gives\n%+v\nand alone\n%+v", i, run.Tally, *want)
		}
	}
	if returned < 300*len(scenarios) {
		t.Errorf("the deputies played only %d fights", returned)
	}
}

func TestADeputyKnowsThePrintedRowsThatHomebrewHides(t *testing.T) {
	r := printed(t)
	amended := *r.Data
	r.Printed, r.Data, amended.Ammo = r.Data, &amended, nil
	scenario := Recruit(r, Kit{}, "hidden").Against(Monsters(r.Data, data.Find(r.Monsters, "rad-dog"), 4, UsualDistance))
	run := NewRun(scenario, 3000)
	if returned := share(t, run, make([]post, 2), random.Seeded("post", "")); returned == 0 || !reflect.DeepEqual(&run.Tally, Simulate(scenario, 3000)) {
		t.Errorf("with %d fights from deputies, the tally differs", returned)
	}
}

func TestADeputyRefusesAnOrderThatItCannotFollow(t *testing.T) {
	for _, order := range []string{"", "[", `{"Span":{"Last":5}}`} {
		if _, err := new(Deputy).Obey([]byte(order)); err == nil {
			t.Errorf("it obeyed %q", order)
		}
	}
}
