package lab

import (
	"errors"
	"slices"

	"wasteland/app/book"
	"wasteland/rules/w2145/character"
	"wasteland/rules/w2145/fight"
	"wasteland/rules/w2145/lab"
)

// trial runs one setup under one set of rules, a step at a time.
type trial struct {
	setup setup
	rules character.Rules
	// recruits is kept between setups, since most changes leave the party alone.
	recruits *lab.Recruits
	// run is nil until the party has been generated.
	run *lab.Run
}

// begin starts over, or says why the setup cannot be played.
func (t *trial) begin(env *book.Env, s setup, r character.Rules) error {
	s.foes = slices.Clone(s.foes)
	t.setup, t.rules, t.run = s, r, nil
	if s.generated() {
		t.recruits = t.recruits.For(r, s.kit, s.seed)
		return s.check(r.Data, s.size)
	}
	party, err := s.party(env)
	if err == nil {
		err = s.check(r.Data, len(party))
	}
	if err != nil {
		return err
	}
	var troops []lab.Troop
	anyoneUp := false
	for _, c := range party {
		fighter := fight.Player(r, "", c).Fighter
		if s.rested && !fighter.Dead() {
			fighter.HP = fighter.MaxHP
		}
		troops, anyoneUp = append(troops, lab.Fixed(fighter)), anyoneUp || fighter.Up()
	}
	if !anyoneUp {
		return errors.New("Nobody in this party is standing.")
	}
	t.run = lab.NewRun(s.scenario(r, troops), s.fights)
	return nil
}

// step does a little more, and reports whether anything is left to do.
func (t *trial) step() bool {
	if t.run != nil {
		return t.run.Step()
	}
	if !t.recruits.Step() {
		t.run = lab.NewRun(t.setup.scenario(t.rules, []lab.Troop{t.recruits.Party(t.setup.size)}), t.setup.fights)
	}
	return true
}

// want goes on to a larger number of fights, keeping those already played.
func (t *trial) want(fights int) {
	if t.setup.fights = fights; t.run != nil {
		t.run.Wanted = fights
	}
}

func (t *trial) tally() *lab.Tally {
	if t.run == nil {
		return &lab.Tally{}
	}
	return &t.run.Tally
}
