// Package fight is the GM's record of a Wastelands 2145 fight: who is in it,
// every step taken with the faces that were rolled, and the spoils.
package fight

import (
	"errors"
	"fmt"

	"wasteland/rules/random"
	"wasteland/rules/w2145"
	"wasteland/rules/w2145/combat"
)

// Limits. Past MaxSteps, the oldest steps leave the log.
const (
	MaxFighters = 200
	MaxSteps    = 2000
	MaxName     = 100
	MaxFigure   = 99_999
)

// ErrUnsound refuses a step whose result could not be saved.
var ErrUnsound = errors.New("That would break the fight")

var errDamagedStep = errors.New("That step was damaged in the save, so it cannot be undone or redone")

// Record is a fight and its log, in the form that is saved.
type Record struct {
	// Key names the fight to the characters that it is written back to.
	Key   string `json:"key"`
	Title string `json:"title,omitempty"`
	// Simulated marks a fight from the lab, which keeps its own switches and
	// is never written back.
	Simulated bool `json:"simulated,omitempty"`
	// Undone counts the steps at the end of the log that can be redone.
	Undone int `json:"undone,omitempty"`
	// Held is a step that was rolled and has yet to land. Only the first release
	// saved one, while a fighter thought about Luck: call Land on opening a record.
	Held  *Step   `json:"held,omitempty"`
	Now   State   `json:"now,omitzero"`
	Steps []*Step `json:"steps,omitempty"`

	encoded encodings
}

// Step is an action and what came of it.
type Step struct {
	Action Action         `json:"action"`
	Events []combat.Event `json:"events,omitempty"`
	// Patch undoes a step that is done, and does one that is not.
	Patch Patch `json:"patch"`

	encoded []byte
}

// Done lists the steps that led to the present, oldest first.
func (r *Record) Done() []*Step { return r.Steps[:len(r.Steps)-r.Undone] }

// Latest is the step that led to the present, or nil.
func (r *Record) Latest() *Step {
	if done := r.Done(); len(done) > 0 {
		return done[len(done)-1]
	}
	return nil
}

// Try works out a step from the present, and changes nothing.
func (r *Record) Try(d *w2145.Data, action Action, journal *combat.Journal) (*Step, error) {
	next := r.Now
	f := next.Fight(d)
	f.Record(journal)
	if err := action.play(f, &next); err != nil {
		return nil, err
	}
	next.Switches, next.Field, next.Fighters = f.Switches, f.Field, f.Fighters
	if err := next.check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnsound, err)
	}
	return &Step{Action: action, Events: journal.Events, Patch: diff(&r.Now, &next)}, nil
}

// Commit takes a step that Try gave.
func (r *Record) Commit(step *Step) error {
	if err := r.cross(step); err != nil {
		return err
	}
	done := r.Done()
	if len(done) >= MaxSteps {
		done = done[pageSteps:]
	}
	r.Steps, r.Undone = append(done, step), 0
	return nil
}

// Do tries a step and takes it.
func (r *Record) Do(d *w2145.Data, action Action, source random.Source) error {
	return r.do(d, action, combat.NewJournal(source))
}

func (r *Record) do(d *w2145.Data, action Action, journal *combat.Journal) error {
	step, err := r.Try(d, action, journal)
	if err != nil {
		return err
	}
	return r.Commit(step)
}

// Land takes the held step, if there is one.
func (r *Record) Land() error {
	step := r.Held
	if r.Held = nil; step == nil {
		return nil
	}
	return r.Commit(step)
}

// Undo takes back the latest step.
func (r *Record) Undo() error {
	if r.Latest() == nil {
		return nil
	}
	if err := r.cross(r.Latest()); err != nil {
		return err
	}
	r.Undone++
	return nil
}

// Redo takes an undone step again, with the same result.
func (r *Record) Redo() error {
	if r.Undone == 0 {
		return nil
	}
	if err := r.cross(r.Steps[len(r.Steps)-r.Undone]); err != nil {
		return err
	}
	r.Undone--
	return nil
}

// Seek undoes or redoes until so many steps are done.
func (r *Record) Seek(done int) (err error) {
	for done = min(max(done, 0), len(r.Steps)); err == nil && len(r.Done()) != done; {
		if len(r.Done()) > done {
			err = r.Undo()
		} else {
			err = r.Redo()
		}
	}
	return err
}

// cross moves the present to the other side of a step.
func (r *Record) cross(step *Step) error {
	other, err := step.Patch.apply(&r.Now)
	if err != nil {
		return err
	}
	step.Patch, step.encoded = diff(&other, &r.Now), nil
	r.Now = other
	return nil
}

// Repeat takes a logged step again under today's rules, with the faces that it
// recorded. Any die that it did not record comes from source.
func (r *Record) Repeat(d *w2145.Data, step *Step, source random.Source) error {
	return r.do(d, step.Action, combat.NewJournal(source, step.Events...))
}

// LastAttack finds a fighter's latest attack, for repeating it.
func (r *Record) LastAttack(by int) (Action, bool) {
	done := r.Done()
	for i := len(done) - 1; i >= 0; i-- {
		if action := &done[i].Action; action.By == by && action.Verb == Attack {
			return *action, true
		}
	}
	return Action{}, false
}

// Replay logs the fight that Start and Play would give with these dice, and
// leaves the record at its set-up, with every step ready to be redone.
func Replay(setUp *combat.Fight, tactics combat.Tactics, source random.Source) (*Record, error) {
	d, start := setUp.Data, setUp.Clone()
	r := &Record{Simulated: true, Now: State{Switches: start.Switches, Field: start.Field, Fighters: start.Fighters}}
	for range start.Fighters {
		r.Now.Origins = append(r.Now.Origins, &Origin{})
	}
	var err error
	if start.Phase == combat.SetUp {
		err = r.Do(d, Action{Verb: Start, Tactics: &tactics}, source)
	}
	for err == nil {
		err = r.Do(d, Action{Verb: Simulate, By: r.Now.View(d).Current(), Tactics: &tactics}, source)
	}
	if errors.Is(err, ErrDecided) {
		err = r.Do(d, Action{Verb: End}, source)
	}
	if err != nil {
		return nil, err
	}
	return r, r.Seek(0)
}
