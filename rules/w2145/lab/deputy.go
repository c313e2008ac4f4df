package lab

import (
	"encoding/json"
	"errors"
	"slices"

	"wasteland/rules/w2145"
	"wasteland/rules/w2145/character"
)

// order is what a Deputy is told.
type order struct {
	Span Span
	// Rules and Scenario are nil while they stay the same.
	Rules    *sentRules `json:",omitempty"`
	Scenario *Scenario  `json:",omitempty"`
}

type sentRules struct {
	Data, Printed *w2145.Data
	Switches      w2145.Switches
}

// Deputy plays parts of runs on another core, where only bytes can reach it.
type Deputy struct {
	rules    character.Rules
	recruits *Recruits
	run      *Run
}

// Obey carries out an order from a Liaison, and returns its report.
func (d *Deputy) Obey(sent []byte) ([]byte, error) {
	var o order
	if err := json.Unmarshal(sent, &o); err != nil {
		return nil, err
	}
	if o.Rules != nil {
		d.rules = character.Rules{Data: o.Rules.Data, Printed: o.Rules.Printed, Switches: o.Rules.Switches}
	}
	if s := o.Scenario; s != nil {
		s.Rules = d.rules
		for i := range s.Troops {
			if wanted := s.Troops[i].Recruits; wanted != nil {
				d.recruits = d.recruits.For(d.rules, wanted.Kit, wanted.Seed).Fill()
				s.Troops[i].Pool = d.recruits.Pool
			}
		}
		d.run = NewRun(s, 0)
	}
	if d.run == nil {
		return nil, errors.New("the first order names no scenario")
	}
	d.run.clear()
	for number := o.Span.After + 1; number <= o.Span.Last; number++ {
		d.run.play(number)
	}
	return json.Marshal(&d.run.Tally)
}

// Liaison deals with one Deputy, and remembers what it has been told.
type Liaison struct {
	rules character.Rules
	run   *Run
	lent  Span
}

// Serves reports whether the deputy is ready to play that run.
func (l *Liaison) Serves(run *Run) bool { return l.run == run }

// Order lends the deputy some of a run's fights, with a briefing if the run is new to it.
func (l *Liaison) Order(run *Run) ([]byte, error) {
	if l.lent = run.lend(); l.Serves(run) {
		return json.Marshal(order{Span: l.lent})
	}
	scenario := *run.Scenario()
	scenario.Troops = slices.Clone(scenario.Troops)
	for i := range scenario.Troops {
		// Making recruits is quicker than reading them.
		if troop := &scenario.Troops[i]; troop.Recruits != nil {
			troop.Pool = nil
		}
	}
	o := order{Span: l.lent, Scenario: &scenario}
	if r := scenario.Rules; r != l.rules {
		if o.Rules = (&sentRules{r.Data, r.Printed, r.Switches}); r.Printed == r.Data {
			o.Rules.Printed = nil
		}
	}
	l.rules, l.run = scenario.Rules, run
	return json.Marshal(o)
}

// Hear takes the deputy's report on the last order.
func (l *Liaison) Hear(report []byte) error {
	var results Tally
	err := json.Unmarshal(report, &results)
	if err == nil {
		l.run.takeBack(l.lent, &results)
	}
	return err
}
