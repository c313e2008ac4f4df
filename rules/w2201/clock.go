package w2201

import (
	"errors"
	"slices"

	"wasteland/rules/random"
)

// MaxHours is the longest stretch that the clock advances at once.
const MaxHours = 90 * Day

// Pace is how a party spends its hours.
type Pace string

// The paces.
const (
	Resting Pace = "resting"
	Active  Pace = "active"
	Forced  Pace = "forced"
)

// Plan is a stretch of time and its conditions.
type Plan struct {
	Hours int  `json:"hours"`
	Pace  Pace `json:"pace"`
	// Rads is the zone's strength, each hour.
	Rads int `json:"rads,omitzero"`
	// Suits has everyone put on a fresh suit whenever they have none on.
	Suits bool `json:"suits,omitempty"`
	// Visitor is the level of a medic from outside the party, or 0.
	Visitor int `json:"visitor,omitzero"`
	// Untended has nobody give care, whoever could.
	Untended bool `json:"untended,omitempty"`
}

// Check reports why a plan from outside cannot be used.
func (p Plan) Check() error {
	if min(p.Hours, p.Rads, p.Visitor) < 0 || p.Hours > MaxHours || p.Rads > MaxFigure || p.Visitor > HighestLevel {
		return errors.New("the plan's hours, rads or medic are out of range")
	}
	return nil
}

// Happening is a kind of event on the clock.
type Happening int

// What can happen in an hour.
const (
	Tended     Happening = iota // see Event.Care
	Lapsed                      // a treatment ran out
	Healed                      // a wound closed
	Sickened                    // radiation took Event.Amount life
	Ulcerated                   // radiation opened a wound
	SuitOn                      // a fresh suit was put on
	SuitSpent                   // the suit wore out
	WoreOff                     // a stimulant took back Event.Amount life
	Exhausted                   // stamina ran out
	Recovered                   // life is back at its maximum
	Graduated                   // training finished
	StateMoved                  // see Event.State
)

// Event is something that happened to one of the party.
type Event struct {
	// Hour counts from the start of the plan. Care is given as an hour begins;
	// everything else is counted as it ends.
	Hour, Who  int
	What       Happening
	Amount     int
	State, Was State
	Care       Care
}

// Party is the characters who pass time together.
type Party []Character

// Clone returns a party that can be changed without touching this one.
func (p Party) Clone() Party {
	clone := make(Party, len(p))
	for i := range p {
		clone[i] = p[i].Clone()
	}
	return clone
}

// Carer is the best medic on hand under a plan.
func (p Party) Carer(d *Data, plan Plan) Carer {
	if plan.Untended {
		return Carer{}
	}
	var best Carer
	for i := range p {
		best = best.better(p[i].Carer(d))
	}
	return best.better(Visitor(plan.Visitor))
}

// HasGeiger reports whether anyone carries a working Geiger counter.
func (p Party) HasGeiger() bool {
	return slices.ContainsFunc(p, func(c Character) bool { return c.Gear.For(Geiger).Count > 0 })
}

// Advance passes the plan's hours. Only Medic checks use the dice.
func (p Party) Advance(d *Data, plan Plan, src random.Source) []Event {
	return p.advance(d, plan, rolled(src), func() {})
}

func (p Party) advance(d *Data, plan Plan, die medicDie, afterHour func()) []Event {
	clock := clock{d: d, plan: plan}
	traits, resistance := make([]Traits, len(p)), make([]int, len(p))
	for i := range p {
		traits[i], resistance[i] = p[i].Traits(d), p[i].Resistance(d)
	}
	for hour := range min(plan.Hours, MaxHours) {
		clock.carer = p.Carer(d, plan)
		for i := range p {
			if p[i].State(d) != Dead {
				clock.hour, clock.who, clock.c, clock.traits, clock.resistance = hour, i, &p[i], &traits[i], resistance[i]
				clock.pass(die)
			}
		}
		afterHour()
	}
	return clock.events
}

// clock takes one character through one hour.
type clock struct {
	d          *Data
	plan       Plan
	carer      Carer
	hour, who  int
	c          *Character
	traits     *Traits
	resistance int
	events     []Event
}

