package w2201

import (
	"slices"
	"strconv"
	"testing"

	"wasteland/rules/random"
)

func rest(hours int) Plan { return Plan{Hours: hours, Pace: Resting} }

func shot(d *Data, damage int) Character {
	c := person(d)
	c.Hurt(d, damage, Shot)
	return c
}

func TestAnUntreatedWoundKills(t *testing.T) {
	d := load(t)
	forecast := Party{shot(d, 10)}.Forecast(d, rest(3*Day))
	same(t, "after one hour", forecast.Life[0][1], 19)
	var turns [3][2]int
	for i, event := range forecast.Turns(0) {
		turns[i] = [2]int{event.Hour, int(event.State)}
	}
	same(t, "turns", turns, [3][2]int{{20, int(Unconscious)}, {30, int(Critical)}, {35, int(Dead)}})
	same(t, "the dead stay as they are", forecast.After[0].Life, -20)
}

func TestTreatmentIsRetriedHourlyAndLapsesDaily(t *testing.T) {
	d := load(t)
	party := Party{shot(d, 7), skilled(d, Medic, 2)}
	party.Advance(d, rest(2), script(t, 3, 4))
	same(t, "one hour's bleeding", party[0].Life, 22)
	party.Advance(d, rest(23), script(t))
	same(t, "a point every 6 - 2 hours", party[0].Life, 28)
	same(t, "lapsed, with a day healed", party[0].Wounds[0], Wound{Days: 2})

	party.Advance(d, Plan{Hours: 1, Pace: Active}, script(t, 4))
	party.Advance(d, rest(23), script(t))
	same(t, "one active hour spoils the day", party[0].Wounds[0].Days, 2)
	party.Advance(d, rest(2*Day), script(t, 4, 4))
	same(t, "wounds", len(party[0].Wounds), 0)
	same(t, "life stops at its maximum", party[0].Life, 30)
}

func TestOneCheckAnHourEvenAcrossTheEncounterAndTheClock(t *testing.T) {
	d := load(t)
	party := Party{shot(d, 7), skilled(d, Medic, 2)}
	party[1].Carer(d).Tend(d, &party[0], script(t, 1))
	party.Advance(d, rest(1), script(t))
	same(t, "life", party[0].Life, 22)
}

func TestAnUnconsciousMedicTreatsNobody(t *testing.T) {
	d := load(t)
	party := Party{shot(d, 7), skilled(d, Medic, 2)}
	party[1].Life = 0
	party.Advance(d, Plan{Hours: 6, Pace: Active}, script(t))
	same(t, "patient", party[0].Life, 17)
	same(t, "lying unconscious counts as rest", party[1].State(d), Conscious)
}

func TestCriticalPatientsFailUntilStabilised(t *testing.T) {
	d := load(t)
	party := Party{person(d), skilled(d, Medic, 2)}
	party[0].Life = -12
	party.Advance(d, rest(6), script(t, 6, 6, 7))
	same(t, "two lost, one regained", party[0].Life, -13)
	party[0].Hurt(d, 1, Melee)
	same(t, "a fresh hit", party[0].Failing(d), true)
}

func TestHealingRate(t *testing.T) {
	d := load(t)
	for constitution, want := range map[int]int{1: 9, 5: 7, 10: 3} {
		c := Character{Bought: Even(constitution)}
		same(t, "days", c.HealingDays(d, 8), want)
	}
}

func TestStimulantsAreALoan(t *testing.T) {
	d := load(t)
	party := Party{person(d, "stimulant")}
	party[0].Life = -3
	_, err := party[0].Stimulate(d, &party[0], script(t, 8))
	same(t, "error", err, nil)
	same(t, "awake", party[0].Life, 5)
	party.Advance(d, rest(1), script(t))
	same(t, "an hour later", party[0].Life, -3)
	_, err = party[0].Stimulate(d, &party[0], script(t))
	same(t, "none left", err != nil, true)
}

func TestStamina(t *testing.T) {
	d := load(t)
	party := Party{person(d), person(d)}
	party[1].Take(goods(d, "water", 18))
	party.Advance(d, Plan{Hours: 3, Pace: Active}, script(t))
	same(t, "marching", [2]int{party[0].Stamina, party[1].Stamina}, [2]int{10, 7})
	party.Advance(d, Plan{Hours: 8, Pace: Forced}, script(t))
	party.Advance(d, rest(1), script(t))
	same(t, "forced, then an hour's rest", [2]int{party[0].Stamina, party[1].Stamina}, [2]int{3, 1})
}

