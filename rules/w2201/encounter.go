package w2201

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"wasteland/rules/random"
)

// MaxFighters is the most that one encounter holds.
const MaxFighters = 200

// Step is one of an encounter's five steps.
type Step int

// The steps, in order.
const (
	SurpriseStep Step = iota
	ReactionStep
	ActionsStep
	CombatStep
	PartingStep
)

// Side is one of the two parties that meet.
type Side int

// The sides.
const (
	Players Side = iota
	Others
)

func (s Side) String() string { return [...]string{"The party", "The others"}[s] }

// Other is the opposing side.
func (s Side) Other() Side { return 1 - s }

// Fighter is a character in an encounter.
type Fighter struct {
	// Key stays the same while fighters come, go and change places.
	Key  int  `json:"key"`
	Side Side `json:"side"`
	Character
	// Record is the id of the saved character, and Joined is how they stood
	// when they joined or were last written back.
	Record string    `json:"record,omitempty"`
	Joined *Baseline `json:"joined,omitempty"`
	// Revision is that of the record when it was last read.
	Revision   int  `json:"revision,omitzero"`
	Initiative int  `json:"initiative,omitzero"`
	Fled       bool `json:"fled,omitempty"`
	// Facing is the key of whoever this fighter last attacked hand to hand.
	Facing int `json:"facing,omitzero"`
	// FreeAction is owed to each member of a side that wins surprise.
	FreeAction bool `json:"free,omitempty"`
}

// Standing reports whether the fighter can still act.
func (f *Fighter) Standing(d *Data) bool { return !f.Fled && f.State(d) == Conscious }

// Become takes on a character's figures. Their story stays on their sheet.
func (f *Fighter) Become(c Character) {
	f.Character = c.Clone()
	f.Appearance, f.History, f.Notes = "", "", ""
	if f.Record != "" {
		f.Settle()
	}
}

// SideRoll is one side's d10 with its summed adjustments.
type SideRoll struct {
	Face  int `json:"face"`
	Bonus int `json:"bonus"`
}

// Total is the face with its bonus.
func (r SideRoll) Total() int { return r.Face + r.Bonus }

// Encounter is a meeting of two sides. In combat, Fighters is in turn order.
type Encounter struct {
	Step      Step        `json:"step"`
	Fighters  []Fighter   `json:"fighters,omitempty"`
	Expecting [2]bool     `json:"expecting,omitzero"`
	Surprise  [2]SideRoll `json:"surprise,omitzero"`
	Reaction  [2]SideRoll `json:"reaction,omitzero"`
	Round     int         `json:"round,omitzero"`
	// Turn is the key of the fighter who acts now, or 0.
	Turn    int `json:"turn,omitzero"`
	LastKey int `json:"lastKey,omitzero"`
	// Dropped is the thrown weapons that can be picked up afterwards.
	Dropped Pile `json:"dropped,omitempty"`
}

// Clone returns an encounter that can be changed without touching this one. Its
// fighters share their mutations, skills and gear, which an encounter never
// changes in place.
func (e Encounter) Clone() Encounter {
	e.Fighters = slices.Clone(e.Fighters)
	for i := range e.Fighters {
		e.Fighters[i].Wounds = slices.Clone(e.Fighters[i].Wounds)
	}
	return e
}

