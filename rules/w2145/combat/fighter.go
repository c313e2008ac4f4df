package combat

import (
	"slices"

	"wasteland/rules/data"
	"wasteland/rules/w2145"
)

// Side is the party or its foes.
type Side int

// The two sides.
const (
	Party Side = iota
	Foes
)

// Other is the opposing side.
func (s Side) Other() Side { return 1 - s }

// Fighter is anyone in a fight. Arms runs parallel to Weapons, and Stock to
// Supplies.
type Fighter struct {
	*Profile `json:"profile"`
	State
	Arms  []Arm `json:"arms,omitempty"`
	Stock []int `json:"stock,omitempty"`
}

// Profile holds the figures that a fight never changes. They are copies, so a
// fighter outlives the table rows that it was made from. Copies of a fighter
// share one Profile: call Own before changing it.
type Profile struct {
	Name string `json:"name"`
	// Monster is the id of its bestiary entry, if it has one.
	Monster string `json:"monster,omitempty"`
	DR      int    `json:"dr,omitempty"`
	Move    int    `json:"move,omitempty"`
	// Size is the modifier to attacks against it; Weight sets off mines.
	Size   int `json:"size,omitempty"`
	Weight int `json:"weight,omitempty"`
	// DEX, END and Sneak are targets before the penalty for rads.
	DEX   int `json:"dex,omitempty"`
	END   int `json:"end,omitempty"`
	Sneak int `json:"sneak,omitempty"`

	RadEffect       w2145.RadEffect `json:"radEffect,omitempty"`
	Robot           bool            `json:"robot,omitempty"`
	Fearless        bool            `json:"fearless,omitempty"`
	Nests           bool            `json:"nests,omitempty"`
	TooBigToSwallow bool            `json:"tooBigToSwallow,omitempty"`
	// Routine means that it attacks with all its weapons each turn.
	Routine bool `json:"routine,omitempty"`

	Weapons  []Weapon `json:"weapons,omitempty"`
	Supplies []Supply `json:"supplies,omitempty"`
}

// State is what a fight changes. It holds no pointers, so it resets by copying.
type State struct {
	Side  Side `json:"side,omitempty"`
	HP    int  `json:"hp"`
	MaxHP int  `json:"maxHP"`
	Rads  int  `json:"rads,omitempty"`
	Luck  int  `json:"luck,omitempty"`
	// Position is in yards along the one line on which everyone stands.
	Position int `json:"position,omitempty"`
	// Cover is the modifier to attacks against it.
	Cover      int `json:"cover,omitempty"`
	Initiative int `json:"initiative,omitempty"`
	// Moved and Acted say how much of this turn it has used.
	Moved int  `json:"moved,omitempty"`
	Acted bool `json:"acted,omitempty"`

	Suppressed bool `json:"suppressed,omitempty"`
	// Dosed means that it has used this round's free dose.
	Dosed bool `json:"dosed,omitempty"`
	// Treated means that it has had its one check from a medical kit.
	Treated bool `json:"treated,omitempty"`
	Fled    bool `json:"fled,omitempty"`
	// Removed fighters keep their place in the list, so that indexes last.
	Removed bool `json:"removed,omitempty"`
}

// Up reports whether the fighter is still fighting.
func (s *State) Up() bool { return s.out() == 0 }

func (s *State) out() int { return bit(s.HP <= 0) | bit(s.Fled) | bit(s.Removed) }

// Present reports whether the fighter is on the field and alive, if only just.
func (s *State) Present() bool { return s.HP >= 0 && !s.Fled && !s.Removed }

// Dead reports whether its HP has fallen below zero.
func (s *State) Dead() bool { return s.HP < 0 }

// Supply is a kind of ammunition or medicine that a fighter can carry.
type Supply struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Medicine is nil for ammunition.
	Medicine *w2145.Medicine `json:"medicine,omitempty"`
	// Target and Rank are the owner's, in the skill that a kit needs.
	Target int `json:"target,omitempty"`
	Rank   int `json:"rank,omitempty"`
}

// Dose reports whether the supply is medicine that is used up at once.
func (s *Supply) Dose() bool { return s.Medicine != nil && s.Medicine.Skill == "" }

