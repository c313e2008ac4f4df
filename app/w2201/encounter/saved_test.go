package encounter

import (
	"encoding/json"
	"testing"

	"wasteland/rules/data/datatest"
	"wasteland/rules/random"
	"wasteland/rules/w2201"
)

func TestEveryStepOfAFightIsSavedWhole(t *testing.T) {
	d, src := new(w2201.Data), random.Seeded("saved", "fight")
	datatest.Load(t, "2201", d)
	s := &session{encoded: map[int]encodedFighter{}}
	for i := range d.Opponents {
		if err := s.Join(d.Opponents[i].Character(d), w2201.Side(i%2), ""); err != nil {
			t.Fatal(err)
		}
	}
	s.begin(d, src)
	for !s.Decided(d) {
		s = s.copy()
		order := s.Mend(d, w2201.Order{Attacker: s.Turn})
		attack, err := s.Attack(d, order, src)
		if err != nil {
			t.Fatal(err)
		}
		s.tellAttack(order, attack)
		s.Next(d)

		var back session
		text, err := s.marshal()
		if err == nil {
			err = json.Unmarshal(text, &back)
		}
		got, _ := json.Marshal(back)
		if want, _ := json.Marshal(s); err != nil || string(got) != string(want) {
			t.Fatalf("round %d: %v\n got %s\nwant %s", s.Round, err, got, want)
		}
	}
}