func (k *clock) note(event Event) {
	event.Hour, event.Who = k.hour, k.who
	k.events = append(k.events, event)
}

func (k *clock) pass(die medicDie) {
	c, before := k.c, k.c.State(k.d)
	for _, care := range k.carer.tend(k.d, c, die) {
		k.note(Event{What: Tended, Care: care})
	}
	if k.plan.Suits && c.SuitHours == 0 && c.WearSuit(k.d) {
		k.note(Event{What: SuitOn})
	}
	k.hour++
	resting := k.plan.Pace == Resting || before != Conscious
	k.bleedOrMend(resting)
	k.irradiate()
	k.tire(resting)
	if resting && before == Conscious && c.Study(k.d, 1) {
		k.note(Event{What: Graduated})
	}
	if c.Lent > 0 {
		k.note(Event{What: WoreOff, Amount: c.Lent})
		c.Life, c.Lent = c.Life-c.Lent, 0
	}
	k.ageWounds(resting)
	after := c.State(k.d)
	if c.Steadying.ThisHour = false; after != Critical {
		c.Stable, c.Steadying = false, Attempts{}
	}
	if after != before {
		k.note(Event{What: StateMoved, State: after, Was: before})
	}
}

func (k *clock) bleedOrMend(resting bool) {
	c := k.c
	if c.Failing(k.d) || c.Bleeding() > 0 {
		c.Life -= c.HourlyLoss(k.d)
		return
	}
	if !resting || c.Life-c.Lent >= k.traits.Life {
		return
	}
	if c.Rested++; c.Rested >= max(k.traits.Regeneration-k.carer.Level, 1) {
		c.Life, c.Rested = c.Life+1, 0
		if c.Life-c.Lent == k.traits.Life {
			k.note(Event{What: Recovered})
		}
	}
}

func (k *clock) ageWounds(resting bool) {
	if !resting {
		k.c.strain()
	}
	open := k.c.Wounds[:0]
	for _, wound := range k.c.Wounds {
		wound.Dressing.ThisHour = false
		if wound.Dressed > 0 {
			if wound.Dressed--; wound.Dressed == 0 {
				if !wound.Strained {
					wound.Days--
				}
				if wound.Days <= 0 {
					k.note(Event{What: Healed})
					continue
				}
				k.note(Event{What: Lapsed})
			}
		}
		open = append(open, wound)
	}
	k.c.Wounds = open
}

func (k *clock) irradiate() {
	c, f := k.c, k.d.Core()
	if k.plan.Rads > 0 {
		gained := k.plan.Rads * milli * (100 - k.resistance) / 100
		if c.SuitHours > 0 {
			gained = gained * (100 - f.SuitBlocks) / 100
		}
		c.Dose = min(c.Dose+gained, maxDose)
	}
	if c.SuitHours > 0 {
		if c.SuitHours--; c.SuitHours == 0 {
			k.note(Event{What: SuitSpent})
		}
	}
	if c.Dose == 0 {
		return
	}
	if c.Sickening++; c.Sickening < Day {
		return
	}
	if loss := c.Rads()/f.RadsPerLife - k.carer.Level; loss > 0 {
		c.Life, c.Stable = max(c.Life-loss, -MaxFigure), false
		k.note(Event{What: Sickened, Amount: loss})
		if loss >= f.RadWound {
			c.OpenWound(k.d, loss)
			k.note(Event{What: Ulcerated})
		}
	}
	if c.Sickening, c.Dose = 0, c.Dose*f.DoseRemains/100; c.Rads() == 0 {
		c.Dose = 0
	}
}

func (k *clock) tire(resting bool) {
	c := k.c
	switch {
	case resting:
		c.Stamina = max(min(c.Stamina+1, k.traits.Stamina), c.Stamina)
	case c.Stamina > 0 && (k.plan.Pace == Forced || c.Overloaded(k.d)):
		if c.Stamina--; c.Stamina == 0 {
			k.note(Event{What: Exhausted})
		}
	}
}
