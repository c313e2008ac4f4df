package lab

import (
	"net/url"
	"reflect"
	"testing"

	"wasteland/rules/data/datatest"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/lab"
)

func read(address string, d *w2145.Data) setup {
	values, _ := url.ParseQuery(address)
	return readSetup(func(name string) []string { return values[name] }, d)
}

// Whatever an address holds is refused or played, and writes back to an address that plays the same.
func FuzzSetup(f *testing.F) {
	r := character.Rules{Data: &w2145.Data{}}
	datatest.Load(f, "2145", r.Data)
	for _, address := range []string{
		"", "foe=wild-boar", "foe=rad-dog:3&foe=eye-bot:2&size=5&class=mutant&caps=300&weapon=c-4&armour=leather",
		"distance=-4&ambush=foes&fire=spread&stim=900&flee=50&seed=a+%26+b&fights=x", "foe=rad-dog:9223372036854775807&foe=hyena:9223372036854775807",
		"foe=giant-centipede&foe=rad-dog&foe=wild-boar&foe=rad-dog:49&size=12", "foe=:", "guest=AAAA",
	} {
		f.Add(address)
	}
	f.Fuzz(func(t *testing.T, address string) {
		s := read(address, r.Data)
		for _, guest := range s.guests {
			if c, err := unpack(guest); err == nil {
				c.Fighter(r)
			}
		}
		if !s.generated() || s.check(r.Data, s.size) != nil {
			return
		}
		if again := read(s.query().String()[1:], r.Data); !reflect.DeepEqual(again, s) {
			t.Errorf("%+v came back as %+v", s, again)
		}
		recruits := &lab.Recruits{Rules: r, Kit: s.kit, Seed: s.seed}
		recruits.Step()
		if tally := lab.Simulate(s.scenario(r, []lab.Troop{recruits.Party(s.size)}), 2); tally.Risks[0].Fights != 2*s.size {
			t.Errorf("%d characters fought in two fights of %d", tally.Risks[0].Fights, s.size)
		}
	})
}
