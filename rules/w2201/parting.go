package w2201

import "slices"

// Loot is everything on the other side's fallen, and whatever was thrown.
func (e *Encounter) Loot(d *Data) Pile {
	loot := e.Dropped.With()
	for _, f := range e.fallen(d) {
		loot = loot.With(f.Gear...)
	}
	return slices.DeleteFunc(loot, func(gear Gear) bool { return !gear.Tradable() })
}

func (e *Encounter) fallen(d *Data) []*Fighter {
	var fallen []*Fighter
	for i := range e.Fighters {
		if f := &e.Fighters[i]; f.Side == Others && !f.Fled && f.State(d) != Conscious {
			fallen = append(fallen, f)
		}
	}
	return fallen
}

// Claim moves all the loot with that id to one fighter.
func (e *Encounter) Claim(d *Data, id string, taker *Fighter) {
	thrown := e.Dropped.Find(id)
	e.Dropped = e.Dropped.Without(thrown)
	taker.Take(thrown)
	for _, f := range e.fallen(d) {
		if gear := f.Gear.Find(id); gear.Count > 0 && gear.Tradable() {
			f.Gear = f.Gear.Without(gear)
			taker.Take(gear)
		}
	}
}

// Carer is a side's best medic among those still standing.
func (e *Encounter) Carer(d *Data, side Side) Carer {
	var best Carer
	for _, f := range e.Standing(d, side) {
		best = best.better(f.Carer(d))
	}
	return best
}

// Patients lists those who are losing life and are still within reach, the
// party's own first.
func (e *Encounter) Patients(d *Data) []*Fighter {
	var patients []*Fighter
	for _, side := range []Side{Players, Others} {
		for i := range e.Fighters {
			if f := &e.Fighters[i]; f.Side == side && f.HourlyLoss(d) > 0 && f.State(d) != Dead && (side == Players || !f.Fled) {
				patients = append(patients, f)
			}
		}
	}
	return patients
}

// Baseline is what a fighter's changes are measured from. Its gear is bare counts.
type Baseline struct {
	Body
	Gear Pile `json:"gear,omitempty"`
}

// Unsettled reports whether the fighter has changes to write back.
func (f *Fighter) Unsettled() bool {
	was := f.Joined
	return was != nil && (f.Life != was.Life || f.Stamina != was.Stamina || f.Lent != was.Lent ||
		f.Stable != was.Stable || f.Steadying != was.Steadying || !slices.Equal(f.Wounds, was.Wounds) ||
		len(f.Gear.Without(was.Gear...))+len(was.Gear.Without(f.Gear...)) > 0)
}

// WriteBack applies what happened in the encounter to the saved character. It
// adds differences, so changes made on the sheet in the meantime are kept.
func (f *Fighter) WriteBack(d *Data, saved *Character) {
	was := f.Joined
	if was == nil {
		return
	}
	saved.Life += f.Life - was.Life
	if f.State(d) == Dead {
		saved.Life = min(saved.Life, f.Life)
	}
	saved.Lent = max(saved.Lent+f.Lent-was.Lent, 0)
	saved.Stamina = max(saved.Stamina+f.Stamina-was.Stamina, 0)
	if f.Life < was.Life || f.Stable != was.Stable || f.Steadying != was.Steadying {
		saved.Stable, saved.Steadying = f.Stable, f.Steadying
	}
	for i, wound := range f.Wounds {
		if i >= len(was.Wounds) {
			saved.Wounds = append(saved.Wounds, wound)
		} else if at := slices.Index(saved.Wounds, was.Wounds[i]); at >= 0 {
			saved.Wounds[at] = wound
		}
	}
	saved.shiftGear(was.Gear, f.Gear)
}

// Settle marks the fighter's changes as written back.
func (f *Fighter) Settle() {
	f.Joined = &Baseline{Body: f.Clone().Body}
	for _, gear := range f.Gear {
		f.Joined.Gear = append(f.Joined.Gear, Gear{ID: gear.ID, Count: gear.Count})
	}
}

// Afresh is the next encounter: the living party as they stand, and any saved
// character with changes still to write back.
func (e *Encounter) Afresh(d *Data) Encounter {
	next := Encounter{LastKey: e.LastKey}
	for _, f := range e.Fighters {
		if f.Side == Players && f.State(d) != Dead || f.Unsettled() {
			f.Initiative, f.Facing, f.Fled, f.FreeAction = 0, 0, false, false
			next.Fighters = append(next.Fighters, f)
		}
	}
	return next
}