func TestRadiation(t *testing.T) {
	d := load(t)
	party := Party{person(d), person(d, "radiation-suit")}
	searing := Plan{Hours: 23, Pace: Active, Rads: 20, Suits: true}
	party.Advance(d, searing, script(t))
	same(t, "no harm within the day", party[0].Life, 30)
	same(t, "doses", [2]int{party[0].Dose, party[1].Dose}, [2]int{345_000, 34_500})
	searing.Hours = 1
	party.Advance(d, searing, script(t))
	same(t, "360 rads cost 7", party[0].Life, 23)
	same(t, "and open a wound", len(party[0].Wounds), 1)
	same(t, "then fade", party[0].Rads(), 324)
	party.Advance(d, searing, script(t))
	same(t, "the suit is spent", party[1].Dose, 32_400+15_000)

	tended := Party{person(d)}
	tended.Advance(d, Plan{Hours: Day, Pace: Active, Rads: 20, Visitor: 3}, script(t))
	same(t, "with a medic", [2]int{tended[0].Life, len(tended[0].Wounds)}, [2]int{26, 0})
}

func TestWithoutACounterTheForecastHidesRadiation(t *testing.T) {
	d := load(t)
	for counter, want := range map[string]int{"dead-geiger-counter": 30, "geiger-counter": 15} {
		party := Party{person(d, counter)}
		party[0].SetRads(400)
		known, plan := party.AsKnown(Plan{Hours: Day, Pace: Active, Rads: 20})
		same(t, counter, known.Forecast(d, plan).After[0].Life, want)
		same(t, "the real dose", party[0].Rads(), 400)
	}
}

func TestLikelyTry(t *testing.T) {
	for needs, want := range map[int]int{-1: 1, 6: 1, 7: 2, 8: 2, 9: 4, 10: 7, 11: 0} {
		same(t, "needing "+strconv.Itoa(needs), Check{Target: needs}.LikelyTry(), want)
	}
}

func batteredParty(d *Data, seed int) (Party, Plan) {
	src := random.Seeded(strconv.Itoa(seed), "party")
	party := make(Party, 4)
	for i := range party {
		party[i] = d.Generate(src)
		party[i].Take(goods(d, "radiation-suit", src.Roll(3)-1))
		party[i].Lent = src.Roll(3) - 1
		for range src.Roll(4) - 1 {
			party[i].Hurt(d, src.Roll(20), Shot)
		}
	}
	return party, Plan{Hours: 72, Pace: []Pace{Resting, Active, Forced}[seed%3], Rads: []int{0, 1, 5, 20}[seed%4], Suits: seed%5 == 0, Visitor: seed % 7 / 3}
}

func TestThreeDaysAtOnceEqualSingleHours(t *testing.T) {
	d := load(t)
	for seed := range 200 {
		atOnce, plan := batteredParty(d, seed)
		hourly := atOnce.Clone()
		atOnce.Advance(d, plan, random.Seeded("dice", "medic"))
		src := random.Seeded("dice", "medic")
		plan.Hours = 1
		for range 72 {
			hourly.Advance(d, plan, src)
		}
		same(t, "party", asJSON(t, hourly), asJSON(t, atOnce))
	}
}

func TestWithItsAssumedDiceTheForecastComesTrue(t *testing.T) {
	d := load(t)
	checks := 0
	for seed := range 200 {
		party, plan := batteredParty(d, seed)
		forecast := party.Forecast(d, plan)
		events := party.Advance(d, plan, script(t, forecast.Faces...))
		same(t, "party", asJSON(t, party), asJSON(t, forecast.After))
		same(t, "events", slices.Equal(events, forecast.Events), true)
		checks += len(forecast.Faces)
	}
	same(t, "medics were at work", checks > 500, true)
}

func BenchmarkForecastTwoWeeks(b *testing.B) {
	d := load(b)
	party, _ := batteredParty(d, 6)
	for b.Loop() {
		party.Forecast(d, Plan{Hours: 2 * Week, Pace: Resting, Visitor: 2})
	}
}