// Kit reports whether the supply is medicine that needs a check.
func (s *Supply) Kit() bool { return s.Medicine != nil && s.Medicine.Skill != "" }

// Person makes an average, untrained, unarmed person on the party's side.
func Person(d *w2145.Data, name string, hp int) Fighter {
	figures := d.Figures()
	average := (figures.MinAttribute + figures.MaxAttribute) / 2
	return Fighter{
		Profile: &Profile{Name: name, Move: figures.Move, DEX: average, END: average, Sneak: figures.Untrained},
		State:   State{HP: hp, MaxHP: hp},
	}
}

const dummyHP = 1_000_000

// Dummy makes a target that never drops, for an attack made outside a fight.
func Dummy(dr int) Fighter {
	return Fighter{
		Profile: &Profile{Name: "Target", DR: dr, TooBigToSwallow: true},
		State:   State{Side: Foes, HP: dummyHP, MaxHP: dummyHP},
	}
}

// Clone copies everything that a fight can change.
func (f *Fighter) Clone() Fighter {
	return Fighter{f.Profile, f.State, slices.Clone(f.Arms), slices.Clone(f.Stock)}
}

// Own gives the fighter a Profile of its own, which is then safe to change.
func (f *Fighter) Own() {
	profile := *f.Profile
	profile.Weapons, profile.Supplies = slices.Clone(f.Weapons), slices.Clone(f.Supplies)
	f.Profile = &profile
}

// Same reports whether two copies of a fighter are still alike.
func (f *Fighter) Same(other *Fighter) bool {
	return f.Profile == other.Profile && f.State == other.State &&
		slices.Equal(f.Arms, other.Arms) && slices.Equal(f.Stock, other.Stock)
}

// AddWeapon arms the fighter. The target is its skill's, before the penalty
// for rads. Loaded is the ammunition in the weapon, or how many the fighter
// has of a single-use weapon.
func (f *Fighter) AddWeapon(d *w2145.Data, row *w2145.Weapon, target, loaded int) {
	weapon := Weapon{Weapon: *row, Target: target}
	weapon.Blurb = w2145.Blurb{}
	if !row.Damage.IsZero() {
		weapon.Least, weapon.Most = max(row.Damage.Min(), 0), min(row.Damage.Max(), dummyHP)
	}
	if row.Ammo != "" {
		weapon.Supply = f.AddAmmo(d, row.Ammo, 0)
	}
	f.Weapons, f.Arms = append(f.Weapons, weapon), append(f.Arms, Arm{Loaded: loaded})
}

// BareHands is the weapon that everyone has.
func BareHands(d *w2145.Data) *w2145.Weapon {
	figures := d.Figures()
	return &w2145.Weapon{Row: data.Row{Name: "Bare hands"}, Skill: figures.UnarmedSkill, Damage: figures.UnarmedDamage}
}

// AddAmmo adds spare ammunition, and returns its place among the supplies.
func (f *Fighter) AddAmmo(d *w2145.Data, id string, count int) int {
	for i := range f.Supplies {
		if f.Supplies[i].ID == id && f.Supplies[i].Medicine == nil {
			f.Stock[i] += count
			return i
		}
	}
	supply := Supply{ID: id, Name: id}
	if row := data.Find(d.Ammo, id); row != nil {
		supply.Name = row.Name
	}
	f.Supplies, f.Stock = append(f.Supplies, supply), append(f.Stock, count)
	return len(f.Stock) - 1
}

// AddMedicine adds doses, or a kit with the fighter's target and rank in the
// skill that the kit needs.
func (f *Fighter) AddMedicine(row *w2145.Medicine, count, target, rank int) {
	medicine := *row
	medicine.Blurb = w2145.Blurb{}
	f.Supplies = append(f.Supplies, Supply{ID: row.ID, Name: row.Name, Medicine: &medicine, Target: target, Rank: rank})
	f.Stock = append(f.Stock, count)
}

// RadPenalty is the modifier that rads give to every target.
func RadPenalty(figures *w2145.Figures, effect w2145.RadEffect, rads int) int {
	if rads < figures.RadStep || effect == w2145.ImmuneRads {
		return 0
	}
	return -(rads / figures.RadStep)
}