// Check reports why an encounter from outside cannot be played.
func (e *Encounter) Check() error {
	if e.Step < SurpriseStep || e.Step > PartingStep || len(e.Fighters) > MaxFighters {
		return fmt.Errorf("an encounter has five steps and at most %d fighters", MaxFighters)
	}
	for i := range e.Fighters {
		f := &e.Fighters[i]
		if f.Side != Players && f.Side != Others || f.Key < 1 || f.Key > e.LastKey || e.Fighter(f.Key) != f {
			return fmt.Errorf("%s has no side, or no key of their own", f.Name)
		}
		if err := f.Check(); err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return e.Dropped.Check()
}

// Fighter finds a fighter by key, or returns nil.
func (e *Encounter) Fighter(key int) *Fighter {
	if at := e.index(key); at >= 0 {
		return &e.Fighters[at]
	}
	return nil
}

func (e *Encounter) index(key int) int {
	for i := range e.Fighters {
		if e.Fighters[i].Key == key {
			return i
		}
	}
	return -1
}

// Join adds a character, who acts last if a fight is on. Record is the id of
// the saved character to write back to, or empty. Namesakes are numbered.
func (e *Encounter) Join(c Character, side Side, record string) error {
	if len(e.Fighters) >= MaxFighters {
		return fmt.Errorf("An encounter holds at most %d fighters.", MaxFighters)
	}
	if record != "" && slices.ContainsFunc(e.Fighters, func(f Fighter) bool { return f.Record == record }) {
		return errors.New(c.Name + " is already here.")
	}
	e.LastKey++
	fighter := Fighter{Key: e.LastKey, Side: side, Record: record}
	fighter.Become(c)
	for number := 2; slices.ContainsFunc(e.Fighters, func(f Fighter) bool { return f.Name == fighter.Name }); number++ {
		fighter.Name = c.Name + " " + strconv.Itoa(number)
	}
	e.Fighters = append(e.Fighters, fighter)
	return nil
}

// Leave removes a fighter, passing the turn on if it was theirs.
func (e *Encounter) Leave(d *Data, key int) {
	if at := e.index(key); at >= 0 {
		if e.Fighters[at].Fled = true; e.Turn == key {
			e.Next(d)
		}
		e.Fighters = slices.Delete(e.Fighters, at, at+1)
	}
}

// stands reports whether a side has anyone who can still act.
func (e *Encounter) stands(d *Data, side Side) bool {
	for i := range e.Fighters {
		if f := &e.Fighters[i]; f.Side == side && f.Standing(d) {
			return true
		}
	}
	return false
}

// Standing lists a side's fighters who can still act.
func (e *Encounter) Standing(d *Data, side Side) []*Fighter {
	standing := make([]*Fighter, 0, len(e.Fighters))
	for i := range e.Fighters {
		if f := &e.Fighters[i]; f.Side == side && f.Standing(d) {
			standing = append(standing, f)
		}
	}
	return standing
}

func (e *Encounter) summed(d *Data, side Side, trait string) int {
	total := 0
	for _, f := range e.Standing(d, side) {
		total += f.Traits(d).Value(trait)
	}
	return total
}

// SurpriseBonus sums a side's surprise adjustments, and its bonus for expecting.
func (e *Encounter) SurpriseBonus(d *Data, side Side) int {
	bonus := e.summed(d, side, "surprise")
	if e.Expecting[side] {
		bonus += d.Core().Expecting
	}
	return bonus
}

// SurprisePercent is the chance that a side surprises the other.
func (e *Encounter) SurprisePercent(d *Data, side Side) int {
	return opposedPercent(e.SurpriseBonus(d, side), e.SurpriseBonus(d, side.Other()))
}

// opposedPercent is the chance that one d10 roll beats another outright.
func opposedPercent(bonus, against int) int {
	total := 0
	for face := 1; face <= Die; face++ {
		total += Check{bonus, face + against + 1}.Percent()
	}
	return total / Die
}

// RollSurprise rolls for both sides. Each winner is owed one free action,
// after which the encounter moves on to reactions.
func (e *Encounter) RollSurprise(d *Data, src random.Source) {
	for side := range e.Surprise {
		e.Surprise[side] = SideRoll{announce(src, Side(side).String()).Roll(Die), e.SurpriseBonus(d, Side(side))}
	}
	winner, won := e.Surpriser()
	for i := range e.Fighters {
		e.Fighters[i].FreeAction = won && e.Fighters[i].Side == winner
	}
	e.Step, e.Turn = SurpriseStep, 0
	e.Next(d)
}

// Surpriser is the side that won surprise, if either did.
func (e *Encounter) Surpriser() (side Side, won bool) {
	lead := e.Surprise[Players].Total() - e.Surprise[Others].Total()
	if lead < 0 {
		return Others, true
	}
	return Players, lead > 0
}

// ReactionBonus sums the reaction adjustments of a side: the impression it makes.
func (e *Encounter) ReactionBonus(d *Data, side Side) int { return e.summed(d, side, "reaction") }

// RollReaction rolls the impression that each side makes on the other.
func (e *Encounter) RollReaction(d *Data, src random.Source) {
	for side := range e.Reaction {
		e.Reaction[side] = SideRoll{announce(src, Side(side).String()).Roll(Die), e.ReactionBonus(d, Side(side))}
	}
	e.GoTo(ActionsStep)
}

// ReactionTo reads the reaction chart.
func (d *Data) ReactionTo(total int) *Reaction {
	return &d.Reactions[band(len(d.Reactions), total, func(i int) int { return d.Reactions[i].From })]
}

// GoTo moves to a step with nobody's turn begun, giving up any free actions.
func (e *Encounter) GoTo(step Step) {
	e.Step, e.Turn = step, 0
	for i := range e.Fighters {
		e.Fighters[i].FreeAction = false
	}
}
