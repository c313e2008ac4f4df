package w2201

import (
	"errors"
	"fmt"

	"wasteland/rules/dice"
	"wasteland/rules/random"
)

// Lengths of time, in hours.
const (
	Day  = 24
	Week = 7 * Day
)

const (
	milli   = 1000
	maxDose = MaxFigure * milli
)

// Body is everything about a character that harm and time change.
type Body struct {
	Life    int     `json:"life"`
	Stamina int     `json:"stamina"`
	Wounds  []Wound `json:"wounds,omitempty"`
	// Stable is set once a medic has stopped a critical patient's decline.
	Stable    bool     `json:"stable,omitempty"`
	Steadying Attempts `json:"steadying,omitzero"`
	// Lent is the part of Life that a stimulant will take back.
	Lent int `json:"lent,omitzero"`
	// Rested counts hours towards the next point of life.
	Rested int `json:"rested,omitzero"`
	// Dose is in thousandths of a rad, so that weak zones still add up.
	Dose int `json:"dose,omitzero"`
	// Sickening counts hours towards the dose's next daily toll.
	Sickening int `json:"sickening,omitzero"`
	SuitHours int `json:"suit,omitzero"`
}

// Wound is an injury that bleeds until it is treated, and heals only then.
type Wound struct {
	Days int `json:"days"`
	// Dressed is the hours left before the treatment lapses.
	Dressed int `json:"dressed,omitzero"`
	// Strained is set when activity has spoiled this treatment's day of healing.
	Strained bool     `json:"strained,omitempty"`
	Dressing Attempts `json:"dressing,omitzero"`
}

// Attempts records the failed Medic checks at one task, which allows one an hour.
type Attempts struct {
	Failed   int  `json:"failed,omitzero"`
	ThisHour bool `json:"thisHour,omitempty"`
}

// State is how near to death someone is.
type State int

// The states, from best to worst.
const (
	Conscious State = iota
	Unconscious
	Critical
	Dead
)

func (s State) String() string { return [...]string{"conscious", "unconscious", "critical", "dead"}[s] }

// State reads the thresholds.
func (b *Body) State(d *Data) State {
	switch f := d.Core(); {
	case b.Life <= f.Dead:
		return Dead
	case b.Life <= f.Critical:
		return Critical
	case b.Life <= f.Unconscious:
		return Unconscious
	}
	return Conscious
}

// Failing reports whether the body is critical and not yet stabilised.
func (b *Body) Failing(d *Data) bool { return b.State(d) == Critical && !b.Stable }

// Bleeding counts the untreated wounds.
func (b *Body) Bleeding() int {
	count := 0
	for _, wound := range b.Wounds {
		if wound.Dressed <= 0 {
			count++
		}
	}
	return count
}

// HourlyLoss is the life that untreated wounds and a critical state cost.
func (b *Body) HourlyLoss(d *Data) int {
	loss := b.Bleeding() * d.Core().Bleeding
	if b.Failing(d) {
		loss += d.Core().Failing
	}
	return loss
}

// strain spoils the present day of healing for every treated wound.
func (b *Body) strain() {
	for i := range b.Wounds {
		b.Wounds[i].Strained = b.Wounds[i].Dressed > 0
	}
}

// Rads is the dose in whole rads.
func (b *Body) Rads() int { return b.Dose / milli }

// SetRads overwrites the dose.
func (b *Body) SetRads(rads int) { b.Dose = min(max(rads, 0), MaxFigure) * milli }

// Irradiate adds rads that have already got past any suit and the body's resistance.
func (b *Body) Irradiate(rads int) { b.Dose = min(b.Dose+min(max(rads, 0), MaxFigure)*milli, maxDose) }

// Restore leaves the character whole, rested and clean.
func (c *Character) Restore(d *Data) {
	traits := c.Traits(d)
	c.Body = Body{Life: traits.Life, Stamina: traits.Stamina}
}

// Injury is what one hit did.
type Injury struct {
	Damage, Stopped, Taken int
	// WoundDays is the healing time of the wound opened, or 0.
	WoundDays int
	Life      int
	State     State
}

// Hurt puts damage through armour and into the body.
func (c *Character) Hurt(d *Data, damage int, harm Harm) Injury {
	damage = min(max(damage, 0), MaxFigure)
	injury := Injury{Damage: damage, Stopped: min(c.Protection(harm), damage)}
	injury.Taken = damage - injury.Stopped
	if injury.Taken > 0 {
		c.Life, c.Stable = max(c.Life-injury.Taken, -MaxFigure), false
		if harm != Melee || injury.Taken >= d.Core().Wounding {
			injury.WoundDays = c.OpenWound(d, injury.Taken)
		}
	}
	injury.Life, injury.State = c.Life, c.State(d)
	return injury
}

// OpenWound adds a wound as grave as that much damage, and returns its days.
func (c *Character) OpenWound(d *Data, damage int) int {
	days := c.HealingDays(d, damage)
	if len(c.Wounds) < MaxLines {
		c.Wounds = append(c.Wounds, Wound{Days: days})
	}
	return days
}

// HealingDays is the chart's time for a wound, changed by the healing rate.
func (c *Character) HealingDays(d *Data, damage int) int {
	row := d.Healing[band(len(d.Healing), damage, func(i int) int { return d.Healing[i].From })]
	return max(row.Days*(100+c.Traits(d).Healing)/100, 1)
}

// band finds the row with the highest start that value reaches, or else the
// lowest row. Homebrew may put the rows in any order.
func band(rows, value int, from func(int) int) int {
	best := 0
	for i := 1; i < rows; i++ {
		if reached := from(best) <= value; reached && from(i) > from(best) && from(i) <= value || !reached && from(i) < from(best) {
			best = i
		}
	}
	return best
}

// Stimulate uses up one of the character's stimulants, and rolls the life that
// it lends the patient until the end of the hour.
func (c *Character) Stimulate(d *Data, patient *Character, src random.Source) (dice.Result, error) {
	dose := c.Gear.For(Stimulant)
	if dose.Count == 0 {
		return dice.Result{}, fmt.Errorf("%s has no stimulant.", c.Name)
	}
	if patient.State(d) == Dead {
		return dice.Result{}, errors.New("Nothing brings back the dead.")
	}
	rolled := d.Core().Stimulant.Roll(src)
	lent := max(rolled.Total, 0)
	c.Gear = c.Gear.Without(dose.Times(1))
	patient.Life += lent
	patient.Lent += lent
	return rolled, nil
}

// WearSuit uses up a radiation suit, and reports whether there was one.
func (c *Character) WearSuit(d *Data) bool {
	suit := c.Gear.For(Suit)
	if suit.Count == 0 {
		return false
	}
	c.Gear, c.SuitHours = c.Gear.Without(suit.Times(1)), d.Core().SuitHours
	return true
}
