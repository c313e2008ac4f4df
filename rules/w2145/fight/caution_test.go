package fight_test

import (
	"testing"

	"wasteland/rules/data"
	"wasteland/rules/random"
	"wasteland/rules/w2145/combat"
	"wasteland/rules/w2145/fight"
)

func TestMedicineThatTheBookForbidsIsCautioned(t *testing.T) {
	const stim, bag, antiToxin = 0, 1, 2
	r := rules(t)
	stage := func(patient combat.Fighter) *combat.Fight {
		medic := combat.Person(r.Data, "Medic", 9)
		for _, id := range []string{"health-stim", "doctors-bag", "anti-toxin"} {
			medic.AddMedicine(data.Find(r.Medicine, id), 1, 8, 1)
		}
		patient.Side, patient.HP = combat.Party, 1
		f := combat.New(r.Data, r.Switches, medic, patient)
		f.Phase = combat.RoundEnd
		return f
	}
	person, robot := combat.Person(r.Data, "Patient", 9), monsters(r, "protectron", 1, random.Seeded("robot", "hp"))[0].Fighter
	for _, c := range []struct {
		patient combat.Fighter
		item    int
		change  func(*combat.Fight)
		want    fight.Caution
	}{
		{person, stim, nil, ""},
		{robot, stim, nil, fight.OnARobot},
		{person, antiToxin, nil, fight.NoNeed},
		{person, stim, func(f *combat.Fight) { f.Fighters[1].HP = 9 }, fight.NoNeed},
		{person, stim, func(f *combat.Fight) { f.Fighters[0].HP = 0 }, fight.MedicDown},
		{person, bag, nil, fight.KitInFight},
		{person, bag, func(f *combat.Fight) { f.Phase, f.Fighters[1].Position = combat.Ended, 30 }, ""},
		{person, stim, func(f *combat.Fight) { f.Fighters[1].Position = 3 }, fight.OutOfReach},
		{person, stim, func(f *combat.Fight) { f.Fighters[0].Dosed = true }, fight.SecondDose},
	} {
		f := stage(c.patient)
		if c.change != nil {
			c.change(f)
		}
		if got := (&fight.Action{Verb: fight.Medicate, On: 1, Item: c.item}).Caution(f); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if len(fight.Treatments(stage(person))) != 1 || len(fight.Treatments(stage(robot))) != 0 {
		t.Error("the doctor's bag should be offered to the person, and not to the robot")
	}
}
